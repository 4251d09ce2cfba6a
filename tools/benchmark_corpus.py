"""The corpus track's parts of the benchmark."""

import csv
import json
import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

import click
import psutil
import pypdfium2
from measuring import JOBS, Bench, Cost, measure, output, show

from diaries_nb.core.files import as_csv, read_csv, sha256
from diaries_nb.course.cast import Cast
from diaries_nb.course.sample import Script, open_sitting
from diaries_nb.course.typeset import Design, typeset

FIGURES = ["turns", "turn_f1", "speaker_right", "speaker_wrong", "text_f1", "dates_right"]
DEBATE = ["agenda_right", "counted_f1", "voice_f1", "ballots_f1"]
MONTHS = "ENERO FEBRERO MARZO ABRIL MAYO JUNIO JULIO AGOSTO SEPTIEMBRE OCTUBRE NOVIEMBRE DICIEMBRE".split()
TURNS = "delivery/XX_interventions.csv"
PDFPLUMBER = """
import sys, pdfplumber
for path, numbers in zip(sys.argv[1::2], sys.argv[2::2]):
    with pdfplumber.open(path, pages=[int(number) for number in numbers.split()]) as pdf:
        for page in pdf.pages:
            page.extract_text()
            page.close()
"""


def build(
    program: Path,
    records: Sequence[Path],
    out: Path,
    roster: Path | None = None,
    memory: bool = False,
    verb: str = "build",
) -> Cost:
    given = ["--roster", roster] if roster and roster.is_file() else []
    return measure(program, verb, *records, "--out", out, "--country", "xx", *JOBS, *given, memory=memory, cwd=out)


def chambers(bench: Bench) -> list[Path]:
    every = sorted(path.parent for path in bench.shared.glob("benchmark/*/sessions.csv"))
    return [chamber for chamber in every if chamber.name in bench.sets or not bench.sets]


def most_pdfs(bench: Bench) -> Path:
    return max(chambers(bench), key=lambda path: len(list(path.glob("records/*.[pP][dD][fF]"))))


def score(chamber: Path, out: Path) -> list[object]:
    scored = json.loads(output(sys.executable, chamber.parent / "score.py", chamber, out, "--json"))
    return [scored[figure] for figure in FIGURES]


def debate_score(chamber: Path, out: Path) -> list[object]:
    words = output(sys.executable, chamber.parent / "debate.py", chamber, out).split()[1:]
    scored = dict(zip(words[::2], words[1::2], strict=True))
    return [None if scored[figure] == "n/a" else scored[figure] for figure in DEBATE]


def accuracy(bench: Bench) -> None:
    """Each real set, built with no config: turns, speakers, text, dates, agenda and votes."""

    def rows() -> Iterator[list[object]]:
        chosen = chambers(bench)[:: 3 if bench.quick and not bench.sets else 1]
        for chamber, (name, program) in product(chosen, bench.programs.items()):
            try:
                cost = build(program, [chamber / "records"], out := bench.folder(), chamber / "roster.csv")
            except click.ClickException as error:
                click.echo(error.message, err=True)
                yield [chamber.name, name, "the build failed"]
            else:
                yield [chamber.name, name, *cost.cells, *score(chamber, out), *debate_score(chamber, out)]

    show(["Set", "Program", "Seconds", "CPU", *FIGURES, *DEBATE], rows())


def alone(bench: Bench) -> None:
    """Each record of the sets that have several, built in a workspace of its own and scored together."""

    def row(chamber: Path, name: str) -> list[object]:
        tables: dict[str, list[dict[str, str]]] = {"XX_interventions.csv": [], "XX_sessions.csv": []}
        for number, record in enumerate(sorted((chamber / "records").iterdir())):
            build(bench.programs[name], [record], out := bench.folder(), chamber / "roster.csv")
            for table, rows in tables.items():
                rows += [
                    it | {"id_session": f"{number}/{it['id_session']}"} for it in read_csv(out / "delivery" / table)
                ]
        (joined := bench.folder() / "delivery").mkdir()
        for table, rows in tables.items():
            with (joined / table).open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([rows[0].keys(), *(row.values() for row in rows)])
        return [chamber.name, name, *score(chamber, joined.parent)]

    several = [chamber for chamber in chambers(bench) if len(list((chamber / "records").iterdir())) > 1]
    show(["Set", "Program", *FIGURES], (row(*pair) for pair in product(several, bench.programs)))


def pdfplumber_text(records: Sequence[Path], stride: int) -> tuple[str, Cost]:
    """pdfplumber's time on one page in `stride`, scaled to all of them. Its start is counted once."""
    pages = [(path, number) for path in records for number in range(1, len(pypdfium2.PdfDocument(path)) + 1)]

    def on(chosen: Sequence[tuple[Path, int]]) -> Cost:
        numbers = {path: " ".join(str(number) for own, number in chosen if own == path) for path in records}
        return measure(sys.executable, "-c", PDFPLUMBER, *(word for pair in numbers.items() for word in pair))

    start, part, factor = on([]), on(pages[::stride]), len(pages) / len(pages[::stride])
    whole = Cost(*(fixed + (spent - fixed) * factor for fixed, spent in zip(start, part, strict=True)))
    return f"pdfplumber `extract_text`, run on {len(pages[::stride])} of {len(pages)} pages", whole


