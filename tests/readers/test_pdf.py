import io
import random
from itertools import zip_longest

import pypdfium2 as pdfium
import pytest
from PIL import Image
from readers.made import REPLY, SPEECH, column, pdf, wrap
from reportlab.lib.utils import ImageReader

LEFT, RIGHT = wrap(SPEECH), wrap(REPLY)


def texts(document, zone=""):
    return [line.text for line in document.lines if line.zone == zone]


def placed(rows, x, top=740):
    return [(x, top - 14 * n, row) for n, row in enumerate(rows)]


def drawn(items):
    return lambda canvas: [canvas.drawString(*item) for item in items]


def word_by_word(items):
    from reportlab.pdfbase.pdfmetrics import stringWidth

    for x, y, row in items:
        for word in row.split():
            yield x, y, word
            x += stringWidth(word + " ", "Times-Roman", 11)


ORDERS = {
    "column by column": lambda items: items,
    "row by row": lambda items: sorted(items, key=lambda item: (-item[1], item[0])),
    "backwards": lambda items: items[::-1],
    "shuffled": lambda items: random.Random(1).sample(items, len(items)),
    "word by word": lambda items: list(word_by_word(items)),
    "shuffled words": lambda items: random.Random(1).sample(words := list(word_by_word(items)), len(words)),
}


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("drop", [0, 5])
def test_two_columns_are_read_in_turn_however_the_file_stores_them(read, order, drop):
    items = [(230, 780, "SESIÓN ORDINARIA DE MARZO"), *placed(LEFT, 60), *placed(RIGHT, 310, 740 - drop)]
    document = read(pdf(drawn(ORDERS[order](items))))
    assert texts(document) == ["SESIÓN ORDINARIA DE MARZO", *LEFT, *RIGHT]
    assert [line.column for line in document.lines] == [0] + [1] * len(LEFT) + [2] * len(RIGHT)


@pytest.mark.parametrize("order", ["column by column", "row by row"])
def test_three_columns(read, order):
    columns = [wrap(text, 28) for text in (SPEECH, REPLY, SPEECH.replace("puente", "camino"))]
    items = [item for n, rows in enumerate(columns) for item in placed(rows, 40 + 175 * n)]
    document = read(pdf(drawn(ORDERS[order](items))))
    assert [(line.column, line.text) for line in document.lines] == [
        (n, row) for n, rows in enumerate(columns, 1) for row in rows
    ]


def test_sections_of_one_and_two_columns_on_a_page(read):
    wide = wrap(SPEECH, 100)
    items = placed(LEFT, 60) + placed(RIGHT, 310) + [(60, 600, "ANEXO")] + placed(wide, 60, 580)
    items += placed(RIGHT, 60, 480) + placed(LEFT, 310, 480)
    assert texts(read(pdf(drawn(ORDERS["row by row"](items))))) == [*LEFT, *RIGHT, "ANEXO", *wide, *RIGHT, *LEFT]


def test_a_head_and_foot_in_two_parts_stay_out_of_the_columns(read):
    def page(n, left, right):
        furniture = [(60, 760, "Diario de Sesiones"), (470, 760, f"Página {n}"), (60, 50, "Imprenta del Valle")]
        return drawn(furniture + placed(left, 60) + placed(right, 310))

    document = read(pdf(page(1, LEFT, RIGHT), page(2, RIGHT, LEFT)))
    assert texts(document)[: len(LEFT + RIGHT) + 2] == [
        "Diario de Sesiones Página 1",
        *LEFT,
        *RIGHT,
        "Imprenta del Valle",
    ]


def test_a_second_column_of_one_line_and_a_last_page_of_one_column(read):
    last = ["Se levanta la sesión a las nueve."]
    document = read(pdf(drawn(placed(LEFT, 60) + placed(last, 310)), drawn(placed(RIGHT, 60))))
    assert texts(document) == [*LEFT, *last, *RIGHT]
    assert document.lines[-1].column == 1


def test_names_set_in_two_columns_are_one_to_a_line(read):
    names = [f"{surname}, {name}" for surname in ("Arce", "Illanes", "Quiroga", "Zárate") for name in ("Ana", "Raúl")]
    assert texts(read(pdf(drawn(placed(names[:4], 60) + placed(names[4:], 310))))) == names


