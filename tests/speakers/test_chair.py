"""The chair and the other offices, followed through a sitting."""

import pytest
from speakers.invented import ids, member, paragraph, speakers

from diaries_nb.corpus.speakers.officers import read_cover
from diaries_nb.language.pack import pack_for

INES, BLAS, OSCAR, AGUEDA = "Inés Roca Vega", "Blas Paz Arce", "Óscar Luna Soto", "Águeda Olmos Ríos"
ROSTER = [INES, BLAS, OSCAR, AGUEDA]
COVER = f"Presidencia de la señora {INES}"


@pytest.mark.parametrize(
    ("language", "cover"),
    [
        ("es", ["PRESIDENCIA DE LA EXCMA. SRA. D.ª INÉS ROCA VEGA\nSesión plenaria núm. 4"]),
        ("es", ["Presidencia", "Excma. Sra. Dña. Inés Roca Vega", "Sesión ordinaria"]),
        ("es", ["LA PAZ, 4 DE MAYO DE 2020\nINÉS ROCA VEGA", "PRESIDENTA EN EJERCICIO DE LA CÁMARA DE DIPUTADOS"]),
        ("es", ["PRESIDENTA\nC. DIPUTADA INÉS ROCA VEGA", "SUMARIO"]),
        ("es", ["Presidenta", INES, "Vicepresidente", BLAS]),
        ("es", [INES, "Presidenta", BLAS, "Primer Vicepresidente"]),
        ("es", ["PRESIDEN", "INÉS ROCA VEGA\nPresidenta", "y", "BLAS PAZ ARCE\nPrimer vicepresidente"]),
        ("es", ["PRESIDE: la señora INÉS ROCA VEGA, presidenta"]),
        ("es", ["Presidencia de la señora Roca Vega, doña Inés"]),
        ("es", [f"Presidenta: Dip. Nac. {INES} Secretario: Dip. Nac. {BLAS}"]),
        ("es", [f"Presidencia de la señora vicepresidenta de la Nación, licenciada {INES}"]),
        ("es", [f"Se instala la sesión a las nueve horas, dirigida por su Presidenta, asambleísta {INES}."]),
        ("es", ["—A las 9 horas, bajo la Presidencia de la señora Inés\nRoca Vega, el Relator pasa lista."]),
        ("es", [f"Presidente de la República: {BLAS}", f"Ministro de la Presidencia, don {OSCAR}", COVER]),
        ("pt", [f"Presidente: Ex.ma Sr.ª {INES}\nSecretários: Ex.mos Srs. {BLAS}\n{OSCAR}"]),
        ("pt", ["PRESIDÊNCIA DA SRA. INÉS ROCA VEGA"]),
        ("gl", ["Presidencia da Excma. Sra. Dna. Inés Roca Vega"]),
        ("ca", ["Presidència de la M. H. Sra. Inés Roca i Vega"]),
    ],
)
def test_the_cover_names_the_chair(language, cover):
    assert ids([*cover, "PRESIDENTA> Sí."], ROSTER, language) == [INES]


def test_the_cover_names_secretaries_apart():
    cover = read_cover([paragraph(f"Presidente: {BLAS}\nSecretarias: {INES} y {AGUEDA}")], pack_for("es"))
    assert [(found.office, found.name) for found in cover] == [
        ("chair", BLAS),
        ("secretary", INES),
        ("secretary", AGUEDA),
    ]


@pytest.mark.parametrize(("name", "title"), [(OSCAR, "el señor"), (AGUEDA, "la señora")])
@pytest.mark.parametrize(
    "note",
    [
        "(Ocupa la Presidencia {title} Representante {name})",
        "-Asume la Presidencia, {title} {name}-",
        "—Asume la Presidencia {title} {name}.",
        "Presidencia de {title} {name}",
        "(Preside {title} {name})",
        "DIP. PAZ ARCE> Digo. (Aplausos.—{title} {name} ocupa la Presidencia). Y sigo.",
        "DIP. PAZ ARCE> He dicho. -Asume la Presidencia {title} {name}-",
        "(La señora Inés Roca Vega deja la Presidencia, que es ocupada por {title} {name}.)",
        "ASUME LA DIRECCIÓN DE LA SESIÓN {upper}, CUANDO SON LAS DIEZ HORAS CINCO MINUTOS.",
    ],
)
def test_a_note_hands_the_chair_over(note, name, title):
    note = note.format(title=title, name=name, upper=f"{title} {name}".upper())
    mark = "PRESIDENTE" if name == OSCAR else "PRESIDENTA"
    found = ids([COVER, "PRESIDENTA> Se abre.", note, f"{mark}> Siga."], ROSTER)
    assert (found[0], found[-1]) == (INES, name)


