"""Roll calls, and the roster that is built from them and from the marks."""

import random

import pytest
from speakers.invented import DAY, paragraph, speakers

from diaries_nb.corpus.deputies import roster_from
from diaries_nb.corpus.model.people import Sighting
from diaries_nb.corpus.record import Record
from diaries_nb.corpus.speakers.roll_calls import read_roll_calls
from diaries_nb.language.names import given_first

PRESENT = ["Blas Arce Luna", "Águeda de la Vega", "Óscar Nieto Paz", "Eva Parra Ríos", "Hugo Soto Roca"]
ABSENT = ["Úrsula Zamora Gil"]
INVERTED = ["Arce Luna, Blas", "de la Vega, Águeda", "Nieto Paz, Óscar", "Parra Ríos, Eva", "Soto Roca, Hugo"]
SPEECH = "SEÑOR PRESIDENTE.- Habiendo número, queda abierta la sesión y se va a dar cuenta de los asuntos."


def roll(texts, language="es"):
    return read_roll_calls(Record.of(map(paragraph, texts), language))


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        (
            "es",
            [
                "Asisten los señores Representantes: Blas Arce\nLuna (1), Águeda de la\nVega, Óscar Nieto Paz, "
                "Eva Parra Ríos y Hugo Soto Roca.",
                "Con licencia: Úrsula Zamora Gil.",
            ],
        ),
        (
            "es",
            [
                f"ASISTEN: los señores senadores {', '.join(PRESENT)}.",
                "FALTAN: con aviso, la señora senadora Úrsula Zamora Gil.",
            ],
        ),
        (
            "es",
            ["Vamos a llamar lista.", f"{', presente; '.join(PRESENT)}, presente; Úrsula Zamora Gil, con licencia."],
        ),
        ("es", ["(Llama lista).", f"{', '.join(PRESENT)}, Úrsula Zamora Gil (licencia)."]),
        (
            "es",
            ["DIPUTADOS PRESENTES:", "\n".join(INVERTED), "AUSENTES, CON LICENCIA:", "Zamora Gil, Úrsula", "SUMARIO"],
        ),
        ("es", ["PRESENTES:", "\n".join(INVERTED).replace("Paz, ", "Paz,\n"), "AUSENTES:", "Zamora Gil, Úrsula"]),
        ("es", ["Presentes", " ".join(INVERTED[:2]), " ".join(INVERTED[2:4]), INVERTED[4], "Ausentes", *ABSENT]),
        ("es", ["Diputados presentes", *INVERTED, "Diputados ausentes", "Zamora Gil, Úrsula", "ORDEN DEL DÍA"]),
        (
            "es",
            [
                f"Asistieron los señores: {'; '.join(INVERTED)}.",
                "Con permiso: Zamora Gil, Úrsula.",
                "Concurrió el Ministro de Obras, don Luis Paz.",
            ],
        ),
        (
            "es",
            [
                "ASISTENCIA",
                *(f"{at} {name} UV 12" for at, name in enumerate(INVERTED)),
                "6 Zamora Gil, Úrsula UV 3 Ausente",
            ],
        ),
        (
            "pt+es",
            [
                "Estavam presentes os seguintes Deputados:",
                "Partido Verde (PV):",
                "\n".join(PRESENT),
                "Faltaram à sessão:",
                *ABSENT,
            ],
        ),
    ],
)
def test_roll_calls_in_their_common_forms(language, texts):
    found = [(given_first(entry.name_raw).casefold(), entry.status) for entry in roll([*texts, SPEECH], language)]
    expected = [(name, "present") for name in PRESENT] + [(name, "absent") for name in ABSENT]
    assert found == [(name.casefold(), status) for name, status in expected]


def test_districts_are_not_members():
    aloud = roll(
        [
            f"Por La Paz: {', presente; '.join(PRESENT[:3])}, presente. "
            f"Por Oruro: {', presente; '.join(PRESENT[3:])}, presente."
        ]
    )
    printed = roll(["Presentes:", "LA PAZ", *PRESENT[:3], "ORURO", *PRESENT[3:]])
    for found in aloud, printed:
        assert [(entry.name_raw, entry.district.title()) for entry in found] == list(
            zip(PRESENT, ["La Paz"] * 3 + ["Oruro"] * 2, strict=True)
        )


def test_a_list_of_surnames_keeps_the_given_names_that_tell_namesakes_apart():
    found = roll(["Asisten: Arce (don Blas), Arce (don Óscar E.), Luna, Nieto Paz, Parra, Soto y Vega."])
    assert [entry.name_raw for entry in found] == [
        "Arce, Blas",
        "Arce, Óscar E.",
        "Luna",
        "Nieto Paz",
        "Parra",
        "Soto",
        "Vega",
    ]


