"""The invented volumes hold every trap of a real build. Each must come out right or be flagged."""

import csv
import re

import pytest

from diaries_nb.core.files import shipped
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.course.marking import mark_corpus, speech_rows
from diaries_nb.course.sample import make_sample, write_sample


def delivered(run, name):
    with (run.root / "delivery" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_shipped_sample_is_what_the_generator_makes(tmp_path):
    write_sample(tmp_path)
    for path in tmp_path.rglob("*.*"):
        assert path.read_bytes() == (shipped("data_samples") / "corpus" / path.relative_to(tmp_path)).read_bytes()


def test_every_turn_has_its_speaker_and_date(sample_run):
    assert mark_corpus(speech_rows(sample_run.root), make_sample().key).faults == ()


@pytest.mark.parametrize(("seed", "with_roster"), [(1, True), (2, False), (37, True)])
def test_so_does_a_students_variant(seed, with_roster, tmp_path):
    write_sample(tmp_path, seed)
    roster = tmp_path / "roster.csv" if with_roster else None
    run = build(tmp_path / "out", [tmp_path / "records"], country="bo", roster=roster, jobs=0)
    assert mark_corpus(speech_rows(run.root), make_sample(seed).key).faults == ()


def test_volumes_are_cut_into_four_numbered_sittings(sample_run):
    rows = delivered(sample_run, "BO_interventions.csv")
    assert sorted({(row["date"], row["session_number"], row["session_type"]) for row in rows}) == [
        ("2024-03-12", "67", "ordinaria"),
        ("2024-03-26", "76", "ordinaria"),
        ("2024-07-31", "153", "ordinaria"),
        ("2024-08-01", "154", "ordinaria"),
    ]


@pytest.mark.parametrize(
    "left_out", ["EL REDACTOR", "DIRECTIVA", "ÍNDICE", r"\.{10}", "\uf0b7", r"\b2(4[5-9]|5[0-2])$"]
)
def test_furniture_preliminaries_and_index_are_in_no_row(sample_run, left_out):
    rows = delivered(sample_run, "BO_interventions.csv")
    assert not [row["id_int"] for row in rows if re.search(left_out, row["text"], re.MULTILINE)]


def test_each_roll_call_stays_one_paragraph_and_names_every_seat(sample_run):
    paragraphs = [line for row in delivered(sample_run, "BO_interventions.csv") for line in row["text"].splitlines()]
    assert sum("Por Chuquisaca" in paragraph and "Por Pando" in paragraph for paragraph in paragraphs) == 4
    assert len(delivered(sample_run, "BO_attendance.csv")) == 4 * 130
    assert len({row["id_dep"] for row in delivered(sample_run, "BO_deputies.csv")}) == 130


def test_compounds_keep_their_hyphen_and_broken_words_lose_it(sample_run):
    text = " ".join(row["text"] for row in speech_rows(sample_run.root))
    assert set(re.findall(r"[^\W\d]+- ?[^\W\d]+", text.replace("- ", " "))) == {"técnico-económico", "socio-ambiental"}
    assert not re.search(r"técnicoeco|socioamb|pre- sente", text)


def test_the_annex_is_not_speech_and_its_identity_numbers_are_masked(sample_run):
    rows = delivered(sample_run, "BO_interventions.csv")
    assert {row["dm_speech"] for row in rows if "LOTE" in row["text"]} == {"0"}
    assert not [row["id_int"] for row in rows if re.search(r"\b\d{7}\b", row["text"])]
    assert any("1.250.000" in row["text"] for row in rows)


def test_the_mark_of_an_absent_member_is_flagged(sample_run):
    (absent,) = (turn for turn in make_sample().key if turn.trap == "absent member")
    flags = [flag for outcome in sample_run.outcomes for flag in outcome.flags if "absent" in flag.code]
    assert flags
    assert all(absent.name.upper() in f"{flag.message} {flag.text}".upper() for flag in flags)


def test_everyone_who_speaks_has_the_right_sex(sample_run):
    sexes = {turn.name.upper(): turn.sex for turn in make_sample().key if turn.name}
    rows = [row for row in speech_rows(sample_run.root) if row["speaker_name"]]
    assert {row["speaker_name"]: row["sex"] for row in rows} == sexes


def test_the_ledger_explains_every_word(sample_run):
    ledger = delivered(sample_run, "ledger.csv")
    assert {row["step"] for row in ledger} >= {"sources", "extract", "correct", "tag", "matrix", "standardize"}
    for row in ledger:
        assert (int(row["words_in"]) - int(row["explained"]), row["unexplained"]) == (int(row["words_out"]), "0")
