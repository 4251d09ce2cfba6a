import datetime
import re

import pytest

from diaries_nb.core.errors import UsageError
from diaries_nb.core.files import shipped
from diaries_nb.core.settings import Limits, read_settings
from diaries_nb.corpus.pipeline.config import Config, read_config

CLEAN = "country: NO\nlegislatures:\n  - {name: 2020, start: 2020-11-03}\nabout:\n  chamber: Cámara\n"


def read(tmp_path, content):
    (tmp_path / "config.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_config(tmp_path / "config.yaml")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.encode("cp1252"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("country: NO", "Country: no\nexclude:"),
        CLEAN.replace("2020-11-03", "3 Nov 2020"),
        CLEAN.replace("2020-11-03", "2020/11/3"),
    ],
)
def test_a_config_as_people_save_it(saved, tmp_path):
    config = read(tmp_path, saved)
    (term,) = config.legislatures
    assert (config.country, config.about.chamber) == ("NO", "Cámara")
    assert (term.name, term.start) == ("2020", datetime.date(2020, 11, 3))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("seets: 130", "seets"),
        ("seats: many", "seats"),
        ("language: Spanish", "give a code"),
        ("format: 99", "upgrade"),
        ("exclude: [{reason: all}]", "needs a session"),
        ("legislatures: [{name: I, start: 2020}]", "not a whole date"),
        ("legislatures: [{name: I, start: 03/11/2020}]", "day first or month first"),
        ("seats: 1\nseats: 2", "twice"),
        ("a: [", "line"),
    ],
)
def test_a_wrong_config_is_named_with_its_cause(content, cause, tmp_path):
    with pytest.raises(UsageError, match=f"(?s)config.yaml.*{cause}"):
        read(tmp_path, content)


def test_every_example_in_the_written_config_is_valid_and_every_key_has_one(tmp_path):
    template = (shipped("templates") / "config.yaml").read_text(encoding="utf-8").replace("$country", "BO")
    uncommented = re.sub(r"(?m)^# (?=[a-z_]+:|  )", "", template)
    assert read(tmp_path, uncommented).seats == 130
    assert set(re.findall(r"(?m)^(\w+):", uncommented)) == set(Config.__struct_fields__)


def test_a_workspace_can_change_a_setting_but_not_misspell_one(tmp_path):
    (tmp_path / "settings.ini").write_text("[limits]\npages = 5\n")
    assert read_settings(Limits, "limits", tmp_path).pages == 5
    for wrong in ("[limits]\npagse = 5\n", "[limtis]\npages = 5\n"):
        (tmp_path / "settings.ini").write_text(wrong)
        with pytest.raises(UsageError, match=r"pagse|limtis"):
            read_settings(Limits, "limits", tmp_path)
