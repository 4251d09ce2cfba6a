"""Build the course as a static site: the notebooks with their stored outputs, and the manual.

python tools/course_site.py FOLDER
"""

import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment, FileSystemLoader
from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from diaries_nb.core.batch import without
from diaries_nb.core.files import write_file

ROOT = Path(__file__).resolve().parent.parent
MARKDOWN = MarkdownIt("commonmark").enable("table")
LOCAL_LINK = re.compile(r'(?<=href=")(?![a-z]+:)([^"#]+)\.(?:ipynb|md)(?=[#"])')


class Page(NamedTuple):
    address: str
    title: str
    body: str


def prose(text: str) -> str:
    """Markdown as HTML, with anchors on its headings and links that lead to the site's pages."""

    def anchored(heading: re.Match[str]) -> str:
        anchor = re.sub(r"[^\w-]", "", heading[2].lower().replace(" ", "-"))
        return f'<h{heading[1]} id="{anchor}">{heading[2]}<'

    html = re.sub(r"<h([23])>([^<]*)<", anchored, MARKDOWN.render(text))
    return LOCAL_LINK.sub(r"\1.html", html).replace('href="../nbs/', 'href="../')


def output(shown: dict[str, Any]) -> str:
    data = {
        kind: "".join(content) for kind, content in shown.get("data", {"text/plain": shown.get("text", "")}).items()
    }
    if "image/png" in data:
        return Markup('<img alt="{}" src="data:image/png;base64,{}">').format(data["text/plain"], data["image/png"])
    if "text/markdown" in data:
        return prose(data["text/markdown"])
    return data.get("text/html") or Markup("<pre>{}</pre>").format(data["text/plain"])


def cell(content: dict[str, Any]) -> str:
    source = "".join(content["source"])
    if content["cell_type"] == "markdown":
        return prose(source)
    code = re.sub(r"(?m)^#\|.*\n?", "", source).strip()
    html = highlight(code, PythonLexer(), HtmlFormatter()) if code else ""
    if code and all(re.match(r"import |from |[ )]|$", line) for line in code.splitlines()):
        html = f"<details><summary>Imports</summary>{html}</details>"
    return html + "".join(f'<div class="output">{output(shown)}</div>' for shown in content["outputs"])


def page(path: Path) -> Page:
    if path.suffix == ".md":
        address, body = path.relative_to(ROOT), prose(path.read_text(encoding="utf-8"))
    else:
        cells = json.loads(without(path, ["solution"]))["cells"]
        address, body = path.relative_to(ROOT / "nbs"), "".join(map(cell, cells))
    title = Markup(body.partition("</h1>")[0]).striptags()
    return Page(address.with_suffix(".html").as_posix(), title, body)


def build_site(folder: Path) -> None:
    sections = {
        "Course": ["nbs/index.ipynb"],
        "Corpus track": ["nbs/corpus/[0-9]*.ipynb", "nbs/corpus/corrections/review.ipynb"],
        "Gazette track": ["nbs/gazette/[0-9]*.ipynb"],
        "Manual": ["docs/*.md"],
    }
    paths = {name: [path for part in parts for path in sorted(ROOT.glob(part))] for name, parts in sections.items()}
    pages = {
        path: page(path)
        for path in [*ROOT.glob("nbs/**/[!.]*.ipynb"), *paths["Manual"]]
        if "/." not in path.relative_to(ROOT).as_posix()
    }
    menu = {name: [pages[path] for path in listed] for name, listed in paths.items()}
    order = [entry for entries in menu.values() for entry in entries]
    template = Environment(loader=FileSystemLoader(ROOT / "tools"), autoescape=True).get_template("course_site.html")
    colours = HtmlFormatter(style="friendly").get_style_defs(".highlight")  # type: ignore[no-untyped-call]
    for current in pages.values():
        place = order.index(current) if current in order else -2
        around = {"before": order[place - 1 : place] if place > 0 else [], "after": order[place + 1 : place + 2]}
        up = "../" * current.address.count("/")
        write_file(folder / current.address, template.render(page=current, menu=menu, up=up, colours=colours, **around))
    shutil.copytree(ROOT / "docs/pictures", folder / "docs/pictures", dirs_exist_ok=True)


if __name__ == "__main__":
    build_site(Path(sys.argv[1]))
    print(f"Open {Path(sys.argv[1], 'index.html')}")
