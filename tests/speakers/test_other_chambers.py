"""Invented covers, notes and lists in the wordings of many chambers."""

import pytest
from speakers.invented import ids, member, speakers

from diaries_nb.corpus.model.paragraphs import Paragraph
from diaries_nb.corpus.speakers.officers import read_cover
from diaries_nb.language.pack import pack_for

INES, BLAS, OSCAR, AGUEDA = "Inés Roca Vega", "Blas Paz Arce", "Óscar Luna Soto", "Águeda Olmos Ríos"
ROSTER = [INES, BLAS, OSCAR, AGUEDA]
COVER = f"Presidencia del señor {BLAS}"


def names(record, language="es"):
    return [speaker.speaker_name for speaker in speakers(record, None, language)]


@pytest.mark.parametrize(
    "cover",
    [
        [f"Preside la sesión, en su calidad de titular, el diputado {BLAS}."],
        [f"Dirige la sesión el asambleísta {BLAS}."],
        [f"Actúa como presidente el diputado {BLAS}."],
        ["PRESIDENCIA DEL SEÑOR PAZ"],
        ["PRESIDENCIA DEL SEÑOR BLAS PAZ, PRESIDENTE, Y SEÑORA INÉS ROCA, VICEPRESIDENTA"],
        [f"Presidente del Concejo Municipal, {BLAS}"],
        ["PRESIDE EL SEÑOR PRESIDENTE DEL CUERPO, DOCTOR BLAS PAZ ARCE"],
        ["PRESIDENTE: DIP. BLAS\nPAZ ARCE"],
        [f"Sesión de 4 de mayo de 2020 {COVER}"],
        ["Presidente de la Junta de Portavoces", f"Dip. {OSCAR}", "Presidente de la Mesa Directiva", f"Dip. {BLAS}"],
        [f"Presidente: {BLAS}", f"Informe de la misión presidida por el señor {OSCAR}."],
        [f"Presidente: {BLAS}", f"Se dirige a la Presidencia el señor {OSCAR}."],
        [COVER, f"Se da cuenta de la reunión presidida por el señor {OSCAR}."],
    ],
)
def test_the_cover_names_the_chair_among_other_people(cover):
    assert ids([*cover, "PRESIDENTE> Sí."], ROSTER) == [BLAS]


def test_a_word_broken_over_two_lines_of_the_cover_is_one_word():
    text = f"Se abre la sesión, dirigida por el ingeniero {BLAS}."
    cover = read_cover([Paragraph(text, starts=[0, text.index("gida"), text.index("niero")])], pack_for("es"))
    assert [officer.name for officer in cover] == [BLAS]


def test_without_a_cover_the_chair_is_the_one_who_signs():
    assert ids(["PRESIDENTE> Se cierra.", BLAS, "PRESIDENTE DEL CONGRESO", OSCAR, "SECRETARIO"], ROSTER) == [BLAS]


@pytest.mark.parametrize(
    ("note", "chair"),
    [
        (f"-Pasa a presidir la sesión el Senador señor {OSCAR}.", OSCAR),
        (f"(Se hace cargo de la Presidencia el señor {OSCAR})", OSCAR),
        (f"(Se retira el señor presidente y ocupa su lugar el señor {OSCAR})", OSCAR),
        (f"(El señor {OSCAR} sustituye en la Presidencia al señor {BLAS})", OSCAR),
        (f"(El señor presidente se ausenta y lo sustituye el señor {OSCAR})", OSCAR),
        (f"ASUME LA DIRECCION DE LA SESION EL DOCTOR {OSCAR.upper()}", OSCAR),
        (f"La Presidencia cede el uso de la palabra al diputado {OSCAR}.", BLAS),
        (f"EL PRESIDENTE ENCARGA LA DIRECCIÓN DE LA SESIÓN AL DOCTOR {OSCAR.upper()}", OSCAR),
        (f"(El señor {OSCAR} deja un papel en la Presidencia)", BLAS),
        (f"(La Presidencia retira la palabra al señor {OSCAR})", BLAS),
        (f"(El señor {OSCAR} entrega un documento a la Presidencia)", BLAS),
    ],
)
def test_only_a_note_about_the_chair_itself_hands_it_over(note, chair):
    assert ids([COVER, "PRESIDENTE> Uno.", note, "PRESIDENTE> Dos."], ROSTER) == [BLAS, chair]


@pytest.mark.parametrize("title", ["VICEPRESIDENTE", "PRESIDENTE EN EJERCICIO"])
def test_after_a_stand_ins_own_title_the_plain_one_is_the_titular(title):
    record = [COVER, "PRESIDENTE> Uno.", f"(Ocupa la Presidencia el señor {OSCAR})", f"{title}> Dos."]
    assert ids([*record, "PRESIDENTE> Tres."], ROSTER) == [BLAS, OSCAR, BLAS]


