"""A change to our code or data redoes the stages that it can affect, and no others."""

import shutil
import subprocess
import sys

import pytest

from diaries_nb.core.files import package_folder, shipped, write_file
from diaries_nb.core.settings import sections_in
from diaries_nb.corpus.pipeline.stages import STAGES
from diaries_nb.engine.recipes import recipe

PROGRAM = """
from pathlib import Path
from diaries_nb.corpus.pipeline.stages import STAGES
from diaries_nb.gazette.store.stages import STAGES as MORE
from diaries_nb.engine.recipes import recipe
for stage in (*STAGES, *MORE.values()):
    print(stage.function, recipe(stage, Path("workspace")))
"""


@pytest.fixture(scope="module")
def changed_by(tmp_path_factory):
    """Gives the stages whose recipe changes when the files of a pattern do, in a copy of the package."""
    top = tmp_path_factory.mktemp("installed")
    shutil.copytree(package_folder(), top / "diaries_nb", ignore=shutil.ignore_patterns("__pycache__"))
    for path in (
        path
        for path in shipped(".").iterdir()
        if path.name.startswith(("settings", "packs", "weights", "lua", "templates"))
    ):
        (shutil.copytree if path.is_dir() else shutil.copy)(path, top / path.name)

    def recipes():
        return set(subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=top, text=True).splitlines())

    known = [recipes()]

    def changed_by(pattern):
        for path in top.glob(pattern):
            path.write_bytes(path.read_bytes() + b"\n# changed\n")
        known.append(recipes())
        return {line.split()[0] for line in known[-1] - known[-2]}

    return changed_by


@pytest.mark.parametrize(
    ("pattern", "redone", "spared"),
    [
        ("diaries_nb/readers/pdf.py", {"read_source"}, {"make_markdown"}),
        ("diaries_nb/corpus/report.py", {"write_report"}, {"read_source", "tag_sitting", "standardize_corpus"}),
        ("diaries_nb/cli/*.py", set(), {stage.function for stage in STAGES} | {"make_docx"}),
        ("lua/*.lua", {"make_markdown"}, {"make_chunks", "read_source", "write_report"}),
        ("templates/*.jinja", {"document_corpus", "write_report"}, {"read_source", "tag_sitting", "make_markdown"}),
        ("packs/es/law.yaml", {"make_markdown", "make_chunks"}, {"extract_sitting", "match_sitting"}),
        ("weights/offices.yaml", {"merge_sitting"}, {"read_source", "correct_sitting"}),
        ("weights/law_headings.yaml", {"make_markdown"}, {"read_source", "make_docx", "match_sitting"}),
    ],
)
def test_a_change_redoes_only_what_reads_it(changed_by, pattern, redone, spared):
    changed = changed_by(pattern)
    assert redone <= changed and not spared & changed


def test_a_setting_of_the_user_s_redoes_only_the_stages_that_name_it(tmp_path):
    before = {stage: recipe(stage, tmp_path) for stage in STAGES}
    write_file(tmp_path / "settings.ini", f"[validate]\nseed = 1\n[ocr]\ndpi = {sections_in()['ocr']['dpi']}\n")
    changed = {stage.function for stage in STAGES if recipe(stage, tmp_path) != before[stage]}
    assert "validate_corpus" in changed and not changed & {"read_source", "tag_sitting"}
