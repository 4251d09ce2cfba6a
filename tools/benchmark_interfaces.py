"""The part of the benchmark that times each thing that users call."""

import html
import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import click
from benchmark_corpus import invented
from benchmark_gazette import small_files
from measuring import JOBS, Bench, measure, show

from diaries_nb.corpus.pipeline.stages import STEPS

Calls = Iterator[tuple[str, Sequence[object]]]
QUESTION = "quorum reglamentario"


def corpus_calls(diaries: Path, records: Sequence[Path], out: Path) -> Calls:
    python, given, at = diaries.with_name("python"), [*records, "--country", "xx"], ["--out", out]
    for step in STEPS:
        yield f"`{step}`", [diaries, step, *(given if step == STEPS[0] else []), "--out", f"{out}-steps", *JOBS]
    yield "`build`", [diaries, "build", *given, *at, *JOBS]
    yield "`build`, nothing changed", [diaries, "build", *at, *JOBS]
    for command in (["status"], ["review"], ["decide", "Measure it"], ["pack", "new", "xx"], ["index", "--words-only"]):
        yield f"`{command[0]}`", [diaries, *command, *at]
    yield "`search`", [diaries, "search", QUESTION, *at]
    for name, arguments in {"load": "sys.argv[1]", "search": f"{QUESTION!r}, sys.argv[1]"}.items():
        yield f"`diaries_nb.{name}`", [python, "-c", f"import sys, diaries_nb; diaries_nb.{name}({arguments})", out]
    for kind in ("parlamint", "xlsx", "jsonl", "txt"):
        (out / "exports.txt").unlink(missing_ok=True)
        yield f"`export --format {kind}`", [diaries, "export", "--format", kind, *at, *JOBS]
    yield "`notebooks`, one sitting", [diaries, "notebooks", "--session", records[0].name, *at, *JOBS]
    lesson = diaries.parents[2] / "nbs/corpus/09_matrix.ipynb"
    yield "Lesson 9", [python, "-m", "papermill", lesson, f"{out}.ipynb", "-r", "out", f"{out}-steps"]


def gazette_calls(diaries: Path, sources: Path, out: Path) -> Calls:
    for command in (["convert", sources], ["describe"], ["chunks"], ["notebooks"]):
        yield f"`gazette {command[0]}`", [diaries, "gazette", *command, "--out", out, *JOBS]


def sample_calls(diaries: Path, folder: Path) -> Calls:
    """Those whose input has one size. `demo` includes `gazette run`, which downloads from a local sample server."""
    yield "`demo`", [diaries, "demo", "--out", folder / "demo", *JOBS]
    yield "`mark`", [diaries, "mark", "--out", folder / "demo/corpus"]
    yield "`lab --no-open`", [diaries, "lab", folder / "course", "--no-open"]
    yield "`doctor`", [diaries, "doctor"]


def timed(bench: Bench, calls: Calls) -> dict[str, float]:
    """The seconds of each call. One that fails is reported and left out, and a quick run leaves out the batches."""
    seconds = {}
    for name, command in (call for call in calls if not (bench.quick and "notebooks" in call[0])):
        try:
            seconds[name] = measure(*command, codes=(0, 1) if name == "`mark`" else (0,)).seconds
        except click.ClickException as error:
            click.echo(error.message, err=True)
    return seconds


def page(diaries: Path, out: Path) -> dict[str, float]:
    """The seconds until `browse` serves, and then of a question and of opening its first hit."""
    seconds, marks, opener = {}, [time.perf_counter()], build_opener(ProxyHandler({}))

    def passed(name: str) -> None:
        marks.append(time.perf_counter())
        seconds[name] = marks[-1] - marks[-2]

    command = [str(diaries), "browse", "--out", str(out), "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            if server.stdout and (address := re.search(r"http://127.0.0.1:\d+", server.stdout.readline())):
                passed("`browse`, until it serves")
                hits = opener.open(f"{address[0]}/?{urlencode({'q': QUESTION})}").read().decode()
                passed("The page: a question")
                opener.open(address[0] + html.unescape(re.findall(r'href="(/read[^"#]*)', hits)[0])).read()
                passed("The page: a hit in its place")
        finally:
            server.terminate()
    return seconds


def interfaces(bench: Bench) -> None:
    """Seconds of each command and function, a lesson and the page, on a small input and on ten times as much."""
    count, columns = bench.sized(3), {}
    records = invented(bench.folder(), 10 * count, 50, ".pdf")
    for (name, diaries), size in product(bench.programs.items(), (count, 10 * count)):
        seconds = timed(bench, corpus_calls(diaries, records[:size], out := bench.folder() / "corpus")) | page(
            diaries, out
        )
        seconds |= timed(bench, gazette_calls(diaries, small_files(bench, size), bench.folder()))
        columns[f"{name}, {size} files"] = seconds | (
            timed(bench, sample_calls(diaries, bench.folder())) if size == count else {}
        )
    names = dict.fromkeys(name for column in columns.values() for name in column)
    rows = ([name, *(f"{own[name]:.2f}" if name in own else "" for own in columns.values())] for name in names)
    show(["Interface", *columns], rows)
