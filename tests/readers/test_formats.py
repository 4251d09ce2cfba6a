import io
import subprocess
import unicodedata
import zipfile

import pytest
from readers.made import REPLY, SPEECH, docx, run, wrap

from diaries_nb.readers.office import find_soffice
from diaries_nb.readers.runs import tidy

TURN = "La señora MUÑOZ: ¿Cuánto cuesta —en total— el “puente”?"


def zones(document):
    return [(line.zone, line.text) for line in document.lines]


def bolds(document):
    return [line.text[: line.bold] for line in document.lines]


@pytest.mark.parametrize(
    ("stored", "printed"),
    [
        ("o\ufb01cio  sesio\u0301n\xa0 pre\xadvia\u200b", "oficio sesión previa"),
        ("presu\xad", "presu-"),
        ("\x93sí\x94\x00\x07", "“sí”"),
        ("a\ud83d b \ud83d\ude00", "a\ufffd b \U0001f600"),
    ],
)
def test_text_has_one_spelling(stored, printed):
    assert tidy(stored) == printed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_text_and_html_in_any_encoding_with_any_line_end(read, encoding, end):
    assert [line.text for line in read(f"{TURN}{end}{end}{REPLY}{end}".encode(encoding)).lines] == [TURN, REPLY]
    page = f'<meta charset="iso-8859-1">{end}<p>{TURN}<p>{end.join(wrap(REPLY))}'
    assert [line.text for line in read(page.encode(encoding)).lines] == [TURN, REPLY]


def test_wrapped_text_keeps_its_pages_paragraphs_and_tables(read):
    first, second = wrap(SPEECH), wrap(REPLY)
    text = "\n".join(
        ["    " + first[0], *first[1:], "    " + second[0], *second[1:], "\fAna\tNorte\t12", "Raúl\tSur\t7"]
    )
    document = read(unicodedata.normalize("NFD", text))
    assert [line.text for line in document.lines if line.opens] == [first[0], second[0]]
    assert [(line.page, line.text) for line in document.lines if line.zone] == [(2, "Ana Norte 12"), (2, "Raúl Sur 7")]


@pytest.mark.parametrize(
    "page",
    [
        "<p><b>La señora ÁVILA:</b> Sí.</p><p>Sigo.</p>",
        "<B><P>La se&ntilde;ora &Aacute;VILA: </B>Sí.<P>Sigo.",
        "<div><strong>La señora</strong> <strong>ÁVILA:</strong> Sí.<br><br>Sigo.<!-- no --><script>no()</script>",
        "<style>/**/ p a,span.orador {font:700}</style><p><span class=Orador>La señora ÁVILA:</span> Sí.<p>Sigo.",
        "<p style='font: bold 1em serif'>La señora ÁVILA: <span style='font-weight:normal'>Sí.</span><p>Sigo.",
        "<pre><b>La señora ÁVILA:</b> Sí.\n\nSigo.</pre>",
        "<body class='has-sidebar'>" + "<font size=2>" * 3000 + "<p><b>La señora ÁVILA:</b> Sí.</html><p>Sigo.",
    ],
    ids=range(7),
)
def test_html_gives_the_same_lines_however_it_is_written(read, page):
    document = read(page)
    assert zones(document) == [("", "La señora ÁVILA: Sí."), ("", "Sigo.")]
    assert bolds(document) == ["La señora ÁVILA:", ""]
    assert all(line.opens for line in document.lines)


def test_a_sites_own_parts_are_marked(read):
    page = f"""<html><nav>Menú</nav><a href="/">Inicio</a><h1>Sesión 4</h1>
        <table><tr><td>10:05<br>R<td><p>{SPEECH}<p><a href="/d/7">El señor ILLANES</a>
        <p>Nadie lo <span style="float:left">10:09</span>discute.</table>
        <p><a href="#top">Volver arriba</a><div id="pie-footer">Plaza Mayor 1</div>"""
    assert zones(read(page)) == [
        ("navigation", "Menú"),
        ("navigation", "Inicio"),
        ("", "Sesión 4"),
        ("margin", "10:05"),
        ("margin", "R"),
        ("", SPEECH),
        ("", "El señor ILLANES"),
        ("", "Nadie lo discute."),
        ("margin", "10:09"),
        ("navigation", "Volver arriba"),
        ("navigation", "Plaza Mayor 1"),
    ]


def test_an_unclosed_menu_does_not_swallow_the_record(read):
    assert zones(read(f"<html><div class=menu><p>{SPEECH}<p>{REPLY}")) == [("", SPEECH), ("", REPLY)]


def test_tables_of_data_keep_rows_and_tables_of_speeches_keep_paragraphs(read):
    votes, debate = [("Ávila, Ana", "Sí"), ("Illanes, Raúl", "No")], [("Sra. ÁVILA", SPEECH), ("Sr. ILLANES", REPLY)]
    page = "".join("<table>" + "".join(f"<tr><td>{a}<td>{b}" for a, b in rows) + "</table>" for rows in (votes, debate))
    body = "".join(
        "<tbl>" + "".join(f"<tr><tc><p>{run(a)}</p></tc><tc><p>{run(b)}</p></tc></tr>" for a, b in rows) + "</tbl>"
        for rows in (votes, debate)
    )
    expected = [("table", " ".join(row)) for row in votes] + [("", cell) for row in debate for cell in row]
    assert zones(read(page)) == zones(read(docx(body))) == expected


