"""Build the course as a static site in three languages: lessons with their stored outputs, slides, and the manual.

python tools/course_site.py FOLDER
"""

import json
import posixpath
import re
import shutil
import sys
from collections.abc import Collection, Iterator
from functools import partial
from html import unescape
from pathlib import Path
from typing import NamedTuple

import yaml
from jinja2 import Environment, FileSystemLoader
from markdown_it import MarkdownIt
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from diaries_nb.core.display import say
from diaries_nb.core.files import write_file
from diaries_nb.core.translation import LANGUAGES, PAGES, in_language, notebooks, translated
from diaries_nb.engine.batch import without
from diaries_nb.engine.pages import output_html

ROOT = Path(__file__).resolve().parent.parent
MARKDOWN = MarkdownIt("commonmark").enable("table")
TEMPLATES = Environment(loader=FileSystemLoader(ROOT / "tools/site"), autoescape=True)
WORDS = yaml.safe_load((ROOT / "tools/site/words.yaml").read_text(encoding="utf-8"))
MENU = {
    "course": r"index|assignment|glossary|rubric",
    "corpus": r"corpus/(\d.*|corrections/review)",
    "gazette": r"(gazette|finder)/\d.*",
    "manual": r"docs/.*",
}
SLIDE_LINES = 12


class Cell(NamedTuple):
    """`kind` is prose, task, code, or aside for code that is no use on a slide."""

    kind: str
    html: str
    output: str = ""


class Page(NamedTuple):
    name: str
    language: str
    cells: list[Cell]

    @property
    def address(self) -> str:
        return f"{self.language}/" * (self.language != LANGUAGES[0]) + f"{self.name}.html"

    @property
    def title(self) -> str:
        return Markup(self.cells[0].html.partition("</h1>")[0]).striptags()

    @property
    def slides(self) -> str:
        """The address of its slides, if it is a lesson."""
        return self.address.replace(".html", ".slides.html") * any(cell.kind == "task" for cell in self.cells)


def prose(text: str) -> str:
    """Markdown as HTML, with anchors on its headings."""

    def anchored(heading: re.Match[str]) -> str:
        anchor = re.sub(r"[^\w-]", "", Markup(heading[2]).striptags().lower().replace(" ", "-"))
        return f'<h{heading[1]} id="{anchor}">{heading[2]}</h'

    return re.sub(r"<h([23])>(.*?)</h", anchored, MARKDOWN.render(text))


def said_in(language: str, paragraph: re.Match[str]) -> str:
    """A sentence that a cell showed in English, in another language."""
    return say(translated(unescape(re.sub("</?code>", "`", paragraph[1])), language)).html


def cells_of(name: str, language: str) -> Iterator[Cell]:
    """A notebook's cells, without solutions. The stored outputs are English, and their sentences are translated."""
    english = without(ROOT / f"nbs/{name}.ipynb", ["solution"])
    for stored, own in zip(*(json.loads(it)["cells"] for it in (english, in_language(english, language))), strict=True):
        source = "".join(own["source"])
        if own["cell_type"] == "markdown":
            yield Cell("task" if "task" in own["metadata"].get("tags", ()) else "prose", prose(source))
        elif code := re.sub(r"(?m)^#\|.*\n?", "", source).strip():
            html = highlight(code, PythonLexer(), HtmlFormatter())
            if imports := all(re.match(r"import |from |[ )]|$", line) for line in code.splitlines()):
                html = f"<details><summary>import …</summary>{html}</details>"
            output = "".join(map(output_html, stored["outputs"]))
            output = re.sub(r'<p dir="auto">(.*?)</p>', partial(said_in, language), output)
            aside = imports or own["metadata"].get("tags") or code.count("\n") >= SLIDE_LINES
            yield Cell("aside" if aside else "code", html, output)


def slides_of(page: Page) -> Iterator[str]:
    """The title, each short function or result under the paragraph that leads to it, and each exercise."""
    title, _, question = page.cells[0].html.partition("</blockquote>")
    paragraphs = re.findall(r"(?s)<p>.*?</p>", question)  # in a translation, the last says who made it
    yield title + "</blockquote>" + "".join(paragraphs[:1] + paragraphs[1:][-1:] * (page.language != LANGUAGES[0]))
    heading = lead = ""
    for cell in page.cells[1:]:
        if cell.kind in ("prose", "task"):
            heading = "".join(re.findall(r"<h2.*?</h2>", cell.html)[-1:]) or heading
            lead = "".join(re.findall(r"(?s)<p>.*?</p>", cell.html)[-1:])
        code = cell.html if cell.kind == "code" and 'class="k">def<' in cell.html else ""
        if cell.kind == "task":
            yield heading + re.sub(r"<h2.*?</h2>", "", cell.html)
        elif cell.output or code:
            yield f'{heading}{lead}<div class="shown">{code}{cell.output}</div>'
            lead = ""


