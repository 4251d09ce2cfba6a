"""What the invented samples deliver, byte for byte. After a deliberate change, run with DIARIES_GOLDEN=write."""

import os
import re
import shutil
from pathlib import Path

from commands import diaries

from diaries_nb.core.files import shipped

GOLDEN = Path(__file__).with_name("golden")


def lines(text):
    """A drawing's checksum depends on the fonts and the LibreOffice at hand, so lines with pictures lose theirs."""
    return [re.sub("[0-9a-f]{20,}", "", line) if "_images/" in line else line for line in text.splitlines()]


def compare(name, files):
    made, folder = {path.name: path.read_text(encoding="utf-8") for path in files}, GOLDEN / name
    if os.environ.get("DIARIES_GOLDEN") == "write":
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for file, text in made.items():
            (folder / file).write_text(text, encoding="utf-8", newline="")
    stored = {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}
    assert sorted(made) == sorted(stored)
    for file, text in made.items():
        assert lines(text) == lines(stored[file]), file


def test_the_sample_corpus(sample_run):
    compare("corpus", (sample_run.root / "delivery").glob("*.csv"))


def test_the_sample_gazette(tmp_path):
    for command in (["convert", shipped("data_samples") / "gazette" / "docx"], ["chunks"]):
        assert diaries("gazette", *command, "--out", tmp_path).returncode == 0
    compare("gazette", [*tmp_path.glob("dof_md/**/*.md"), *tmp_path.glob("dof_chunks/**/*.jsonl")])
