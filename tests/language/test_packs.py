"""Starting a pack, and what a pack may and may not change."""

import random

import pytest
import yaml
from chambers import Sitting, Style, as_html
from commands import diaries, differing

from diaries_nb.core.errors import UsageError
from diaries_nb.corpus.new_pack import Frequent, frequent_phrases, pack_lines, start_pack
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.record import Record
from diaries_nb.language.pack import pack_for

SWEDISH = Style("sv", "{Name} ({party})", "Talmannen", ": ", "Statsrådet {Name}")


def credits(root):
    run = build(root, jobs=1, until="merge")
    record = Record(run.workspace(), run.sittings[0])
    return [(who.role, who.speaker_name) for who in record.speakers if who.speech]


@pytest.fixture
def swedish(tmp_path):
    made = Sitting(SWEDISH, random.Random(3))
    page = as_html(made.blocks) + b"<p>(Skratt, skriv till ebba.granlund@example.com)"
    (tmp_path / "protokoll.html").write_bytes(page)
    build(tmp_path / "corpus", [tmp_path / "protokoll.html"], country="se", jobs=1, until="merge")
    return tmp_path / "corpus", made


def test_a_few_lines_name_the_chair_and_lose_nothing(swedish):
    root, made = swedish
    without, path = credits(root), root / "packs" / "sv.yaml"
    assert diaries("pack", "new", "sv", "--out", root).returncode == 0
    text = path.read_text(encoding="utf-8")
    assert "Talmannen" in text and "Applåder" in text and "Skratt" in text and "granlund@" not in text
    assert credits(root) == without
    text = text.replace("  chair:", "  chair: talmannen, ordförande").replace(
        "  government:", "  government: statsrådet"
    )
    path.write_text(text, encoding="utf-8")
    found = credits(root)
    assert (
        {name for role, name in found if role == "chair"}
        == {made.chair.name}
        != {name for role, name in without if role == "chair"}
    )
    assert {name for role, name in found if role == "government"} == {made.minister.name}
    assert [own for own in found if own[0] == "member"] == [
        own for own in without if own[0] == "member" and made.minister.surnames not in own[1]
    ]


def test_a_pack_is_never_overwritten_and_its_code_stays_text(swedish):
    root, _ = swedish
    assert 'language: "no"' in diaries("pack", "new", "no", "--out", root).stdout
    (root / "packs" / "no.yaml").write_text("offices: {chair: presidenten}")
    for code in ("no", "../config", "sv\nx: y", ""):
        with pytest.raises(UsageError):
            start_pack(root, code)
    assert [path.read_text() for path in (root / "packs").iterdir()] == ["offices: {chair: presidenten}"]
    assert "presidenten" in pack_for("no", root)["offices.chair"]


def test_what_a_record_prints_stays_a_comment():
    text = "\n".join(pack_lines("sv", {"notes": [Frequent("a", 1, "x\noffices: {chair: y}\u2028z: \x07")]}))
    assert not any(value for topic in yaml.safe_load(text).values() for value in topic.values())


def test_phrases_are_found_without_spaces():
    found = frequent_phrases(["陳大文議員", "李小明議員", "主席", "主席", "代理主席"])
    assert [(own.phrase, own.times) for own in found[:2]] == [("主席", 3), ("議員", 2)]


def test_a_pack_changes_no_other_language(sample_run, sample_copy):
    (sample_copy / "packs").mkdir()
    for code in ("sv", "fr"):
        (sample_copy / "packs" / f"{code}.yaml").write_text("offices: {chair: diputado}\nnotes: {applause: gracias}")
    build(sample_copy, jobs=1)
    assert differing(sample_run.root, sample_copy) == []
    (sample_copy / "packs" / "sv.yaml").rename(sample_copy / "packs" / "es.yaml")
    build(sample_copy, jobs=1)
    assert differing(sample_run.root, sample_copy)
