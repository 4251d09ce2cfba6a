import time

import openpyxl
from python_calamine import CalamineWorkbook

from diaries_nb.formats.xlsx import CELL_LENGTH, Sheet, pieces, write_xlsx

ODD = ["=SUM(A1:A2)", "+34", "-1", "@mesa", "<b>Sí</b> & no", "007", " dos\nlíneas ", "_x0041_", "a\x01b", "😀"]


def read(path):
    with CalamineWorkbook.from_path(path) as book:
        return {name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names}


def test_text_stays_text_and_numbers_numbers(tmp_path):
    sheet = Sheet(["n", "text"], list(enumerate(ODD)), widths={"text": 40}, choices={"n": ["sí", "no"]})
    write_xlsx(tmp_path / "a.xlsx", {"a & b": sheet})
    assert read(tmp_path / "a.xlsx") == {"a & b": [["n", "text"], *map(list, enumerate(ODD))]}
    other = openpyxl.load_workbook(tmp_path / "a.xlsx").active
    assert {cell.data_type for cell in other["B"]} == {"s"}
    assert other["B2"].quotePrefix
    assert other.data_validations.dataValidation[0].formula1 == '"sí,no"'


def test_the_clock_leaves_no_trace(tmp_path, monkeypatch):
    write_xlsx(tmp_path / "a.xlsx", {"s": Sheet(["a"], [["x"]])})
    monkeypatch.setattr(time, "time", lambda: 2e9)
    write_xlsx(tmp_path / "b.xlsx", {"s": Sheet(["a"], [["x"]])})
    assert (tmp_path / "a.xlsx").read_bytes() == (tmp_path / "b.xlsx").read_bytes()


def test_pieces_fit_a_cell_and_lose_nothing():
    for text in ("palabra " * 9000, "😀" * 20_000, "x" * CELL_LENGTH, ""):
        assert "".join(pieces(text)) == text
        assert all(len(part.encode("utf-16-le")) <= 2 * CELL_LENGTH for part in pieces(text))


def test_a_cell_that_is_too_long_says_so(tmp_path):
    write_xlsx(tmp_path / "a.xlsx", {"s": Sheet(["a"], [["x" * 40_000]])})
    cell = read(tmp_path / "a.xlsx")["s"][1][0]
    assert len(cell) <= CELL_LENGTH
    assert cell.endswith(f"{40_000 - cell.count('x')} more characters]")


def test_rows_go_on_in_another_sheet(tmp_path):
    sheets = {"s": Sheet(["a"], ([n] for n in range(4))), "empty": Sheet(["b"], [])}
    write_xlsx(tmp_path / "a.xlsx", sheets, rows_per_sheet=3)
    assert read(tmp_path / "a.xlsx") == {"s": [["a"], [0], [1]], "s 2": [["a"], [2], [3]], "empty": [["b"]]}
