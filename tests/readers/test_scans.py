import io
import zipfile

import pytest
from matplotlib.font_manager import findfont
from PIL import Image, ImageDraw, ImageFont
from rapidfuzz.fuzz import ratio
from readers.made import REPLY, SPEECH, bound, column, docx, pdf, picture_of, run, scan, wrap
from reportlab.lib.utils import ImageReader

from diaries_nb.core.errors import Halt
from diaries_nb.core.files import read_csv
from diaries_nb.core.settings import read_settings
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.readers import ocr, tesseract
from diaries_nb.readers.hocr import pieces_in
from diaries_nb.readers.lines import Line
from diaries_nb.readers.quality import Reading, is_garbled
from diaries_nb.readers.rows import rows_of
from diaries_nb.readers.two_readings import reconcile

ROWS = wrap(SPEECH, 60)
DIGITAL = pdf(lambda canvas: column(canvas, ROWS, 30, 110), size=(340, 150))
needs_tesseract = pytest.mark.skipif(
    not {"spa", "por"} <= set(tesseract.installed_models()), reason="needs Tesseract with Spanish and Portuguese"
)


def text_of(document):
    return " ".join(line.text for line in document.lines)


@pytest.fixture
def no_tesseract(monkeypatch):
    monkeypatch.setattr(tesseract, "find_tesseract", lambda: None)


@needs_tesseract
def test_a_crooked_scan_is_read_column_by_column_and_only_once(read, monkeypatch):
    page = pdf(lambda c: (column(c, wrap(SPEECH), 30, 150), column(c, wrap(REPLY), 270, 150)), size=(520, 200))
    content = scan(picture_of(page).rotate(2, Image.Resampling.BICUBIC, fillcolor="white"))
    document = read(content)
    assert ratio(text_of(document), f"{SPEECH} {REPLY}") > 98
    assert (document.pages[0].read, document.pages[0].turn) == ("ocr", pytest.approx(2, abs=0.3))
    assert document.lines[0].box[::3] == pytest.approx((30, 52), abs=3)
    monkeypatch.setattr(ocr, "recognise", lambda *_: pytest.fail("the page was read again"))
    assert read(content, "renamed") == document


@needs_tesseract
@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_turned_scan_is_set_upright(read, degrees):
    document = read(scan(picture_of(DIGITAL).rotate(degrees, expand=True)), language="es")
    assert ratio(text_of(document), SPEECH) > 98
    assert (document.pages[0].turn, round(document.pages[0].width)) == (degrees, 340)


@needs_tesseract
def test_the_language_of_a_scan_is_found(read):
    speech = (
        "O Sr. Presidente: Não há informações sobre a votação, e os deputados que não estão na sessão são os mesmos "
        "que pediram a palavra para falar da ponte e das eleições, mas não o fizeram em tempo."
    )
    page = pdf(lambda canvas: column(canvas, wrap(speech, 60), 30, 80), size=(340, 110))
    assert "Não há informações sobre a votação" in text_of(read(scan(picture_of(page))))


@needs_tesseract
@pytest.mark.parametrize(
    "spoil",
    [
        lambda row: row.replace("la", "1a^"),
        lambda row: "".join(chr(33 + ord(sign) % 14) for sign in row),
    ],
)
def test_a_bad_layer_is_replaced(read, spoil):
    document = read(scan(picture_of(DIGITAL), hidden=map(spoil, ROWS)), language="es")
    assert document.pages[0].read == "ocr"
    assert ratio(text_of(document), SPEECH) > 99


@needs_tesseract
def test_a_picture_without_text_is_reported_and_the_rest_is_read(read):
    drawing = Image.effect_mandelbrot((400, 300), (-0.76, 0.08, -0.72, 0.12), 60).point(lambda v: 255 * (v % 2))
    document = read(bound(DIGITAL, scan(drawing)))
    assert [page.read for page in document.pages] == ["text", "unread"]
    assert text_of(document) == SPEECH


@needs_tesseract
def test_a_page_that_takes_too_long_is_unread_and_tried_again(tmp_path):
    from diaries_nb.readers.read import read_document

    (tmp_path / "settings.ini").write_text("[ocr]\npage_seconds = 0.001", encoding="utf-8")
    (tmp_path / "a.pdf").write_bytes(bound(DIGITAL, scan(picture_of(DIGITAL))))
    page = read_document(tmp_path / "a.pdf", tmp_path).pages[1]
    assert (page.read, page.retry, "page_seconds" in page.note) == ("unread", True, True)


@needs_tesseract
def test_tesseract_is_given_only_pictures(tmp_path):
    picture_of(DIGITAL).save(tmp_path / "private.png")
    with pytest.raises(Halt, match="not a PNG"):
        tesseract.recognise(str(tmp_path / "private.png").encode(), "spa", 10)


