from dataclasses import replace
from pathlib import Path

import pytest
from private_details import measure

from diaries_nb.core.files import write_file
from diaries_nb.language.pack import pack_for
from diaries_nb.language.privacy import judge_for, mask_text, masked

MASKED = [
    "con C.I. «4567891» LP.",
    "con C.I. N° «4.567.891-1B», vecina",
    "CI: «4567891»",
    "CI«4567891»",
    "CI-«4567891»",
    "c.i. «4567891»",
    "C. I. Nro. «45678»",
    "C.I. «4 567 891» y su hija",
    "(C.I. «4567000»)",
    "C.I.\n«4567891»",
    "titular de la cédula de identidad número «V-12.345.678».",
    "CÉDULA DE IDENTIDAD Nº «1.234.567-8»",
    "cédula de identidad personal No. «8-123-456»",
    "cédula de identidad y electoral núm. «001-1234567-8»",
    "cédula de ciudadanía «1.020.345.678» de Tunja",
    "cedula «001-010190-0001A»",
    "C.C. No. «79.123.456»",
    "carnet de identidad «4567891»",
    "D.N.I. «12.345.678-Z»",
    "documento nacional de identidad n.º «12345678»",
    "Documento Nacional de Identidad (DNI) «12345678»",
    "mi DNI es el «12345678»",
    "dni «12345678»",
    "NIE «X-1234567-L»",
    "NIF «123456789»",
    "CURP «PALA800101MDFZNN09»",
    "RFC «PALA800101AB1»",
    "RUT «12.345.678-k»",
    "RUN N° «9876543-2»",
    "CPF/MF sob o nº «123.456.789-09»",
    "RG nº «12.345.678-X» SSP/SP",
    "CPF «123.456.789.09»",
    "Nro. de documento «12345678»",
    "RG «MG-12.345.678»",
    "DPI «1234 56789 0101» de Quiché",
    "DUI «01234567-8»",
    "B.I. n.º «000123456LA041»",
    "cartão de cidadão n.º «12345678 9 ZZ4»",
    "pasaporte «AAB123456»",
    "passaport número «PA123456»",
    "CUIL «27-12345678-4»",
    "credencial cívica BAA «12345»",
    "las C.I. «4567891» LP, «5678912» SC; «678912» y «6.789.123» en 2024",
    "os CPFs «12345678909» e «98765432100»",
    "C.I. «4567891», 250.000 bolivianos",
    "C.I. «4567891» 125.430",
    "C.I. «4567891», lote 20481",
    "C.C. «79'123.456» y cédula «1’020.345.678»",
    "Ci «4567891», ci: «4567892», C/I «4567893», L.E. «4567894»",
    'C.I. "«4567891»", DNI [«12345678»], DNI № «12345679»',
    "C.I. «4. 567. 891» y C.I. «4.567.\n892-1» y C.I. «4\u00a0567\u00a0893»",
    "identidad No. «0801 1990 12345», cédula «1 1234 5678», CPF «123 456 789 09»",
    "NIE «x1234567»l, CURP PALA «800101» MDFZNN09",
    "pasaporte español número «PAA123456»",
    "cédula de identidad boliviana «4567891» y cédula expedida en La Paz N° «5678912»",
    "la cédula de la señora Ana Paz es la «4567891».",
    "titular del documento «12.345.678», Doc. «12345679», Documento Único N° «12345670»",
    "número de la Seguridad Social «281234567840»",
    "Ana Paz, C.I. «4567891»;\n- Luis de la Roca, «5678912» y Eva Mar («6789123»); Lote Norte 1234567",
    "C.L. N* «4567891», C.1. N” «5678912», Cl «6789123», D.N.l. «12345678»",
    "Llamen a Ana Paz al «099 123 456»; su tarjeta es «4111 1111 1111 1111».",
    "Nombre;DNI;Importe\nAna;«12345678»;1500,50\nLuis;«23456789»;12500,00\nEva;«34567890»;2300\nTotal: 1.234.567",
    "nombre,cedula,edad\nana,«7340001»,45\nluis,«7340002»,51",
    "cartão do cidadão «12345678»",
    "sin rótulo: «12345678-Z», «12.345.678-Z», «X-1234567-L», «20-12345678-3», «V-12.345.678»",
    "sin rótulo: «PALA800101MDFZNN09», «123.456.789-09», «12.345.678-5», «12345678Z», «Y1234567X»",
]
KEPT = [
    "C.1. 12.345 obras",
    "La Ley 20.481 de 2024 destina Bs 1.250.000 al lote 4567891.",
    "Proyecto de Ley N° 248/2023-2024, artículo 12345, expediente 122/000045.",
    "El pasaporte 12.500 pesos, y la cédula $ 10.250.",
    "Entregaron el DNI a 45.678 personas y un pasaporte de 125.000.",
    "El DNI 2030 y la Real Cédula de 1778.",
    "la cédula 12/2023-2024 y el carnet 01.02.2024",
    "CIFRA 4567891, ASÍ 4567891, DECI 4567891, le 45678",
    "Cédulas: 45.678 entregadas. La cuenta corriente tiene 1.234.567.",
    "identidad 2020-2025",
    "RUT 1.234.567,50",
    "el documento 123456, el documento 1234/567890 y el documento de 1.234.567 palabras",
    "la identidad de género, según el expediente número 1234567",
    "El DNI beneficia 1.234.567 niños.",
]


