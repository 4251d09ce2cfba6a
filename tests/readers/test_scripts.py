"""Other scripts, and print that is not what it seems."""

import subprocess

import pytest
from readers.made import REPLY, SPEECH, column, docx, pdf, run, wrap
from reportlab.pdfbase import cidfonts, pdfmetrics

from diaries_nb.core.decision import Decision
from diaries_nb.core.display import reasons
from diaries_nb.core.ledger import balance, count_words
from diaries_nb.core.settings import read_settings
from diaries_nb.language.detect import detect_language
from diaries_nb.readers import tesseract
from diaries_nb.readers.lines import Page
from diaries_nb.readers.office import find_soffice, profile_option
from diaries_nb.readers.quality import Reading
from diaries_nb.readers.reading_order import Sheet, in_order
from diaries_nb.readers.rows import Piece

GALICIAN = "Ten a palabra a señora deputada para defender a súa emenda sobre as pontes, que xa non poden agardar máis. "
CATALAN = "Té la paraula la senyora diputada per defensar la seva esmena sobre els ponts, que ja no poden esperar més. "
PORTUGUESE = "Tem a palavra a senhora deputada para defender a sua proposta sobre as pontes, que não podem esperar. "
DUTCH = "De vergadering is geopend en het woord is aan de minister, die de vraag over de bruggen zal beantwoorden. "
FRENCH = "La séance est ouverte et la parole est au ministre, qui va répondre à la question sur les ponts. "
CHINESE = "我們現在開始會議，請各位議員就座，今天討論的是山谷中那座橋的預算。"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (SPEECH, "es"),
        (GALICIAN, "gl"),
        (CATALAN, "ca"),
        (PORTUGUESE, "pt"),
        (GALICIAN * 20 + (SPEECH + REPLY) * 5, "gl"),
        (CATALAN * 20 + (SPEECH + REPLY) * 6, "ca"),
        (DUTCH * 30 + FRENCH * 20, "nl+fr"),
        (DUTCH * 30 + FRENCH * 2, "nl"),
        (CHINESE, "zh"),
        ("12 345 \x00", ""),
    ],
    ids=lambda value: value[:5],
)
def test_the_language_of_a_record(text, language):
    assert detect_language(text) == language


def test_the_ledger_needs_no_spaces_and_no_latin_punctuation():
    assert balance("主席：請發\n言。", "主席： 請發言").unexplained == 0
    assert balance("主席：請發言。", "主席：請言。").examples == ["-發"]
    assert [count_words(text) for text in ("نعم،شكرا", "„ja“‚nein", "col·legi")] == [2, 2, 1]


def test_a_chinese_page_is_not_sent_to_ocr_and_has_no_needless_spaces(read):
    pdfmetrics.registerFont(cidfonts.UnicodeCIDFont("STSong-Light"))
    rows = [" ".join("我们现在开始会议请各位议员就座今天讨论的是山谷中那座桥")] * 8
    document = read(pdf(lambda canvas: (canvas.setFont("STSong-Light", 11), column(canvas, rows))))
    assert (document.pages[0].note, document.lines[0].text) == ("", rows[0].replace(" ", ""))


@pytest.mark.skipif(not find_soffice(), reason="needs LibreOffice")
def test_right_to_left_pages_are_read_in_the_order_of_speech(read, tmp_path):
    said = [
        ("דנה לוי (העבודה", "): אני מבקשת 125 שקלים עבור OECD היום."),
        ("الرئيس", ": الكلمة الآن للسيد الوزير، لا تتأخر."),
    ]
    page = "".join(f'<p dir="rtl"><b>{mark}</b>{words}</p>' for mark, words in said)
    (tmp_path / "a.html").write_text(f'<html><head><meta charset="utf-8"></head><body><p>.</p>{page}', encoding="utf-8")
    options = [profile_option(tmp_path / "profile"), "--headless", "--convert-to", "pdf", "a.html"]
    subprocess.run([find_soffice(), *options], cwd=tmp_path, check=True, capture_output=True)
    lines = read((tmp_path / "a.pdf").read_bytes()).lines[-2:]
    assert [(line.text, line.bold) for line in lines] == [(mark + words, len(mark)) for mark, words in said]


def test_another_typeface_counts_as_bold_in_every_format(read):
    def page(canvas):
        column(canvas, wrap(SPEECH, 80), top=700)
        text = canvas.beginText(60, 720)
        text.setFont("Helvetica", 11)
        text.textOut("Ana Quiroga: ")
        text.setFont("Times-Roman", 11)
        text.textOut("Pido la palabra.")
        canvas.drawText(text)

    html = f"<style>p > span.a {{font-family: Arial}}</style><p><span class=a>Ana Quiroga:</span> {SPEECH}"
    word = "<p>" + run("Ana Quiroga: ", '<rFonts w:ascii="Arial"/>') + run(SPEECH) + "</p>"
    for content in pdf(page), html, docx(word):
        first, *others = read(content).lines
        assert first.bold == len("Ana Quiroga:") and not any(line.bold for line in others)


def typed(canvas, top, *runs):
    text = canvas.beginText(60, top)
    for font, words in runs:
        text.setFont(font, 11)
        text.textOut(words)
    canvas.drawText(text)


def test_the_typeface_of_marks_counts_as_bold_even_where_they_fill_half_the_page(read):
    mark = "Diputada Ana Quiroga "

    def page(canvas):
        for row in range(30):
            typed(canvas, 740 - 14 * row, ("Helvetica", mark), ("Times-Roman", "Pido la palabra" + " ya" * (row % 4)))

    assert {line.bold for line in read(pdf(page)).lines} == {len(mark.strip())}


