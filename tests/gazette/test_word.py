"""A page says what Word prints."""

import io
import re
import zipfile

import pytest

from diaries_nb.core.files import write_file
from diaries_nb.gazette.sample.builder import cell, document, grid, run
from diaries_nb.gazette.sample.builder import paragraph as p
from diaries_nb.gazette.word.archive import zipped
from diaries_nb.readers.office import convert_many

DRAWING = 'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:c="urn:chart"'


def level(depth, form, text, more="", start=1):
    form = f'<w:start w:val="{start}"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/>'
    return f'<w:lvl w:ilvl="{depth}">{form}{more}</w:lvl>'


def scheme(key, content):
    return f'<w:abstractNum w:abstractNumId="{key}">{content}</w:abstractNum>' + entry(key, key)


def entry(key, of, override=""):
    return f'<w:num w:numId="{key}"><w:abstractNumId w:val="{of}"/>{override}</w:num>'


def item(key, depth=0, mark=""):
    return p("x", look=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{key}"/></w:numPr><w:rPr>{mark}</w:rPr>')


def style(key, content, kind="paragraph"):
    return f'<w:style w:type="{kind}" w:styleId="{key}"><w:name w:val="{key}"/>{content}</w:style>'


def lines(page):
    return [line.replace("\\", "") for line in page.splitlines() if line]


def labels(page):
    return [line.lstrip("- ").removesuffix(" x") for line in lines(page)]


@pytest.mark.parametrize(
    ("form", "start", "look", "printed"),
    [
        ("ordinalText", 20, "<w:caps/>", ["VIGÉSIMO.", "VIGÉSIMO PRIMERO."]),
        ("ordinalText", 2, '<w:lang w:val="en-GB"/>', ["Second.", "Third."]),
        ("cardinalText", 1, '<w:lang w:val="pt-BR"/>', ["Um.", "Dois."]),
        ("cardinalText", 1, '<w:lang w:val="x-none"/>', ["1.", "2."]),
        ("ordinal", 1, "", ["1º.", "2º."]),
        ("ordinal", 11, '<w:lang w:val="en-US"/>', ["11th.", "12th."]),
        ("decimalZero", 9, "", ["09.", "10."]),
        ("upperLetter", 26, "", ["Z.", "AA."]),
    ],
)
def test_numbers_take_words_formats_and_the_documents_language(convert, form, start, look, printed):
    numbering = scheme(7, level(0, form, "%1.", f"<w:rPr>{look}</w:rPr>", start))
    assert labels(convert(item(7), item(7), extra={"numbering": numbering})) == printed


def test_legal_numbering_restarts_and_overrides(convert):
    levels = level(0, "upperRoman", "%1.") + level(1, "lowerLetter", "%1.%2", "<w:isLgl/>")
    levels += level(2, "decimal", "(%3)", '<w:lvlRestart w:val="0"/>')
    again = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="5"/></w:lvlOverride>'
    items = [item(7), item(7, 1), item(7, 2), item(8), item(7, 1), item(7, 2), item(9), item(9), item(9, 1)]
    page = convert(*items, extra={"numbering": scheme(7, levels) + entry(8, 7) + entry(9, 7, again)})
    assert labels(page) == ["I.", "1.1", "(1)", "II.", "2.1", "(2)", "V.", "VI.", "6.1"]


def test_numbers_come_through_list_styles_and_paragraph_styles(convert):
    levels = level(0, "upperRoman", "%1.") + level(1, "lowerLetter", "%2)", '<w:pStyle w:val="Sub"/>')
    numbering = scheme(7, f'<w:styleLink w:val="Lista"/>{levels}') + scheme(8, '<w:numStyleLink w:val="Lista"/>')
    styles = style("Sub", '<w:pPr><w:numPr><w:numId w:val="8"/></w:numPr></w:pPr>')
    styles += style("Hija", '<w:basedOn w:val="Sub"/>')
    unnumbered = p("sin x", "Sub", '<w:numPr><w:numId w:val="0"/></w:numPr>')
    blocks = [item(8), p("x", "Sub"), unnumbered, p("x", "Hija"), item(7)]
    assert labels(convert(*blocks, extra={"numbering": numbering, "styles": styles})) == [
        "I.",
        "a)",
        "sin",
        "b)",
        "II.",
    ]


def test_deleted_items_take_no_number_and_a_deleted_end_joins_two_paragraphs(convert):
    gone = item(1, mark="<w:del/>").replace(run("x"), f"<w:del>{run('fuera')}</w:del>")
    row = f"<w:tr><w:trPr><w:del/></w:trPr>{cell(item(1))}</w:tr>"
    page = convert(item(1), gone, f"<w:tbl>{row}</w:tbl>", p("uni", look="<w:rPr><w:del/></w:rPr>"), p("do"), item(1))
    assert labels(page) == ["I.", "unido", "II."]


def test_hidden_text_is_left_out_however_it_is_hidden(convert):
    hidden = "<w:rPr><w:vanish/></w:rPr>"
    styles = (
        style("Oculto", hidden) + style("Hijo", '<w:basedOn w:val="Oculto"/>') + style("Letra", hidden, "character")
    )
    page = convert(
        p("Uno ", then=run("secreto", "<w:vanish/>") + run("secreto", '<w:rStyle w:val="Letra"/>')),
        p("secreto", "Hijo", then=run("dos", '<w:vanish w:val="0"/>')),
        grid([["secreto", "secreto"]]).replace("<w:tblPr>", '<w:tblPr><w:tblStyle w:val="Oculto"/>'),
        extra={"styles": styles},
    )
    assert lines(page) == ["Uno", "dos"]


def test_symbol_fonts_show_their_signs(convert):
    signs = (
        run("\xb3 5 m", '<w:rStyle w:val="Signo"/>') + run("g \xa3") + run("\uf0fc", '<w:rFonts w:ascii="Wingdings"/>')
    )
    signs += '<w:r><w:sym w:font="Symbol" w:char="F0B9"/></w:r>'
    styles = style("Signo", '<w:rPr><w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/></w:rPr>', "character")
    assert convert(p("", then=signs), extra={"styles": styles}) == "≥ 5 μg £✔≠\n"


def test_charts_and_smartart_keep_their_text(convert):
    def points(tag, *values):
        return (
            f"<c:{tag}>"
            + "".join(f'<c:pt idx="{n}"><c:v>{v}</c:v></c:pt>' for n, v in enumerate(values))
            + f"</c:{tag}>"
        )

    series = "".join(
        f"<c:ser>{points('tx', name)}{points('cat', 'Norte', 'Sur')}{points('val', *values)}</c:ser>"
        for name, values in {"Lunes": (1, 2), "Martes": (3, 4)}.items()
    )
    parts = {"chart": f"<c:x {DRAWING}><a:p><a:t>Ven</a:t><a:t>tas</a:t></a:p>{series}</c:x>"}
    parts["boxes"] = f"<c:x {DRAWING}><a:p><a:t>Dirección</a:t></a:p></c:x>"
    anchors = f'<w:r {DRAWING}><c:chart r:id="chart"/><c:relIds r:dm="boxes"/></w:r>'
    table = ["|  | Lunes | Martes |", "|---|---|---|", "| Norte | 1 | 3 |", "| Sur | 2 | 4 |"]
    assert lines(convert(p("Véase", then=anchors), extra=parts)) == ["Véase", "Ventas", *table, "Dirección"]


@pytest.mark.parametrize(
    "typed",
    [
        ["Giro\tAlta\tBaja", "Pan\t\t$2", "Flores y plantas\t$3"],
        ["Giro\t\t\tAlta\t\tBaja", "Pan\t\t\t\t\t$2", "Flores y plantas\t$3"],
    ],
    ids=["a tab to a column", "as many as it takes"],
)
def test_columns_made_with_tabs_are_a_table(convert, typed):
    page = convert(*map(p, typed), p("I.\tUno\t$5"), p("II.\tDos\t$6"))
    rows = ["| Giro | Alta | Baja |", "|---|---|---|", "| Pan |  | $2 |", "| Flores y plantas | $3 |  |"]
    assert lines(page) == [*rows, "- I. Uno $5", "- II. Dos $6"]


def test_strict_open_xml_and_odt_are_read_like_any_docx(gazette, tmp_path, out, libreoffice):
    docx = document(p("**Artículo 1.** Son:"), item(1), item(1))
    write_file(tmp_path / "in" / "usual.docx", docx)
    with zipfile.ZipFile(io.BytesIO(docx)) as archive:
        usual = rb"http://schemas.openxmlformats.org/(wordprocessingml|officeDocument)/2006/"
        strict = {
            name: re.sub(usual, rb"http://purl.oclc.org/ooxml/\1/", archive.read(name)) for name in archive.namelist()
        }
    write_file(tmp_path / "in" / "strict.docx", zipped(strict))
    [(_, odt)] = convert_many({tmp_path / "in" / "usual.docx": 200}, "odt", tmp_path)
    write_file(tmp_path / "in" / "open.odt", odt)
    assert gazette("convert", tmp_path / "in", "--jobs", 1).exit_code == 0
    pages = [lines(page.read_text(encoding="utf-8"))[-3:] for page in out.glob("dof_md/*.md")]
    assert pages == [["**Artículo 1.** Son:", "- I. x", "- II. x"]] * 3
