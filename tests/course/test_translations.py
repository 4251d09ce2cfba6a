"""The course in Spanish and Portuguese: whole, as new as its English, and with the same code."""

import json
import runpy
from pathlib import Path

import pytest
from click.testing import CliRunner

from diaries_nb.core import translation
from diaries_nb.core.display import say
from diaries_nb.core.errors import UsageError
from diaries_nb.core.files import shipped
from diaries_nb.core.translation import LANGUAGE_FILE, LANGUAGES, NOTICE, PAGES, in_language, key, notebooks, translated
from diaries_nb.course.exercises import check, exercise
from diaries_nb.course.lab import copy_course

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "tools/translations.py"))


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_passage_has_a_current_translation_with_its_links_and_code(language):
    wrong = {name: found for name in notebooks() if (found := TOOL["faults"](name, language))}
    assert not wrong, f"Run `python tools/translations.py todo {language}`."
    files = {
        path.relative_to(shipped("translations") / language)
        for path in shipped("translations").glob(f"{language}/**/*.md")
    }
    assert {path.with_suffix("").as_posix() for path in files} <= set(notebooks())


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translated_lesson_has_other_prose_the_same_code_and_the_notice(language):
    for name in notebooks(PAGES):
        text = (shipped("nbs") / f"{name}.ipynb").read_text(encoding="utf-8")
        english, other = json.loads(text)["cells"], json.loads(in_language(text, language))["cells"]
        assert translated(NOTICE, language) in "".join(other[0]["source"])
        assert NOTICE not in "".join(other[0]["source"])
        for before, after in zip(english, other, strict=True):
            if before["cell_type"] == "code" or len("".join(before["source"]).split()) > 5:
                assert (before["source"] == after["source"]) == (before["cell_type"] == "code"), name


@pytest.fixture
def little_course(tmp_path, monkeypatch):
    """Writes a course of one lesson with the given prose, in place of the shipped one."""

    def write(prose):
        cells = [("markdown", prose), ("code", 'say(f"{right} of {all} turns are right."); tag("Se abre la sesión.")')]
        content = {"cells": [{"cell_type": kind, "metadata": {}, "source": source} for kind, source in cells]}
        (tmp_path / "nbs/01_first.ipynb").write_text(json.dumps(content))

    def forget():
        translation._catalogue.cache_clear()
        translation._patterns.cache_clear()

    (tmp_path / "nbs").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(translation, "shipped", tmp_path.joinpath)
    monkeypatch.setitem(TOOL["faults"].__globals__, "shipped", tmp_path.joinpath)
    forget()
    yield write
    forget()


def take(passages):
    return CliRunner().invoke(TOOL["main"], ["take", "es", "-"], input=TOOL["as_text"](passages))


def test_a_translation_is_taken_shown_and_goes_stale(little_course, tmp_path):
    prose, sentence = "See `tag` in [lesson 8](08_tag.ipynb).", "{0} of {1} turns are right."
    little_course(prose)
    assert translation.blocks(CliRunner().invoke(TOOL["main"], ["todo", "es"]).output) == {
        key(prose): prose,
        key(sentence): sentence,
    }
    for lossy in ("Vea `tag` en la lección 8.", "Vea `etiqueta` en la [lección 8](08_tag.ipynb).", ""):
        assert take({key(prose): lossy}).exit_code == 1
    assert take({key(sentence): "Hay {0} turnos bien."}).exit_code == 1
    assert set(TOOL["faults"]("01_first", "es").values()) == {"missing"}

    good = {key(prose): "Vea `tag` en la [lección 8](08_tag.ipynb).", key(sentence): "De {1} turnos, {0} están bien."}
    assert take(good).exit_code == 0
    assert not TOOL["faults"]("01_first", "es")
    assert say("3 of 4 turns are right.").text == "3 of 4 turns are right."
    (tmp_path / LANGUAGE_FILE).write_text("es\n")
    assert say("3 of 4 turns are right.").text == "De 4 turnos, 3 están bien."

    little_course(prose.replace("See", "Read"))
    assert sorted(TOOL["faults"]("01_first", "es").values()) == ["missing", "older than its English"]


def test_a_students_folder_keeps_its_language_and_gives_hints_in_it(tmp_path, monkeypatch):
    copy_course(tmp_path, language="pt")
    (tmp_path / "glossary.ipynb").unlink()
    assert copy_course(tmp_path) == ["glossary.ipynb"]
    assert translated(NOTICE, "pt") in (tmp_path / "glossary.ipynb").read_text(encoding="utf-8")
    with pytest.raises(UsageError, match="another folder"):
        copy_course(tmp_path, language="es")
    monkeypatch.chdir(tmp_path / "corpus")
    hint, mistake = next(iter(exercise("running_heads")["mistakes"].items()))
    said = check("running_heads", mistake).text
    assert translated(hint, "pt") in said and hint not in said
