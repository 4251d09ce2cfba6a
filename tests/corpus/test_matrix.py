"""What was said is told from what was only printed, and no word is lost or doubled on the way."""

import csv
import random
import re

import pytest

from diaries_nb.core.ledger import balance
from diaries_nb.corpus import matrix
from diaries_nb.corpus.ids import turn_ids
from diaries_nb.corpus.matrix import find_passages, matrix_flags
from diaries_nb.corpus.model.paragraphs import Paragraph
from diaries_nb.corpus.model.spans import Cue, Mark
from diaries_nb.corpus.model.turns import CUES, TURNS
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.pipeline.workspace import Workspace
from diaries_nb.corpus.record import Record
from diaries_nb.corpus.turns.repeats import left_out
from diaries_nb.corpus.turns.turn_rows import as_csv, rows_of
from diaries_nb.course.typeset import Block, Design, title, typeset
from diaries_nb.language.pack import concepts, languages, pack_for
from diaries_nb.readers.lines import Document, Line

ROLES = {"PRESIDENTA": "chair", "SECRETARIO": "secretary", "OLMO": "member", "ÁLAMO": "member", "ROBLE": "member"}
MARK = re.compile(f"({'|'.join(ROLES)}):( |$)")


def prose(topic, sentences=8):
    return " ".join(
        f"En el punto {n} de {topic} los pueblos del norte piden que se cumpla la ley." for n in range(sentences)
    )


def bold(text, **style):
    return Paragraph(text, bold=len(text), **style)


def italic(text):
    return Paragraph(text, italic=len(text))


def labelled(found):
    found.passages = find_passages(found)
    found.turns = rows_of(found)
    return found


def marked(*parts, language="es"):
    """With no pack, no role is known."""
    found = Record.of(parts, language)
    found.cues = [
        Cue(
            "mark",
            at,
            m.start(),
            at,
            m.end(),
            mark=Mark(m[1], name=m[1] * (role == "member"), role=role * bool(found.pack)),
        )
        for at, paragraph in enumerate(found.paragraphs)
        for m in MARK.finditer(paragraph.text)
        for role in [ROLES[m[1]]]
    ]
    return found


def record(*parts, language="es"):
    return labelled(marked(*parts, language=language))


def rows(*parts, language="es"):
    return record(*parts, language=language).turns


def kinds(*parts, language="es"):
    return " ".join("resumed" if turn.resumes else turn.kind for turn in rows(*parts, language=language)[1:])


@pytest.mark.parametrize("language", languages())
def test_every_phrase_of_our_topics_compiles_and_needs_some_text(language):
    for concept in concepts():
        if concept.startswith(("notes.", "documents.", "agenda.", "votes.")):
            assert not pack_for(language)[concept].match(""), concept


