"""Marks are learnt from one short record, whatever the chamber's form, and their imitations are left alone."""

import pytest
from debates import MEMBERS, SPEECH, cues_in, debate, language_of, marks_in, noticed, paragraphs, suspects_in

from diaries_nb.corpus.model.paragraphs import Paragraph

SENOR = "[El señor|La señora]"
PRESIDENT = "[PRESIDENTE|PRESIDENTA]"
FORMS = {
    "AR": ("[Sr.|Sra.] {Surnames}", "[Sr. Presidente|Sra. Presidenta] ({Surnames})", ". — "),
    "AR bare chair": ("[Sr.|Sra.] {Surnames} (A. O.)", "[Sr. Presidente|Sra. Presidenta]", ".- "),
    **{
        f"AR misread {sign}": ("[Sr.|Sra.] {Surnames}", "[Sr. Presidente|Sra. Presidenta]", f". {sign} ")
        for sign in "_~·"
    },
    "BR": ("[O SR.|A SRª] {NAME} (PXB-SC. Pela ordem.)", "[O SR.|A SRª] PRESIDENTE ({Name})", " – "),
    "BR asides": ("[O Sr.|A Sra.] {Name}", "[O SR.|A SRA.] PRESIDENTE ({Name}. Bloco/PXB - AL)", " - "),
    "BR dashes": ("[O SR.|A SRA.] {NAME} - PXB - SEM REVISÃO", "[O SR.|A SRA.] PRESIDENTE - {NAME} - PXB", " - "),
    "CL": (SENOR + " {SURNAMES} ([don|doña] {Given})", SENOR + " {SURNAMES} ([Presidente|Presidenta])", ".- "),
    "CL comma": (
        SENOR + " {SURNAMES}, [don|doña] {Given}",
        SENOR + " {SURNAMES} ([Presidente|Presidenta] accidental)",
        ".-",
    ),
    "CO": ("{Name}", "[Presidente|Presidenta]", ":\n"),
    "CO narrated": (
        "Con la venia de la Presidencia, hace uso de la palabra [el honorable Senador|la honorable Senadora] {Name}",
        "[El Presidente|La Presidenta] de la Corporación, [Senador|Senadora] {Name}, manifiesta lo siguiente",
        ":\n",
    ),
    "CO headed": (
        "Intervención [del|de la] Representante a la Cámara {Name}",
        "Dirección de la Presidencia, {Name}",
        ":\n",
    ),
    "CO granted": (
        "La Presidencia concede el uso de la palabra [al Senador|a la Senadora] {Name}",
        "[Presidente|Presidenta]",
        ":\n",
    ),
    "CR": ("[EL DIPUTADO|LA DIPUTADA] {NAME}", "[EL PRESIDENTE|LA PRESIDENTA] {NAME}", ":\n"),
    "CR title case": ("[Diputado|Diputada] {Name}", "[Presidente|Presidenta] a. i. {Name}", ":\n"),
    "DO": (
        "En el uso de la palabra, [el diputado|la diputada] {Name} expresó",
        "[El diputado presidente|La diputada presidenta] manifestó",
        ": “",
    ),
    "EC": ("[EL|LA] H. {SURNAMES}", "[EL SEÑOR PRESIDENTE|LA SEÑORA PRESIDENTA]", ": "),
    "EC stop": ("[EL|LA] ASAMBLEÍSTA {SURNAMES} {GIVEN}", "[EL SEÑOR PRESIDENTE|LA SEÑORA PRESIDENTA]", ". "),
    "ES": (SENOR + " {SURNAMES}", SENOR + " [VICEPRESIDENTE|VICEPRESIDENTA] ({Surnames})", ": "),
    "ES two parentheses": (SENOR + " {SURNAMES} (GP Mixto) (desde su escaño)", f"{SENOR} {PRESIDENT}", ": "),
    "ES own line": (SENOR + " {SURNAMES}", SENOR + " {SURNAMES}, " + PRESIDENT + " DEL PARLAMENTO", "\n—"),
    "ES don": ("[DON|DOÑA] {NAME}", "[SEÑOR|SEÑORA] " + PRESIDENT + " ([Don|Doña] {Name})", ": "),
    "GT": (
        "[EL|LA] R. {SURNAMES}",
        "[EL R. PRIMER SECRETARIO|LA R. PRIMERA SECRETARIA], {SURNAMES}, EN FUNCIONES DE PRESIDENTE",
        ": ",
    ),
    "MX": ("[El|La] C. {Name}", "[El Presidente diputado|La Presidenta diputada] {Name}", ": - "),
    "MX dash first": ("[EL C. SENADOR|LA C. SENADORA] {NAME}", "[EL|LA] C. " + PRESIDENT + " {SURNAMES}", ": "),
    "PA": ("H.L. {NAME}", "H.L. {NAME}, " + PRESIDENT, ": "),
    "PA own line": ("H.D. {NAME}", "{NAME}, " + PRESIDENT + " DE LA ASAMBLEA", "\n"),
    "PE": (SENOR + " {SURNAMES}, {Given} (GPX)", f"{SENOR} {PRESIDENT}" + " ({Name})", ".— "),
    "PT": ("[O Sr.|A Sr.ª] {Name} (PXB)", "[O Sr.|A Sr.ª] Presidente", ": — "),
    "PT islands": ("[Deputado|Deputada] {Name} (PXB)", "Presidente", ": "),
    "PY": ("[SEÑOR DIPUTADO|SEÑORA DIPUTADA] {NAME}", "[SEÑOR|SEÑORA] " + PRESIDENT, ": "),
    "SV": ("REP. {NAME}", PRESIDENT + " {NAME}", ": "),
    "UY": ("[SEÑOR|SEÑORA] {SURNAMES} ([don|doña] {Given})", "[SEÑOR|SEÑORA] " + PRESIDENT, ".- "),
    "courtesy only": ("[Señor|Señora] {Surnames}", "[Señor Presidente|Señora Presidenta]", ": "),
    "surnames only": ("{SURNAMES}", PRESIDENT, ".- "),
    "no terminator": ("[EL DIPUTADO|LA DIPUTADA] {NAME}", "[EL|LA] " + PRESIDENT, " "),
    "no terminator, bold": ("{Name}", "[El president|La presidenta]", "** "),
    "no terminator, own line": ("{Name}", "[El president|La presidenta]", "\n"),
    "footnote star": ("[O deputado|A deputada] {Name}*", "[O presidente|A presidenta]", " – "),
    "remark after a comma": ("[El|La] C. Dip. {Name}, desde su curul", "[El C. Presidente|La C. Presidenta]", ": "),
    "ranked chair": (
        "[SEÑOR DIPUTADO|SEÑORA DIPUTADA] {NAME}",
        "[SEÑOR VICEPRESIDENTE|SEÑORA VICEPRESIDENTA] 1°",
        ": ",
    ),
    "semicolon": ("DIP. {NAME}", PRESIDENT, "; "),
    "unknown title": ("[TRIBUNO|TRIBUNA] {NAME}", PRESIDENT, " >> "),
    "unknown small title": ("[El comunero|La comunera] {Name}", "[El presidente|La presidenta]", ": "),
    "unknown abbreviation": ("Tte. {Name}", "[Presidente|Presidenta]", ".- "),
}
SPAIN, BOLIVIA, URUGUAY = FORMS["ES"], ("DIP. {NAME}", PRESIDENT, ": "), FORMS["UY"]