@pytest.mark.parametrize(
    "texts",
    [
        [f"Inasistencias a la sesión anterior: {', '.join(PRESENT)}."],
        [f"Faltaron con aviso: {', '.join(PRESENT)}."],
        [f"Votaron a favor los presentes: {', '.join(PRESENT)}."],
        ["Están presentes: Salud, Vivienda, Agua Potable, Caminos Rurales, Pesca Artesanal y Medio Ambiente."],
    ],
)
def test_other_lists_invent_no_members(texts):
    assert roll(texts) == []


def roster(*sittings):
    return roster_from([(f"2020-05-0{day}", seen) for day, seen in enumerate(sittings, 1)], Record.of([], "es"), "XX")


def marked(*names, count=1):
    return [Sighting(name, "mark", count=count, full=not name.isupper()) for name in names]


def test_spellings_merge_and_the_commonest_wins():
    (person,) = roster(
        [*marked("Águeda Quintna Roca", "Quintana Roca, Águeda"), *marked("Águeda Quintana Roca", count=3)]
    )
    assert person.speaker_name == "Águeda Quintana Roca"


@pytest.mark.parametrize(
    "names",
    [
        ("Blas Óscar Arce Luna", "Blas Óscar Arce Soto"),
        ("Blas Arce", "Blas Arce (hijo)"),
        ("Mario Arce Luna", "María Arce Luna"),
        ("ARCE", "ARCE LUNA"),
        ("ARCE LUNA", "LUNA SOTO"),
    ],
)
def test_relatives_and_namesakes_stay_apart(names):
    assert len(roster(marked(*names, count=3))) == 2


def test_two_like_names_in_one_roll_call_are_two_people():
    one, other = Sighting("Eva Quintana Roca", "roll", full=True), Sighting("Eva Quintano Roca", "roll", full=True)
    assert (len(roster([one, other])), len(roster([one], [other]))) == (2, 1)


def test_ids_come_from_the_person_and_not_from_the_order_or_the_company():
    few, many = roster(marked(*PRESENT[:2])), roster(marked(*PRESENT))
    assert set(few) < set(many)
    assert all(person.id_dep[2:].isdigit() for person in many)
    for seed in range(5):
        assert roster(marked(*random.Random(seed).sample(PRESENT, 5))) == many


def test_each_party_in_the_marks_gets_a_spell():
    rows = roster([Sighting("Eva Parra", "mark", party="UV")], [Sighting("Eva Parra", "mark", party="FA")])
    assert [(row.party, row.start_date) for row in rows] == [("UV", "2020-05-01"), ("FA", "2020-05-02")]
    assert rows[0].id_dep == rows[1].id_dep


def test_ministers_and_clerks_are_not_made_members():
    seen = [
        Sighting("Eva Parra", "mark", "government"),
        Sighting("Hugo Soto", "office", "secretary"),
        *marked("Blas Arce"),
    ]
    assert [person.speaker_name for person in roster_from([(DAY, seen)], Record.of([], "es"), "XX")] == ["Blas Arce"]


def test_without_a_roster_a_surname_gets_the_full_name_that_the_record_gives():
    record = [
        f"Asisten: {', '.join(PRESENT)}.",
        "SEÑORA DE LA VEGA> Sí.",
        "PRESIDENTE> Tiene la palabra don Luis Olmos.",
        "SEÑOR OLMOS> No.",
    ]
    assert [row.speaker_name for row in speakers(record)] == ["Águeda de la Vega", "", "Luis Olmos"]


def test_a_name_with_its_surnames_first_is_the_same_person():
    record = ["Presidencia de la señora Inés Roca Vega", "PRESIDENTA> Sí.", "LA ASAMBLEÍSTA ROCA VEGA INÉS> No."]
    chair, member = speakers(record)
    assert chair.id_dep == member.id_dep != ""


def test_a_married_name_in_a_list_is_one_member():
    assert roll(["PRESENTES:", "OLMOS de GIL, Sigrid Elke", *INVERTED])[0].name_raw == "OLMOS de GIL, Sigrid Elke"


@pytest.mark.parametrize(
    ("before", "mark", "name"),
    [
        (["Exposición del diputado Blas Arce."], "ARCE", "Blas Arce"),
        (["Pregunta de don Blas Arce Luna sobre el puerto."], "ARCE LUNA", "Blas Arce Luna"),
        (["PRESIDENTA> Sigue el diputado Blas Arce.", "SEÑOR NIETO> Antes, una duda."], "ARCE", "Blas Arce"),
        (["Homenaje al poeta don Blas Arce."], "ARCE", "ARCE"),
        (["Exposición de la diputada Eva Arce."], "ARCE", "ARCE"),
        (["Mociones del diputado Blas Arce y del diputado Hugo Arce."], "ARCE", "ARCE"),
    ],
)
def test_a_bare_surname_takes_the_one_full_name_that_the_record_prints(before, mark, name):
    assert speakers([*before, f"SEÑOR {mark}> Sí."])[-1].speaker_name == name