@pytest.mark.parametrize(
    ("language", "text", "expected", "spoken"),
    [
        ("es", "Termino. (Aplausos).", "applause", "Termino."),
        ("es", "Y dijo (rumores), sin más, que no.", "noise", "Y dijo, sin más, que no."),
        ("es", "No. [Risas y aplausos.] Sigo.", "laughter", "No. Sigo."),
        ("es", "Ya. (Risas.—La señora Álamo: ¡Falso! ¡Falso!—Protestas).", "laughter heckle noise", "Ya."),
        ("es", "(Murmullos.- Campana de orden)", "noise noise", ""),
        ("es", "(Varias señoras diputadas del Grupo Nunca Visto: ¡Muy bien!).", "heckle", ""),
        ("es", "Vean. (Despliega un mapa del río). Aquí.", "other", "Vean. Aquí."),
        ("es", "-Asume la Presidencia, la Diputada Eva Roble-", "hand-over", ""),
        ("es", "He dicho. -Reasume la Presidencia, el Diputado Olmo-", "hand-over", "He dicho."),
        ("es", "—Se suspende la sesión a las 10 horas y 5 minutos.", "time", ""),
        ("es", "—Efectuada la votación, se aprueba por 80 votos.", "vote", ""),
        ("es", "Eran las dos y diez minutos de la tarde.", "time", ""),
        ("es", "(Es la hora 2 y 39", "time", ""),
        ("pt", "Aplausos do PNV e da Deputada do MZ Ana Faia.", "applause", ""),
        ("pt", "Eram 15 horas e 5 minutos.", "time", ""),
        ("pt", "Entretanto, assumiu a presidência a Vice-Presidente Ana Faia.", "hand-over", ""),
        ("pt", "Submetida à votação, foi rejeitada, com votos contra do PNV.", "vote", ""),
        ("pt", "Era o que tinha a dizer. (Muito bem! Palmas.)", "heckle applause", "Era o que tinha a dizer."),
        ("es", "Y (el señor Haya: ¡Falso!) sigo (la oradora tose) así.", "heckle other", "Y sigo así."),
        ("es", "En (no se entiende) el valle (se corta el sonido) no.", "other other", "En el valle no."),
        ("en", "It is so. [Interruption.] I go on.", "noise", "It is so. I go on."),
        ("fr", "Non ! (Vifs applaudissements sur les bancs du groupe Z.)", "applause", "Non !"),
        ("de", "(Beifall bei der XP – Eva Roble [ZP]: Nein!)", "applause heckle", ""),
        ("it", "Basta (Applausi dei deputati del gruppo Z) così.", "applause", "Basta così."),
        ("nl", "Dat klopt. (Rumoer)", "noise", "Dat klopt."),
        ("zh", "我反對。（眾笑）請繼續。", "other", "我反對。 請繼續。"),
        ("ms", "10.04 pg.", "time", ""),
        ("en", "● (1030)", "time", ""),
        ("fr", "(10 h 20)", "time", ""),
        ("fr", "10 h 20", "time", ""),
        ("en", "Debate adjourned.", "other", ""),
        ("en", "Bill read the Third time and passed.", "other", ""),
        ("en", "Several hon. Members rose—", "other", ""),
        ("he", "(מחיאות כפיים)", "other", ""),
        ("pl", "Tak (Poseł Roble: Nie!) jest.", "heckle", "Tak jest."),
        ("gl", "Remato. (Murmurios.) (Aplausos.)", "noise applause", "Remato."),
        ("ca", "Ho diuen (remor de veus) i prou. (Aplaudiments.)", "noise applause", "Ho diuen i prou."),
    ],
)
def test_notes_are_typed_and_left_out_of_what_was_spoken(language, text, expected, spoken):
    turn = rows("OLMO: Bien.", text, NEXT, language=language)[1]
    assert " ".join(note.kind for note in turn.notes) == expected
    assert turn.text_spoken == f"Bien.\n{spoken}".strip()


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "El producto (PIB) cae, según la ley (artículo 3) y el informe (así lo dice)."),
        ("es", "Lo manda la norma. (Artículo 12 del Reglamento). Cúmplanla."),
        ("es", "Se deroga el régimen (se aprueba otro en su lugar) este año."),
        ("es", "Artículo 4º. (Libertad anticipada).- El juez la concederá."),
        ("es", "Aplausos no pagan sueldos, señor ministro."),
        ("es", "Se levanta la sesión."),
        ("es", "—Se levanta la sesión."),
        ("es", "——Cuarenta en cincuenta: AFIRMATIVA."),
        ("es", "- Construir tres escuelas."),
        ("es", "Eran las mujeres del valle las que cargaban el agua todos los días hasta sus casas."),
        ("es", "Lo dije. —Y lo repito— porque es verdad."),
        ("es", "Hablo del aparato (me refiero al micrófono) de la sala."),
        ("zh", "根據《條例》（第3章），我反對。"),
        ("pt", "Protestos há muitos, Sr. Ministro."),
        ("pt", "O projeto de lei n.º 9/XX (2.ª) (PNV) baixa à comissão."),
    ],
)
def test_a_speakers_own_words_are_no_note(language, text):
    turn = rows("OLMO: Bien.", text, NEXT, language=language)[1]
    assert (turn.notes, turn.text_spoken) == ([], f"Bien.\n{text}")


