"""From the name in a mark to a person, or to nobody."""

import pytest
from speakers.invented import ids, member, speakers

from diaries_nb.corpus.model.people import Member

OTHERS = "Hugo Nieto, Eva Parra, Saúl Rivas y Olga Zamora."


@pytest.mark.parametrize(
    ("mark", "name"),
    [
        ("SEÑOR ÁVILA", "Óscar Ávila Luna"),
        ("SEÑORA ÁVILA", "Úrsula Ávila Luna"),
        ("Sra. Ávila (Ú. E.)", "Úrsula Elena Ávila"),
        ("El señor ÁVILA LUNA, Óscar (UV)", "Óscar Ávila Luna"),
        ("LA ASAMBLEÍSTA ÁVILA LUNA ÚRSULA", "Úrsula Ávila Luna"),
        ("La diputada Úrsula Ávila Luna", "Ávila Luna Úrsula"),
        ("El diputado Xiomar Ortiz Luna", "Ortiz Luna Xiomar"),
        ("La diputada Ma. Elena Ávila", "María Elena Ávila Luna"),
        ("La señora ÁVILA RUIZ-OLMOS", "Eva|Ávila Ruiz Olmos"),
        ("La señora ÁVILA RUIZOLMOS", "Eva|Ávila Ruiz-Olmos"),
        ("El señor DE LA PEÑA LUNA", "Blas|Peña y Luna"),
        ("El señor QUIN TANILLA", "Blas Quintanilla"),
        ("La diputada Eva Ávila de Olmos", "Eva Ávila Luna"),
        ("La diputada Eva de Olmos", "Eva Ávila de Olmos"),
        ("La señora ÁVILA LUNA DE OLMOS", "Eva Ávila Luna"),
        ("SEÑOR QUINTANA ROCA", "Blas QUINTANA"),
        ("SEÑOR QUIROS", "Blas Quiroz"),
        ("SEÑOR QU1NTANA", "Blas Quintana"),
        ("El diputado Blas Muñiz", "Blas MUIZ"),
    ],
)
def test_a_name_is_linked_in_its_printed_forms(mark, name):
    assert ids([f"{mark}> Sí."], [name, "Hugo Nieto Parra"]) == [name.replace("|", " ")]


@pytest.mark.parametrize(
    ("mark", "name"),
    [
        ("El diputado Mario Ávila Luna", "María Ávila Luna"),
        ("El diputado Blas Ávila Soto", "Blas Ávila Luna"),
        ("El diputado Blas Ávila Jr.", "Blas Ávila"),
        ("El diputado Blas Ávila (hijo)", "Blas Ávila"),
        ("SEÑOR ÁVILA (don Óscar)", "Blas Ávila"),
        ("SEÑORA ÁVILA", "Blas Ávila"),
        ("El señor LUNA ÁVILA", "Blas|Ávila Luna"),
        ("El señor ÁVILA LUNA-SOTO", "Blas|Ávila-Olmos Luna"),
        ("El señor ÁVILA LUNA-SOTO", "Blas|Ávila Luna"),
        ("SEÑOR GARCÍA", "Blas|Ávila García"),
        ("SEÑOR HERNÁNDEZ", "Blas Fernández"),
        ("El señor ÁVILA (ministro de Obras)", "Blas Ávila"),
    ],
)
def test_a_namesake_is_not_linked(mark, name):
    assert ids([f"{mark}> Sí."], [name]) == [""]


def test_parliamentary_and_civil_names():
    civil = {"first_name": "Rui Álvaro", "last_name": "de Matos Brito Seabra"}
    roster = [Member("PT1", "Zeca Seabra", **civil), "Rui Brito"]
    marks = ["Zeca Seabra", "Rui Álvaro de Matos Brito Seabra", "Rui Brito", "Álvaro Matos"]
    assert ids([f"O Sr. {mark} (PV)> Sim." for mark in marks], roster, "pt") == ["PT1", "PT1", "Rui Brito", ""]


NORTH = member("Blas Arce", party="Unión del Valle", district="Salta")
SOUTH = member("Óscar Arce", party="Frente Azul", district="Río Claro")