def raws(marks):
    return [raw for raw, _ in marks]


@pytest.mark.parametrize("form", FORMS)
def test_a_form_is_learnt_from_one_short_record(form):
    texts, marks = debate(*FORMS[form])
    cues = cues_in(texts, language=language_of(FORMS[form]))
    assert [cue.mark.raw for cue in cues] == raws(marks)
    assert [cue.mark.role == "chair" for cue in cues] == [at % 2 == 0 for at in range(len(cues))]
    assert not suspects_in(texts, language_of(FORMS[form]))
    for cue, (raw, who) in zip(cues, marks, strict=True):
        parts = who.surnames.lower().split()
        assert (parts[-1] in cue.mark.name.lower()) == (parts[-1] in raw.lower())
        assert not {"el", "señor", "señora", "sr.", "diputada", "tribuna", "comunero"} & set(
            cue.mark.name.lower().split()
        )
        assert cue.mark.sex in ("", who.sex)


IMITATIONS = {
    "heading of a bill": [
        "ARTÍCULO ÚNICO: Se crea el fondo.",
        "Artículo 2.- Rige desde hoy.",
        "POR TANTO: Se aprueba.",
    ],
    "fields of a document": [
        f"{field}: Es el del fondo del agua." for field in ("FONDO DEL AGUA", "LOTE A", "Ponente")
    ],
    "officers of a report": ["Relator: Deputado Abel Olmos-Ibarra"],
    "vocatives": ["Señor Presidente: pido un minuto.", "Señores diputados: Voy acabando.", "Señora ministra: Óigame."],
    "prose": ["El señor Paz dijo ayer: no hay agua.", "La señora Álamo Quiroga, que hoy falta, lo sabe."],
    "prose words as surnames": ["Bueno. Eso es todo.", "Paz: eso pedimos.", "Fuente: El censo del año pasado."],
    "signatures": ["DIP. TOMÁS PAZ.- PRESIDENTE.- DIP. RITA D'ELÍA.- SECRETARIA", "Abel Olmos-Ibarra (rúbrica)"],
    "signatures on lines": ["TOMÁS PAZ", "PRESIDENTE", "RITA D'ELÍA", "SECRETARIA"],
    "vote list": [member.fill("{NAME}: Sí.") for member in MEMBERS],
    "quoted vote list": [member.fill("{Name}: «Sí.»") for member in MEMBERS],
    "titled vote list": [member.fill("DIP. {NAME}: A favor.") for member in MEMBERS],
    "elected officers": ["PRESIDENTE: Tomás Paz.", "VICEPRESIDENTA: Rita D'Elía.", "SECRETARIO: Abel Olmos-Ibarra."],
    "heckles": ["(El señor PAZ: No es cierto.—La señora D'ELÍA: ¡Sí!).", "Sigo. (Rumores. El señor PAZ: No). Sigo."],
    "heckle over a break": ["No hay agua. (Rumores.—", "El señor PAZ: ¡Falso!). Y no la habrá."],
    "quotation": ["Leo el diario de ayer: «Basta. El señor PAZ: No hay agua». Eso dijo."],
    "line-end hyphen": ["El señor Presi- dente de la República lo prometió."],
}