def test_text_is_verbatim_and_each_note_knows_its_place():
    parts = [
        "OLMO: Uno. (Risas.—Rumores).",
        Paragraph("Dos. (Un señor diputado:", page=2),
        "¡No!).",
        italic("Pausa larga"),
    ]
    turn = rows(*parts)[1]
    assert turn.text == "Uno. (Risas.—Rumores).\nDos. (Un señor diputado: ¡No!).\nPausa larga"
    assert turn.text_spoken == "Uno.\nDos."
    assert [(note.kind, note.page) for note in turn.notes] == [
        ("laughter", 1),
        ("noise", 1),
        ("heckle", 2),
        ("other", 1),
    ]
    assert all(turn.text[note.start :].startswith(note.text) for note in turn.notes)


def test_no_turn_is_dropped_for_being_short_or_empty_and_row_0_is_the_front():
    turns = rows("DIARIO", "Sumario.", "OLMO: ¡No!", "ÁLAMO:", "ROBLE: (Asentimiento).", "OLMO: Sí. ÁLAMO: Bien.")
    assert [turn.text for turn in turns] == ["DIARIO\nSumario.", "¡No!", "", "(Asentimiento).", "Sí.", "Bien."]
    assert [(turn.order, turn.kind) for turn in turns] == [(0, "front"), *((n, "speech") for n in range(1, 6))]
    bare = rows("OLMO: Sí.")
    assert (bare[0].kind, bare[0].text) == ("front", "") and bare[0].id != bare[1].id


def test_a_heading_interrupts_a_speech_which_resumes():
    said = [Paragraph(text, size=10) for text in ("OLMO: " + prose("aguas"), "Sigo.", "ÁLAMO: Pido la palabra.")]
    turns = rows(said[0], bold("2. Ley de caminos", size=13), *said[1:])[1:]
    assert [(turn.kind, turn.resumes, turn.mark and turn.mark.raw, turn.speech) for turn in turns] == [
        ("speech", False, "OLMO", turns[0].id),
        ("heading", False, None, ""),
        ("speech", True, "OLMO", turns[0].id),
        ("speech", False, "ÁLAMO", turns[3].id),
    ]


def test_a_speech_goes_on_across_a_few_words_but_not_across_an_answer():
    first, second = ["OLMO: " + prose("a"), "ROBLE: ¡Falso!", "PRESIDENTA: Silencio."], ["OLMO: " + prose("b")]
    turns = rows(*first, *second, "ROBLE: " + prose("c"), "OLMO: " + prose("d"), "PRESIDENTA: Gracias.")[1:]
    assert [turn.speech for turn in turns] == [turns[at].id for at in (0, 1, 2, 0, 4, 5, 6)]


def test_with_no_pack_a_refrain_is_a_note_and_a_title_a_heading():
    speech = [f"OLMO: To punkt {word}. (Oklaski)" for word in ("jeden", "dwa", "trzy")]
    turns = rows(*speech, bold("PRAWO WODNE"), "ROBLE: Tak (oklaski) jest (moim zdaniem) dobrze.", language="pl")
    assert [turn.kind for turn in turns[1:]] == ["speech"] * 3 + ["heading", "speech"]
    assert turns[-1].text_spoken == "Tak jest (moim zdaniem) dobrze."