@pytest.mark.parametrize(
    ("record", "method"),
    [
        (["Sr. Arce (Río Claro)> Sí."], "district"),
        (["Sr. Arce (FA)> Sí."], "party"),
        (
            ["PRESIDENTE> Gracias, diputado Blas Arce. Tiene la palabra el diputado Óscar Arce.", "Sr. Arce> Sí."],
            "call",
        ),
        (["PRESIDENTE> Tiene la palabra el señor diputado por Río Claro.", "Sr. Arce> Sí."], "call"),
        ([f"Asisten: Óscar Arce, {OTHERS}", "Con licencia: Blas Arce.", "Sr. Arce> Sí."], "roll-call"),
    ],
)
def test_homonyms_are_told_apart(record, method):
    found = speakers(record, [NORTH, SOUTH])[-1]
    assert (found.id_dep, found.method) == ("Óscar Arce", method)


def test_siblings_are_told_apart_by_sex_with_or_without_a_roster():
    record = ["EL H. ARCE LUNA> Sí.", "LA H. ARCE LUNA> No."] * 2
    assert ids(record, ["Blas Arce Luna", "Águeda Arce Luna"])[:2] == ["Blas Arce Luna", "Águeda Arce Luna"]
    his, hers, *_ = ids(record, None)
    assert his and hers and his != hers


def test_a_substitute_and_the_member_replaced_are_told_apart_by_mandate():
    roster = [member("Blas Arce", end_date="2020-01-31"), member("Óscar Arce", start_date="2020-02-01")]
    assert ids(["SEÑOR ARCE> Sí."], roster) == ["Óscar Arce"]


def test_two_namesakes_in_one_debate_each_keep_their_words():
    record = [
        *(
            "PRESIDENTE> Tiene la palabra don Blas Arce.",
            "SEÑOR ARCE> Uno.",
            "PRESIDENTE> Silencio.",
            "SEÑOR ARCE> Dos.",
        ),
        *("PRESIDENTE> Tiene la palabra don Óscar Arce.", "SEÑOR ARCE> Tres."),
        *("PRESIDENTE> Tiene la palabra el señor diputado.", "SEÑOR ARCE> Cuatro."),
    ]
    found = speakers(record, [NORTH, SOUTH])[1::2]
    assert [row.id_dep for row in found] == ["Blas Arce", "Blas Arce", "Óscar Arce", ""]
    assert (found[-1].flags, found[-1].candidates) == (["tie"], ["Blas Arce", "Óscar Arce"])


@pytest.mark.parametrize(
    "mark",
    ["El diputado Blas Arce, en respuesta a la diputada Eva Parra", "El diputado Blas Arce (dirigiéndose a Eva Parra)"],
)
def test_the_addressee_in_a_mark_is_not_credited(mark):
    assert ids([f"{mark}> Sí."], ["Eva Parra", "Blas Arce"]) == ["Blas Arce"]


@pytest.mark.parametrize(
    "before", [f"Asisten: Óscar Arce, {OTHERS}", "PRESIDENTE> Tiene la palabra el señor Óscar Arce."]
)
def test_a_member_missing_from_the_roster_is_named_and_not_given_to_a_namesake(before):
    found = speakers([before, "SEÑOR ARCE> Sí."], ["Blas Arce"])[-1]
    assert (found.id_dep, found.speaker_name, found.flags) == ("", "Óscar Arce", ["unlinked"])


def test_a_second_surname_that_the_roster_lacks_is_learnt_from_the_attendance_list():
    record = [f"Asisten: Blas Arce, Óscar Arce Luna, Luis Arce Soto, {OTHERS}"]
    record += [f"SEÑOR {name}> Sí." for name in ("ARCE", "ARCE LUNA", "ARCE SOTO")]
    assert ids(record, ["Blas Arce", "Óscar Arce"]) == ["Blas Arce", "Óscar Arce", ""]


def test_a_wrong_given_name_is_linked_only_if_the_chair_called_the_right_one():
    mark, roster = "La diputada María Elena Arce Luna> Sí.", ["Águeda Elena Arce Luna"]
    assert ids([mark], roster) == [""]
    assert ids(["PRESIDENTE> Tiene la palabra la diputada Águeda Elena Arce Luna.", mark], roster)[1] == roster[0]