@pytest.mark.parametrize("marked", MASKED)
def test_the_number_goes_and_nothing_else(marked):
    parts = marked.replace("»", "«").split("«")
    assert mask_text("".join(parts)) == "[ID]".join(parts[::2])


@pytest.mark.parametrize("text", KEPT)
def test_amounts_years_and_bill_numbers_stay(text):
    assert mask_text(text) == text


def test_a_known_number_is_masked_however_it_is_punctuated():
    assert mask_text("Ana 4.567.891 y 4567891 sin 14567891", {"4567891"}) == "Ana [ID] y [ID] sin 14567891"


def test_precision_and_recall_on_invented_texts():
    precision, recall, wrong = measure()
    assert min(precision, recall) >= 0.99, wrong


def test_with_no_pack_only_what_needs_no_label_is_masked():
    text = "Pisze jan@example.org, konto PL61 1090 1014 0000 0712 1981 2874, +48 512 345 678, druk 1234567."
    assert mask_text(text, language="pl") == "Pisze [ID], konto [ID], [ID], druk 1234567."


def test_an_amount_with_the_digits_of_a_card_stays():
    assert mask_text("C.I. 10.222 y 10.222 millones", {"10222"}) == "C.I. [ID] y 10.222 millones"


def test_masking_twice_changes_nothing_more():
    once = mask_text(" ".join(text for text in MASKED if "\n" not in text).replace("«", "").replace("»", ""))
    assert mask_text(once) == once


@pytest.mark.parametrize("line", Path(__file__).with_name("private_sentences.txt").read_text("utf-8").splitlines())
def test_invented_sentences_in_nine_languages_both_ways(line):
    language, parts = line[:2], line[3:].replace("»", "«").split("«")
    country = "UY" if "099" in line else {"en": "GB", "ca": "ES", "gl": "ES"}.get(language, language.upper())
    text, judge = "".join(parts), replace(judge_for(language), country=country)
    assert masked(text, judge.private(text)) == "[ID]".join(parts[::2])


def test_a_known_number_grouped_by_spaces_is_found_beside_another_cell():
    assert mask_text("Ana 4 567 891 101 Peñas", {"4567891"}) == "Ana [ID] Peñas"


def test_the_addresses_in_a_table_of_persons_go_with_their_cards():
    table = "Nombre C.I. Domicilio\nAna Paz 4567891 Calle Uno 12\nluego siguen las obras de la calle Dos 34"
    assert mask_text(table) == table.replace("4567891 Calle Uno 12", "[ID] [ID]")


def test_a_users_label_works_when_its_accents_were_saved_apart(tmp_path):
    write_file(tmp_path / "packs/es.yaml", "privacy:\n  identity: ficha u\u0301nica\n")
    judge = replace(judge_for("es"), pack=pack_for("es", tmp_path))
    assert [detail.key for detail in judge.private("con ficha única 456789")] == ["456789"]