def test_an_acting_president_whom_nothing_names_is_not_the_titular():
    found = speakers([COVER, "PRESIDENTE> Uno.", "PRESIDENTE EN EJERCICIO> Dos."], ROSTER)
    assert [(row.id_dep, row.flags) for row in found] == [(BLAS, []), ("", ["unknown-chair"])]


def test_a_vice_president_who_opens_does_not_keep_the_chair():
    assert ids([COVER, "El señor VICEPRESIDENTE (Luna Soto)> Uno.", "El señor PRESIDENTE> Dos."], ROSTER)[1] == BLAS


def test_where_stand_ins_are_always_named_a_short_stint_ends_at_the_bare_mark():
    stint = [f"(Ocupa la Presidencia el señor {OSCAR})", "Sr. Presidente (Luna)> Dos.", "Sr. Presidente> Tres."]
    assert ids([COVER, "Sr. Presidente> Uno.", *["Sra. Presidenta (Roca)> Siga."] * 3, *stint], ROSTER)[-1] == BLAS


def test_a_long_interruption_does_not_take_the_floor_from_the_orator():
    record = ["O Sr. Presidente> Tem a palavra.", f"O Sr. {BLAS} (PV)> Digo.", f"O Sr. {OSCAR} (PA)> {'Falso! ' * 90}"]
    assert ids([*record, "O Orador> Digo."], ROSTER, "pt")[-1] == BLAS


def test_a_given_name_tells_namesakes_apart_where_the_roster_has_the_wrong_sex():
    roster = [member("Inés|Paz", sex="M"), member("Blas|Paz", sex="M")]
    assert ids(["SEÑOR PAZ> Uno.", "SEÑORA PAZ> Dos."], roster) == ["Blas Paz", "Inés Paz"]


def test_a_surname_is_not_the_half_of_a_hyphenated_one():
    assert ids(["El señor PAZ> Uno."], ["Blas|Paz Arce", "Óscar|Paz-Luna Soto"]) == ["Blas Paz Arce"]


def test_a_witness_does_not_get_the_id_of_a_member_with_a_longer_name():
    members = [f"O SR. {name.upper()} (PV - SP)> Sim." for name in ROSTER]
    assert ids([*members, "O SR. BLAS ARCE> Juro."], ROSTER, "pt") == [*ROSTER, ""]


def test_a_roll_call_gives_full_names_to_surnames_and_initials():
    roll = "ASISTEN: los señores Arce (Blas), Arce (Inés), Luna (Ana María), Olmos, Ríos, Soto y Vega."
    assert names([roll, "SEÑORA ARCE> Uno.", "Sra. Luna (A. M.)> Dos."]) == ["Inés Arce", "Ana María Luna"]


def test_a_title_after_the_last_name_of_a_roll_call_does_not_fuse_two_people():
    roll = f"Presentes: {INES}, {AGUEDA}, Ana Mora Gil, {OSCAR} y {BLAS}, Presidente."
    assert names([roll, "SR. LUNA SOTO> Uno."]) == [OSCAR]


def test_a_like_surname_of_the_other_sex_is_no_misprint():
    assert (
        names(["Presidencia del señor Blas Peralta", *["Sr. Peralta> Uno."] * 6, "Sra. Peralba> Dos."])[-1] == "Peralba"
    )


def test_nobody_in_the_chair_gives_the_floor_to_themselves():
    stint = [f"(Ocupa la Presidencia el señor {OSCAR})", "PRESIDENTE> Dos.", "PRESIDENTE> Tiene la palabra."]
    record = [COVER, "PRESIDENTE> Uno.", *stint, "SEÑOR LUNA> Gracias.", "PRESIDENTE> Su turno.", "SEÑOR PAZ> Sí."]
    assert ids(record, ROSTER) == [BLAS, OSCAR, BLAS, OSCAR, "", BLAS]


def test_a_surname_one_letter_from_a_members_is_another_persons_if_the_roll_call_has_both():
    roll = "ASISTEN: los señores Arce, Luna, Peralba, Peralta, Soto y Vega."
    assert ids([roll, "SEÑOR PERALBA> Uno."], ["Blas|Peralta"]) == [""]
    assert ids(["SEÑOR PERALBA> Uno."], ["Blas|Peralta"]) == ["Blas Peralta"]


def test_a_middle_initial_is_not_another_members_first_name():
    assert ids(["SEÑOR PAZ (don Óscar B.)> Uno."], ["Blas|Paz"]) == [""]


@pytest.mark.parametrize(
    ("heading", "row"),
    [("SENADORES:", "{}"), ("Con la presencia de los señores:", "{}"), ("Asistencia", "7 {} PV A 10:04")],
)
def test_an_attendance_list_under_other_headings_names_the_speakers(heading, row):
    rows = [row.format(name) for name in (*ROSTER, "Ana Mora Gil")]
    assert names([heading, *rows, "SEÑOR LUNA> Uno."]) == [OSCAR]


def test_a_printed_surname_is_not_somebody_elses_second_given_name():
    assert ids(["La señora MERLO QUINTANA (doña Rita)> Sí."], [member("Rita|Quintana Soto")]) == [""]
