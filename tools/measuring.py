"""What the parts of the benchmark share: their options, the timing of a whole process, and Markdown tables."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import click
import psutil

JOBS = ("--jobs", 2)


@dataclass(frozen=True)
class Bench:
    """The options of a run."""

    shared: Path
    scratch: Path
    programs: dict[str, Path]
    """Each `diaries` to measure, ours first."""
    fraction: float
    size: float
    sets: tuple[str, ...]
    quick: bool

    def folder(self) -> Path:
        """A new, empty folder."""
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def sized(self, count: int) -> int:
        return max(1, round(count * self.size))

    @property
    def stride(self) -> int:
        """A slow baseline does one piece in so many."""
        return round(1 / self.fraction)


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float = 0
    """The peak resident memory of the largest process."""

    @property
    def cells(self) -> list[str]:
        return [f"{self.seconds:.2f}", f"{self.cpu:.2f}"]

    def times(self, factor: float) -> "Cost":
        return Cost(self.seconds * factor, self.cpu * factor, self.megabytes)


def measure(*command: object, memory: bool = False, cwd: Path | None = None, codes: Sequence[int] = (0,)) -> Cost:
    """Run a command as a whole process. Watching memory costs a little time, so it is optional."""
    words, before, start, peak = list(map(str, command)), os.times(), time.perf_counter(), 0
    with tempfile.TemporaryFile() as log, subprocess.Popen(words, stdout=log, stderr=log, cwd=cwd) as process:
        while memory and process.poll() is None:
            with suppress(psutil.Error):
                family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
                peak = max(peak, *(each.memory_info().rss for each in family))
            time.sleep(0.05)
        if process.wait() not in codes:
            log.seek(0)
            raise click.ClickException(f"{' '.join(words)[:300]} failed:\n{log.read().decode(errors='replace')[-800:]}")
    seconds, after = time.perf_counter() - start, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Cost(seconds, cpu, peak / 2**20)


def output(*command: object) -> str:
    """What a command prints."""
    return subprocess.check_output(list(map(str, command)), encoding="utf-8")


def show(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table, each row as soon as it is known."""
    for row in [header, ["---"] * len(header)]:
        click.echo(f"| {' | '.join(row)} |")
    for cells in rows:
        click.echo(f"| {' | '.join('' if cell is None else str(cell) for cell in cells)} |")
    click.echo()
