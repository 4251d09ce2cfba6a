"""Bad input, interruptions and wrong folders cost as little as they can, and never the user's own files."""

import errno
import os
import random
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from commands import DIARIES, contents, diaries, differing
from reportlab.pdfgen.canvas import Canvas

from diaries_nb.core.errors import UsageError
from diaries_nb.core.files import locked
from diaries_nb.corpus import correct
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.course.typeset import Block, Design, typeset

posix = pytest.mark.skipif(sys.platform != "linux", reason="uses signals, resource limits and fork")


def test_each_bad_file_is_named_with_its_cause_and_the_rest_is_delivered(sample_run, sample_records, tmp_path):
    records = shutil.copytree(sample_records, tmp_path / "records")
    (records / "void.pdf").touch()
    (records / "half.pdf").write_bytes(min(sample_records.iterdir()).read_bytes()[:900])
    (records / "photo.pdf").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(200))
    Canvas(str(records / "secret.pdf"), encrypt="password").save()
    prose = [
        Block("La Paz, 3 de mayo de 2024"),
        *[Block(f"El informe describe la obra número {n}.") for n in range(40)],
    ]
    (records / "essay.pdf").write_bytes(typeset(prose, Design("INFORME")))
    before = contents(records)
    shown = diaries("build", records, "--out", tmp_path / "out", "--country", "bo")
    assert shown.returncode == 1
    causes = {"void": "empty", "half": "truncated", "photo": "picture", "secret": "encrypted", "essay": "speaker marks"}
    for name, cause in causes.items():
        assert [line for line in shown.stderr.splitlines() if f"{name}.pdf" in line and cause in line], shown.stderr
    assert "BO_interventions.csv" not in differing(tmp_path / "out", sample_run.root)
    assert contents(records) == before


@posix
@pytest.mark.parametrize(
    ("misbehave", "cause"), [(lambda: os._exit(9), "crashed"), (lambda: time.sleep(600), "stopped")]
)
def test_a_sitting_that_crashes_or_hangs_its_worker_costs_only_itself(
    misbehave, cause, sample_run, sample_copy, monkeypatch
):
    victim, sound = sample_run.sittings[2], correct.correct_sitting
    monkeypatch.setattr(
        correct, "correct_sitting", lambda ws, sitting: misbehave() if sitting == victim else sound(ws, sitting)
    )
    (sample_copy / "settings.ini").write_text("[limits]\ntask_seconds = 6\n")
    shutil.rmtree(sample_copy / "corrected")
    run = build(sample_copy, jobs=2)
    assert [(o.source, cause in o.halt) for o in run.outcomes if o.halt] == [(victim.source.name, True)]
    assert set(run.sittings) == set(sample_run.sittings) - {victim}


@posix
@pytest.mark.parametrize("seed", range(6))
def test_a_run_stopped_at_any_moment_leaves_a_whole_delivery(seed, sample_run, sample_records, tmp_path):
    march, *later = sorted(sample_records.iterdir())
    old = contents(build(tmp_path, [march], country="bo", jobs=0).root / "delivery")
    stamps = tmp_path / ".diaries" / "stamps"
    had, whole = (len(list(folder.rglob("*.json"))) for folder in (stamps, sample_run.root / ".diaries/stamps"))
    chance = random.Random(seed)
    moment = chance.randint(had + 1, whole)
    with subprocess.Popen(
        [*DIARIES, "build", *later, "--out", tmp_path, "--jobs", "2"], start_new_session=True
    ) as process:
        while process.poll() is None and len(list(stamps.rglob("*.json"))) < moment:
            time.sleep(0.002)
        time.sleep(chance.random() / 20)
        if process.poll() is None:
            workers = psutil.Process(process.pid).children(recursive=True)
            os.kill(process.pid, signal.SIGKILL) if seed % 2 else os.killpg(process.pid, signal.SIGINT)
            process.wait()
            psutil.wait_procs(workers, timeout=5)
            assert not [worker for worker in workers if worker.is_running() and worker.status() != "zombie"]
    assert contents(tmp_path / "delivery") in (old, contents(sample_run.root / "delivery"))
    assert differing(build(tmp_path, jobs=0).root, sample_run.root) == []
    assert not list(tmp_path.rglob("*.partial"))


