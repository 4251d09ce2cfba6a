"""Measure `diaries gazette convert` beside its baselines, and print the figures as Markdown tables.

python tools/benchmark_gazette.py ../shared/gazette

The folder holds word/ (real .doc files), keys/ and check.py. Every run is cold and timed as a whole process. The
baselines are the usual recipe (one soffice and one pandoc for each file, in turn, with a four-style map) and, if it is
installed, firecrawl-anydoc. The recipe uses our LibreOffice profile, so that no document makes it fetch a URL.
"""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

import click
import pypandoc

from diaries_nb.readers.office import HOW_TO_INSTALL, find_soffice, profile_option

SMALL = 80_000
FIGURES = ("words", "phrases", "headings", "tables", "cells", "pictures", "added", "residue")
STYLE_MAP = """
local levels = { CABEZA = 1, ["Titulo 1"] = 2, ["Titulo 2"] = 3, ANOTACION = 4 }
function Div(div)
  local level = levels[div.attributes["custom-style"]]
  return level and pandoc.Header(level, pandoc.utils.stringify(div)) or div.content
end
function Span(span) return span.content end
"""
ANYDOC = """
import sys, pathlib, anydoc
for file in sorted(pathlib.Path(sys.argv[1]).glob("*.doc")):
    pathlib.Path(sys.argv[2], file.stem + ".md").write_text(anydoc.to_markdown(str(file)), encoding="utf-8")
"""


def run(*command: str | Path, folder: Path | None = None) -> str:
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def ours(sources: Path, out: Path) -> None:
    run(
        sys.executable,
        "-c",
        "from diaries_nb.cli.main import main; main()",
        "gazette",
        "convert",
        sources,
        "--out",
        out,
    )


def recipe(sources: Path, out: Path) -> None:
    (out / "styles.lua").write_text(STYLE_MAP, encoding="utf-8")
    soffice = [find_soffice() or "", profile_option(out / "profile"), "--headless"]
    pandoc = [pypandoc.get_pandoc_path(), "--from=docx+styles", "--lua-filter=styles.lua"]
    for file in sorted(sources.glob("*.doc")):
        subprocess.run([*soffice, "--convert-to", "docx", "--outdir", out, file], check=True, capture_output=True)
        run(*pandoc, f"{file.stem}.docx", f"--extract-media={file.stem}", "-o", f"{file.stem}.md", folder=out)


def anydoc(sources: Path, out: Path) -> None:
    run(sys.executable, "-c", ANYDOC, sources, out)


def timed(converter: Callable[[Path, Path], None], sources: Path, out: Path) -> float:
    out.mkdir()
    start = time.perf_counter()
    converter(sources, out)
    return time.perf_counter() - start


def small_files(real: Path, folder: Path, count: int) -> Path:
    """An edition's folder with `count` copies of the small real files, so that the unified DOCX is timed too."""
    edition = folder / "2026" / "01" / "02012026" / "MAT"
    edition.mkdir(parents=True)
    small = [file for file in sorted(real.glob("*.doc")) if file.stat().st_size < SMALL]
    for number, file in enumerate(islice(cycle(small), count), 1):
        shutil.copyfile(file, edition / f"{number:03}_DOF_20260102_MAT_{number}.doc")
    return edition


def show(header: list[str], rows: list[list[str]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        click.echo(f"| {' | '.join(row)} |")
    click.echo()


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.option("--small", default=100, show_default=True, help=f"How many copies of the files under {SMALL:,} bytes.")
def main(folder: Path, small: int) -> None:
    if not find_soffice():
        raise click.ClickException(HOW_TO_INSTALL)
    converters = {"diaries gazette convert": ours, "soffice + pandoc per file": recipe}
    converters |= {"firecrawl-anydoc": anydoc} if importlib.util.find_spec("anydoc") else {}
    speed, accuracy = [], []
    with tempfile.TemporaryDirectory() as scratch:
        real, count = folder / "word", len(list((folder / "word").glob("*.doc")))
        sets = {f"{small} small files": small_files(real, Path(scratch), small), f"{count} real files": real}
        for label, sources in sets.items():
            outs = {name: Path(scratch, f"{label} {n}") for n, name in enumerate(converters)}
            seconds = {name: timed(converter, sources, outs[name]) for name, converter in converters.items()}
            baseline = seconds["soffice + pandoc per file"]
            speed += [[label, name, f"{took:.1f}", f"{baseline / took:.1f}"] for name, took in seconds.items()]
        for name, out in outs.items():
            figures = json.loads(run(sys.executable, folder / "check.py", folder / "keys", out, "--json"))
            accuracy.append([name, *(f"{figures[figure]:,}" for figure in FIGURES)])
    show(["Converter", *FIGURES], accuracy)
    show(["Input", "Converter", f"Seconds ({os.cpu_count()} cores)", "Times the recipe's speed"], speed)
    if anydoc not in converters.values():
        click.echo("firecrawl-anydoc is not installed, so it was not measured.")


if __name__ == "__main__":
    main()