@pytest.mark.parametrize("imitation", IMITATIONS)
@pytest.mark.parametrize(
    "form", ["ES", "AR", "CO", "CR title case", "MX", "PT", "PT islands", "SV", "UY", "surnames only", "PA own line"]
)
def test_an_imitation_inside_a_speech_is_no_mark(form, imitation):
    texts, marks = debate(*FORMS[form])
    texts[5:5] = IMITATIONS[imitation]
    assert marks_in(texts, [member.fill("{Name}") for member in MEMBERS], language_of(FORMS[form])) == raws(marks)
    assert not suspects_in(texts, language_of(FORMS[form]))


@pytest.mark.parametrize("form", ["PT islands", "SV", "ES", "CR title case", "PA own line"])
def test_cover_and_index_are_no_marks(form):
    texts, marks = debate(*FORMS[form])
    cover = [
        "Presidente: Exmo. Sr. Íñigo Urrutia Sol (substituído na parte final)",
        "Secretários: Abel Olmos e Rita D'Elía",
        "SUMARIO",
    ]
    index = [member.fill(FORMS[form][0]) + ": ........ 12" for member in MEMBERS]
    summary = [member.fill(FORMS[form][0]) + ": presenta un proyecto sobre el agua." for member in MEMBERS[:2]]
    assert marks_in(cover + index + summary + texts, language=language_of(FORMS[form])) == raws(marks)


@pytest.mark.parametrize(
    ("form", "document"),
    [
        ("AR", ["Honorable Cámara:", SPEECH, "Abel R. Olmos. — Rita D'Elía. — Tomás de la Paz."]),
        ("CL", ["Del señor PAZ:", "Al señor Ministro de Aguas, pidiéndole datos.", "Señor Ministro Paz: Óigame."]),
        ("CL", ["El señor Abel Olmos señaló lo siguiente:", SPEECH, "La Diputada señora Paz expresó:", SPEECH]),
        ("PA own line", ["PRESIDENCIA DEL DIPUTADO TOMÁS PAZ", SPEECH]),
    ],
    ids=["signers", "senders", "a committee's report", "who is in the chair"],
)
def test_an_imitation_that_recurs_between_the_chairs_turns_is_not_learnt(form, document):
    texts, marks = debate(*FORMS[form])
    texts += [*document, texts[-1]] * 8
    assert marks_in(texts) == raws(marks + marks[-1:] * 8)


