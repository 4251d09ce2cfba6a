"""Every notebook runs on its own, and every lesson has a lesson's parts."""

import json
import re
import sys
import types
from urllib.parse import unquote

import pytest

from diaries_nb.core.files import shipped
from diaries_nb.engine.kernel import run_notebook

NOTEBOOKS = sorted(path for path in shipped("nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
LESSONS = [path for path in NOTEBOOKS if path.name[0].isdigit()]


def name(path):
    return path.relative_to(shipped("nbs")).as_posix()


def cells(path, tag=None):
    found = json.loads(path.read_bytes())["cells"]
    return [cell for cell in found if tag is None or tag in cell["metadata"].get("tags", [])]


@pytest.mark.parametrize("path", [path for path in NOTEBOOKS if not cells(path, "parameters")], ids=name)
def test_the_machinery_runs(path, tmp_path, monkeypatch):
    """Its examples assert. They run in this process, as a kernel for each notebook would double the suite's time."""
    module = types.ModuleType(f"notebook_{path.stem}")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.chdir(tmp_path)
    for number, cell in enumerate(cells(path), 1):
        if cell["cell_type"] == "code":
            exec(compile("".join(cell["source"]), f"{path.name}, cell {number}", "exec"), vars(module))
    assert not list(tmp_path.iterdir()), "an example left files behind"


@pytest.mark.parametrize("path", [path for path in NOTEBOOKS if cells(path, "parameters")], ids=name)
def test_a_lesson_runs_in_a_fresh_kernel_with_its_solutions(path, tmp_path):
    run_notebook(path, tmp_path / path.name, {}, environment={"DIARIES_STRICT_EXERCISES": "1"})
    ran = [cell["execution_count"] for cell in cells(tmp_path / path.name) if cell["cell_type"] == "code"]
    assert all(ran)


def test_the_course_has_all_its_lessons():
    assert [path.name[:2] for path in LESSONS] == [f"{n:02}" for n in [*range(20), 1, *range(1, 6)]]
    course_map = (shipped("nbs") / "index.ipynb").read_text(encoding="utf-8")
    assert [name(path) for path in LESSONS if name(path) not in course_map] == []


@pytest.mark.parametrize("path", LESSONS, ids=name)
def test_a_lesson_has_parameters_exercises_and_small_outputs(path):
    (parameters,) = cells(path, "parameters")
    assert "#| export" not in "".join(parameters["source"])
    assert len(cells(path, "exercise")) == len(cells(path, "solution")) == len(cells(path, "check")) in (2, 3)
    assert any("image/png" in shown.get("data", {}) for cell in cells(path) for shown in cell.get("outputs", []))
    assert path.stat().st_size < 300_000


@pytest.mark.parametrize("path", LESSONS, ids=name)
def test_what_a_lesson_does_not_export_imports_only_public_names(path):
    code = ["".join(cell["source"]) for cell in cells(path) if cell["cell_type"] == "code"]
    teaching = "\n".join(source for source in code if not source.startswith("#| export"))
    assert set(re.findall(r"(?:from|import) diaries_nb\.(\S+)", teaching)) == {"learn"}


@pytest.mark.parametrize(
    "path", [*NOTEBOOKS, *shipped("docs").glob("*.md"), shipped("README.md")], ids=lambda path: path.name
)
def test_links_lead_somewhere(path):
    if path.suffix == ".md":
        text = path.read_text(encoding="utf-8")
    else:
        text = "\n".join("".join(cell["source"]) for cell in cells(path) if cell["cell_type"] == "markdown")
    links = re.findall(r"\]\((?![a-z]+:|#)([^)#]+)", re.sub(r"(?s)```.*?```|`[^`\n]*`", "", text))
    assert not [link for link in links if not (path.parent / unquote(link)).exists()]
