import io
import random
import zipfile

import pytest
from readers.made import SPEECH, column, docx, pdf, run, wrap
from reportlab.lib.pdfencrypt import StandardEncryption

from diaries_nb.core.errors import Halt


def page(canvas):
    column(canvas, wrap(SPEECH))


def zipped(name):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, "x")
    return file.getvalue()


PDF, DOCX = pdf(page, page, page), docx(f"<p>{run(SPEECH)}</p>" * 50)
BAD = {
    "empty": (b"", "empty"),
    "only white space": (b"\xef\xbb\xbf \r\n", "empty"),
    "a page with no text": (b"<html><body><img src=a.png>", "no text"),
    "blank pages": (pdf(lambda canvas: None), "no text"),
    "half a PDF": (PDF[: len(PDF) // 2], "truncated"),
    "a PDF cut in its last update": (PDF + b"9 0 obj\n<< /Le", "truncated"),
    "junk inside a PDF": (b"%PDF-1.4\nnothing\n%%EOF", "damaged"),
    "a locked PDF": (pdf(page, encrypt="secreto"), "encrypted"),
    "half a Word file": (DOCX[: len(DOCX) // 2], "truncated"),
    "broken XML": (docx("<p>"), "damaged"),
    "a locked Word file": (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    "a spreadsheet": (zipped("xl/workbook.xml"), "spreadsheet"),
    "a picture": (b"\x89PNG\r\n\x1a\n" + bytes(40), "picture"),
    "random bytes": (random.Random(1).randbytes(3000), "binary"),
}
OVER = {
    "file_mb = 0.001": [PDF],
    "pages = 2": [PDF, "uno\fdos\ftres"],
    "unzipped_mb = 0.005": [DOCX],
    "nesting = 20": [
        "<div>" * 30 + "Sí.",
        "<div>" * 200_000,
        docx("<tbl><tr><tc>" * 30 + "</tc></tr></tbl>" * 30),
        docx("<sdt>" * 500 + "</sdt>" * 500),
    ],
}


@pytest.mark.parametrize("case", BAD)
def test_bad_input_halts_with_its_cause(read, case):
    content, cause = BAD[case]
    with pytest.raises(Halt, match=cause):
        read(content)


@pytest.mark.parametrize("limit", OVER)
def test_input_past_a_limit_is_refused_with_the_limits_name(read, limit):
    for content in OVER[limit]:
        with pytest.raises(Halt, match=limit):
            read(content, limits=limit)


def test_an_error_page_saved_as_a_pdf_is_named_for_what_it_is(read):
    with pytest.raises(Halt, match="named as a PDF but holds a web page"):
        read("<html><h1>404</h1>", "sitting.PDF")


def test_the_bytes_decide_the_format_and_not_the_name(read):
    assert [read(content, "sitting.doc").format for content in (PDF, DOCX, "<p>Sí.", "Sí < no.")] == [
        "pdf",
        "docx",
        "html",
        "txt",
    ]


def test_a_pdf_that_only_forbids_editing_is_read(read):
    assert read(pdf(page, encrypt=StandardEncryption("", "dueño", canModify=0))).lines[0].text == wrap(SPEECH)[0]


def test_a_record_cannot_bring_in_a_local_file(read, tmp_path):
    (secret := tmp_path / "secret.txt").write_text("contraseña", encoding="utf-8")
    prologue = f'<!DOCTYPE document [<!ENTITY x SYSTEM "{secret.as_uri()}">]>'
    with pytest.raises(Halt, match="embedded"):
        read(docx(f"<p>{run('&x;')}</p>", prologue))
    document = read(f'<html><iframe src="{secret.as_uri()}"></iframe><p>Sí.')
    assert [line.text for line in document.lines] == ["Sí."]


@pytest.mark.parametrize("content", [PDF, DOCX], ids=["pdf", "docx"])
def test_random_damage_gives_lines_or_a_halt(read, content):
    chance, halts = random.Random(7), 0
    for _ in range(25):
        damaged = bytearray(content)
        for _ in range(6):
            damaged[chance.randrange(8, len(damaged))] = chance.randrange(256)
        try:
            assert read(bytes(damaged)).lines
        except Halt:
            halts += 1
    assert halts
