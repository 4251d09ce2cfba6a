"""What a CommonMark parser makes of our pages."""

import html
import io
import json
import random
import re
import subprocess
import sys
import zipfile
from urllib.parse import unquote

import PIL.Image
import pytest
from markdown_it import MarkdownIt

from diaries_nb.core.files import sha256, shipped, write_file
from diaries_nb.gazette import markdown as step
from diaries_nb.gazette.pages.text import parts_of
from diaries_nb.gazette.pipeline import steps
from diaries_nb.gazette.sample.builder import (
    CENTRE,
    NUMBERED,
    cell,
    document,
    footnote,
    grid,
    image,
    paragraph,
    run,
    text_box,
)
from diaries_nb.gazette.sample.builder import paragraph as p
from diaries_nb.gazette.store.intake import take_in
from diaries_nb.gazette.store.workspace import Workspace
from diaries_nb.readers.docx.document import Reader
from diaries_nb.readers.docx.package import LINKS, Link

render = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render


def lines(markdown):
    return [line.replace("\\", "") for line in markdown.splitlines() if line]


def picture(colour, kind="PNG"):
    stream = io.BytesIO()
    PIL.Image.new("RGB", (8, 8), colour).save(stream, kind)
    return stream.getvalue()


def test_styles_become_headings_whatever_their_case_accents_or_indent(convert):
    page = convert(
        p("Poder", "CABEZA", '<w:ind w:left="749"/>'),
        p("Decreto", "Titulo 1"),
        p("Al margen", "Titulo 2"),
        p(" ", "ANOTACION"),
        p("Considerando", "Anotación"),
        p("Un título", "Title"),
        p("palabra " * 61, "ANOTACION"),
    )
    assert lines(page)[:5] == ["# Poder", "## Decreto", "### Al margen", "#### Considerando", "Un título"]
    assert not lines(page)[5].startswith("#")


def test_the_style_map_is_a_setting(convert, out):
    write_file(out / "settings.ini", "[gazette.styles]\nTÍTLE = 2\ncabeza = 0\n")
    assert lines(convert(p("Uno", "Title"), p("Dos", "CABEZA"))) == ["## Uno", "**Dos**"]


def test_divisions_are_headings_and_mentions_of_them_are_not(convert):
    bold = ["LIBRO PRIMERO", "TITULO II", "Capítulo Único", "Sección 3a.", "T R A N S I T O R I O S"]
    page = convert(
        *(p(f"**{line}**") for line in bold),
        p("**Capítulo IV**", look=CENTRE),
        p("**De las ferias**", look=CENTRE),
        p("Capítulo 1.2. En el índice"),
        p("**Título** de propiedad del puesto."),
    )
    assert lines(page) == [
        *(f"{'#' * level} {line}" for level, line in zip((3, 4, 5, 6, 3), bold, strict=True)),
        "##### Capítulo IV — De las ferias",
        "Capítulo 1.2. En el índice",
        "**Título** de propiedad del puesto.",
    ]


@pytest.mark.parametrize("indented", [True, False])
def test_fractions_items_and_numerals_keep_their_numbers_and_nesting(convert, indented):
    wanted = [
        "**Artículo 1.** Son:",
        "- I. Uno:",
        "  - a) Dos:",
        "    - 1. Tres",
        "    - 2. Cuatro",
        "    Sigue el inciso",
        "  - b) Cinco",
        "- I Bis. Seis",
        "- II. Siete",
        "Último párrafo.",
        "**Artículo 2.** Otro.",
    ]
    indents = [0, 720, 1150, 1600, 1600, 1150, 1150, 720, 720, 0, 0]
    looks = [f'<w:ind w:left="{indent * indented}"/>' for indent in indents]
    page = convert(*(p(line.lstrip("- "), look=look) for line, look in zip(wanted, looks, strict=True)))
    assert lines(page) == wanted
    assert "<ol" not in render(page)


def test_a_letter_that_is_also_a_roman_numeral_continues_its_series(convert):
    labels = ["I.", "h)", "i)", "j)", "II."]
    page = convert(*(p(f"{label}\tx") for label in labels))
    assert lines(page) == ["- I. x", "  - h) x", "  - i) x", "  - j) x", "- II. x"]


