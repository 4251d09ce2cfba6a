"""Measure the corpus track on real records: accuracy, then speed beside its baseline, then scale.

python tools/benchmark_corpus.py [accuracy] [alone] [speed] [scale] [--benchmark FOLDER]
"""

import csv
import json
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click
import psutil

from diaries_nb.course.cast import Cast
from diaries_nb.course.sample import Script, call_roll, open_sitting
from diaries_nb.course.typeset import Design, typeset

DIARIES = Path(sys.executable).with_name("diaries")
FIGURES = ["turns", "turn_f1", "speaker_right", "speaker_wrong", "text_f1", "dates_right"]
BASELINE = """
import sys, pdfplumber
for path in sys.argv[1:]:
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            page.extract_text()
            page.close()
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak resident memory of the largest process."""


def measure(*command: object, memory: bool = False) -> Cost:
    """Run a command as a whole process. Watching memory costs a little time, so it is optional."""
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
        while memory and process.poll() is None:
            with suppress(psutil.Error):
                family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
                peak = max(peak, *(each.memory_info().rss for each in family))
            time.sleep(0.05)
        if process.wait():
            raise click.ClickException(f"This failed: {' '.join(map(str, command))}")
    return Cost(time.perf_counter() - start, peak / 2**20)


def build(records: Sequence[Path], out: Path, roster: Path | None = None, memory: bool = False) -> Cost:
    given = ["--roster", roster] if roster and roster.is_file() else []
    return measure(DIARIES, "build", *records, "--out", out, "--country", "xx", "--jobs", 2, *given, memory=memory)


def show(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in [header, ["---"] * len(header)]:
        print("|", " | ".join(row), "|")
    for cells in rows:
        print("|", " | ".join("" if cell is None else str(cell) for cell in cells), "|", flush=True)
    print()


def score(chamber: Path, out: Path) -> list[object]:
    scored = subprocess.check_output([sys.executable, chamber.parent / "score.py", chamber, out, "--json"])
    return [json.loads(scored)[figure] for figure in FIGURES]


def chambers(benchmark: Path) -> list[Path]:
    return sorted(path.parent for path in benchmark.glob("*/sessions.csv"))


def accuracy(benchmark: Path, scratch: Path) -> None:
    """Each set, built with no config."""

    def row(chamber: Path) -> list[object]:
        build([chamber / "records"], scratch / chamber.name, chamber / "roster.csv")
        return [chamber.name, *score(chamber, scratch / chamber.name)]

    show(["Set", *FIGURES], map(row, chambers(benchmark)))


def alone(benchmark: Path, scratch: Path) -> None:
    """Each record of the sets that have several, built in a workspace of its own and scored together."""

    def row(chamber: Path) -> list[object]:
        joined = scratch / chamber.name / "delivery"
        joined.mkdir(parents=True)
        for number, record in enumerate(sorted((chamber / "records").iterdir())):
            build([record], joined.parent / str(number), chamber / "roster.csv")
            for name in ("XX_interventions.csv", "XX_sessions.csv"):
                with (joined.parent / str(number) / "delivery" / name).open(encoding="utf-8", newline="") as part:
                    rows = [{**row, "id_session": f"{number}/{row['id_session']}"} for row in csv.DictReader(part)]
                with (joined / name).open("a", encoding="utf-8", newline="") as whole:
                    writer = csv.DictWriter(whole, rows[0])
                    writer.writerows(rows if number else [dict(zip(rows[0], rows[0], strict=True)), *rows])
        return [chamber.name, *score(chamber, joined.parent)]

    csv.field_size_limit(2**31 - 1)
    several = [chamber for chamber in chambers(benchmark) if len(list((chamber / "records").iterdir())) > 1]
    show(["Set, each record alone", *FIGURES], map(row, several))


def speed(benchmark: Path, scratch: Path) -> None:
    """The set with the most PDFs, cold and again, beside pdfplumber's text extraction."""
    chamber = max(chambers(benchmark), key=lambda path: len(list(path.glob("records/*.[pP][dD][fF]"))))
    records, roster = sorted((chamber / "records").iterdir()), chamber / "roster.csv"
    baseline, builds = 0.0, []
    for run in range(5):  # in turns, so that a machine whose speed drifts is as slow for both
        builds.append(build(records, scratch / str(run), roster).seconds)
        baseline += measure(sys.executable, "-c", BASELINE, *records[run::5]).seconds
    again = statistics.median(build(records, scratch / str(run), roster).seconds for run in range(5))
    build(records[1:], scratch / "grown", roster)
    times = {
        "pdfplumber `extract_text` alone, one process": baseline,
        "`diaries build`, cold (median of 5)": statistics.median(builds),
        "the same, one record added to the others": build(records, scratch / "grown", roster).seconds,
        "the same, nothing changed (median of 5)": again,
    }
    rows = ([name, f"{seconds:.2f}", f"{baseline / seconds:.1f}"] for name, seconds in times.items())
    show([chamber.name, "Seconds", "Times faster"], rows)


def invented_volume(cast: Cast, numbers: range) -> bytes:
    """Distinct sittings of about 20 pages each."""
    blocks = []
    for number in numbers:
        script = Script(cast, number, "", cast.president, cast.secretaries[0])
        open_sitting(script, f"{1 + number % 28} DE {['MARZO', 'ABRIL', 'MAYO', 'JUNIO', 'JULIO'][number // 28 % 5]}")
        call_roll(script, named=False)
        for _ in range(105):
            script.debate(cast.speaker())
        script.presides("Se levanta la Sesión.")
        blocks += script.blocks
    return typeset(blocks, Design("CÁMARA DE DIPUTADOS / EL REDACTOR / 2024"))


def scale(_: Path, scratch: Path) -> None:
    """Invented sittings: ten times as many, one long volume, and a large roster."""
    import pypdfium2

    cast = Cast(random.Random(1))
    files = [scratch / f"{number}.pdf" for number in range(1, 201)]
    for number, path in enumerate(files, 1):
        path.write_bytes(invented_volume(cast, range(number, number + 1)))
    (scratch / "volume.pdf").write_bytes(invented_volume(cast, range(1, 103)))
    words = cast.phrases
    others = {" ".join([cast.random.choice(words.men), *cast.random.sample(words.surnames, 3)]) for _ in range(4870)}
    names = [*(member.name for member in cast.members), *sorted(others)]
    (scratch / "roster.csv").write_text("\n".join(["name", *names]), encoding="utf-8")
    cases = {
        "20 sittings": (files[:20], None),
        "200 sittings": (files, None),
        f"one volume, roster of {len(names):,}": ([scratch / "volume.pdf"], scratch / "roster.csv"),
    }

    def row(name: str) -> list[object]:
        records, roster = cases[name]
        cost = build(records, scratch / name, roster, memory=True)
        pages = sum(len(pypdfium2.PdfDocument(path)) for path in records)
        return [name, f"{pages:,}", f"{cost.seconds:.1f}", f"{cost.megabytes:.0f}"]

    show(["Invented records", "Pages", "Seconds", "Peak MB, largest process"], map(row, cases))


PARTS: dict[str, Callable[[Path, Path], None]] = {part.__name__: part for part in (accuracy, alone, speed, scale)}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--benchmark", default="../shared/benchmark", type=click.Path(exists=True, path_type=Path))
def main(parts: tuple[str, ...], benchmark: Path) -> None:
    print(f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}, Python {platform.python_version()}\n")
    for name in parts or PARTS:
        with tempfile.TemporaryDirectory() as scratch:
            PARTS[name](benchmark.resolve(), Path(scratch))


if __name__ == "__main__":
    main()