def test_a_sound_hidden_layer_and_a_blank_scan_need_no_ocr(read, no_tesseract):
    document = read(bound(scan(picture_of(DIGITAL), hidden=ROWS), scan(Image.new("L", (600, 800), 235))))
    assert [(page.read, page.note) for page in document.pages] == [("text", ""), ("blank", "")]


def test_without_tesseract_the_message_says_how_to_install_it(read, no_tesseract):
    scanned = scan(picture_of(DIGITAL))
    with pytest.raises(Halt, match=r"no page could be read.*apt install tesseract-ocr tesseract-ocr-por"):
        read(scanned, language="pt")
    poor = scan(picture_of(DIGITAL), hidden=[row.replace("la", "1a^") for row in ROWS])
    pages = read(bound(DIGITAL, scanned, poor)).pages
    assert [(page.read, page.retry, "apt install" in page.note) for page in pages] == [
        ("text", False, False),
        ("unread", True, True),
        ("text", True, True),
    ]


def test_a_scan_past_the_pixel_limit_is_refused(read):
    with pytest.raises(Halt, match=r"megapixels = 0\.2"):
        read(scan(picture_of(DIGITAL)), limits="megapixels = 0.2")


@pytest.mark.parametrize(
    "text",
    [
        "QUIROGA ILLANES, ANA MARÍA ........ Sí\n" * 9,
        "1.250,00 3.400,50 12 % 2019-2020\n" * 9,
        "PSD PS PCP 12 7 3\n" * 20,
    ],
)
def test_lists_and_figures_are_not_taken_for_garble(text):
    assert not is_garbled(text, read_settings(Reading, "reading"))


def test_two_readings_mend_each_other_and_invent_nothing():
    def lines(*texts):
        return [Line(text, box=(0, 30 * n, 200, 30 * n + 10), size=10) for n, text in enumerate(texts)]

    ours = lines("SEÑORA ÁVILA. — Pido la palabra.", "| SESORA ÁVILA. — Son 41 votos.", "Solo nosotros.")
    reconcile(ours, lines("SEÑORA ÁVILA. — Pido la palabra.", "SEÑORA ÁV1LA. ^ Son 47 votos. ■", "Otra cosa distinta"))
    assert [line.text for line in ours[1:]] == ["SEÑORA ÁVILA. — Son 41 votos.", "Solo nosotros."]


@needs_tesseract
@pytest.mark.parametrize(("kind", "pages", "degrees"), [("TIFF", 2, 0), ("JPEG", 1, 10), ("PNG", 1, 0)])
def test_loose_pictures_are_read_as_scans(read, kind, pages, degrees):
    image = picture_of(DIGITAL).rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    more = {"save_all": True, "append_images": [image]} if pages > 1 else {}
    image.save(file := io.BytesIO(), kind, dpi=(200, 200), **more)
    document = read(file.getvalue())
    assert [page.read for page in document.pages] == ["ocr"] * pages
    assert ratio(text_of(document), " ".join([SPEECH] * pages)) > 98


@needs_tesseract
def test_a_scan_in_another_language_or_script_names_its_model(read, monkeypatch):
    monkeypatch.setattr(tesseract, "installed_models", lambda: ["spa", "osd"])
    german = "Die Sitzung ist eröffnet und das Wort hat nun die Ministerin, die uns auf die Frage antworten wird. " * 2
    with pytest.raises(Halt, match="tesseract-ocr-deu"):
        read(scan(picture_of(pdf(lambda canvas: column(canvas, wrap(german, 60), 30, 80), size=(340, 110)))))
    image = Image.new("L", (1300, 420), "white")
    russian = "Заседание объявляется открытым, и слово для доклада предоставляется министру финансов. " * 4
    font = ImageFont.truetype(findfont("DejaVu Serif"), 34)
    ImageDraw.Draw(image).multiline_text((40, 30), "\n".join(wrap(russian, 56)), font=font, spacing=16)
    with pytest.raises(Halt, match=r"tesseract-ocr-(rus|bul)"):
        read(scan(image))


def test_tesseract_names_for_languages():
    assert tesseract.model_of("de+nl+ms+mk+he+fa+ar+zh-Hant") == "deu+nld+msa+mkd+heb+fas+ara+chi_tra"


def name_box(canvas, grey=0):
    canvas.setFillGray(grey)
    canvas.rect(29 + canvas.stringWidth("La señora "), 107, canvas.stringWidth("QUIROGA:") + 2, 13, fill=1, stroke=0)


@pytest.mark.parametrize("under", [False, True])
@pytest.mark.parametrize("cover", ["black box", "white box", "in the picture", "none"])
def test_the_wording_of_a_scan_lacks_what_is_blacked_out(read, no_tesseract, cover, under):
    painted = pdf(lambda canvas: (column(canvas, ROWS, 30, 110), name_box(canvas)), size=(340, 150))

    def draw(canvas):
        for n, row in enumerate(ROWS):
            canvas.drawString(30, 110 - 14 * n, row, mode=0 if under else 3)
        canvas.drawImage(ImageReader(picture_of(painted if cover == "in the picture" else DIGITAL)), 0, 0, 340, 150)
        if "box" in cover:
            name_box(canvas, cover == "white box")

    assert text_of(read(pdf(draw, size=(340, 150)))) == (SPEECH if cover == "none" else SPEECH.replace("QUIROGA: ", ""))


