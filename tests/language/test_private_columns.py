import random

import pytest

from diaries_nb.language.privacy import judge_for, mask_text

FURNITURE = "CÁMARA DE LA ISLA\nRedactor de la sesión ordinaria del 3 de mayo de 2024\n{}"
OPENING = "DIP. PAZ: Doy lectura.\nAnexo del proyecto de ley, con lotes y cédulas\nLEY DE TIERRAS"
CLOSING = "PRESIDENTA: Se aprueba el informe con un presupuesto de 7654321 y la Ley 23456 de este año."


def numbers_in_text(text):
    return {detail.key for detail in judge_for("es+pt").private(text)}


def dotted(number):
    return f"{number:,}".replace(",", ".")


CELLS = {
    "N°": lambda rng, row: str(row),
    "Nombre": lambda rng, row: " ".join(rng.sample(["Ana", "Luis", "Quispe", "de la Roca", "Paz", "Mamani"], 3)),
    "Comunidad": lambda rng, row: rng.choice(["Villa Alta", "Peñas", "Santa Rosa"]),
    "C.I.": lambda rng, row: f"{rng.randrange(700_000, 12_000_000)}{rng.choice(['', '', ' LP', '-1B'])}",
    "Cédula de identidad": lambda rng, row: dotted(rng.randrange(1_000_000, 9_000_000)),
    "DNI": lambda rng, row: str(rng.randrange(10_000_000, 90_000_000)),
    "Lote": lambda rng, row: str(rng.randrange(10_000, 99_999)),
    "Superficie": lambda rng, row: f"{dotted(rng.randrange(200, 20_000))},{rng.randrange(10, 99)}",
    "Monto": lambda rng, row: dotted(rng.randrange(100_000, 3_000_000)),
    "Aporte": lambda rng, row: str(rng.randrange(1_000, 9_000) * 1000),
}
LABELS = ("C.I.", "Cédula de identidad", "DNI")
HEADERS = [
    ("N°", "Nombre", "C.I."),
    ("C.I.", "Nombre", "Lote"),
    ("N°", "Nombre", "C.I.", "Lote", "Superficie"),
    ("N°", "Lote", "Nombre", "DNI", "Monto"),
    ("Nombre", "Cédula de identidad", "Comunidad", "Lote"),
    ("N°", "Nombre", "Monto", "C.I."),
    ("N°", "Nombre", "Cédula de identidad", "Monto"),
    ("Nombre", "DNI", "Aporte"),
    ("N°", "Nombre", "Cédula de identidad", "Lote", "Monto"),
    ("Nombre", "DNI", "Nombre", "DNI"),
]


def annex(header, between, rows, repeat_header=False, blanks=False):
    """An invented table, the same with its identity numbers masked, as lines."""
    rng = random.Random(7)
    printed, wanted = [between.join(header)], [between.join(header)]
    for row in range(1, rows + 1):
        cells = [(name, CELLS[name](rng, row)) for name in header if not (blanks and row % 17 == 0 and name in LABELS)]
        printed.append(between.join(cell for _, cell in cells))
        wanted.append(between.join(mask_text(f"CI {cell}")[3:] if name in LABELS else cell for name, cell in cells))
        if row % 25 == 0:
            for lines in (printed, wanted):
                lines += [FURNITURE.format(row), *printed[:repeat_header]]
    return ("\n".join([OPENING, *lines, CLOSING]) for lines in (printed, wanted))


@pytest.mark.parametrize("between", [" ", "\n"], ids=["a row a line", "a cell a line"])
@pytest.mark.parametrize("header", HEADERS, ids=" ".join)
@pytest.mark.parametrize("options", [{"rows": 3}, {"rows": 120}, {"rows": 60, "repeat_header": True}], ids=str)
def test_only_the_column_under_the_label_is_masked(header, between, options):
    printed, wanted = annex(header, between, **options)
    assert mask_text(printed, numbers_in_text(printed)) == wanted


def test_an_empty_cell_does_not_shift_the_columns():
    printed, wanted = annex(("N°", "Nombre", "C.I.", "Monto"), "\n", 80, blanks=True)
    assert mask_text(printed, numbers_in_text(printed)) == wanted


def test_a_list_announced_by_one_label():
    text = "Sus cédulas de identidad son las siguientes: Ana Paz, 4567891; Luis Roca, 5678912; y Eva Mar, 6789123."
    assert numbers_in_text(text) == {"4567891", "5678912", "6789123"}


@pytest.mark.parametrize(
    "text",
    [
        "Nadie tiene pasaporte en esa zona.\nPeñas 123456\nVilla Alta 234567",
        "DIP. ANA PAZ\nPeñas 123456\nVilla Alta 234567",
        "El DNI lo han renovado este año apenas 512.345.",
        "A la Comisión de Seguridad Social\nCarpeta 1234567",
        "Hablemos del DNI: hay 512.345 niños que no lo tienen.",
    ],
)
def test_a_label_in_a_sentence_opens_no_table(text):
    assert not numbers_in_text(text)


@pytest.mark.parametrize(
    "header",
    [
        "N°\nNombre\nCédula de\nIdentidad\nLote",
        "Nombre y apellidos DNI y lote",
        "NOMBRE NRO. DE CARNET LOTE",
        "Nome CPF Lote",
        "[N* [Nombre [C.L. ¡Lote",
    ],
)
def test_headers_as_they_are_printed(header):
    assert numbers_in_text(f"{header}\nAna Paz 4500100 7\nLuis Roca 4500200 8") == {"4500100", "4500200"}


def test_a_table_of_sums_that_follows_is_left_alone():
    text = "Nombre C.I.\nAna Paz 4567891\nLuis Roca 5678912\nObra Monto\nPuente 1.250.310\nEscuela 980.450"
    assert numbers_in_text(text) == {"4567891", "5678912"}


PROSE = "y así sigue el debate " * 12


@pytest.mark.parametrize(
    "text",
    [
        f"Nombre C.I. Monto\nAna Paz 4567891 12.500\n{PROSE * 20}\nLuis Roca 5678912 13.510",
        f"Nombre\nCédula\nNotas\nAna Paz\n4567891\n{PROSE}\nLuis Roca\n5678912\n{PROSE}",
        f"Nombre Cédula de Notas\nidentidad\nEs {PROSE}\nAna Paz 4567891 {PROSE}\nRoca\n5678912 {PROSE}",
        "Beneficiario Documento Domicilio\nAna Paz 4.567.891 Calle Uno\nLuis Roca 5.678.912 Calle Dos",
    ],
    ids=["debate between rows", "remarks in a cell", "remarks beside the row", "a vague heading"],
)
def test_rows_are_found_across_prose_and_under_a_vague_heading(text):
    assert numbers_in_text(text) == {"4567891", "5678912"}


@pytest.mark.parametrize(
    "later", ["apenas 1234567.", "\nPeñas 12.345", "\nMunicipio Habitantes\nPeñas 1234567", "\nLey 1234567"]
)
def test_other_numbers_after_a_table_stay(later):
    assert numbers_in_text(f"Nombre C.I.\nAna Paz 4567891\n{PROSE}{later}") == {"4567891"}


def test_a_column_of_documents_with_short_numbers_stays():
    assert not numbers_in_text("Asunto Documento\nInforme anual 123456\nMemoria 123457")