def speed(bench: Bench) -> None:
    """A cold build of the set with the most PDFs, against pdfplumber's text alone. The aim is 40 times."""
    chamber = most_pdfs(bench)
    records, roster, runs = sorted((chamber / "records").iterdir()), chamber / "roster.csv", 3 if bench.quick else 5
    costs: dict[str, list[Cost]] = {}
    for _, (name, program) in product(range(runs), bench.programs.items()):  # in turns, as a machine's speed drifts
        out = bench.folder()
        for case in ("cold", "nothing changed"):
            costs.setdefault(f"{name}, {case} (median of {runs})", []).append(build(program, records, out, roster))
    label, baseline = pdfplumber_text(records, bench.stride)
    medians = {label: baseline} | {name: sorted(own)[runs // 2] for name, own in costs.items()}
    rows = ([name, *cost.cells, f"{baseline.seconds / cost.seconds:.1f}"] for name, cost in medians.items())
    show([chamber.name, "Seconds", "CPU", "Times faster"], rows)


def audit(bench: Bench) -> None:
    """`diaries notebooks` on the set with the most PDFs. The aim is a quarter of the CPU of version 0.1.0."""
    chamber = most_pdfs(bench)
    records = sorted((chamber / "records").iterdir())

    def busy() -> float:  # the whole machine's, since a kernel's time is not credited to the command
        times = psutil.cpu_times()
        return times.user + times.system

    def row(name: str, program: Path) -> list[object]:
        before = busy()
        cost = build(program, records, bench.folder(), chamber / "roster.csv", verb="notebooks")
        cost = cost._replace(cpu=busy() - before)
        return [name, *cost.cells, f"{cost.cpu / len(records):.1f}"]

    show([chamber.name, "Seconds", "CPU", "CPU a record"], (row(*pair) for pair in bench.programs.items()))


def scan(bench: Bench) -> None:
    """A cold build of each scanned set, which is nearly all OCR. The aim is twice as fast as before."""
    scans = [chamber for chamber in chambers(bench) if "scan" in chamber.name]
    accuracy(replace(bench, sets=tuple(chamber.name for chamber in scans) or ("",)))


def invented(folder: Path, count: int, speeches: int, suffix: str) -> list[Path]:
    """Distinct sittings, one to a file, in order of date. A hundred speeches fill about 20 pages."""
    cast, paths = Cast(random.Random(1)), []
    for number in range(count):
        script = Script(cast, number + 1, "", cast.president, cast.secretaries[0])
        open_sitting(script, f"{1 + number % 28} DE {MONTHS[number // 28 % 12]}")
        for _ in range(speeches):
            script.debate(cast.speaker())
        script.presides("Se levanta la Sesión.")
        paths.append(path := folder / f"{number + 1:04}{suffix}")
        if suffix == ".pdf":
            path.write_bytes(typeset(script.blocks, Design("CÁMARA DE DIPUTADOS / EL REDACTOR / 2024")))
        else:
            text, year = "\n\n".join(block.text for block in script.blocks), 2000 + number // (28 * 12)
            path.write_text(text.replace("2024", str(year)).replace("2023", str(year - 1)), encoding="utf-8")
    return paths


def one_override(program: Path, out: Path, first: Path) -> Cost:
    """Say that a speaker of the first sitting is nobody in the roster, and build again."""
    mark = next(row["speaker_raw"] for row in read_csv(out / TURNS) if row["speaker_raw"].startswith("DIP."))
    override = [("what", "session", "turn", "mark", "value"), ("speaker", first.name, "", mark, "-")]
    (out / "overrides.csv").write_text(as_csv(override), encoding="utf-8")
    before, cost = sha256(out / TURNS), build(program, [], out)
    if sha256(out / TURNS) == before:
        raise click.ClickException("The override changed nothing.")
    return cost


def changes(bench: Bench) -> None:
    """One change to 200 invented PDF sittings of 20 pages, with no roster. The aim is a tenth of a full build."""
    earliest, *records, latest = invented(bench.folder(), bench.sized(200) + 2, 105, ".pdf")

    def rows() -> Iterator[list[str]]:
        for name, program in bench.programs.items():
            costs = {
                "full build": (full := build(program, records, out := bench.folder())),
                "nothing changed": build(program, [], out),
                "one override": one_override(program, out, records[0]),
                "a later sitting added": build(program, [latest], out),
                "an earlier one, which renumbers all": build(program, [earliest], out),
            }
            yield from ([case, name, *cost.cells, f"{cost.seconds / full.seconds:.1%}"] for case, cost in costs.items())

    show([f"{len(records)} sittings", "Program", "Seconds", "CPU", "Of a full build"], rows())


def scale(bench: Bench) -> None:
    """Up to 5,000 short invented text sittings, built and indexed by words, and ten million turns at that rate."""
    records = invented(bench.folder(), bench.sized(200 if bench.quick else 5000), 20, ".txt")

    def row(count: int, name: str) -> list[object]:
        cost = build(bench.programs[name], records[:count], out := bench.folder(), memory=True)
        turns = sum(1 for _ in read_csv(out / TURNS))
        sittings = sum(1 for _ in read_csv(out / "delivery/XX_sessions.csv"))
        cells: list[object] = [name, sittings, f"{turns:,}", *cost.cells, f"{1000 * cost.seconds / sittings:.0f}"]
        index = Cost(0, 0)
        if name == "ours":
            index = measure(bench.programs[name], "index", "--words-only", "--out", out, *JOBS, memory=True)
        disk, factor = sum(path.stat().st_size for path in out.rglob("*") if path.is_file()), 1e7 / turns
        cells += [f"{cost.megabytes:.0f}", f"{index.seconds:.1f}", f"{index.megabytes:.0f}"]
        return [*cells, f"{(cost.seconds + index.seconds) * factor / 3600:.1f} h, {disk * factor / 1e9:.0f} GB"]

    counts = sorted({max(1, len(records) // divisor) for divisor in (100, 10, 1)})
    header = ["Program", "Sittings", "Turns", "Seconds", "CPU", "ms a sitting", "Peak MB", "Index, seconds", "Its MB"]
    show([*header, "Ten million turns"], (row(*pair) for pair in product(counts, bench.programs)))