@pytest.mark.parametrize("ending", [". ", "\n"])
def test_a_weak_form_is_learnt_though_two_speak_before_the_chair_is_back(ending):
    texts = []
    for member in MEMBERS:
        texts += [f"{who}{ending}{SPEECH}" for who in ("PRESIDENTA", member.fill("DIP. {NAME}"), "SECRETARIO")]
    assert marks_in(texts) == [text.partition(ending + "El")[0] for text in texts]


def test_a_member_who_opens_by_addressing_the_chair_keeps_the_turn():
    texts, marks = debate(*FORMS["CR title case"])
    texts[1] = f"{marks[1][0]}:\nPresidente: {SPEECH}"
    assert marks_in(texts) == raws(marks)


def test_a_mark_made_of_dashed_pieces_may_break_after_a_dash():
    texts, marks = debate(*FORMS["BR dashes"])
    texts[1] = texts[1].replace(" - ", " -\n", 1)
    assert marks_in(texts, language="pt+es") == raws(marks)


def test_a_narrated_mark_may_run_into_its_speech():
    texts, marks = debate(*FORMS["CO headed"][:2], ": ")
    assert marks_in(texts) == raws(marks)


def test_a_first_mark_behind_a_dash_does_not_continue_the_heading_above():
    texts, marks = debate(*FORMS["MX"])
    assert marks_in(["PRESIDENCIA DEL SENADOR TOMÁS PAZ", f"- {texts[0]}", *texts[1:]]) == raws(marks)


def test_a_frequent_vocative_is_not_learnt():
    texts, marks = debate(*FORMS["PT islands"])
    assert marks_in(
        [f"Sr. Presidente: {text}" if text == SPEECH else text for text in texts], language="pt+es"
    ) == raws(marks)


def test_a_text_with_labels_but_no_debate_has_no_marks():
    law = ["Señor Presidente:", SPEECH, *(f"Artículo {number}.- {SPEECH}" for number in range(1, 9))]
    glossary = [f"{term}: {SPEECH}" for term in ("Acuífero", "Cuenca", "Caudal", "Embalse", "Riego Tecnificado")]
    assert marks_in(law + glossary) == []


@pytest.mark.parametrize(
    ("old", "new"), [("PA", "PA own line"), ("CR", "CR title case"), ("UY", "CO"), ("EC", "EC stop")]
)
def test_a_convention_may_change_within_a_file(old, new):
    (first, early), (second, late) = debate(*FORMS[old]), debate(*FORMS[new])
    assert marks_in(first + second) == raws(early + late)


@pytest.mark.parametrize(
    "pieces",
    [
        ["SEÑORA DIPUTADA ÚRSULA", "ÁLAMO QUIROGA: Pido la palabra."],
        ["SEÑORA", "DIPUTADA", "ÚRSULA", "ÁLAMO", "QUIROGA:", "Pido la palabra."],
        ["SEÑORA DIPUTADA ÚRSULA ÁLAMO", "(desde su curul): Pido la palabra."],
        ["SEÑORA MINISTRA DE OBRAS Y", "PUERTOS (Álamo", "Quiroga): Pido la palabra."],
        ["SEÑORA MINISTRA DE OBRAS,", "AGUAS Y PUERTOS (Álamo): Pido la palabra."],
    ],
)
def test_a_mark_split_over_paragraphs_is_one_mark(pieces):
    texts, _ = debate(*FORMS["PY"])
    texts[3:3] = pieces
    cue = cues_in(texts)[2]
    assert cue.mark.raw == " ".join(pieces).partition(":")[0]
    assert (cue.paragraph, cue.mark.sex) == (3, "F")
    assert " ".join(texts[cue.last_paragraph : 3 + len(pieces)])[cue.end :].strip() == "Pido la palabra."


@pytest.mark.parametrize("form", ["BR", "ES", "UY", "MX", "PT", "SV", "AR", "EC stop"])
def test_marks_that_reflow_buried_are_found(form):
    texts, marks = debate(*FORMS[form])
    texts[9:] = [" ".join(texts[9:])]
    cues = cues_in(texts, language=language_of(FORMS[form]))
    assert [cue.mark.raw for cue in cues] == raws(marks)
    assert all(texts[cue.paragraph].startswith(cue.mark.raw, cue.start) for cue in cues)


