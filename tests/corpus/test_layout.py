"""Telling furniture from text. All pages are invented."""

import random
import textwrap

import pytest
from prose import debate, furniture, read, record_of, sentence

from diaries_nb.core.errors import Halt, UsageError
from diaries_nb.core.patterns import UserPattern
from diaries_nb.corpus.layout.learn import summary
from diaries_nb.corpus.layout.survey import furniture_of
from diaries_nb.readers.lines import Document, Line, Page


def at(text, top, left=70, size=10):
    return Line(text, 1, (left, top, left + len(text) * size / 2, top + size), size)


def record(extras, pages=8, pitch=12, read="text", text=None):
    """Pages of prose with `extras(page)` added; `text(page)` gives lines of the body that replace some of it."""
    chance, lines, added = random.Random(1), [], []
    for page in range(1, pages + 1):
        own = {line.box[1]: line for line in (text(page) if text else [])}
        tops = range(100, 749, pitch)
        body = [own.get(top) or at(f"{sentence(chance)} {sentence(chance)}"[4:84], top) for top in tops]
        for line in sorted(body + (extra := extras(page)), key=lambda line: line.box[1]):
            line.page = page
            lines.append(line)
        added += extra
    return Document("pdf", [Page(page, 595, 842, read) for page in range(1, pages + 1)], lines), added


def removed(document):
    return [document.lines[position] for position in furniture(document)]


def misread(text, page):
    return text[:page] + "l" + text[page + 1 :]


TOPICS = ["Ley de aguas"] * 3 + ["Homenaje"] + ["Presupuesto general"] * 4
FURNITURE = {
    "folio after the head": lambda page: [at("DIARIO DE SESIONES", 40), at(str(page + 244), 52, 510)],
    "folio before the head": lambda page: [at(str(page), 28, 510), at("DIARIO DE SESIONES", 40)],
    "folio inside the head": lambda page: [at(f"Núm. 8 Pág. {page} 12 de mayo de 2019", 40)],
    "alternating": lambda page: [at(f"{page} SERIE PRIMERA" if page % 2 else f"12 DE MAYO DE 2019 {page}", 40)],
    "alternating without folio": lambda page: [at("SERIE PRIMERA" if page % 2 else "CÁMARA DEL VALLE", 40)],
    "changing": lambda page: [at("DIARIO DE SESIONES", 40), at(TOPICS[page - 1], 60)],
    "decorated folio": lambda page: [at(f"— {page} —", 790, 280)],
    "page of pages": lambda page: [at(f"Página {page} de 8", 790, 440)],
    "roman folio": lambda page: [at(["i", "ii", "iii", "iv", "v", "vi", "vii", "viii"][page - 1], 790, 290)],
    "folio moves after the cover": lambda page: [at(str(page), 790 if page == 1 else 40, 290)],
    "foot of two lines": lambda page: [at("Documento firmado digitalmente, que", 790), at("puede verificarse.", 802)],
    "side notes": lambda page: [at(TOPICS[page - 1], 300 + page, 2, 6)],
}


@pytest.mark.parametrize("pitch", [12, 24])
@pytest.mark.parametrize("name", FURNITURE)
def test_furniture_goes_and_nothing_else(name, pitch):
    document, added = record(FURNITURE[name], pitch=pitch)
    assert removed(document) == added


@pytest.mark.parametrize("pages", [1, 2, 3])
def test_a_short_record_loses_its_folios_and_later_heads_but_not_its_masthead(pages):
    heads = {2: "2 CÁMARA DEL VALLE", 3: "12 DE MAYO DE 2019 3"}
    document, added = record(lambda page: [at(heads[page], 40)] if page > 1 else [at("1", 800, 290)], pages)
    document.lines.insert(0, at("Núm. 8, jueves 12 de mayo de 2019", 40))
    assert removed(document) == added


def test_misread_heads_on_shifting_scans():
    document, added = record(
        lambda page: [at(misread("CAMARA DE REPRESENTANTES", page), 40 + 7 * (page % 3))], read="ocr"
    )
    assert removed(document) == added


TEXT = {
    "numbers that do not count pages": lambda page: [at(str(page * 37), 100), at(str(page * 11), 748)],
    "a formula that opens two pages": lambda page: [at("PRESIDENTA: Gracias.", 100)] * (page in (3, 4)),
    "a table header": lambda page: [at("Nº NOMBRE CÉDULA LOTE", 100)] * (page > 3),
    "articles that count like pages": lambda page: [at(f"Artículo {page}.", 100)] * (page in (5, 6)),
    "a mark hung in the margin": lambda page: [at("Presidenta:", 292, 5, 8)],
}


