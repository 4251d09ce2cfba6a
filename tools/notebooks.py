"""Edit the notebooks as plain text, keep their export current, and refresh their outputs.

python tools/notebooks.py edit nbs/corpus/04_correct.ipynb   # writes .edit/corpus/04_correct.py
python tools/notebooks.py save .edit/corpus/04_correct.py    # lints it, updates the notebook and its module
python tools/notebooks.py run nbs/corpus/04_correct.ipynb    # runs it and stores the outputs
"""

import hashlib
import subprocess
import sys
from pathlib import Path
from typing import Any

import click
import jupytext

ROOT = Path(__file__).resolve().parent.parent
NOTEBOOKS, SCRATCH = ROOT / "nbs", ROOT / ".edit"
KERNEL = {"kernelspec": {"display_name": "python3", "language": "python", "name": "python3"}}
files = click.argument(
    "paths", nargs=-1, required=True, type=click.Path(exists=True, resolve_path=True, path_type=Path)
)


def ruff(*arguments: str | Path) -> int:
    return subprocess.run([sys.executable, "-m", "ruff", *map(str, arguments), "--quiet"], cwd=ROOT).returncode


def store(notebook: Any, path: Path) -> None:
    """Write a notebook without the metadata that changes from run to run."""
    notebook.metadata, notebook.nbformat_minor = KERNEL, 5
    for cell in notebook.cells:
        cell.metadata = {"tags": cell.metadata["tags"]} if cell.metadata.get("tags") else {}
        for counted in [cell, *cell.get("outputs", [])]:
            if "execution_count" in counted:
                counted["execution_count"] = None
    path.parent.mkdir(parents=True, exist_ok=True)
    jupytext.write(notebook, path)


def carry_over(notebook: Any, path: Path) -> None:
    """Give unchanged cells the id and outputs that they have in `path`, and new cells an id made from their text."""
    before = list(jupytext.read(path).cells) if path.exists() else []
    for position, cell in enumerate(notebook.cells):
        twin = next((old for old in before if (old.cell_type, old.source) == (cell.cell_type, cell.source)), None)
        if twin is None:
            cell.id = hashlib.sha256(f"{position}{cell.source}".encode()).hexdigest()[:8]
        else:
            before.remove(twin)
            cell.update({key: twin[key] for key in ("id", "outputs") if key in twin})


@click.group(help=__doc__)
def main() -> None: ...


@main.command()
@files
def edit(paths: tuple[Path, ...]) -> None:
    """Write each notebook as a text file under .edit/."""
    for path in paths:
        script = (SCRATCH / path.relative_to(NOTEBOOKS)).with_suffix(".py")
        script.parent.mkdir(parents=True, exist_ok=True)
        notebook = jupytext.read(path)
        notebook.metadata = {"jupytext": {"notebook_metadata_filter": "-all"}}
        jupytext.write(notebook, script, fmt="py:percent")
        click.echo(script.relative_to(ROOT))


@main.command()
@files
def save(paths: tuple[Path, ...]) -> None:
    """Turn each text file back into its notebook, export it and lint both."""
    from nbdev.export import nb_export

    saved = []
    for script in paths:
        path = (NOTEBOOKS / script.relative_to(SCRATCH)).with_suffix(".ipynb")
        notebook = jupytext.read(script, fmt="py:percent")
        carry_over(notebook, path)
        store(notebook, path)
        saved.append(path)
    ruff("check", "--select", "I", "--fix", *saved)
    ruff("format", *saved)
    for path in saved:
        nb_export(str(path), str(ROOT / "diaries_nb"))
    click.get_current_context().invoke(edit, paths=saved)
    sys.exit(ruff("check", "--output-format", "concise", *saved))


@main.command()
@files
def run(paths: tuple[Path, ...]) -> None:
    """Run each notebook, solutions included, and keep its outputs."""
    from diaries_nb.engine.kernel import run_notebook

    for path in paths:
        executed = SCRATCH / "executed" / path.relative_to(NOTEBOOKS)
        run_notebook(path, executed, {}, environment={"DIARIES_STRICT_EXERCISES": "1"})
        store(jupytext.read(executed), path)


if __name__ == "__main__":
    main()