def test_a_mistyped_number_does_not_start_a_deeper_list(convert):
    assert lines(convert(*(p(f"{label}\tx", "ROMANOS") for label in ("l.", "II.")))) == ["- l. x", "- II. x"]


def test_symbol_letters_and_indices_lowered_by_hand_keep_their_meaning(convert):
    formula = run("D", '<w:rFonts w:ascii="Symbol"/>') + run("P") + run("i,t", '<w:position w:val="-4"/>')
    assert convert(p("", then=formula)) == "\u2206P<sub>i,t</sub>\n"


def test_automatic_numbers_are_typed_in(convert):
    page = convert(p("Uno", look=NUMBERED), p("Aparte"), p("Dos", look=NUMBERED))
    assert lines(page) == ["- I. Uno", "  Aparte", "- II. Dos"]


def test_merged_and_nested_cells_make_pipe_tables(convert):
    inner = grid([["e", "f"], ["g", "h"]])
    rows = [
        [cell("a | b", '<w:gridSpan w:val="2"/>'), "c"],
        [cell("d", '<w:vMerge w:val="restart"/>'), cell(p("uno") + p("dos", "CABEZA")), cell(inner)],
        [cell("oculta", "<w:vMerge/>"), cell(grid([["i", "j"]])), "k"],
    ]
    page = convert(grid(rows), grid([["Solo un marco"]]), grid([["", ""], ["", ""]]))
    found = [re.findall(r"<t[hd]>(.*)</t[hd]>", row) for row in render(page).split("<tr>")[1:]]
    assert found == [
        ["a | b", "", "c"],
        ["d", "uno<br><strong>dos</strong>", "[↓]"],
        ["oculta", "i<br>j", "k"],
        ["e", "f"],
        ["g", "h"],
    ]
    assert lines(page)[-1] == "Solo un marco"


def test_footnotes_text_boxes_formulas_links_and_tracked_changes(convert):
    box = text_box(p("En la caja"))
    twice = f'<mc:AlternateContent xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>'
    changes = f"<w:ins>{run(' nuevo')}</w:ins><w:del><w:r><w:delText>viejo</w:delText></w:r></w:del>"
    formula = '<m:oMath xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"><m:r><m:t>x=2</m:t></m:r>'
    formula += "</m:oMath>"
    links = "".join(f'<w:hyperlink r:id="{key}">{run(key)}</w:hyperlink>{run(" ")}' for key in ("web", "local"))
    targets = {"web": "https://example.invalid/a (b)", "local": "javascript:alert(1)"}
    page = convert(
        p("Texto", then=footnote(1) + twice + changes),
        f"<w:sdt><w:sdtContent>{p('Fórmula ', then=formula)}</w:sdtContent></w:sdt>",
        p("", then=links),
        footnotes=["La nota."],
        outside={key: Link(f"{LINKS}/hyperlink", target, external=True) for key, target in targets.items()},
    )
    assert lines(page) == [
        "Texto[^1] nuevo",
        "[^1]: La nota.",
        "En la caja",
        "Fórmula $`x = 2`$",
        "[web](https://example.invalid/a%20%28b%29) local",
    ]


def test_any_text_in_any_emphasis_is_rendered_as_that_text(convert):
    chance = random.Random(5)
    bits = [
        *"*_`[]()<>#|\\~!&$-+.:\"'“¿=",
        " ",
        " ",
        " ",
        "a",
        "ñu",
        "1",
        "&lt;",
        "<b>",
        "---",
        "1. ",
        "una frase larga",
    ]
    looks = ["", "", "<w:b/>", "<w:i/>", "<w:strike/>", '<w:vertAlign w:val="superscript"/>']
    texts = [["".join(chance.choices(bits, k=chance.randint(1, 5))) for _ in range(4)] + ["x"] for _ in range(400)]
    texts = [parts for parts in texts if not re.match(r"\s*-\s", "".join(parts))]  # a dash would become a list mark
    paragraphs = [p("", then="".join(run(part, chance.choice(looks)) for part in parts)) for parts in texts]
    page = convert(*paragraphs[:300], grid([[cell(block), "y"] for block in paragraphs[300:]]))
    shown = re.findall(r"<(?:p|t[hd]|li)>(.*x(?:</\w+>)*?)</(?:p|t[hd]|li)>", render(page))
    plain = [html.unescape(re.sub(r"</?(?:strong|em|s|sup)>", "", text)) for text in shown]
    assert [text.split() for text in plain] == ["".join(parts).split() for parts in texts]


