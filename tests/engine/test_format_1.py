"""Workspaces made by an earlier version open whole, even in another folder.

format-1.tar.xz is an invented project as c17c704 left it: records/ and corpus/, word/ and gazette/. Never remake it.
"""

import json
import tarfile
from pathlib import Path

import openpyxl
import pyarrow.parquet
import pytest
from commands import contents, diaries

from diaries_nb.corpus.corrections.sheet import review
from diaries_nb.corpus.pipeline.build import build

THEIRS = ("config.yaml", "settings.ini", "overrides.csv", "verdicts.csv", "decisions.jsonl")


def unpack(folder):
    with tarfile.open(Path(__file__).with_name("format-1.tar.xz")) as archive:
        for member in archive:
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    return folder


def turns(root):
    return {row["turn"]: row for row in pyarrow.parquet.read_table(root / "delivery/BO_turns.parquet").to_pylist()}


@pytest.fixture(scope="module")
def reopened(tmp_path_factory):
    """The stored workspace, and a copy of it that this version has built."""
    old, new = (unpack(tmp_path_factory.mktemp("project")) for _ in range(2))
    (new / "corpus/match/my notes.txt").write_text("mine")
    return old / "corpus", build(new / "corpus", [new / "records"], jobs=0)


def test_the_user_s_files_are_untouched(reopened):
    old, run = reopened
    assert all((old / name).read_bytes() == (run.root / name).read_bytes() for name in THEIRS)
    assert (run.root / "match/my notes.txt").read_text() == "mine"


def test_the_top_level_shows_only_what_the_manual_lists(reopened):
    _, run = reopened
    ours = ".diaries corrected cuts delivery extracted learned.yaml ledger matrix meta raw report.html tagged validate"
    assert {path.name for path in run.root.iterdir()} == {*THEIRS, *ours.split(), "match"}
    assert contents(run.root / "match").keys() == {"my notes.txt"}


def test_every_override_and_decision_still_applies(reopened):
    _, run = reopened
    assert not [outcome.halt for outcome in run.outcomes if outcome.halt]
    flags = [flag for outcome in run.outcomes for flag in outcome.flags]
    assert not [flag.message for flag in flags if flag.code in ("unused-override", "unknown-decision")]
    rows = turns(run.root)
    assert (rows["t6f2b3f51f8e1c9"]["id_dep"], rows["t6f2b3f51f8e1c9"]["sex"]) == ("BO7994350", "F")
    assert rows["t76fb45d2d1108d"]["id_dep"] == rows["t219a38675cb111"]["id_dep"] == "BO8031106"
    assert not rows["tb3674320ee90a9"]["id_dep"]
    assert "tb4526e63e88652" in rows and "t86ba6b405e9e81" not in rows
    assert "The sitting of 16 April is left out" in (run.root / "delivery/corpus_info.json").read_text(encoding="utf-8")


def test_speeches_keep_their_ids_and_sittings_their_metadata(reopened):
    old, run = reopened
    fields = ("session", "date", "session_number", "session_type", "legislature")
    before, after = (
        {turn: [row[field] for field in fields] for turn, row in turns(root).items() if row["dm_speech"]}
        for root in (old, run.root)
    )
    assert {turn: after.get(turn) for turn in before} == before


def test_every_verdict_still_counts(reopened):
    _, run = reopened
    validation = json.loads((run.root / "delivery/corpus_info.json").read_bytes())["validation"]
    assert (validation["attribution"]["read"], validation["not_counted"]) == (20, 0)


def test_verdicts_count_when_they_are_saved_from_excel(tmp_path):
    out, book = unpack(tmp_path) / "corpus", openpyxl.Workbook()
    for line in (out / "verdicts.csv").read_text(encoding="utf-8").splitlines():
        book.active.append(line.split(","))
    book.save(out / "verdicts.xlsx")
    (out / "verdicts.csv").unlink()
    build(out, jobs=0)
    assert json.loads((out / "delivery/corpus_info.json").read_bytes())["validation"]["attribution"]["read"] == 20


def test_an_answer_left_on_the_review_sheet_is_taken(tmp_path):
    out, book = unpack(tmp_path) / "corpus", openpyxl.Workbook()
    book.active.append(["kind", "text", "question", "session", "turn", "answer"])
    book.active.append(["unlinked", "SEÑORA ELENA CEDRO PAZ", "Who?", "", "te69f6fc9d3a7a2", "BO8031106"])
    book.save(out / "review.xlsx")
    assert review(out, jobs=0).added == 1
    assert turns(out)["te69f6fc9d3a7a2"]["id_dep"] == "BO8031106"


def test_a_gazette_keeps_its_descriptions_and_pays_for_none_again(tmp_path):
    out = unpack(tmp_path) / "gazette"
    paid, pages = contents(out / "dof_descriptions"), sorted(out.glob("dof_md/**/*.md"))
    for command in (["convert", tmp_path / "word", out / "dof_word"], ["chunks"]):
        assert diaries("gazette", *command, "--out", out, "--jobs", 1).returncode == 0
    assert (
        "would read 0 pictures" in diaries("gazette", "describe", "--with", "gemini", "--dry-run", "--out", out).stdout
    )
    assert contents(out / "dof_descriptions") == paid and sorted(out.glob("dof_md/**/*.md")) == pages
    for folder in ("dof_md", "dof_chunks"):
        assert b"Respuesta pagada 1" in (text := b"".join(contents(out / folder).values())) and b"pagada 2" in text
