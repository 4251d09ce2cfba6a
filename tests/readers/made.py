"""Invented records in each format."""

import io
import textwrap
import zipfile

import pypdfium2 as pdfium
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

SPEECH = (
    "La señora QUIROGA: El puente que une las dos orillas del valle se cae cada año con las lluvias, y arreglarlo "
    "cuesta ya más que levantar uno nuevo. Los vecinos de la ribera llevan tres inviernos cruzando en barca para ir a "
    "la escuela y al mercado, de modo que pido a la cámara que vote hoy la partida y no la deje para otra sesión."
)
REPLY = (
    "El señor ILLANES: Nadie discute que haga falta, pero el informe de la comisión no dice de dónde saldrá el dinero "
    "ni quién hará la obra. Mientras no tengamos esas dos respuestas por escrito, mi bancada prefiere esperar a que el "
    "ministerio mande los planos y el presupuesto que nos prometió en la primavera del año pasado."
)


def wrap(text, width=46):
    return textwrap.wrap(text, width)


def pdf(*pages, size=(595, 842), **options):
    """A PDF with a page for each function, which draws on its canvas."""
    canvas = Canvas(file := io.BytesIO(), size, invariant=1, **options)
    for draw in pages:
        canvas.setFont("Times-Roman", 11)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def column(canvas, rows, x=60, top=740):
    for n, row in enumerate(rows):
        canvas.drawString(x, top - 14 * n, row)


def picture_of(content, dpi=200):
    return pdfium.PdfDocument(content)[0].render(scale=dpi / 72, grayscale=True).to_pil().copy()


def scan(image, dpi=200, hidden=()):
    """A PDF of one picture, with rows of invisible text over it as OCR programs leave them."""
    size = (image.width * 72 / dpi, image.height * 72 / dpi)

    def draw(canvas):
        canvas.drawImage(ImageReader(image), 0, 0, *size)
        for n, row in enumerate(hidden):
            canvas.drawString(30, size[1] - 40 - 14 * n, row, mode=3)

    return pdf(draw, size=size)


def bound(*contents):
    volume = pdfium.PdfDocument.new()
    for content in contents:
        volume.import_pages(pdfium.PdfDocument(content))
    volume.save(file := io.BytesIO())
    return file.getvalue()


NAMESPACES = (
    'xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def docx(body, prologue="", **parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f"{prologue}<document {NAMESPACES}><body>{body}</body></document>")
        for name, content in parts.items():
            archive.writestr(f"word/{name}.xml", f"<part {NAMESPACES}>{content}</part>")
    return file.getvalue()


def run(text, properties=""):
    return f"<r><rPr>{properties}</rPr><t>{text}</t></r>"