def linked(html: str, page: Page, addresses: Collection[str]) -> str:
    """Make links lead to the site's pages, in the page's language where there is one. Other local links become text."""
    source = page.name if page.name.startswith("docs/") else f"nbs/{page.name}"

    def relinked(link: re.Match[str]) -> str:
        target = posixpath.normpath(posixpath.join(posixpath.dirname(source), link[1])).removeprefix("nbs/")
        english = f"{posixpath.splitext(target)[0]}.html"
        for address, anchor in ((f"{page.language}/{english}", ""), (english, link[2])):
            if address in addresses:
                return f'<a href="{"../" * page.address.count("/")}{address}{anchor}">{link[3]}</a>'
        return link[3]

    return re.sub(r'(?s)<a href="(?![a-z]+:)([^"#]+)([^"]*)">(.*?)</a>', relinked, html)


def searchable(page: Page) -> Iterator[tuple[str, str, str]]:
    """The address, title and prose of each section."""
    html = "".join(cell.html for cell in page.cells if cell.kind in ("prose", "task"))
    first, *parts = re.split(r'<h2 id="([^"]*)">(.*?)</h2>', html)
    yield page.address, page.title, Markup(first).striptags()
    for anchor, heading, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        yield f"{page.address}#{anchor}", f"{page.title} › {Markup(heading).striptags()}", Markup(text).striptags()


def all_pages() -> dict[str, Page]:
    """By address. The manual and the notebooks of the machinery are only in English."""
    course = notebooks(PAGES)
    wanted = [(name, code) for code in LANGUAGES for name in course]
    wanted += [(name, LANGUAGES[0]) for name in notebooks(("**/*",)) if name not in course]
    pages = [Page(name, code, list(cells_of(name, code))) for name, code in wanted]
    for path in sorted(ROOT.glob("docs/*.md")):
        pages.append(Page(f"docs/{path.stem}", LANGUAGES[0], [Cell("prose", prose(path.read_text(encoding="utf-8")))]))
    return {page.address: page for page in pages}


def write_language(folder: Path, language: str, pages: dict[str, Page]) -> None:
    own = {page.name: page for code in (LANGUAGES[0], language) for page in pages.values() if page.language == code}
    menu = {part: [page for name, page in own.items() if re.fullmatch(names, name)] for part, names in MENU.items()}
    order = [page for entries in menu.values() for page in entries]
    index = json.dumps([section for page in order for section in searchable(page)], ensure_ascii=False)
    write_file(folder / f"sections.{language}.js", f"const SECTIONS = {index};\n")
    for page in [page for page in own.values() if page.language == language]:
        at = order.index(page) if page in order else -1
        others = {code: page._replace(language=code).address for code in LANGUAGES}
        facts = {"page": page, "up": "../" * page.address.count("/"), "words": WORDS[language]}
        html = TEMPLATES.get_template("page.html").render(
            facts,
            body=linked("".join(cell.html + cell.output for cell in page.cells), page, pages),
            menu=menu,
            others={code: it if it in pages else f"{code}/index.html" for code, it in others.items()},
            before=order[at - 1 : at] * (at > 0),
            after=order[at + 1 : at + 2] * (at >= 0),
        )
        write_file(folder / page.address, html)
        if page.slides:
            slides = [linked(slide, page, pages) for slide in slides_of(page)]
            write_file(folder / page.slides, TEMPLATES.get_template("slides.html").render(facts, slides=slides))


def build_site(folder: Path) -> None:
    pages = all_pages()
    for language in LANGUAGES:
        write_language(folder, language, pages)
    colours = HtmlFormatter(style="friendly").get_style_defs(".highlight")  # type: ignore[no-untyped-call]
    write_file(folder / "site.css", colours + (ROOT / "tools/site/site.css").read_text(encoding="utf-8"))
    shutil.copy(ROOT / "tools/site/search.js", folder)
    shutil.copytree(ROOT / "docs/pictures", folder / "docs/pictures", dirs_exist_ok=True)


if __name__ == "__main__":
    build_site(Path(sys.argv[1]))
    print(f"Open {Path(sys.argv[1], 'index.html')}")