@pytest.mark.parametrize("cells", [2, 3])
def test_a_table_keeps_its_rows(read, cells):
    rows = [(f"Quiroga Illanes, Ana {n}", "Unión del Valle", f"{n}00")[:cells] for n in range(1, 7)]
    items = [(60 + 220 * x, 700 - 14 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    assert texts(read(pdf(drawn(items))), "table") == [" ".join(row) for row in rows]


def test_a_name_in_the_margin_stays_with_its_speech_and_a_time_does_not(read):
    rows = wrap(SPEECH.partition(": ")[2], 70)
    document = read(pdf(drawn([(40, 740, "Sra. QUIROGA:"), (40, 712, "10:25"), *placed(rows, 150)])))
    assert texts(document) == [f"Sra. QUIROGA: {rows[0]}", *rows[1:]]
    assert texts(document, "margin") == ["10:25"]


def styled(*parts):
    def draw(canvas):
        text = canvas.beginText(60, 700)
        for words, font, size, rise, mode in ((*part, *("Times-Roman", 11, 0, 0)[len(part) - 1 :]) for part in parts):
            text.setFont(font, size)
            text.setRise(rise)
            text.setTextRenderMode(mode)
            text.textOut(words)
        canvas.drawText(text)

    return pdf(draw)


def test_leading_bold_and_italic_end_where_the_type_changes(read):
    (line,) = read(styled(("SEÑORA ÁVILA", "Times-Bold"), (".-Pido la ",), ("palabra", "Times-Bold"))).lines
    assert (line.text[: line.bold], line.italic, line.size) == ("SEÑORA ÁVILA", 0, 11)
    assert line.box[:2] == pytest.approx((60, 842 - 700 - 0.8 * 11), abs=0.1)
    (line,) = read(styled(("(",), ("Aplausos.", "Times-Italic"), (") Sigo.",))).lines
    assert line.text[: line.italic] == "(Aplausos."
    (line,) = read(styled(("SEÑORA ÁVILA:", "Times-Roman", 11, 0, 2), (" Sí.",))).lines
    assert line.text[: line.bold] == "SEÑORA ÁVILA:"


def test_a_superscript_stays_in_its_word(read):
    (line,) = read(styled(("A Sr.",), ("a", "Times-Roman", 7, 4.5), (" Presidente: — Tem a palavra.",))).lines
    assert (line.text, line.size) == ("A Sr.a Presidente: — Tem a palavra.", 11)


def test_text_printed_twice_for_weight_is_read_once(read):
    rows = placed(LEFT, 60)
    assert texts(read(pdf(drawn(rows + [(x + 0.3, y, row) for x, y, row in rows])))) == LEFT


def test_a_hyphen_at_the_end_of_a_line_keeps_the_lines_apart(read):
    rows = ["Pido la palabra sobre el presu-", "puesto del año y la cuestión vasco-", "navarra."]
    document = read(pdf(drawn(placed(rows, 60))))
    assert texts(document) == rows
    assert [round(line.box[0]) for line in document.lines] == [60, 60, 60]


def test_spaces_follow_the_gaps_between_letters(read):
    def draw(canvas):
        canvas.drawString(60, 740, "O R D E N   D E L   D Í A")
        words = " -90 ".join(f"({word})" for word in "pido que se vote hoy la partida del puente".split())
        canvas.addLiteral(f"BT /F2 11 Tf 60 700 Td [{words}] TJ ET")

    assert texts(read(pdf(draw))) == ["ORDEN DEL DÍA", "pido que se vote hoy la partida del puente"]


def test_sideways_text_is_margin_and_text_off_the_page_is_not_read(read):
    def draw(canvas):
        column(canvas, LEFT)
        canvas.drawString(700, 740, "prueba de imprenta")
        canvas.rotate(90)
        canvas.drawString(690, -40, "Copia de archivo 12")

    document = read(pdf(draw))
    assert (texts(document), texts(document, "margin")) == (LEFT, ["Copia de archivo 12"])


@pytest.mark.parametrize("shown", [0, 90, 180, 270])
@pytest.mark.parametrize("printed", [0, 90, 180, 270])
def test_turned_and_cropped_pages_give_upright_boxes(read, printed, shown):
    def draw(canvas):
        canvas.translate(400, 400)
        canvas.rotate(printed)
        drawn(placed(LEFT, -240, 200) + placed(RIGHT, 10, 200))(canvas)

    volume = pdfium.PdfDocument(pdf(draw, size=(800, 800)))
    volume[0].set_cropbox(100, 100, 700, 700)
    volume[0].set_rotation(shown)
    volume.save(file := io.BytesIO())
    document = read(file.getvalue())
    assert texts(document) == LEFT + RIGHT
    assert document.lines[0].box[::3] == pytest.approx((60, 102.2), abs=0.2)
    assert document.pages[0].turn == (printed - shown) % 360


def test_a_long_volume_keeps_every_page_and_a_blank_one_is_noted(read):
    pages = [drawn([(60, 700, f"Intervención número {n}.")] * (n != 7)) for n in range(1, 211)]
    document = read(pdf(*pages))
    assert [(line.page, line.text) for line in document.lines] == [
        (n, f"Intervención número {n}.") for n in range(1, 211) if n != 7
    ]
    assert [page.number for page in document.pages if page.read == "blank"] == [7]


def test_a_thin_space_between_thousands_is_kept(read):
    def draw(canvas):
        canvas.drawString(60, 700, "En 2011 fueron 41")
        canvas.drawString(60 + canvas.stringWidth("En 2011 fueron 41") + 1.3, 700, "000 personas.")

    assert texts(read(pdf(draw))) == ["En 2011 fueron 41 000 personas."]


def test_loosely_justified_typewriting_is_neither_a_table_nor_columns(read):
    rows = [row for row in wrap(SPEECH, 30) if len(row) > 25]

    def draw(canvas):
        canvas.setFont("Courier", 11)
        for n, row in enumerate(rows):
            canvas.drawString(60, 740 - 14 * n, row, wordSpace=(32 - len(row)) * 6.6 / row.count(" "))

    assert [(line.column, line.zone, line.text) for line in read(pdf(draw)).lines] == [(0, "", row) for row in rows]


def test_three_columns_below_two(read):
    narrow = [wrap(text, 28) for text in (SPEECH, REPLY, SPEECH)]
    items = [*placed(LEFT, 60), *placed(RIGHT, 310), (200, 600, "SEGUNDA PARTE DE LA SESIÓN ORDINARIA")]
    items += [item for n, rows in enumerate(narrow) for item in placed(rows, 60 + 170 * n, 570)]
    assert texts(read(pdf(drawn(items)))) == [item[2] for item in items]


def test_a_dash_from_the_symbol_font_is_a_dash(read):
    content = pdf(drawn([(60, 700, "æSe vota.")]), pageCompression=0)
    assert texts(read(content)) == ["æSe vota."]
    assert texts(read(content.replace(b"/Times-Roman", b"/SymbolSerif")))[0].startswith("—")


def test_a_space_narrowed_by_kerning_is_kept(read):
    def draw(canvas):
        canvas.drawString(60, 700, "SEÑORA")
        canvas.drawString(60 + canvas.stringWidth("SEÑORA") + 1.4, 700, "ARCE.- Habla SAAVEDRA en la sala.")

    assert texts(read(pdf(draw))) == ["SEÑORA ARCE.- Habla SAAVEDRA en la sala."]


@pytest.mark.parametrize("place", [(60, 700), (330, 740), (60, 100)])
def test_invisible_text_on_an_ordinary_page_is_left_out(read, place):
    def draw(canvas):
        column(canvas, LEFT)
        canvas.drawString(*place, "Fulano es un ladrón.", mode=3)

    assert texts(read(pdf(draw))) == LEFT


def test_two_columns_made_with_spaces_are_read_one_after_the_other(read):
    left, right = wrap(SPEECH, 36) * 2, wrap(REPLY, 36) * 2
    rows = [f"{one:<42}{other}" for one, other in zip_longest(left, right, fillvalue="")]
    title = "DIARIO DE SESIONES DE LA CÁMARA INVENTADA DE REPRESENTANTES"
    assert texts(read("\n".join([title, *rows]).encode(), name="acta.txt")) == [title, *left, *right]


def boxed(canvas, colour, first=False, ink=0):
    """A line whose fourth and fifth words share their place with a box."""
    start, secret = "Declaró el testigo ", "Fulano Pérez"
    left, width = 60 + canvas.stringWidth(start), canvas.stringWidth(secret)

    def box():
        canvas.setFillGray(colour)
        canvas.rect(left - 1, 96, width + 2, 14, fill=1, stroke=0)

    def line():
        canvas.setFillGray(ink)
        canvas.drawString(60, 100, f"{start}{secret} ante la comisión.")

    column(canvas, LEFT)
    for draw in (box, line) if first else (line, box):
        draw()


@pytest.mark.parametrize(("colour", "first"), [(0, False), (1, False), (0, True)])
def test_words_that_a_box_hides_are_left_out(read, colour, first):
    found = texts(read(pdf(lambda canvas: boxed(canvas, colour, first))))
    assert " ".join(found) == " ".join([*LEFT, "Declaró el testigo ante la comisión."])


def in_a_form(draw):
    def outer(canvas):
        canvas.beginForm("inner")
        canvas.setFont("Times-Roman", 11)
        draw(canvas)
        canvas.endForm()
        canvas.beginForm("outer")
        canvas.translate(20, 30)
        canvas.doForm("inner")
        canvas.endForm()
        canvas.scale(0.9, 0.9)
        canvas.doForm("outer")

    return outer


def test_a_box_hides_words_inside_an_embedded_form(read):
    found = texts(read(pdf(in_a_form(lambda canvas: boxed(canvas, 0, first=False)))))
    assert " ".join(found) == " ".join([*LEFT, "Declaró el testigo ante la comisión."])


@pytest.mark.parametrize(
    "cover",
    [
        lambda canvas: canvas.rect(70, 110, 200, 20, fill=1),
        lambda canvas: (canvas.setLineWidth(16), canvas.line(70, 120, 270, 120)),
        lambda canvas: canvas.drawImage(ImageReader(Image.effect_noise((90, 9), 50)), 70, 110, 200, 20),
    ],
)
def test_a_box_a_pen_stroke_or_a_picture_on_the_page_hides_the_words_of_a_form(read, cover):
    words = in_a_form(lambda canvas: (column(canvas, LEFT), canvas.drawString(60, 100, "Fulano Pérez")))
    assert (
        texts(read(pdf(lambda canvas: (canvas.saveState(), words(canvas), canvas.restoreState(), cover(canvas)))))
        == LEFT
    )


def test_invisible_words_inside_an_embedded_form_are_left_out(read):
    words = in_a_form(lambda canvas: (column(canvas, LEFT), canvas.drawString(60, 100, "Fulano Pérez", mode=3)))
    assert texts(read(pdf(words))) == LEFT


def test_a_box_hides_words_on_a_page_that_has_a_picture_behind_it(read):
    def draw(canvas):
        canvas.drawImage(ImageReader(Image.new("L", (60, 80), 240)), 0, 0, 595, 842)
        boxed(canvas, 0, first=False)

    assert "Fulano" not in " ".join(texts(read(pdf(draw))))


def test_words_under_a_watermark_picture_are_read(read):
    def draw(canvas):
        column(canvas, LEFT)
        canvas.setFillAlpha(0.3)
        canvas.drawImage(ImageReader(Image.new("L", (60, 80), 0)), 0, 0, 595, 842)

    assert texts(read(pdf(draw))) == LEFT


def test_white_text_is_read_only_where_it_shows(read):
    assert texts(read(pdf(lambda canvas: boxed(canvas, 0, first=True, ink=1)))) == [*LEFT, "Fulano Pérez"]


def test_words_under_a_box_that_lets_them_through_are_read(read):
    def draw(canvas):
        column(canvas, LEFT)
        canvas.setFillColorRGB(1, 1, 0, alpha=0.4)
        canvas.rect(50, 600, 400, 200, fill=1, stroke=0)

    assert texts(read(pdf(draw))) == LEFT


@pytest.mark.parametrize("ruled", ["with lines", "cell by cell"])
def test_a_table_of_prose_is_read_cell_by_cell(read, ruled):
    def draw(canvas):
        for top, cells in ((740, (LEFT, RIGHT)), (600, (RIGHT[:5], LEFT[:2])), (460, (LEFT[:4], RIGHT[:6]))):
            for x, cell in zip((60, 310), cells, strict=True):
                column(canvas, cell, x, top)
                if ruled == "cell by cell":
                    canvas.rect(x - 5, top - 125, 250, 140)
            if ruled == "with lines":
                canvas.line(55, top + 15, 555, top + 15)

    assert texts(read(pdf(draw))) == LEFT + RIGHT + RIGHT[:5] + LEFT[:2] + LEFT[:4] + RIGHT[:6]
