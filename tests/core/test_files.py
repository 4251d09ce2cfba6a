import pytest

from diaries_nb.core.files import as_csv, decode, read_csv

CAPITALS = "id,nombre\n" + "".join(f"UY{n},ALONSO MONTAÑO,M,Partido Nacional\n" for n in range(9)) + "Ángel Muñoz"
ROSTER = "nombre,apellidos\rJulián,Arce Peña\rInés,Roble Castaño\rTomás,Quiroga Núñez\r"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((ROSTER, encoding) for encoding in ("mac-roman", "cp850", "cp1252", "utf-16", "utf-16-le", "utf-8-sig")),
        *((CAPITALS, encoding) for encoding in ("mac-roman", "cp850", "cp1252")),
        ("L’home del col·legi diu: «sí» – però és tard…", "cp1252"),
        ("Marszałek: Dziękuję bardzo. Głos ma poseł Łukasz Żółć, proszę.", "cp1250"),
        ("Претседател: Благодарам. Има збор пратеникот Иван Петров.", "cp1251"),
        ("主席：各位議員，現在開始會議。請發言。", "big5"),
        ("主席：各位议员，现在讨论A和B两个方案，请发言。会议现在开始。", "gb18030"),
    ],
)
def test_text_is_read_as_people_save_it(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(("encoding", "stray"), [("utf-8", b"\xe9"), ("cp1252", b"\x81")])
def test_one_stray_byte_spoils_nothing_else(encoding, stray):
    assert decode(ROSTER.encode(encoding) + stray + b" fin").startswith(ROSTER)


def test_a_csv_holds_no_formula_and_reads_back_the_same(tmp_path):
    cells = ["=1+1", " +3", "@a", "-x", "'=a", "-", "'tis", 'a,"b"\r\nc']
    (tmp_path / "a.csv").write_bytes(as_csv([["n", "text"], *([-1, cell] for cell in cells)]).encode())
    assert [row["text"] for row in read_csv(tmp_path / "a.csv")] == cells
    assert as_csv([cells[:4]]) == "'=1+1,' +3,'@a,'-x\n"
