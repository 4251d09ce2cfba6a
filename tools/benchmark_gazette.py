"""The gazette's parts of the benchmark.

The baselines are the usual recipe (one soffice and one pandoc for each file, in turn, with a four-style map) and, if it
is installed, firecrawl-anydoc. The recipe uses our LibreOffice profile, so that no document makes it fetch a URL, but
without the setting that shortens its start.
"""

import json
import shutil
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path

import click
import pypandoc
from measuring import JOBS, Bench, Cost, measure, output, show

from diaries_nb.gazette.sample.builder import document, grid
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


def convert(program: Path, sources: Path, out: Path, memory: bool = False) -> Cost:
    return measure(program, "gazette", "convert", sources, "--out", out, *JOBS, memory=memory)


def recipe(files: Sequence[Path], out: Path) -> Cost:
    if not (program := find_soffice()):
        raise click.ClickException(HOW_TO_INSTALL)
    (out / "styles.lua").write_text(STYLE_MAP, encoding="utf-8")
    profile = profile_option(out / "profile", quick=False)
    soffice = [program, profile, "--headless", "--convert-to", "docx", "--outdir", out]
    pandoc = [pypandoc.get_pandoc_path(), "--from=docx+styles", "--lua-filter=styles.lua"]
    costs = []
    for file in files:
        options = [f"{file.stem}.docx", f"--extract-media={file.stem}", "-o", f"{file.stem}.md"]
        costs += [measure(*soffice, file), measure(*pandoc, *options, cwd=out)]
    return Cost(*map(sum, zip(*costs, strict=True)))


def compare(bench: Bench, sources: Path) -> dict[str, Path]:
    """Time every converter on a folder. Gives the output of each that converted all of it."""
    files = sorted(sources.glob("*.doc"), key=lambda file: file.stat().st_size)
    some = files[bench.stride // 2 :: bench.stride] or files
    outs = {name: bench.folder() for name in bench.programs}
    costs = {name: convert(program, sources, outs[name]) for name, program in bench.programs.items()}
    label = f"the recipe, run on {len(some)} of {len(files)} files"
    costs[label] = recipe(some, out := bench.folder()).times(len(files) / len(some))
    outs |= {label: out} if some == files else {}
    if find_spec("anydoc"):
        outs["firecrawl-anydoc"] = out = bench.folder()
        costs["firecrawl-anydoc"] = measure(sys.executable, "-c", ANYDOC, sources, out)
    rows = ([name, *cost.cells, f"{costs[label].seconds / cost.seconds:.1f}"] for name, cost in costs.items())
    show(["Converter", "Seconds", "CPU", "Times the recipe's speed"], rows)
    return outs


def real(bench: Bench) -> None:
    """The real Word files, against one LibreOffice and one pandoc for each. The aim is 5 times."""
    folder = bench.shared / "gazette"

    def row(name: str, out: Path) -> list[str]:
        figures = json.loads(output(sys.executable, folder / "check.py", folder / "keys", out, "--json"))
        return [name, *(f"{figures[figure]:,}" for figure in FIGURES)]

    show(["Converter", *FIGURES], [row(*pair) for pair in compare(bench, folder / "word").items()])


def small_files(bench: Bench, count: int) -> Path:
    """An edition's folder with `count` copies of the small real files, so that the unified DOCX is timed too."""
    (edition := bench.folder() / "2026/01/02012026/MAT").mkdir(parents=True)
    files = [file for file in sorted(bench.shared.glob("gazette/word/*.doc")) if file.stat().st_size < SMALL]
    for number, file in enumerate(islice(cycle(files), count), 1):
        shutil.copyfile(file, edition / f"{number:03}_DOF_20260102_MAT_{number}.doc")
    return edition


def small(bench: Bench) -> None:
    """A hundred small Word files, likewise. The aim is 20 times."""
    compare(bench, small_files(bench, bench.sized(100)))


def table(bench: Bench) -> None:
    """A table of 5,000 rows against one of 500. The aim is 10 times as long, or less."""
    counts, files = [bench.sized(500), 10 * bench.sized(500)], []
    for count in counts:
        cells = [[f"{row:06}", f"Partida {row}", "Kg", f"{row % 97}.50", "Exenta"] for row in range(count)]
        files.append(bench.folder() / "table.docx")
        files[-1].write_bytes(document(grid(cells)))

    def row(name: str, program: Path) -> list[str]:
        short, long = (convert(program, file, bench.folder(), memory=True) for file in files)
        return [
            name,
            *(f"{it:.2f}" for it in (short.seconds, long.seconds, long.seconds / short.seconds, long.megabytes)),
        ]

    header = ["Program", *(f"{count:,} rows, seconds" for count in counts), "Ratio", "Peak MB"]
    show(header, (row(*pair) for pair in bench.programs.items()))


def describe(bench: Bench) -> None:
    """The pictures of the real Word files, read by OCR. The aim is twice as fast as before."""

    def row(name: str, program: Path) -> list[str]:
        convert(program, bench.shared / "gazette/word", out := bench.folder())
        return [name, *measure(program, "gazette", "describe", "--out", out, *JOBS).cells]

    show(["Program", "Seconds", "CPU"], (row(*pair) for pair in bench.programs.items()))
