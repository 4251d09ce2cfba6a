"""The gazette's results follow its sources, and a run that is killed leaves nothing that a rerun does not mend."""

import io
import os
import random
import shutil
import subprocess
import sys
import time
import zipfile

import pytest
from click.testing import CliRunner
from commands import DIARIES, contents

from diaries_nb.cli.gazette import gazette as commands
from diaries_nb.core.files import write_file
from diaries_nb.gazette.sample.builder import document, paragraph

EDITION = "2026/03/02032026/MAT"
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs signals, and file names that are not UTF-8")


def put(folder, files):
    for name, text in files.items():
        write_file(folder / name, document(paragraph(text)))
    return folder


def convert(out, *paths):
    said = ""
    for command in (["convert", *map(str, paths)], ["chunks"]):
        result = CliRunner().invoke(commands, [*command, "--out", str(out), "--jobs", "1"], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        said += result.output
    return said


def results(out):
    return {name: content for name, content in contents(out).items() if not name.startswith(".diaries")}


def pages(out):
    found = contents(out / "dof_md").items()
    return {name: content.decode().splitlines()[-1] for name, content in found}


@pytest.mark.parametrize("again", ["with the folder", "with no path"])
def test_a_withdrawn_note_leaves_every_result(again, tmp_path):
    word = put(tmp_path / "word", {f"{EDITION}/1.docx": "Queda", f"{EDITION}/2.docx": "Retirado", "x/3.docx": "Otro"})
    convert(tmp_path / "out", word)
    for name in (f"{EDITION}/2.docx", "x/3.docx"):
        (word / name).unlink()
    assert "Withdrawn" in convert(tmp_path / "out", *[word] * (again == "with the folder"))
    convert(tmp_path / "cold", word)
    assert results(tmp_path / "out") == results(tmp_path / "cold")


def test_a_folder_that_cannot_be_reached_withdraws_nothing(tmp_path):
    convert(tmp_path / "out", put(tmp_path / "disk", {"a.docx": "A"}), put(tmp_path / "here", {"b.docx": "B"}))
    shutil.rmtree(tmp_path / "disk")
    convert(tmp_path / "out")
    assert pages(tmp_path / "out") == {"a.md": "A", "b.md": "B"}


@pytest.mark.parametrize("how", ["project moved", "project copied", "sources moved"])
def test_a_corrected_note_replaces_its_page_after_a_move(how, tmp_path):
    word, out = put(tmp_path / "old/word", {"a.docx": "Errata"}), tmp_path / "old/out"
    convert(out, word)
    if how == "sources moved":
        word = word.rename(tmp_path / "notas")
    else:
        (shutil.move if how == "project moved" else shutil.copytree)(tmp_path / "old", tmp_path / "new")
        word, out = tmp_path / "new/word", tmp_path / "new/out"
    convert(out, put(word, {"a.docx": "Corregido"}))
    assert pages(out) == {"a.md": "Corregido"}


@linux
def test_old_names_and_archives_are_converted_and_other_files_are_named(tmp_path):
    word = put(tmp_path / "word", {os.fsdecode(f"año/1{sign}.docx".encode("cp1252")): f"Nota {sign}" for sign in "ªº"})
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("../z.docx", document(paragraph("Empacado")))
    write_file(word / "notes.zip", stream.getvalue())
    write_file(word / "decreto.pdf", "x")
    assert "decreto.pdf" in convert(tmp_path / "out", word)
    assert "0 converted, 3 up to date" in convert(tmp_path / "out")
    assert pages(tmp_path / "out") == {"año/1ª.md": "Nota ª", "año/1º.md": "Nota º", "z.md": "Empacado"}


@linux
@pytest.mark.parametrize("seed", range(4))
def test_a_run_killed_at_any_moment_is_mended_by_the_next(seed, tmp_path):
    word, out = put(tmp_path / "word", {f"{EDITION}/{n}.docx": f"Nota {n}" for n in range(4)}), tmp_path / "out"
    convert(out, word)
    (word / EDITION / "0.docx").unlink()
    put(word, {f"{EDITION}/{n}.docx": f"Nueva {n}" for n in range(2, 7)})
    before, moment = contents(out / ".diaries/gazette").keys(), random.Random(seed).randint(1, 12)
    with subprocess.Popen([*DIARIES, "gazette", "convert", word, "--out", out], start_new_session=True) as process:
        while process.poll() is None and changes(out / ".diaries/gazette", before) < moment:
            time.sleep(0.001)
        if process.poll() is None:
            os.killpg(process.pid, 9)
    convert(out, word)
    convert(tmp_path / "cold", word)
    assert results(out) == results(tmp_path / "cold")


def changes(folder, before):
    names = {os.path.relpath(f"{parent}/{name}", folder) for parent, _, found in os.walk(folder) for name in found}
    return len(names ^ before)


def test_a_drive_that_is_not_mounted_withdraws_nothing(tmp_path):
    word, out = put(tmp_path / "drive", {"1.docx": "Una", "2.docx": "Otra"}), tmp_path / "out"
    convert(out, word)
    word.rename(tmp_path / "away"), word.mkdir()
    for given in ([str(word)], []):
        assert "Notes kept" in str(CliRunner().invoke(commands, ["convert", *given, "--out", str(out)]).exception)
        assert pages(out) == {"1.md": "Una", "2.md": "Otra"}


@linux
@pytest.mark.parametrize("seed", range(2))
def test_chunks_killed_at_any_moment_are_mended_by_the_next_run(seed, tmp_path):
    word, out = put(tmp_path / "word", {f"{n}.docx": f"Nota {n}" for n in range(8)}), tmp_path / "out"
    CliRunner().invoke(commands, ["convert", str(word), "--out", str(out), "--jobs", "1"], catch_exceptions=False)
    whole, moment = shutil.copytree(out, tmp_path / "whole"), random.Random(seed).randint(1, 7)
    with subprocess.Popen([*DIARIES, "gazette", "chunks", "--out", out], start_new_session=True) as process:
        while process.poll() is None and changes(out / "dof_chunks", set()) < moment:
            time.sleep(0.0005)
        if process.poll() is None:
            os.killpg(process.pid, 9)
    convert(out), convert(whole)
    assert results(out) == results(whole) and len(contents(out / "dof_chunks")) == 8