NAMES = ["Olmo Vega, Ana", "Roble Paz, Luis", "de la Haya Gil, Eva"]
BALLOTS = [f"{name} Sauce, a favor." for name in ("Ana", "Luis", "Eva", "Juan", "Inés")]
NEXT = "ROBLE: Gracias."
CASES = {
    "heading in capitals": (["PRESIDENTA: Bien.", "LEY DE AGUAS", NEXT], "speech heading speech"),
    "heading by style": (
        ["OLMO: Bien.", Paragraph("Ley de aguas", style="Heading2"), "Sigo."],
        "speech heading resumed",
    ),
    "heading in plain text": (["PRESIDENTA: Bien.", "Pregunta sobre el agua", NEXT], "speech heading speech"),
    "heading in the margin": (["OLMO: Bien.", Paragraph("Aguas", zone="side"), "Sigo."], "speech heading resumed"),
    "heading that is a question": (["OLMO: Bien.", "— DE ANA HAYA: ¿HABRÁ AGUA?", NEXT], "speech heading speech"),
    "heading with a byline": (
        ["OLMO: Bien.", "MOCIÓN DEL AGUA", "De Ana Haya.", "PRESIDENTA: Ya."],
        "speech heading speech",
    ),
    "a result in capitals": (["PRESIDENTA: Voten.", "APROBADO.", NEXT], "speech speech"),
    "a vote list in capitals": (["PRESIDENTA: Voten.", "VOTOS A FAVOR", *NAMES, NEXT], "speech vote speech"),
    "a short speech handed in": (
        ["OLMO: Entrego el resto por escrito.", italic("Pido agua para el valle."), NEXT],
        "speech document speech",
    ),
    "a centred title": (["PRESIDENTA: Bien.", Paragraph("Aguas", centred=True), NEXT], "speech heading speech"),
    "a title with a file number": (["PRESIDENTA: Bien.", "12/POP-0034 SOBRE AGUAS", "Sigo."], "speech heading resumed"),
    "a numbered title": (["PRESIDENTA: Bien.", "3. AGUAS DEL VALLE.", "Sigo."], "speech heading resumed"),
    "a plain title from the summary": (
        ["Aguas del valle, página 3", "PRESIDENTA: Bien.", "Aguas del valle", "PRESIDENTA: Sigo."],
        "speech heading speech",
    ),
    "a table's head": (["PRESIDENTA: Bien.", bold("PROYECTO", zone="table"), NEXT], "speech document speech"),
    "a page in bold": (["PRESIDENTA: Bien.", bold(prose("agua", 20)), NEXT], "speech speech"),
    "a heading after a recess": (
        ["PRESIDENTA: Receso.", "(Es la hora 9)", Paragraph("AGUAS", centred=True), "Tiene la palabra Olmo."],
        "speech heading resumed",
    ),
    "prose in bold": (["OLMO: Bien.", bold(prose("agua", 3)), NEXT], "speech speech"),
    "a formula in bold": (["PRESIDENTA: Bien.", bold("Tiene la palabra Roble."), NEXT], "speech speech"),
    "a point in bold": (["PRESIDENTA: Bien.", bold("Primer punto: aguas"), NEXT], "speech heading speech"),
    "a shout": (["OLMO: Termino.", "¡VIVA EL VALLE!", NEXT], "speech speech"),
    "a record in capitals": (["OLMO: PIDO AGUA.", "Y TAMBIÉN CAMINOS.", "ROBLE: YO NO."], "speech speech"),
    "first words in bold": (["OLMO:", bold("PROYECTO DE LEY"), NEXT], "speech speech"),
    "a bill read aloud": (
        [
            "SECRETARIO: Leo.",
            bold("CAPÍTULO I", centred=True),
            "ARTÍCULO ÚNICO: Se crea.",
            "COMUNÍQUESE Y CÚMPLASE.",
            NEXT,
        ],
        "speech speech",
    ),
    "the secretary reads": (["SECRETARIO: (Se lee:)", "“Artículo 1. Se crea el fondo”.", NEXT], "speech speech"),
    "a member quotes": (["OLMO: Dice así. (Lee:)", "“Artículo 1. Se crea el fondo”.", NEXT], "speech speech"),
    "a quoted document": (
        ["PRESIDENTA: Léase.", "(Se lee:)", "“Artículo 1. Se crea.", "Artículo 2. Rige hoy”.", "Nadie se opone."],
        "speech document resumed",
    ),
    "a document up to a formula": (
        ["PRESIDENTA: Aprobado.", "—El texto aprobado es el siguiente:", "Ley del agua.", "Tiene la palabra Olmo."],
        "speech document resumed",
    ),
    "a heading after a document": (
        ["PRESIDENTA: Bien.", "(Texto aprobado:)", "“Se crea”.", bold("LEY DE AGUAS"), NEXT],
        "speech document heading speech",
    ),
    "a reading that is not printed": (["PRESIDENTA: Léase.", "(Se lee)", "Nadie se opone."], "speech"),
    "minutes": (
        ["SECRETARIO: Aprobada.", bold("ACTA DE LA SESIÓN ANTERIOR"), prose("ayer"), NEXT],
        "speech document speech",
    ),
    "a long parenthesis": (
        ["OLMO: Bien.", "(El grupo presenta esta enmienda:", "1) Más agua.", "Y luz.)"],
        "speech document",
    ),
    "a table": (
        [
            "OLMO: " + prose("cifras"),
            Paragraph("Norte 4", zone="table"),
            "y valles",
            Paragraph("Sur 5", zone="table"),
            "Ya.",
        ],
        "speech document resumed",
    ),
    "signatures": (["OLMO: Eso pedimos.", "Atentamente,", bold("ANA OLMO VEGA"), NEXT], "speech document speech"),
    "a vote list": (
        ["PRESIDENTA: Voten.", "-Votaron por la afirmativa:", *NAMES, "Se abstuvieron:", NAMES[0], "Queda aprobado."],
        "speech vote resumed",
    ),
    "votes one by one": (["SECRETARIO: Voten.", *BALLOTS[:3], "Paz Gil, también.", *BALLOTS[3:]], "speech vote"),
    "a result that is spoken": (["SECRETARIO: Informo.", "Votaron a favor cuarenta de los presentes."], "speech"),
    "words after the close": (["PRESIDENTA: Se levanta la sesión.", "Les ruego puntualidad mañana."], "speech"),
    "closing matter": (
        ["PRESIDENTA: Se levanta la sesión.", "Eran las dos.", "Imprenta de la Cámara."],
        "speech annex",
    ),
    "an annex": (["PRESIDENTA: Hasta mañana.", bold("ANEXO I"), prose("anexo")], "speech annex"),
    "a turn after the close": (["PRESIDENTA: Se levanta la sesión.", "(Es la hora 9)", NEXT], "speech speech"),
    "speech after a recess": (["PRESIDENTA: Receso.", "(Es la hora 9)", "Seguimos con el debate."], "speech"),
    "a written speech": (["OLMO: Lo entrego.", italic(prose("agua")), NEXT], "speech document speech"),
    "italics read aloud": (
        ["OLMO: Leo.", italic(prose("a")), "Es todo.", "ROBLE: Leo.", italic(prose("b"))],
        "speech speech",
    ),
    "italics quoted": (["OLMO: Ella escribió:", italic(prose("agua")), NEXT], "speech speech"),
    "italics in another language": (
        ["OLMO: Saludo.", italic("Els pobles del nord no poden esperar més i això és el que demanem amb tots. " * 7)],
        "speech",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_only_what_is_shown_to_be_no_speech_is_typed_so(case):
    parts, expected = CASES[case]
    assert kinds(*parts) == expected


def test_where_a_dash_resumes_speech_a_document_runs_up_to_it():
    voting = ["PRESIDENTA: Se va a votar.", "(Se vota)", "——Nueve en diez: AFIRMATIVA."] * 3
    texts = ["(Antecedentes:)", "“Primera carta”.", "Otra carta, sin comillas.", "——Pasamos a otro asunto."]
    assert rows(*voting, *texts)[-2].text == "\n".join(texts[1:3])


def test_a_whole_turn_in_italics_is_a_written_speech_with_its_author_and_a_flag():
    written = Paragraph("OLMO: " + prose("agua"), ends_italic=True)
    found = record("PRESIDENTA: " + prose("apertura", 12), written, NEXT)
    turns = found.turns
    assert (turns[2].kind, turns[2].mark.raw, turns[2].text_spoken) == ("document", "OLMO", "")
    assert [(flag.code, flag.turn) for flag in matrix_flags(found)] == [("written-speech", turns[2].id)]


DEBATE = ["PRESIDENTA: Se abre la sesión de este martes.", "OLMO: " + prose("agua"), "ÁLAMO: " + prose("luz")]


@pytest.mark.parametrize(
    ("parts", "copy"),
    [
        (["DIARIO", *DEBATE], ["DIARIO", *DEBATE]),
        ([*DEBATE, "PRESIDENTA: Un momento.", "ROBLE: Sí."], DEBATE[1:2]),
        ([*DEBATE, prose("hoja uno"), prose("hoja dos")], [prose("hoja uno"), prose("hoja dos")]),
    ],
    ids=["the whole file", "a member's speech", "a sheet within a speech"],
)
def test_a_passage_that_the_file_repeats_is_delivered_once_and_declared(parts, copy):
    found = record(*parts, *copy, NEXT)
    turns, repeated = found.turns, list(left_out(found))
    assert [turn.text for turn in turns] == [turn.text for turn in rows(*parts, NEXT)]
    assert not balance(" ".join(copy), " ".join(change.removed for change in repeated)).unexplained
    assert [flag.code for flag in matrix_flags(found)] == ["repeated-text"]


def test_roll_calls_and_formulas_stay_however_often_they_come():
    roll = [
        f"{who}: {words}"
        for n in range(30)
        for who, words in (("SECRETARIO", f"Escaño {n}, su voto, por favor."), ("OLMO", "A favor."))
    ]
    formula = ["PRESIDENTA: " + prose("trámite"), "SECRETARIO: " + prose("consulta")]
    parts = [*DEBATE, *roll, *roll, *formula, "PRESIDENTA: Artículo 2.", *formula]
    found = record(*parts)
    turns, repeated = found.turns, list(left_out(found))
    assert (len(turns), repeated) == (len(parts) + 1, [])


def test_a_second_call_for_a_quorum_in_the_same_words_stays():
    call = ["PRESIDENTA: Sírvase comprobar si hay cuórum.", "SECRETARIO: No lo hay.", "PRESIDENTA: Esperaremos."]
    found = record("DIARIO", *call, *call, NEXT)
    turns, repeated = found.turns, list(left_out(found))
    assert (len(turns), repeated) == (8, [])


def test_an_id_outlives_other_boundaries_and_retyping():
    parts = [*["OLMO: Presente."] * 30, "PRESIDENTA: Bien. ÁLAMO: Sí. ÁLAMO: Sí.", "LEY DE AGUAS", NEXT]
    ids = {turn.id for turn in rows(*parts)}
    assert len(ids) == len(marked(*parts).cues) + 2
    for position in (0, 7, 31):
        fewer = marked(*parts)
        cue = fewer.cues.pop(position)
        lost = ids - {turn.id for turn in labelled(fewer).turns}
        assert lost == set(turn_ids(fewer.sitting.id, fewer.paragraphs, [(cue.paragraph, cue.start)]))
    retyped = rows(*parts[:-2], Paragraph("LEY DE AGUAS", zone="footnote"), NEXT)
    assert len(ids - {turn.id for turn in retyped}) == 1


def test_a_mark_inside_a_paragraph_gets_the_page_and_box_of_its_line():
    lines = [Line("OLMO: Termino.", 1, (0, 700, 90, 710)), Line("ÁLAMO: Bien.", 2, (0, 50, 90, 60))]
    found = marked(Paragraph("OLMO: Termino. ÁLAMO: Bien.", 1, 2, lines[0].box, [0, 1], [0, 15]))
    found.document = Document(format="pdf", lines=lines, pages=[])
    assert [(turn.page, turn.box) for turn in labelled(found).turns[1:]] == [(line.page, line.box) for line in lines]


def test_the_readable_table_holds_no_formula():
    table = list(csv.DictReader(as_csv(rows("OLMO: =SUMA(1;2)")).splitlines()))
    assert table[1]["text"] == "'=SUMA(1;2)"


@pytest.mark.parametrize("seed", range(60))
def test_words_are_conserved_and_every_mark_opens_a_row(seed):
    chance = random.Random(seed)
    pool = [part for parts, _ in CASES.values() for part in parts] + [
        "(",
        ")",
        "-",
        "“",
        "[Risas",
        "OLMO: Sí. ROBLE: No.",
    ]
    parts = [*chance.choices(pool, k=chance.randint(1, 60)), NEXT] * chance.choice([1, 1, 2])
    found = record(*parts, language=chance.choice(["es", "es", "xx"]))
    paragraphs, cues, turns, repeated = found.paragraphs, found.cues, found.turns, list(left_out(found))
    opened = [turn for turn in turns if turn.mark and not turn.resumes]
    after = " ".join([*(turn.text for turn in turns), *(turn.mark.raw for turn in opened)])
    assert not balance(" ".join(paragraph.text for paragraph in paragraphs), after, repeated).unexplained
    assert repeated or len(opened) == len(cues)
    assert len({turn.id for turn in turns}) == len(turns)
    for turn in turns:
        assert all(turn.text[note.start :].startswith(note.text) for note in turn.notes)
        if turn.kind == "speech":
            assert not balance(turn.text, " ".join([turn.text_spoken, *(note.text for note in turn.notes)])).unexplained


@pytest.mark.parametrize("fault", [lambda text: text.partition(" ")[2], lambda text: f"{text} gracias"])
def test_the_ledger_catches_a_word_dropped_or_doubled(fault, sample_run, sample_copy, monkeypatch):
    def faulty(*arguments):
        turns = rows_of(*arguments)
        turns[1].text = fault(turns[1].text)
        return turns

    monkeypatch.setattr(matrix, "rows_of", faulty)
    assert matrix.matrix_sitting(Workspace(sample_copy), sample_run.sittings[0]).balance.unexplained == 1


def test_a_row_has_the_id_by_which_the_tagger_knows_its_mark(sample_run):
    ws, sitting = sample_run.workspace(), sample_run.sittings[0]
    opened = [turn.id for turn in ws.load(TURNS, sitting.id) if turn.mark and not turn.resumes]
    assert opened == [cue.turn for cue in ws.load(CUES, sitting.id)]


def test_a_printed_record_keeps_its_front_heckles_written_speech_and_annex_apart(tmp_path):
    blocks = [title("DIARIO DE SESIONES"), title("Sesión ordinaria celebrada el 9 de mayo de 2019")]
    for name in ("OLMO VEGA", "ÁLAMO PAZ", "ROBLE GIL"):
        blocks += [
            Block(f"La señora PRESIDENTA: Tiene la palabra el señor {name.title()}."),
            Block(f"El señor {name}: {prose(name.title())} (La señora Haya: ¡Falso!)."),
        ]
    blocks += [Block(prose("lo escrito"), italic=True), Block("La señora PRESIDENTA: Se levanta la sesión.")]
    blocks += [title("ANEXO"), Block(prose("lo anexo"))]
    (tmp_path / "record.pdf").write_bytes(typeset(blocks, Design("Diario")))
    run = build(tmp_path / "out", [tmp_path / "record.pdf"], country="xx", jobs=0, until="matrix")
    turns = run.workspace().load(TURNS, run.sittings[0].id)
    assert [turn.kind for turn in turns] == ["front", *["speech"] * 6, "document", "speech", "annex"]
    assert [note.kind for turn in turns for note in turn.notes] == ["heckle"] * 3
    assert not re.search("Falso|lo escrito|lo anexo|DIARIO", " ".join(turn.text_spoken for turn in turns))
    assert all(turn.box for turn in turns)