@pytest.mark.parametrize(
    "note",
    [
        f"Entretanto, assumiu a presidência o Vice-Presidente {OSCAR}.",
        f"(A Sra. {INES}, Presidente, deixa a cadeira da presidência, que é ocupada pelo Sr. {OSCAR}, 1º Secretário.)",
        f"(Neste momento, a Presidente foi substituída na Mesa pelo Deputado {OSCAR})",
    ],
)
def test_a_portuguese_note_hands_the_chair_over(note):
    assert ids(
        [f"Presidente: Deputada {INES}", "A Sr.ª Presidente> Sim.", note, "O Sr. Presidente> Não."], ROSTER, "pt"
    ) == [
        INES,
        OSCAR,
    ]


@pytest.mark.parametrize(
    "note",
    ["(Reasume la Presidencia su titular)", "(La señora presidenta ocupa la Presidencia).", "-Reasume la Presidencia-"],
)
def test_an_unnamed_resumption_closes_the_segment(note):
    record = [COVER, "PRESIDENTA> Uno.", f"(Asume la Presidencia la señora {AGUEDA})", "PRESIDENTA> Dos.", note]
    assert ids([*record, "PRESIDENTA> Tres."], ROSTER) == [INES, AGUEDA, INES]


@pytest.mark.parametrize(
    "words",
    [
        f"(Asume la presidencia de la Comisión de Obras la señora {AGUEDA})",
        f"En aquel año tan difícil para todos asumió la presidencia la señora {AGUEDA}, y nada cambió después.",
        f"DIP. PAZ ARCE> Recuerdo que ocupó la presidencia la señora {AGUEDA}.",
    ],
)
def test_other_presidencies_and_speech_change_nothing(words):
    assert ids([COVER, "PRESIDENTA> Uno.", words, "PRESIDENTA> Dos."], ROSTER)[-1] == INES


@pytest.mark.parametrize(("later", "holder"), [("Le Président", AGUEDA), ("La Présidente", BLAS)])
def test_a_note_just_above_a_mark_outweighs_its_sex_if_the_record_has_one_form_for_both(later, holder):
    note = f"(Mme {AGUEDA} prend place au fauteuil de la présidence.)"
    record = [f"Présidence de M. {BLAS}", "Le Président> Un.", note, *["Le Président> Deux."] * 4, f"{later}> Trois."]
    assert ids(record, ROSTER, "fr")[:3] == [BLAS, holder, holder]


def test_a_summary_that_repeats_a_hand_over_does_not_count():
    note = f"Asume la Presidencia la señora {AGUEDA}."
    record = [COVER, "SUMARIO", note, "PRESIDENTA> Uno.", note, "PRESIDENTA> Dos."]
    assert ids(record, ROSTER) == [INES, AGUEDA]


def test_a_chair_named_once_stays_although_the_cover_names_another():
    record = [f"PRESIDENTE\n{OSCAR}", f"PRESIDENTE DIPUTADO {BLAS}> Uno.", "PRESIDENTE> Dos."]
    assert ids(record, ROSTER) == [BLAS, BLAS]


@pytest.mark.parametrize("office", ["PRESIDENTA", "VICEPRESIDENTA"])
def test_where_only_stand_ins_are_named_a_bare_mark_is_the_titular(office):
    record = [
        COVER,
        "La señora PRESIDENTA> Uno.",
        f"La señora {office} (Olmos Ríos)> Dos.",
        "La señora PRESIDENTA> Tres.",
    ]
    assert ids(record, ROSTER) == [INES, AGUEDA, INES]


def test_a_misprinted_presidente_stays_hers():
    record = [COVER, "PRESIDENTA> Uno.", "PRESIDENTA> Dos.", "PRESIDENTE> Tres.", "PRESIDENTA> Cuatro."]
    assert ids(record, ROSTER) == [INES] * 4


def test_a_woman_always_marked_presidente_is_known_by_how_she_is_addressed():
    record = [COVER, *["PRESIDENTE> Hable.", "DIP. PAZ ARCE> Gracias, señora Presidenta."] * 3]
    assert ids(record, ROSTER)[::2] == [INES] * 3


@pytest.mark.parametrize(
    "rest", [["PRESIDENTE> Más."] * 4, ["PRESIDENTE> Hable.", "DIP. PAZ ARCE> Gracias, señor Presidente."]]
)
def test_an_unannounced_change_is_not_given_to_her(rest):
    found = speakers([COVER, "PRESIDENTA> Uno.", "PRESIDENTA> Dos.", *rest], ROSTER)
    assert (found[2].id_dep, found[2].role, found[2].flags) == ("", "chair", ["unknown-chair"])


def test_of_several_presidents_none_is_guessed_when_the_record_shows_no_change():
    cover = f"Presidencia de los señores {BLAS} y {OSCAR}"
    assert ids([cover, "PRESIDENTE> Uno."], ROSTER) == [""]
    record = [cover, "PRESIDENTE> Uno.", "(Ocupa la Presidencia el señor Luna Soto)", "PRESIDENTE> Dos."]
    assert ids(record, ROSTER) == [BLAS, OSCAR]