def test_a_run_killed_while_it_swaps_the_delivery_is_put_right(sample_run, sample_copy):
    (sample_copy / "delivery").rename(sample_copy / ".diaries/old")
    build(sample_copy, jobs=0, until="sources")
    assert differing(sample_copy, sample_run.root) == []


@pytest.mark.parametrize("where", ["raw", "lines", "tagged", "draft", "new"])
def test_a_full_disk_keeps_the_old_delivery(where, sample_run, sample_records, tmp_path, monkeypatch):
    march, *later = sorted(sample_records.iterdir())
    old = contents(build(tmp_path, [march], country="bo", jobs=0).root / "delivery")

    def filling(write, target):
        def attempt(*arguments):
            if where in Path(arguments[target]).parts:
                Path(arguments[target]).write_text("half")
                raise OSError(errno.ENOSPC, "No space left on device")
            return write(*arguments)

        return attempt

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", filling(Path.write_bytes, 0))
        patch.setattr(shutil, "copyfile", filling(shutil.copyfile, 1))
        with pytest.raises(OSError, match="No space"):
            build(tmp_path, later, jobs=0)
    assert contents(tmp_path / "delivery") == old
    assert differing(build(tmp_path, later, jobs=0).root, sample_run.root) == []


def test_a_second_run_is_refused(sample_copy):
    with locked(sample_copy):
        shown = diaries("build", "--out", sample_copy)
    assert (shown.returncode, "in use by another run" in shown.stderr) == (2, True)


def test_out_may_hold_other_things_or_lie_inside_the_sources(sample_run, sample_records, tmp_path):
    records = shutil.copytree(sample_records, tmp_path / "records")
    (records / "corpus").mkdir()
    (records / "corpus/thesis.txt").write_text("mine")
    for _ in range(2):
        run = build(records / "corpus", [records], country="bo", jobs=0)
    assert differing(run.root, sample_run.root) == []
    assert (records / "corpus/thesis.txt").read_text() == "mine"


@pytest.mark.parametrize("name", ["delivery/parcel.txt", "report.html", "meta/notes.txt", "raw/manifest.csv"])
def test_a_folder_with_one_of_our_names_is_refused_untouched(name, sample_records, tmp_path):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    with pytest.raises(UsageError, match="would be overwritten"):
        build(tmp_path, [sample_records], country="bo", jobs=0)
    assert contents(tmp_path) == {name: b"mine"}


def test_a_users_file_in_delivery_survives_a_new_delivery(sample_copy):
    (sample_copy / "delivery/cover letter.txt").write_text("mine")
    min(sample_copy.glob("raw/*.pdf")).unlink()
    build(sample_copy, jobs=0)
    assert (sample_copy / "delivery/cover letter.txt").read_text() == "mine"


def test_a_new_roster_never_overwrites_an_edited_one(sample_copy, tmp_path):
    roster = tmp_path / "members.csv"
    for name in ("Ana Nava", "Ana Poma"):
        roster.write_text(f"name\n{name}\n")
        build(sample_copy, roster=roster, jobs=0, until="sources")
        assert name in (sample_copy / "roster.csv").read_text()
    (sample_copy / "roster.csv").write_text("name\nEdited Here\n")
    build(sample_copy, roster=roster, jobs=0, until="sources")
    roster.write_text("name\nAna Daza\n")
    with pytest.raises(UsageError, match="differs from"):
        build(sample_copy, roster=roster, jobs=0, until="sources")
    assert "Edited Here" in (sample_copy / "roster.csv").read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("build {records} --out {tmp}/new", "two-letter code"),
        ("build {tmp}/nothing --out {tmp}/new --country bo", "does not exist"),
        ("build --out {tmp}/new", "not a corpus yet"),
        ("build {records} --out {records} --country bo", "folder of your records"),
        ("build --out {built} --country uy", "corpus of BO"),
        ("build --out {built} --roster {tmp}/nothing.csv", "does not exist"),
        ("tag --out {built} --session tuesday", "names no sitting"),
    ],
)
def test_a_wrong_command_exits_2(arguments, message, sample_records, sample_copy, tmp_path):
    shown = diaries(
        *(part.format(records=sample_records, tmp=tmp_path, built=sample_copy) for part in arguments.split())
    )
    assert (shown.returncode, message in shown.stderr) == (2, True), shown.stderr
    assert not (tmp_path / "new").exists()
