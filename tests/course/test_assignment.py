"""The assignment starts wrong, corrections put it right, and a class is marked from its tables."""

import shutil

import pytest
from commands import diaries

from diaries_nb import load
from diaries_nb.core.files import as_csv, read_csv, write_file
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.course.assignment import PUZZLES, WRONG_DATE, make_assignment
from diaries_nb.course.grades import grade
from diaries_nb.course.marking import mark_corpus, speech_rows
from diaries_nb.course.sample import OPTIONAL, make_sample

SEEDS = (0, 1, 2, 17)


def built(folder, seed):
    for name, content in make_assignment(seed).files.items():
        write_file(folder / name, content)
    return build(folder / "corpus", [folder / "records"], country="bo", jobs=0).root


def corrected(out, overrides):
    write_file(out / "overrides.csv", as_csv([["what", "session", "turn", "mark", "value"], *overrides]))
    build(out, [], jobs=0)
    turns = load(out)
    return turns[(turns["dm_speech"] == 1) & ~turns["resumes"]]


def settle(out, key):
    """Correct the boundaries and the date, and then name the puzzles' speakers, as a student would."""
    turns = corrected(out, [])
    _, second = dict.fromkeys(turns["session"])
    hosts = turns["turn"][turns["text"].str.contains("Agradezco que por fin")]
    overrides = [["split", "", turn, "Agradezco que por fin", ""] for turn in hosts]
    overrides += [["join", "", turn, "", ""] for turn in turns["turn"][turns["text"].str.startswith("Antes de un")]]
    overrides += [["date", second, "", "", key[-1].date]] * (key[-1].trap == WRONG_DATE)
    pairs = zip(corrected(out, overrides)["turn"], key, strict=True)
    corrected(out, overrides + [["speaker", "", row, "", turn.name] for row, turn in pairs if turn.trap in PUZZLES])


@pytest.mark.parametrize("seed", SEEDS)
def test_an_untouched_build_earns_at_most_70_and_right_corrections_100(seed, tmp_path):
    out = built(tmp_path, seed)
    assert 45 <= grade(out, seed).per_cent <= 70
    settle(out, make_assignment(seed).key)
    assert grade(out, seed).per_cent == 100


def test_seeds_differ_in_their_traps():
    puzzles = [frozenset(turn.trap for turn in make_assignment(seed).key) for seed in SEEDS]
    assert len(set(puzzles)) > 2
    assert frozenset().union(*puzzles) >= {*PUZZLES, WRONG_DATE}
    traps = [frozenset(turn.trap for turn in make_sample(seed).key) for seed in SEEDS]
    assert len(set(traps)) > 2
    assert traps[0] >= set(OPTIONAL)


def test_naming_the_secretary_whom_the_record_leaves_unnamed_costs_nothing(sample_run):
    key, rows = make_sample().key, speech_rows(sample_run.root)
    (secretary,) = {turn.also for turn in key} - {""}
    for name, faults in [(secretary, 0), ("Otra Persona", 3)]:
        named = [row | {"speaker_name": row["speaker_name"] or name} for row in rows]
        assert len(mark_corpus(named, key).faults) == faults


def test_a_class_gets_one_sheet_and_none_of_its_code_is_run(tmp_path):
    hand_ins, sheet = tmp_path / "class", tmp_path / "marks.csv"
    out = built(hand_ins / "ana", 1)
    shown = diaries("mark", "--out", out)
    assert (shown.returncode, "Still to settle" in shown.stdout) == (1, True)
    assert not [turn.name for turn in make_assignment(1).key if turn.name in shown.stdout]
    for copy in ("=blas", "damaged"):
        shutil.copytree(out / "delivery", hand_ins / copy / "delivery")
    settle(out, make_assignment(1).key)
    (hand_ins / "damaged/delivery/BO_interventions.csv").write_text("not,a\ntable,at all")
    write_file(hand_ins / "empty/sitecustomize.py", f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert diaries("mark", hand_ins, "--sheet", sheet).returncode == 0
    lines = {line["student"]: line for line in read_csv(sheet)}
    grades = {name: line["grade"] for name, line in lines.items()}
    assert grades == {"=blas": "50", "ana": "100", "damaged": "", "empty": ""}
    assert all(line["remark"] for line in lines.values())
    assert "\n=blas" not in sheet.read_text(encoding="utf-8")
    assert not (tmp_path / "ran").exists()