def test_each_note_has_its_own_pictures_in_formats_that_a_browser_shows(gazette, tmp_path, out):
    for name, content in {"a (1) #": picture("red"), "b": picture("blue", "BMP")}.items():
        write_file(tmp_path / "in" / f"{name}.docx", document(p("x", then=image("1.png")), pictures={"1.png": content}))
    assert gazette("convert", tmp_path / "in").exit_code == 0
    colours = []
    for page in sorted(out.glob("dof_md/*.md")):
        [source] = re.findall('<img src="([^"]+)"', render(page.read_text(encoding="utf-8")))
        shown = PIL.Image.open(page.parent / unquote(source))
        colours.append((shown.format, shown.getpixel((0, 0))[:3]))
    assert colours == [("PNG", (255, 0, 0)), ("PNG", (0, 0, 255))]


def test_a_drawing_becomes_a_png_cropped_to_its_printed_size(convert, out, libreoffice):
    with zipfile.ZipFile(shipped("data_samples") / "gazette" / "word" / "9000003.doc") as sample:
        convert(p("", then=image("a.emf", width=5.08)), pictures={"a.emf": sample.read("word/media/steps.emf")})
    [png] = out.glob("dof_md/nota_images/*.png")
    width, height = PIL.Image.open(png).size
    assert 400 <= width <= 420 and 40 < height < 100


def test_front_matter_comes_from_the_name_and_the_opening_when_there_is_no_listing(gazette, tmp_path, out):
    title = 'AVISO: "uno" --- #dos'
    source = tmp_path / "003_DOF_20250102_VES_77.docx"
    write_file(source, document(p("PODER", "CABEZA"), p("SECRETARIA", "CABEZA"), p(title, "Titulo 1")))
    gazette("convert", source)
    facts, _ = parts_of((out / "dof_md" / f"{source.stem}.md").read_text(encoding="utf-8"))
    assert list(facts.values()) == ["2025-01-02", "VES", "SECRETARIA", title, source.name, "", sha256(source), "", ""]


@pytest.mark.parametrize(("damaged", "named"), [("uno tres", "-dos"), ("uno dos dos tres", "+dos")])
def test_the_word_check_catches_a_word_lost_or_doubled(convert, monkeypatch, damaged, named):
    monkeypatch.setattr(step, "to_markdown", lambda *_: damaged)
    with pytest.raises(AssertionError, match=re.escape(named)):
        convert(p("uno dos tres"))


def test_real_files_meet_their_keys(gazette, shared, tmp_path, out, libreoffice):
    real = shared / "gazette"
    small = sorted(real.glob("word/*.doc"), key=lambda path: path.stat().st_size)[:4]
    for path in small:
        write_file(tmp_path / "keys" / f"{path.stem}.json", (real / "keys" / f"{path.stem}.json").read_bytes())
    assert "PASS" in gazette("convert", *small).stdout
    figures = json.loads(subprocess.check_output([sys.executable, real / "check.py", tmp_path / "keys", out, "--json"]))
    assert figures.pop("residue") == 0 and figures.pop("added") <= 0.02 and min(figures.values()) >= 0.9995


def test_text_that_the_reader_misses_is_flagged(tmp_path, monkeypatch):

    whole = Reader.blocks
    monkeypatch.setattr(Reader, "blocks", lambda reader, part="": whole(reader, part)[:1])
    write_file(tmp_path / "nota.docx", document(paragraph("Queda."), paragraph("Se pierde.")))
    ws = Workspace(tmp_path / "out")
    steps.perform(ws, ["docx", "markdown"], [note.name for note in take_in(ws, [tmp_path / "nota.docx"])])
    assert "8 letters of the DOCX are not on the page" in str(ws.remarks.all())
