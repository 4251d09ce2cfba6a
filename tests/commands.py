"""Running the command line as a user does, and comparing what it delivers."""

import subprocess
import sys

DIARIES = [sys.executable, "-c", "from diaries_nb.cli.main import main; main()"]


def diaries(*arguments, **options):
    return subprocess.run([*DIARIES, *map(str, arguments)], capture_output=True, encoding="utf-8", **options)


def contents(folder):
    """Every file under a folder, by name."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def differing(one, other):
    """The names of the files that are not the same in two deliveries."""
    first, second = contents(one / "delivery"), contents(other / "delivery")
    assert first
    return sorted(name for name in first.keys() | second.keys() if first.get(name) != second.get(name))