def test_the_only_bearer_is_linked_outside_the_mandate_and_flagged_but_not_from_another_era():
    roster = [member("Blas Arce", end_date="2019-01-01"), member("Hugo Nieto", end_date="1950-01-01")]
    found = speakers(["SEÑOR ARCE> Sí.", "SEÑOR NIETO> No."], roster)
    assert [(row.id_dep, row.flags) for row in found] == [("Blas Arce", ["outside-mandate"]), ("", ["unlinked"])]


def test_an_absent_speaker_is_flagged_and_not_linked_if_the_chair_called_another():
    roll, roster = [f"Asisten: Luis Soto, {OTHERS}", "Faltan: Blas Arce."], ["Blas Arce", "Eva Parra"]
    late = speakers([*roll, "DIP. BLAS ARCE> Sí."], roster)[-1]
    assert (late.id_dep, late.flags) == ("Blas Arce", ["absent"])
    doubted = speakers([*roll, "PRESIDENTE> Tiene la palabra la diputada Eva Parra.", "DIP. BLAS ARCE> Sí."], roster)[
        -1
    ]
    assert (doubted.id_dep, doubted.flags, doubted.candidates) == ("", ["absent"], ["Blas Arce"])


def test_a_witness_without_a_party_is_a_guest_and_no_member():
    record = [f"O SR. {name} (PV - SC)> Sim." for name in ("RUI BRITO", "NUNO MATOS", "TIAGO PIRES")]
    found = speakers([*record, "O SR. VASCO NEVES> Juro."], None, "pt")
    assert [(bool(row.id_dep), row.role) for row in found] == [(True, "member")] * 3 + [(False, "guest")]
    assert found[-1].speaker_name == "VASCO NEVES"


@pytest.mark.parametrize(("title", "name", "sex"), [("SEÑORA", "Águeda Arce", "F"), ("SEÑOR", "Óscar Arce", "M")])
def test_a_rosters_wrong_sex_yields_to_title_and_given_name_together(title, name, sex):
    (found,) = speakers([f"{title} ARCE> Sí."], [member(name, sex="M" if sex == "F" else "F")])
    assert (found.id_dep, found.sex, found.sex_source) == (name, sex, "title")


@pytest.mark.parametrize(
    ("record", "found"),
    [
        (["El señor MARTÍN QUIROGA> Sí.", "El señor ARCE LUNA> Sí.", "El señor OLMOS PAZ> Sí."], "Hugo Martín"),
        (["Pregunta de don Óscar Arce Luna.", "El señor ARCE LUNA> Sí."], "Óscar Arce"),
        (["Pregunta de don Hugo Olmos Luna.", "El señor OLMOS LUNA> Sí."], ""),
        (["El señor ARCE LUNA> Sí."], ""),
        (["El señor MINISTRO DE OBRAS (Zubialde Paz)> Sí."], "Blas Zubialde"),
        (["El señor MINISTRO DE OBRAS (García Paz)> Sí."], ""),
    ],
)
def test_two_surnames_against_a_roster_with_one(record, found):
    roster = ["Hugo|Martín", "Blas|Arce", "Óscar|Arce", "Blas|Olmos", "Blas|Zubialde", "Blas|García"]
    assert ids(record, roster)[0] == found


@pytest.mark.parametrize(
    ("record", "found"),
    [
        (["O SR. SEABRA (PV - BA)> Sim."], ""),
        (["O SR. CARLOS SEABRA (PV - BA)> Sim."], ""),
        (["O SR. JOÃO CARLOS SEABRA (PV - BA)> Sim."], "BR1"),
        (["O SR. PRESIDENTE> Tem a palavra o Deputado João Carlos Seabra.", "O SR. SEABRA (PV - BA)> Sim."], "BR1"),
    ],
)
def test_a_part_of_a_parliamentary_name_may_be_a_missing_members(record, found):
    assert ids(record, [Member("BR1", "João Carlos Seabra", "João Carlos", "Matos Seabra")], "pt")[-1] == found
