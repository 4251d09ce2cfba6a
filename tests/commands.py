"""Running the command line as a user does, and comparing what it delivers."""

import json
import re
import subprocess
import sys
from urllib.parse import unquote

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


def live_links(folder):
    """The local links of each web page under a folder. Fails on one that leads to no file, or to no anchor."""
    pages = {path: path.read_text(encoding="utf-8") for path in folder.resolve().rglob("*.html")}
    links = {path: re.findall(r'<[^<>]* (?:href|src)="(?![a-z]+:)([^"]+)"', page) for path, page in pages.items()}
    for path, own in links.items():
        for name, _, anchor in (unquote(link).partition("#") for link in own):
            target = (path.parent / name).resolve() if name else path
            assert target.is_file() and (not anchor or f'id="{anchor}"' in pages[target]), (path, name, anchor)
    for path in folder.rglob("*.ipynb"):
        prose = "".join(
            "".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"] if "outputs" not in cell
        )
        assert not re.findall(r"\]\([^)]*\.(?:ipynb|md)", prose), path
    return {path.relative_to(folder.resolve()).as_posix(): own for path, own in links.items()}