def test_bold_type_counts_from_after_the_number_of_a_question(read):
    number, name, rest = "T3. [9107] ", "Mary Quill", " (Wexley): What of the bridge?"
    page = pdf(lambda canvas: typed(canvas, 720, ("Times-Roman", number), ("Times-Bold", name), ("Times-Roman", rest)))
    for content in (
        page,
        f"<html><p>{number}<b>{name}</b>{rest}",
        docx(f"<p>{run(number)}{run(name, '<b/>')}{run(rest)}</p>"),
    ):
        assert read(content).lines[0].bold == len(number + name)


def test_a_line_may_open_with_a_long_row_of_figures(read):
    row = " ".join(map(str, range(1980, 2020))) + " in all"
    for content in (f"<html><p>{row}", docx(f"<p>{run(row)}</p>")):
        assert [(line.text, line.bold) for line in read(content).lines] == [(row, 0)]


def test_letters_that_mark_the_quarters_of_each_page_stay_out_of_the_text(read):
    rows = wrap(f"{SPEECH} {REPLY}", 66)

    def page(canvas):
        column(canvas, rows, 90)
        canvas.drawString(66, 740, "(A)")
        canvas.drawString(66, 670, "(B)")

    lines = read(pdf(page, page, page)).lines
    assert [line.text for line in lines if not line.zone] == rows * 3
    assert [(line.zone, line.text) for line in lines if line.zone] == [("margin", "(A)"), ("margin", "(B)")] * 3


@pytest.mark.parametrize("form", ["{}", "<html><pre>{}</pre>"])
def test_indents_open_paragraphs_in_typed_text(read, form):
    rows = ["  Mr. ROE. I send", "it to", "the desk.", "       A bill to", "     Mend the", "     Old bridge."]
    rows += ["  Mr. DOE. I rise", "to say", "no."]
    lines = read(form.format("\n".join(rows))).lines
    assert [(n, line.indent) for n, line in enumerate(lines) if line.opens] == [(0, 2), (3, 7), (6, 2)]


def test_what_a_web_page_hides_is_not_read(read):
    style = "#a, div .b {display: none} @media print {p {display: none}} tr.c {visibility: hidden} a:no-such{font:x}"
    body = "<p id=a>one<div><p>Se abre <b class=b>two</b><i hidden>three</i>la sesión.</div>"
    page = f"<style>{style}</style>{body}<table><tr class=c><td>four</table><p style='opacity:0'>five"
    assert [line.text for line in read(page).lines] == ["Se abre la sesión."]


def test_accents_drawn_apart_join_their_letters(read):
    def page(canvas):
        canvas.drawString(60, 700, "Pidio la senal D´Hondt")
        for accent, before in ("´", "Pidi"), ("˜", "Pidio la se"):
            canvas.drawString(61 + canvas.stringWidth(before), 700, accent)

    assert [line.text for line in read(pdf(page)).lines] == ["Pidió la señal D´Hondt"]


def test_words_printed_over_themselves_are_read_once_as_bold(read):
    def page(canvas):
        canvas.drawString(60, 700, "Ana Quiroga: Pido la palabra.")
        for shift in 0.3, 0.6:
            canvas.drawString(60 + shift, 700, "Ana Quiroga:")

    assert [(line.text, line.bold) for line in read(pdf(page)).lines] == [("Ana Quiroga: Pido la palabra.", 12)]


@pytest.mark.parametrize("x", [20, 440])
def test_side_headings_and_watermarks_stay_out_of_the_text(read, x):
    rows = wrap(f"{SPEECH} {REPLY}", 66)

    def page(canvas):
        column(canvas, rows, 110)
        canvas.setFont("Times-Bold", 8)
        canvas.drawString(x, 712, "Obras del puen-")
        canvas.drawString(x, 702, "te nuevo")
        canvas.setFont("Times-Bold", 50)
        canvas.drawString(140, 656, "COPIA")

    plain = [("", row) for row in rows]
    expected = [*plain[:2], ("side", "Obras del puente nuevo"), *plain[2:], ("watermark", "COPIA")]
    assert [(line.zone, line.text) for line in read(pdf(page)).lines] == expected


def test_a_word_divided_at_an_invisible_hyphen_is_whole(read):
    assert read("Los re\xad gantes espe\xad\nran").lines[0].text == "Los regantes espe-"


def test_the_first_column_of_a_page_that_runs_leftwards_is_the_right_one():
    texts = [f"אני מבקשת לדבר על הגשר שבעמק {number}" for number in range(24)]
    places = [(320 - 270 * (n // 12), 200 + 12 * (n % 12)) for n in range(24)]
    pieces = [Piece(text, x, x + 230, y, 10) for text, (x, y) in zip(texts, places, strict=True)]
    lines = list(in_order([Sheet(Page(1, 595, 842), pieces)], read_settings(Reading, "reading")))
    assert ([line.text for line in lines], lines[0].box[::2]) == (texts, (320, 550))


def test_letters_that_stand_for_others_are_doubted(read, monkeypatch):
    monkeypatch.setattr(tesseract, "find_tesseract", lambda: None)
    shifted = "".join(chr(97 + (ord(sign) - 94) % 26) if "a" <= sign <= "z" else sign for sign in SPEECH + REPLY)
    assert "no known language" in read(pdf(lambda canvas: column(canvas, wrap(shifted)))).pages[0].note


def test_a_decision_shows_its_reasons_as_text():
    shown = reasons(Decision("<b>", 1.0, reasons={"bold": 2.5, "quoted": -1.5})).html
    assert "<b>" not in shown and shown.index("+2.5") < shown.index("-1.5")