@pytest.mark.parametrize(
    ("form", "text", "raw", "name"),
    [
        (BOLIVIA, "RITA D'ELÍA VERA: Pido la palabra.", "RITA D'ELÍA VERA", "RITA D'ELÍA VERA"),
        (BOLIVIA, "DIP. TOMÁS PAZ. Pido la palabra.", "DIP. TOMÁS PAZ", "TOMÁS PAZ"),
        (BOLIVIA, "PRESIDENTA. Continúe usted.", "PRESIDENTA", ""),
        (URUGUAY, "SEfiOR PAZ.- Pido la palabra.", "SEfiOR PAZ", "PAZ"),
        (URUGUAY, "SEÑQRA ÁLAMO QUIROGA, — Pido la palabra.", "SEÑQRA ÁLAMO QUIROGA", "ÁLAMO QUIROGA"),
        (URUGUAY, "SEÑORPAZ.- Pido la palabra.", "SEÑORPAZ", "PAZ"),
        (URUGUAY, "SEÑOR PAZ Pido la palabra.", "SEÑOR PAZ", "PAZ"),
        (SPAIN, "Señora ÁLAMO QUIROGA: Pido la palabra.", "Señora ÁLAMO QUIROGA", "ÁLAMO QUIROGA"),
        (SPAIN, "La sñora ÁLAMO QUIROGA: Pido la palabra.", "La sñora ÁLAMO QUIROGA", "ÁLAMO QUIROGA"),
        (SPAIN, "El señor ministro de Aguas (Paz): Pido la palabra.", "El señor ministro de Aguas (Paz)", "Paz"),
        (BOLIVIA, "CASILDA YUPARI: Buenas tardes a todos.", "CASILDA YUPARI", "CASILDA YUPARI"),
        (SPAIN, "El señor PAZ; Pido la palabra.", "El señor PAZ", "PAZ"),
    ],
)
def test_a_misprinted_mark_is_found(form, text, raw, name):
    texts, marks = debate(*form)
    texts.insert(3, text)
    cues = cues_in(texts, ["Rita D'Elía Vera"])
    assert (len(cues), cues[2].mark.raw, cues[2].mark.name) == (len(marks) + 1, raw, name)


def test_a_mark_in_lower_case_is_read_or_flagged():
    texts, _ = debate(*SPAIN)
    texts.insert(3, f"el señor YUPARI: {SPEECH}")
    assert any(words.startswith("el señor YUPARI") for words in noticed(texts))


def test_a_name_without_its_title_needs_to_be_somebodys():
    texts, marks = debate(*BOLIVIA)
    texts.insert(3, "Casilda Yupari Tola: Pido la palabra.")
    assert marks_in(texts) == raws(marks)
    assert "Casilda Yupari Tola" in marks_in(texts, ["Yupari Tola, Casilda"])


@pytest.mark.parametrize(
    ("form", "raw", "ending"),
    [
        ("PT", "Vozes do PXB e do Partido Novíssimo", ": — "),
        ("PT islands", "Vozes dos Deputados da bancada do PXB", ": "),
        ("UY", "VARIAS SEÑORAS REPRESENTANTES", ".- "),
        ("AR", "Varios señores diputados", ". — "),
        ("CL", "Un señor DIPUTADO", ".- "),
        ("BR", "(Não identificado)", " – "),
    ],
)
def test_a_collective_voice_is_a_turn_the_first_time(form, raw, ending):
    texts, _ = debate(*FORMS[form])
    texts.insert(3, f"{raw}{ending}¡Muy bien!")
    assert [
        cue.mark.raw for cue in cues_in(texts, language=language_of(FORMS[form])) if cue.mark.role == "collective"
    ] == [raw]