@needs_tesseract
@pytest.mark.parametrize(("colour", "shows"), [((0, 0, 0), False), ((1, 1, 0), True)])
def test_ocr_reads_under_an_annotation_only_what_shows(read, colour, shows):
    def draw(canvas):
        canvas.drawImage(ImageReader(picture_of(DIGITAL)), 0, 0, 340, 150)
        canvas.highlightAnnotation("", (74, 106, 130, 121), Color=colour)

    text = text_of(read(pdf(draw, size=(340, 150)), language="es"))
    assert ("QUIROGA" in text) == shows and "inviernos" in text


def with_inset(image):
    def draw(canvas):
        column(canvas, wrap(REPLY, 60), 60, 760)
        canvas.drawImage(ImageReader(image), 30, 500, 340, 150)
        column(canvas, wrap(REPLY, 60), 60, 480)

    return pdf(draw)


@needs_tesseract
def test_print_pasted_as_a_picture_is_read_in_its_place(read):
    text = text_of(read(with_inset(picture_of(DIGITAL))))
    assert text.startswith(REPLY) and text.endswith(REPLY)
    assert ratio(text, f"{REPLY} {SPEECH} {REPLY}") > 99


def test_only_a_picture_of_print_needs_ocr(read, no_tesseract):
    photograph = Image.effect_mandelbrot((400, 300), (-2, -1, 1, 1), 60)
    pages = read(bound(with_inset(photograph), with_inset(picture_of(DIGITAL)))).pages
    assert [(page.read, "apt install" in page.note) for page in pages] == [("text", False), ("text", True)]


@needs_tesseract
def test_numbered_pictures_are_the_pages_of_one_sitting_and_dated_ones_are_not(tmp_path):
    cover = ["CÁMARA DE DIPUTADOS", "Sesión del 5 de marzo de 2024", *ROWS]
    pages = {
        "acta 9.jpg": cover,
        "acta 10.png": wrap(REPLY, 60),
        "2024-04-01.jpg": ROWS,
        "2024-04-02.jpg": wrap(REPLY, 60),
    }
    (records := tmp_path / "records").mkdir()
    for name, rows in pages.items():
        page = pdf(lambda canvas, rows=rows: column(canvas, rows, 30, 140), size=(340, 170))
        picture_of(page).save(records / name, dpi=(200, 200))
    for _ in range(2):
        built = build(tmp_path / "out", [records], country="UY", jobs=1)
    assert [source.name for source in built.sources] == ["2024-04-01.jpg", "2024-04-02.jpg", "acta 9.cbz"]
    rows = [
        row for row in read_csv(next(tmp_path.glob("out/delivery/*interventions*.csv"))) if row["date"] == "2024-03-05"
    ]
    assert ratio(" ".join(row["text"] for row in rows[-2:]), f"{SPEECH[19:]} {REPLY[18:]}") > 98


def test_a_tall_stain_in_the_next_column_does_not_join_two_lines():
    def line(text, left, base, size):
        box = f"bbox {left} {base - size} {left + 200} {base}"
        return f"<span title='{box}; x_size {size}'><span title='{box}; x_wconf 90'>{text}</span></span>"

    page = f"<p>{line('primera', 0, 100, 9)}{line('segunda', 0, 111, 9)}{line('60.2', 400, 106, 20)}</p>"
    assert [row[0].text for row in rows_of(pieces_in(page, 1)) if not row[0].left] == ["primera", "segunda"]


def word_with(image):
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    picture = f'<p><r><drawing><blip xmlns:r="{kinds}" r:embed="a"/></drawing></r></p>'
    image.save(png := io.BytesIO(), "PNG")
    with zipfile.ZipFile(file := io.BytesIO(docx(f"<p>{run(REPLY)}</p>{picture}<p>{run('Fin.')}</p>")), "a") as archive:
        archive.writestr("word/a.png", png.getvalue())
        archive.writestr("word/_rels/document.xml.rels", f'<R><R Id="a" Type="{kinds}/image" Target="a.png"/></R>')
    return file.getvalue()


@needs_tesseract
def test_print_pasted_into_a_word_file_is_read_in_its_place(read):
    assert ratio(text_of(read(word_with(picture_of(DIGITAL)))), f"{REPLY} {SPEECH} Fin.") > 99


def test_print_in_a_word_file_that_cannot_be_read_is_reported(read, no_tesseract):
    [page] = read(word_with(picture_of(DIGITAL))).pages
    assert page.retry and "apt install" in page.note
    assert not read(word_with(Image.effect_mandelbrot((800, 600), (-2, -1, 1, 1), 60))).pages[0].note
