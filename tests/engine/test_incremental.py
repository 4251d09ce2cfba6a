"""The same inputs give the same bytes, and a change redoes what depends on it and no more."""

import os
import shutil

import pytest
from chambers import chamber
from commands import contents, diaries, differing

from diaries_nb.core.decision import Decision
from diaries_nb.core.files import shipped
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.pipeline.stages import STAGES
from diaries_nb.engine.outcome import Flag, Outcome
from diaries_nb.engine.stamps import finished, perform
from diaries_nb.engine.store import Store, digest_of

ROSTER = shipped("data_samples") / "corpus" / "roster.csv"


def units_redone(run):
    return {unit for _, unit in run.redone} - {""}


def append(path, text):
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


@pytest.mark.parametrize("jobs", [1, 2])
def test_job_count_folder_and_input_order_do_not_change_the_bytes(jobs, sample_run, sample_records, tmp_path):
    records = sorted(sample_records.iterdir(), reverse=jobs == 2)
    out = tmp_path / "año de sesiones" / f"con {jobs}"
    assert diaries("build", *records, "--out", out, "--country", "BO", "--jobs", jobs).returncode == 0
    assert differing(out, sample_run.root) == []
    assert (out / "report.html").read_bytes() == (sample_run.root / "report.html").read_bytes()


def test_a_rebuild_with_nothing_changed_does_nothing(sample_copy):
    assert build(sample_copy, jobs=0).redone == []


def test_fresh_work_ends_as_its_stamp_will_say_so_the_next_run_sees_no_change(tmp_path):
    outcome = Outcome([Flag("doubt", "Look.", decision=Decision("mark", 3, "no mark", 0))])
    fresh = perform(Store(tmp_path), STAGES[1], None, "recipe", lambda _: outcome)
    assert digest_of(fresh) == digest_of(finished(Store(tmp_path), STAGES[1], None, "recipe"))


def test_an_added_record_leaves_the_other_sittings_alone(sample_records, tmp_path):
    march, july, offprint = sorted(sample_records.iterdir())
    first = build(tmp_path / "grown", [july], country="bo", roster=ROSTER, jobs=0)
    grown = build(tmp_path / "grown", [march, offprint], jobs=0)
    assert units_redone(grown)
    renumbered = {step for step, unit in grown.redone if unit in units_redone(first)}
    assert renumbered == {"standardize"}  # only their pieces of the tables
    cold = build(tmp_path / "cold", [sample_records], country="bo", roster=ROSTER, jobs=0)
    assert differing(grown.root, cold.root) == []


def test_an_override_redoes_only_its_sitting(sample_run, sample_copy, sample_records, tmp_path):
    sitting = sample_run.sittings[1].id
    for out in (sample_copy, tmp_path / "cold"):
        out.mkdir(exist_ok=True)
        append(out / "overrides.csv", f"what,session,value\nsession_type,{sitting},solemne\n")
    assert units_redone(build(sample_copy, jobs=0)) == {sitting}
    assert differing(sample_copy, sample_run.root)
    assert differing(sample_copy, build(tmp_path / "cold", [sample_records], country="bo", jobs=0).root) == []


def test_a_config_key_redoes_the_steps_that_read_it(sample_copy):
    append(sample_copy / "config.yaml", "about: {title: Invented debates}\n")
    assert units_redone(build(sample_copy, jobs=0)) == set()
    assert "Invented debates" in (sample_copy / "delivery/README.md").read_text(encoding="utf-8")
    append(sample_copy / "config.yaml", "legislatures: [{name: 2020-2025, start: 23/11/2020}]\n")
    steps = {step for step, _ in build(sample_copy, jobs=0).redone}
    assert "meta" in steps
    assert "correct" not in steps
    assert b",2020-2025," in (sample_copy / "delivery/BO_interventions.csv").read_bytes()


def test_a_layer_edited_by_hand_is_made_again(sample_run, sample_copy):
    append(min(sample_copy.glob("corrected/*.txt")), "words that nobody said")
    append(sample_copy / "delivery/BO_interventions.csv", "a row that nobody made")
    assert [step for step, _ in build(sample_copy, jobs=0).redone] == ["correct"]
    assert differing(sample_copy, sample_run.root) == []


def test_a_record_removed_from_raw_leaves_no_trace(sample_copy, sample_records, tmp_path):
    march, *later = sorted(sample_records.iterdir())
    for record in later:
        (sample_copy / "raw" / record.name).unlink()
    build(sample_copy, jobs=0)
    cold = build(tmp_path / "cold", [march], country="bo", jobs=0)
    assert differing(sample_copy, cold.root) == []
    assert contents(sample_copy).keys() == contents(cold.root).keys()


def test_the_steps_one_by_one_give_what_build_gives(sample_run, sample_records, tmp_path):
    assert diaries("sources", sample_records, "--out", tmp_path, "--country", "bo").returncode == 0
    assert diaries("tag", "--out", tmp_path, "--session", sample_run.sittings[0].id).returncode == 0
    assert [path.stem for path in tmp_path.glob("tagged/*.txt")] == [sample_run.sittings[0].id]
    assert diaries("report", "--out", tmp_path).returncode == 0
    assert differing(tmp_path, sample_run.root) == []


def test_two_records_of_one_name_both_stay_in_either_order(tmp_path):
    for folder, seed in (("a", 4), ("b", 9)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "acta.txt").write_bytes(chamber(seed).content)
    one, other = (
        build(tmp_path / order, [tmp_path / x for x in order], country="xx", jobs=0) for order in ("ab", "ba")
    )
    assert len(one.sittings) == 2
    assert differing(one.root, other.root) == []


def test_a_changed_source_replaces_its_copy_and_an_edited_copy_is_kept(tmp_path):
    record, copy = tmp_path / "acta.txt", tmp_path / "out/raw/acta.txt"
    for seed in (4, 9):
        record.write_bytes(chamber(seed).content)
        build(tmp_path / "out", [record], country="xx", jobs=0, until="sources")
    assert contents(copy.parent).keys() == {"acta.txt", "manifest.csv"}
    assert copy.read_bytes() == record.read_bytes()
    append(copy, "\n\nUna corrección.")
    build(tmp_path / "out", [record], jobs=0, until="sources")
    assert copy.read_text(encoding="utf-8").endswith("Una corrección.")


def test_a_moved_workspace_is_still_up_to_date(sample_copy, sample_records, tmp_path):
    moved = shutil.move(sample_copy, tmp_path / "elsewhere")
    assert build(moved, [shutil.copytree(sample_records, tmp_path / "records")], jobs=0).redone == []


def test_one_late_step_leaves_a_finished_delivery_whole(sample_run, sample_copy):
    build(sample_copy, jobs=0, until="standardize")
    assert differing(sample_copy, sample_run.root) == []


@pytest.mark.skipif(os.name == "nt", reason="makes symbolic links")
def test_a_linked_folder_is_read_once_and_the_roster_is_no_record(sample_records, tmp_path):
    records = tmp_path / "records"
    records.mkdir()
    (records / "linked").symlink_to(sample_records)
    (records / "loop").symlink_to(records)
    roster = shutil.copy(ROSTER, records / "members.txt")
    run = build(tmp_path / "out", [records], country="bo", roster=roster, jobs=0, until="sources")
    assert [source.name for source in run.sources] == [f"linked/{own.name}" for own in sorted(sample_records.iterdir())]