@pytest.mark.parametrize("pitch", [12, 24])
@pytest.mark.parametrize("head", [0, 1])
@pytest.mark.parametrize("name", TEXT)
def test_text_at_the_edge_stays(name, head, pitch):
    document, added = record(lambda page: [at("DIARIO DE SESIONES", 40)] * head, pitch=pitch, text=TEXT[name])
    assert removed(document) == added


@pytest.mark.parametrize("page_break", ["\f", "\n"])
def test_heads_in_a_text_file_with_or_without_form_feeds(tmp_path, page_break):
    rows = "\n".join(textwrap.fill(block.text, 70) for block in debate(1, 40)).splitlines()
    starts = range(0, len(rows), 40)
    pages = [
        f"DIARIO DE SESIONES\n- {n} -\n\n" + "\n".join(rows[start : start + 40]) for n, start in enumerate(starts, 1)
    ]
    document = read(tmp_path, page_break.join(pages))
    gone = furniture(document)
    assert [line.text for position, line in enumerate(document.lines) if position not in gone] == rows


def test_numbered_articles_in_a_text_file_are_no_heads(tmp_path):
    article = "Hoy se crea el fondo de los caminos\nvecinales del valle.\n" * 8
    assert not furniture(read(tmp_path, "".join(f"Artículo {n}\n{article}" for n in range(1, 9))))


def test_a_word_file_has_its_headers_apart_so_marks_that_top_its_pages_stay():
    lines = [Line(text, page, opens=True) for page in range(1, 6) for text in ("La presidenta", "Gràcies " * page)]
    document = Document("docx", [Page(page) for page in range(1, 6)], [Line("Diari", zone="header"), *lines])
    assert furniture(document) == {0: "running head"}


def test_a_layout_is_learnt_across_sittings_with_counts_and_examples():
    document, _ = record(FURNITURE["folio after the head"])
    halves = [document.lines[:-70], document.lines[-70:]]
    found = furniture_of([record_of(Document("pdf", document.pages, lines)) for lines in halves])
    gone = [
        [(kind, lines[position].text) for position, kind in own.items()]
        for lines, own in zip(halves, found, strict=True)
    ]
    assert gone[1] == [("running head", "DIARIO DE SESIONES"), ("folio", "252")]
    assert [(own.kind, own.count, own.example) for own in summary(gone[0] + gone[1]).furniture] == [
        ("running head", 8, "DIARIO DE SESIONES"),
        ("folio", 8, "245"),
    ]


def test_the_speaker_named_again_atop_each_page_goes_but_a_mark_there_stays():
    def bold(page):
        texts = {100: "Poseł Anna Wrona" + ":" * (page in (1, 5)), 400: "Poseł Anna Wrona:"}
        return [Line(text, 1, (70, top, 170, top + 10), 10, len(text)) for top, text in texts.items()]

    document, _ = record(lambda page: [], text=bold)
    assert [(line.text, line.page) for line in removed(document)] == [
        ("Poseł Anna Wrona", n) for n in (2, 3, 4, 6, 7, 8)
    ]


def test_the_speaker_named_again_in_brackets_atop_each_page_goes():
    def text(page):
        mark = Line("Mary Quill (Wexley) (Lab): I beg to move.", 1, (70, 400, 300, 410), 10, len("Mary Quill"))
        return [mark, *[at("[Mary Quill]", 100)] * (page % 3 == 2)]

    document, _ = record(lambda page: [], text=text)
    assert [(line.text, line.page) for line in removed(document)] == [("[Mary Quill]", n) for n in (2, 5, 8)]


def test_a_cover_that_names_the_chair_in_bold_is_no_echo_of_her_mark():
    def bold(page):
        cover = {100: "12ª SESIÓN", 112: "PRESIDE", 124: "INÉS POMA DAZA"} if page == 1 else {}
        texts = cover | {400: "INÉS POMA DAZA: Gracias."}
        return [Line(text, 1, (70, top, 170, top + 10), 10, min(14, len(text))) for top, text in texts.items()]

    assert removed(record(lambda page: [], text=bold)[0]) == []


def test_a_users_pattern_matches_whole_lines():
    document = Document("txt", [Page(1)], [Line("Borrador"), Line("Borrador de ley")])
    assert list(furniture_of([record_of(document)], [UserPattern("Borrador", "furniture_patterns", 2)])[0]) == [0]


def test_a_pattern_that_backtracks_without_end_is_stopped_and_named():
    document = Document("txt", [Page(1)], [Line("a" * 80 + "!")])
    with pytest.raises(Halt, match=r"'\(a\|aa\)\+' under furniture_patterns"):
        furniture_of([record_of(document)], [UserPattern("(a|aa)+", "furniture_patterns", 0.05)])


def test_a_malformed_pattern_is_named():
    with pytest.raises(UsageError, match=r"furniture_patterns: '\(Pág'"):
        UserPattern("(Pág", "furniture_patterns", 2)