@pytest.mark.parametrize(
    "office", ["PRESIDENTE DEL GOBIERNO", "PRESIDENTE DE LA REPÚBLICA", "PRESIDENTE DE LA COMISIÓN"]
)
def test_another_president_is_not_the_chair(office):
    record = [f"Presidencia del señor {BLAS}", f"El señor {office} (Luna Soto)> Uno.", "El señor PRESIDENTE> Dos."]
    found = speakers([*record, f"El señor {office}> Tres."], ROSTER)
    assert [(row.id_dep, row.role == "chair") for row in found] == [(OSCAR, False), (BLAS, True), (OSCAR, False)]


def test_a_vice_president_in_the_chair_is_labelled_chair_and_on_the_floor_member():
    found = speakers([COVER, "El señor VICEPRESIDENTE (Paz Arce)> Uno.", "El señor PAZ ARCE> Dos."], ROSTER)
    assert [(row.id_dep, row.role) for row in found] == [(BLAS, "chair"), (BLAS, "member")]


def test_the_rosters_offices_resolve_bare_marks_by_date():
    roster = [
        member(BLAS, office="Presidente del Congreso", end_date="2019-12-31"),
        member(OSCAR, office="Presidente del Congreso", start_date="2020-01-01"),
        member(AGUEDA, office="La vicepresidenta primera"),
        member(INES, office="Ministra de Obras"),
    ]
    marks = ["El presidente", "La vicepresidenta primera", "La vicepresidenta segunda", "La ministra de Obras"]
    assert ids([f"{mark}> Sí." for mark in marks], roster) == [OSCAR, AGUEDA, "", INES]


def test_a_secretary_named_once_keeps_the_office_and_one_without_a_seat_is_a_clerk():
    record = [
        f"SECRETARIA, DIP. {AGUEDA}> Uno.",
        "SECRETARIA> Dos.",
        "SEÑOR SECRETARIO (Hugo Nieto)> Tres.",
        "SEÑOR SECRETARIO> Ya.",
    ]
    found = [(row.speaker_name, row.role) for row in speakers(record, ROSTER)]
    assert found == [(AGUEDA, "secretary")] * 2 + [("Hugo Nieto", "clerk")] * 2


def test_ministers_named_once_are_kept_apart():
    named = ["La señora MINISTRA DE OBRAS (Eva Nieto)> Uno.", "La señora MINISTRA DE SALUD (Olmos Ríos)> Dos."]
    found = speakers([*named, "La señora MINISTRA DE OBRAS> Tres.", "La señora MINISTRA> Cuatro."], ROSTER)
    assert [(row.id_dep, row.speaker_name) for row in found[2:]] == [("", "Eva Nieto"), ("", "")]
    assert {row.role for row in found} == {"government"}


def test_a_minister_named_only_by_the_chair():
    record = ["PRESIDENTA> Tiene la palabra el ministro de Obras, don Hugo Nieto.", "El señor MINISTRO DE OBRAS> Sí."]
    assert speakers(record, ROSTER)[1].speaker_name == "Hugo Nieto"


def test_the_orator_is_whoever_has_the_floor_and_not_the_heckler():
    record = [
        "O Sr. Presidente> Tem a palavra.",
        f"O Sr. {BLAS} (PV)> Digo.",
        f"O Sr. {OSCAR} (PA)> Falso!",
        "O Orador> Digo.",
    ]
    assert ids(record, ROSTER, "pt")[1:] == [BLAS, OSCAR, BLAS]


HEAD, VICE, BARE = "PRESIDENTE (Paz Arce)", "VICEPRESIDENTE (Luna Soto)", "PRESIDENTE"


@pytest.mark.parametrize("cover", [[], [f"Presidencia del señor {BLAS}"]])
@pytest.mark.parametrize(
    ("before", "after", "holder"),
    [
        ([VICE], [], BLAS),
        (["VICEPRESIDENTE LUNA SOTO, EN FUNCIONES DE PRESIDENTE"], [], BLAS),
        ([VICE, VICE], [HEAD], BLAS),
        ([VICE], [VICE], BLAS),
        (["VICEPRESIDENTA (Olmos Ríos)"], [HEAD], BLAS),
        (["PRESIDENTE (Luna Soto)"], [], OSCAR),
        ([VICE, HEAD, BARE, VICE], [], OSCAR),
        ([VICE], [HEAD], ""),
        (["PRESIDENTE EN FUNCIONES (Luna Soto)"], [], ""),
    ],
)
def test_a_bare_mark_after_a_named_stand_in_when_the_titular_is_named_too(cover, before, after, holder):
    marks = [f"{mark}> Siga." for mark in (HEAD, BARE, *before, BARE, *after)]
    assert ids([*cover, *marks], ROSTER)[2 + len(before)] == holder
