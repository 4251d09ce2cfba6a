"""Measure accuracy, speed and scale, and print the figures as Markdown tables. Without a PART, all are run.

Every command is timed as a whole process with two jobs, in seconds of wall time and of CPU.
"""

import os
import platform
import sys
import tempfile
from pathlib import Path
from typing import Any

import click
from benchmark_corpus import accuracy, alone, audit, changes, scale, scan, speed
from benchmark_gazette import describe, real, small, table
from benchmark_interfaces import interfaces
from measuring import Bench

PARTS = {
    part.__name__: part
    for part in (accuracy, alone, speed, audit, changes, scale, scan, real, small, table, describe, interfaces)
}
SLOW = ("alone", "audit", "scan")
FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
SHARE = click.FloatRange(0, 1, min_open=True)


@click.command(help=__doc__, epilog="\b\n" + "\n".join(f"{name:<11}{part.__doc__}" for name, part in PARTS.items()))
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)), metavar="[PART]...")
@click.option("--shared", default="../shared", type=FOLDER, help="The folder with benchmark/ and gazette/.")
@click.option("--beside", type=FOLDER, help="Another checkout, whose .venv has a `diaries` to measure beside ours.")
@click.option("--fraction", type=SHARE, help="Run pdfplumber and the recipe on this share of the work, and scale up.")
@click.option("--size", type=SHARE, default=1.0, help="Shrink the invented inputs to this share.")
@click.option("--set", "sets", multiple=True, metavar="NAME", help="Only these real sets of records.")
@click.option("--quick", is_flag=True, help=f"A third of the sets, --fraction 0.2, less scale, no {', '.join(SLOW)}.")
def main(parts: tuple[str, ...], beside: Path | None, fraction: float | None, **options: Any) -> None:
    click.echo(f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}, Python {platform.python_version()}")
    programs = {"ours": Path(sys.executable).with_name("diaries")}
    programs |= {beside.name: beside / ".venv/bin/diaries"} if beside else {}
    with tempfile.TemporaryDirectory() as scratch:
        share = fraction or (0.2 if options["quick"] else 1)
        bench = Bench(scratch=Path(scratch), programs=programs, fraction=share, **options)
        for name in parts or [name for name in PARTS if not (bench.quick and name in SLOW)]:
            click.echo(f"\n**{name}.** {PARTS[name].__doc__}\n")
            PARTS[name](bench)


if __name__ == "__main__":
    main()