def test_word_styles_are_inherited_and_can_be_switched_off(read):
    styles = """<style w:styleId="Fuerte"><basedOn w:val="Orador"/><rPr><b/><sz w:val="24"/></rPr></style>
        <style w:styleId="Orador"><basedOn w:val="Fuerte"/><pPr><jc w:val="center"/></pPr></style>"""
    plain = run(" Sí.", '<b w:val="0"/>')
    body = f'<p><pPr><pStyle w:val="Orador"/></pPr>{run("La señora ")}{run("Ávila:", "<caps/>")}{plain}</p>'
    (line,) = read(docx(body, styles=styles)).lines
    assert (line.text[: line.bold], line.style, line.size, line.centred) == ("La señora ÁVILA:", "Orador", 12, True)


def test_word_text_is_read_as_it_would_be_printed(read):
    box = f"<txbxContent><p>{run('Recuadro')}</p></txbxContent>"
    body = f"""<p>{run("Voto")}<del><r><delText> no</delText></r></del><ins><r><tab/><t>sí</t></r></ins>
        {run(" oculto", "<vanish/>")}<r><instrText>PAGE</instrText><footnoteReference w:id="2"/></r></p>
        <sdt><sdtContent><p><hyperlink>{run("Uno")}</hyperlink><r><br/><t>dos</t><br w:type="page"/></r></p>
        </sdtContent></sdt>
        <p><r><lastRenderedPageBreak/><t>Tres</t><mc:AlternateContent><mc:Choice>{box}</mc:Choice>
        <mc:Fallback>{box}</mc:Fallback></mc:AlternateContent></r></p>"""
    head = f"<p>{run('Diario')}</p>"
    notes = f'<footnote w:id="2"><p>{run("Nota")}</p></footnote>'
    document = read(docx(body, footnotes=notes, header1=head, header2=head))
    assert [(line.page, line.zone, line.opens, line.text) for line in document.lines] == [
        (1, "header", True, "Diario"),
        (1, "", True, "Voto sí"),
        (1, "footnote", True, "Nota"),
        (1, "", True, "Uno"),
        (1, "", False, "dos"),
        (2, "", True, "Tres"),
        (2, "", True, "Recuadro"),
    ]


@pytest.mark.skipif(not find_soffice(), reason="needs LibreOffice")
def test_a_doc_file_gives_the_same_lines(read, tmp_path):
    source = tmp_path / "made.rtf"
    source.write_bytes(rb"{\rtf1\ansi {\b La se\'f1ora \'c1VILA:} S\'ed.\par Sigo.\par}")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    subprocess.run([find_soffice(), profile, "--headless", "--convert-to", "doc", source], cwd=tmp_path, check=True)
    document = read((tmp_path / "made.doc").read_bytes())
    assert (document.format, zones(document)) == ("doc", [("", "La señora ÁVILA: Sí."), ("", "Sigo.")])
    assert bolds(document) == ["La señora ÁVILA:", ""]


@pytest.mark.skipif(not find_soffice(), reason="needs LibreOffice")
def test_an_odt_is_read_without_what_it_hides(read):
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    body = (
        '<t:p>Se abre la sesión.</t:p><t:section t:name="a" t:display="none"><t:p>Uno</t:p></t:section>'
        '<t:p><t:hidden-paragraph t:condition="1" t:is-hidden="true"/>Dos</t:p>'
    )
    kind = "application/vnd.oasis.opendocument.text"
    listed = f'<m:file-entry m:full-path="/" m:media-type="{kind}"/><m:file-entry m:full-path="content.xml"/>'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", kind)
        archive.writestr("META-INF/manifest.xml", f'<m:manifest xmlns:m="{urn}:manifest:1.0">{listed}</m:manifest>')
        archive.writestr(
            "content.xml",
            f'<o:document-content xmlns:o="{urn}:office:1.0" xmlns:t="{urn}:text:1.0">'
            f"<o:body><o:text>{body}</o:text></o:body></o:document-content>",
        )
    assert [line.text for line in read(file.getvalue()).lines] == ["Se abre la sesión."]


def test_word_hides_through_styles_and_has_its_own_bold_for_hebrew(read):
    styles = '<style w:styleId="h"><rPr><vanish/></rPr></style><style w:styleId="k"><basedOn w:val="h"/></style>'
    hidden = run("secreto", '<rStyle w:val="k"/>')
    body = f"<p>{run('דנה:', '<bCs/><rtl/>')}{run(' תודה', '<b/><rtl/>')}{hidden}</p>"
    assert [(line.text, line.bold) for line in read(docx(body, styles=styles)).lines] == [("דנה: תודה", 4)]


def test_words_blacked_out_in_word_or_on_a_web_page_are_left_out(read):
    looks = ['<highlight w:val="black"/>', '<color w:val="000000"/><shd w:val="clear" w:fill="000000"/>']
    legible = [
        '<highlight w:val="yellow"/>',
        '<color w:val="FFFFFF"/><highlight w:val="black"/>',
        '<shd w:fill="000000"/>',
    ]
    body = "".join(run("Fulano ", look) for look in looks) + "".join(run("sí ", look) for look in legible)
    assert [line.text for line in read(docx(f"<p>{body}</p>")).lines] == ["sí sí sí"]
    page = "<style>.t{color:#000;background:black}</style><p>Dijo <span class=t>Fulano</span> que sí."
    assert [line.text for line in read(page).lines] == ["Dijo que sí."]
