"""The repository's own promises: a current export, one-way imports, a light command line."""

import ast
import shutil
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
LAYERS = ["core", "engine language", "readers", "formats", "corpus gazette finder", "course", "cli"]
LEVELS = {name: level for level, names in enumerate(LAYERS) for name in names.split()}


def modules(folder):
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in folder.rglob("*.py")}


def test_the_package_is_exactly_the_export_of_the_notebooks(tmp_path):
    shutil.copytree(ROOT / "nbs", tmp_path / "nbs", ignore=shutil.ignore_patterns(".*"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    subprocess.run([Path(sys.executable).with_name("nbdev-export")], cwd=tmp_path, check=True)
    fresh, committed = modules(tmp_path / "diaries_nb"), modules(ROOT / "diaries_nb")
    stale = sorted(name for name in fresh.keys() | committed.keys() if fresh.get(name) != committed.get(name))
    assert not stale, "Run `make export`, and remove modules whose notebook is gone."


def layers_imported(layer):
    for name, source in modules(ROOT / "diaries_nb" / layer).items():
        package = ".".join(["diaries_nb", layer, *name.split("/")[:-1]])
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.ImportFrom):
                target = resolve_name("." * node.level + (node.module or ""), package)
                yield from target.split(".")[1:2] if target.startswith("diaries_nb.") else ()


@pytest.mark.parametrize("layer", LEVELS)
def test_imports_go_one_way(layer):
    imported = set(layers_imported(layer))
    assert "core" in imported
    assert not {name for name in imported - {layer} if LEVELS[name] >= LEVELS[layer]}


def test_help_imports_nothing_heavy():
    program = (
        "import sys; before = set(sys.modules); from diaries_nb.cli.main import diaries; "
        "diaries(['--help'], standalone_mode=False); print(*set(sys.modules) - before, file=sys.stderr)"
    )
    shown = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert "build" in shown.stdout
    loaded = {name.split(".")[0] for name in shown.stderr.split()} - sys.stdlib_module_names
    assert loaded <= {"click", "diaries_nb"}