@pytest.mark.parametrize(
    ("text", "raw"),
    [
        ("El señor PAZ:", "El señor PAZ"),
        ("El señor PAZ: Sí.", "El señor PAZ"),
        ("El señor PAZ: …y por eso.", "El señor PAZ"),
        ("El señor PAZ: y por eso.", "El señor PAZ"),
        ("E1 señor PAZ: Sí.", "E1 señor PAZ"),
        ("El señor. PAZ: Sí.", "El señor. PAZ"),
        ("- El señor PAZ: Sí.", "El señor PAZ"),
        ("[10:42] El señor PAZ: Sí.", "El señor PAZ"),
        ("El señor OLMOS- IBARRA: Sí.", "El señor OLMOS- IBARRA"),
        ("El señor PAZ (desde su escaño: Sí.", "El señor PAZ (desde su escaño"),
        ("El señor MINISTRO DE AGUAS en funciones (Paz): Sí.", "El señor MINISTRO DE AGUAS en funciones (Paz)"),
        (
            "La señora CONSEJERA DE OBRAS PÚBLICAS, TRANSPORTES, AGUAS, VIVIENDA Y POLÍTICA TERRITORIAL Y PORTAVOZ DEL "
            "GOBIERNO (Álamo Quiroga) (Desde su escaño): Sí.",
            "La señora CONSEJERA DE OBRAS PÚBLICAS, TRANSPORTES, AGUAS, VIVIENDA Y POLÍTICA TERRITORIAL Y PORTAVOZ DEL "
            "GOBIERNO (Álamo Quiroga) (Desde su escaño)",
        ),
    ],
)
def test_odd_but_sound_marks(text, raw):
    texts, marks = debate(*SPAIN)
    texts.insert(3, text)
    assert marks_in(texts) == [*raws(marks[:2]), raw, *raws(marks[2:])]


def test_a_style_kept_for_marks_finds_any_wording():
    texts, marks = debate(*FORMS["no terminator, own line"])
    odd = "El portaveu adjunt de la comissió promotora"
    lines = [paragraph.text for paragraph in paragraphs(*texts, odd, SPEECH)]
    styled = [Paragraph(line, style="Body" if line.endswith(".") else "Speaker") for line in lines]
    assert marks_in(styled, language="ca") == [*raws(marks), odd]


def test_a_chair_in_no_vocabulary_is_learnt_from_its_calls():
    texts, marks = debate("KURAKA {NAME}", "[EL|LA] MALLKU", ": ")
    cues = cues_in([*texts, "Así lo dijo el mallku."])
    assert [cue.mark.role for cue in cues] == ["chair", ""] * 6 + ["chair"]
    assert cues[1].mark.name == marks[1][1].fill("{NAME}")


@pytest.mark.parametrize(("office", "name"), [("DE LA COMISIÓN DE AGUAS", ""), ("DE LA ROSA", "DE LA ROSA")])
def test_a_president_of_something_else_who_keeps_giving_the_floor_is_the_chair(office, name):
    texts, _ = debate(SPAIN[0], f"{SENOR} {PRESIDENT} {office}", ": ")
    texts.insert(3, "El señor PRESIDENTE DEL GOBIERNO (Sol): Gracias, señor Olmos-Ibarra.")
    marks = [cue.mark for cue in cues_in(texts)]
    assert [(mark.role, mark.name) for mark in marks[2:4]] == [("government", "Sol"), ("chair", name)]


def test_short_exchanges_are_no_lists():
    texts, marks = debate(*FORMS["PT islands"])
    cries = [member.fill("[Deputado|Deputada] {Name} (PXB): Muito bem!") for member in MEMBERS]
    texts[3:3] = [*cries, "Presidente: Senhor Secretário.", "Secretário: Senhor Presidente."]
    assert len(marks_in(texts, language="pt+es")) == len(marks) + len(cries) + 2


@pytest.mark.parametrize("form", ["ES", "UY", "PT", "BR"])
def test_the_only_woman_is_found_inside_a_paragraph(form):
    man, woman = (person.fill(FORMS[form][0]) for person in (MEMBERS[1], MEMBERS[0]))
    ending = FORMS[form][2]
    assert marks_in([f"{man}{ending}Eso es todo. {woman}{ending}No."], language=language_of(FORMS[form])) == [
        man,
        woman,
    ]


PLAIN = ("[El diputado|La diputada] {Name}", "[El Presidente|La Presidenta] {Name}", ": ")
CAPITALS = ("C. DIP. {NAME}", f"C. {PRESIDENT}", ": ")
NARRATED = ("Hace uso de la palabra [el senador|la senadora] {Name}", "La Presidencia manifiesta", ":\n")
LONG = f"{SPEECH} {SPEECH}"


def added_to(form, *lines):
    """The marks that some lines add to a debate, inside a member's turn."""
    texts, marks = debate(*form)
    texts[3:3] = lines
    return [(cue.mark.name, cue.mark.role) for cue in cues_in(texts) if cue.mark.raw not in raws(marks)]


