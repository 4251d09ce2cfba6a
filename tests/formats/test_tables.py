import datetime
import zipfile

import openpyxl
import pytest

from diaries_nb.core.errors import Halt
from diaries_nb.core.files import as_csv
from diaries_nb.formats.tables import read_table

KNOWN = ["nombre", "region"]
ROWS = [{"nombre": "Peña, Inés", "region": "Río Sur"}, {"nombre": "Abel Roca", "region": ""}]


def read(tmp_path, content, known=KNOWN):
    path = tmp_path / "table.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_table(path, known)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(("separator", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r"), ("|", "\n")])
def test_any_separator_and_encoding_under_a_title(tmp_path, encoding, separator, end):
    text = 'Padrón, año 2024\n\n¦ NOMBRE ¦Región¦\n¦"Peña, Inés" ¦ Río Sur¦\n¦¦¦\n¦Abel Roca\n'
    table = read(tmp_path, text.replace("¦", separator).replace("\n", end).encode(encoding))
    assert table.rows == ROWS
    assert [row.line for row in table.rows] == [4, 6]


def test_the_commas_of_a_single_column_are_text(tmp_path):
    assert read(tmp_path, "Nombre\nPeña, Inés\n").rows == [{"nombre": "Peña, Inés"}]


def test_sheets_with_the_same_header_are_one_table_of_text(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    for title, row in (("a", ["Inés", 7.0]), ("b", ["Abel", datetime.datetime(2024, 3, 5)])):
        sheet = book.create_sheet(title)
        for cells in (["Title"], [], ["Nombre", "Región"], row):
            sheet.append(cells)
    book.save(tmp_path / "t.xlsx")
    rows = read_table(tmp_path / "t.xlsx", KNOWN).rows
    assert [(row.line, row["region"]) for row in rows] == [(4, "7"), (4, "2024-03-05")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('nombre,region\nAbel,Sur\n"Inés,Norte\nBlas,Sur\n', "line 3: a quotation mark"),
        ("nombre,region\nPeña, Inés,Sur\n", "line 2 has more cells"),
        (b"%PDF-1.4 ...", "not a table"),
        (b"PK\x03\x04 cut short", "spreadsheet"),
    ],
)
def test_damage_is_named(tmp_path, content, cause):
    with pytest.raises(Halt, match=cause):
        read(tmp_path, content)


def test_a_small_file_that_spans_a_huge_sheet_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["BZ1000000"] = "nombre", "stray"
    book.save(tmp_path / "far.xlsx")
    cell = '<table:table-cell table:number-columns-repeated="90" office:value-type="string"/>'
    with zipfile.ZipFile(tmp_path / "far.ods", "w") as archive:
        archive.writestr("content.xml", f'<table:table-row table:number-rows-repeated="1000000">{cell}')
    for name in ("far.xlsx", "far.ods"):
        with pytest.raises(Halt, match="table_mb"):
            read_table(tmp_path / name, KNOWN)


def test_formulas_are_written_as_text_and_read_back(tmp_path):
    cells = ["=1+1", "'=quoted", "-", "@x", "'tis"]
    text = as_csv([["nombre", "region"], *([cell, "x"] for cell in cells)])
    assert "\n=" not in text and "\n@" not in text
    assert [row["nombre"] for row in read(tmp_path, text).rows] == cells