@pytest.mark.parametrize(
    ("form", "lines", "name", "role"),
    [
        (("EL C. {NAME}", "EL C. PRESIDENTE", ".- "), ["LAC. PRESIDENTA EVA SOL.- Siga."], "EVA SOL", "chair"),
        (SPAIN, ["LaSEÑORA YUPARI TOLA: No."], "YUPARI TOLA", ""),
        (SPAIN, ["YUPARI TOLA andreak: Eskerrik asko."], "YUPARI TOLA", ""),
        (("[Edil|Concejala] {Name}", "Sr. Presidente (Sol)", ": "), ["Edil YUPARI: No lo creo."], "YUPARI", "member"),
        (
            CAPITALS,
            ["SE CONCEDIÓ EL USO DE LA PALABRA A LA C. DIP. EVA SOL, QUIEN", "EXPRESÓ: “NO”."],
            "EVA SOL",
            "member",
        ),
        (SPAIN, ["EVA YUPARI", "Ministra de Aguas", f"Buenas tardes. {SPEECH}"], "EVA YUPARI", "government"),
        (SPAIN, ["Interviene la senadora Eva Yupari.", f"Gracias. {SPEECH}"], "Eva Yupari", "member"),
        (NARRATED, ["Interpela la senadora Eva Yupari.", LONG], "Eva Yupari", "member"),
    ],
)
def test_a_mark_unlike_the_others_is_found(form, lines, name, role):
    assert added_to(form, *lines) == [(name, role)]


@pytest.mark.parametrize(
    ("form", "lines"),
    [
        (SPAIN, ["EVA YUPARI", "Ministra de Aguas", LONG]),
        (SPAIN, ["Así lo señaló la senadora Eva Yupari.", LONG]),
        (SPAIN, ["Tiene la palabra la senadora Eva Yupari.", f"Gracias. {SPEECH}"]),
        (NARRATED, ["Palabras de la senadora Úrsula Álamo Quiroga.", LONG]),
        (PLAIN, ["Diputado Presidente: Solicito licencia.", "La Secretaría de Aguas: Remite su informe."]),
    ],
)
def test_signers_senders_and_mentions_open_no_turn(form, lines):
    assert added_to(form, *lines) == []


def test_a_record_may_put_every_office_under_its_name():
    texts, marks = debate("{NAME}\n[Ministro|Ministra] de Aguas", "{NAME}\n[Presidente|Presidenta]", "\n")
    found = [(cue.mark.name, cue.mark.role) for cue in cues_in(texts)]
    assert found == [(who.fill("{NAME}"), "government" if who in MEMBERS else "chair") for _, who in marks]


def test_a_narrated_mark_is_found_on_the_last_line_of_a_paragraph():
    texts, _ = debate(*NARRATED)
    run_on = Paragraph(f"{SPEECH} Interpela la senadora Eva Yupari:", starts=(0, len(SPEECH) + 1))
    cues = cues_in([*paragraphs(*texts[:3]), run_on, *paragraphs(SPEECH, *texts[3:])])
    assert (cues[2].mark.name, cues[2].start) == ("Eva Yupari", len(SPEECH) + 1)


@pytest.mark.parametrize(
    ("form", "lines"),
    [
        (PLAIN, [f"La diputada Eva Yupari. {LONG}"]),
        (PLAIN, [f"El diputado Leo Yupari; {LONG}"]),
        (("DIPUTADO {NAME}", "EL PRESIDENTE", ":\n"), ["DIPUTADA EVA YUPARI", LONG]),
        (SPAIN, ["La lonko del valle Yupari: Buenas tardes a todos."]),
        (PLAIN, [f"(El diputado Tomás Paz): {SPEECH}"]),
    ],
)
def test_a_one_off_mark_is_read_or_flagged(form, lines):
    texts, _ = debate(*form)
    texts[3:3] = lines
    assert len([words for words in noticed(texts) if lines[0].startswith(words)]) == 1


@pytest.mark.parametrize("mark", ["SEÑOR PRESIDENTE (Olmos).- ", "La señora PRESIDENTA: ", "El señor OLMOS: "])
def test_a_sitting_of_one_turn_has_its_mark(mark):
    assert marks_in([f"{mark}No hay número en la sala. Se levanta el acto."]) == [mark.rstrip(".-: ")]


def test_an_equals_sign_that_opens_a_speech_is_no_part_of_its_mark():
    texts, _ = debate(*SPAIN)
    texts.insert(3, "El señor PAZ: =1+1 es lo que dice la hoja.")
    assert [texts[3][cue.end :] for cue in cues_in(texts) if cue.paragraph == 3] == ["=1+1 es lo que dice la hoja."]
