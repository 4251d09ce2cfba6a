"""Items, votes and ballots are read from debates of many wordings, and a person can correct them."""

import csv
import random

import pytest
from business import COUNTED, TALK, VOICE, counted, invent, lines_of

from diaries_nb.corpus.agenda import set_agenda
from diaries_nb.corpus.matrix import find_passages
from diaries_nb.corpus.model.corrections import Override
from diaries_nb.corpus.model.debates import BALLOTS, VOTES
from diaries_nb.corpus.model.paragraphs import Paragraph
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.turns.examples import example
from diaries_nb.corpus.turns.turn_rows import rows_of
from diaries_nb.corpus.votes import set_votes

SPEECH = " Los pueblos del norte piden que se cumpla lo prometido." * 15


def read(*lines, language="es", overrides=()):
    """The record and its flags."""
    paragraphs = [p for line in lines for p in (lines_of(line, language) if isinstance(line, str) else [line])]
    # No two speeches are alike, or the second would be left out as printed twice.
    unique = [Paragraph(f"{p.text} {n}.") if SPEECH in p.text else p for n, p in enumerate(paragraphs)]
    record = example(*unique, language=language)
    record.overrides, record.passages = list(overrides), find_passages(record)
    record.turns = rows_of(record)
    outcomes = [set_agenda(record, record.turns), set_votes(record)]
    assert [key for outcome in outcomes for key in outcome.applied] == [override.key for override in overrides]
    return record, [flag.code for outcome in outcomes for flag in outcome.flags]


def outcomes(record):
    return [(vote.method, vote.yes, vote.no, vote.abstain, vote.result) for vote in record.votes]


def agendas(record):
    return [turn.agenda for turn in record.turns if turn.mark and turn.mark.raw == "HAYA" and not turn.resumes]


@pytest.mark.parametrize(
    ("language", "wording"), [(code, wording) for code in COUNTED for wording in COUNTED[code] + VOICE[code]]
)
def test_each_wording_gives_each_vote_once(language, wording):
    chance = random.Random(1)
    votes = [counted(wording, language, chance) for _ in range(5)]
    record, flags = read("C: Hm.", *(text for text, _ in votes), language=language)
    assert (outcomes(record), flags) == ([key for _, key in votes], [])


@pytest.mark.parametrize(("language", "talk"), [(code, talk) for code in TALK for talk in TALK[code]])
def test_talk_of_votes_is_no_vote_and_raises_no_flag(language, talk):
    record, flags = read("C: Hm.", talk, language=language)
    assert (record.votes, flags) == ([], [])


@pytest.mark.parametrize("seed", range(60))
def test_an_invented_debate_gives_its_key(seed):
    language = "es" if seed % 3 else list(COUNTED)[seed // 3 % len(COUNTED)]
    debate = invent(seed, language)
    record, flags = read(*debate.paragraphs, language=language)
    assert [topic.lower() in title.lower() for topic, title in zip(debate.topics, agendas(record), strict=True)] == [
        True
    ] * 4
    assert (outcomes(record), flags) == (debate.votes, [])
    assert [{ballot.name_raw: ballot.choice for ballot in vote.ballots} for vote in record.votes] == debate.ballots


def title(text):
    return Paragraph(text, bold=len(text))


ORDER = ["1. Aprobación del acta", "2. Debate sobre el agua del valle", "3. Asuntos varios"]


def test_minutes_that_narrate_before_anybody_speaks_have_those_items_and_votes():
    record, flags = read(
        *map(Paragraph, ["ACTA 12", *ORDER, "Desarrollo"]),
        title(ORDER[0]),
        Paragraph("Se sometió a votación. Fue aprobada."),
        title(ORDER[1]),
        *(Paragraph(f"El secretario llamó al funcionario número {n}.") for n in range(9)),
        f"HAYA: Gracias.{SPEECH}",
        title(ORDER[2]),
        Paragraph("El secretario informó que no los había."),
    )
    assert ([item.title for item in record.items], agendas(record), flags) == (ORDER, ORDER[1:2], [])
    assert [(vote.result, vote.item) for vote in record.votes] == [("adopted", record.items[0].id)]


def test_a_plain_line_that_takes_up_an_entry_is_a_heading_but_a_list_read_aloud_is_not():
    turns = [line for entry in ORDER for line in ("C: Hm.", Paragraph(entry), f"HAYA: Gracias.{SPEECH}")]
    record, _ = read(*map(Paragraph, ["ACTA 12", *ORDER]), "C: Leo la lista.", *map(Paragraph, ORDER), *turns)
    assert agendas(record) == ORDER
    assert all(entry in record.turns[1].text_spoken for entry in ORDER)


WATER = "la sequía que padecen los regantes de la comarca, y las ayudas que se han previsto este año para paliarla"


@pytest.mark.parametrize(
    ("before", "heading", "after"),
    [
        ("OLMO: Sí.", [title(f"PC-12/2019 RG.45. Pregunta del señor Olmo, del Grupo Verde, sobre {WATER}.")], "C: Hm."),
        ("OLMO: Sí.", [title(f"Primer punto del orden del día: el señor Olmo interpela sobre {WATER}.")], "C: Hm."),
        ("C: Bien.", [Paragraph(WATER.upper())], "Tiene la palabra la señora Haya."),
        ("C: Bien.", [Paragraph("IV", centred=True), Paragraph(WATER.upper())], "Empieza la señora Haya."),
        ("C: Bien.", [Paragraph("4", centred=True), Paragraph(WATER.upper())], "Empieza la señora Haya."),
    ],
)
def test_a_heading_with_few_signs_of_its_own_is_told_by_its_codes_and_neighbours(before, heading, after):
    record, _ = read("C: Hm.", "ROBLE: No.", before, *heading, after, f"HAYA: Gracias.{SPEECH}")
    assert WATER in agendas(record)[0].lower()


def test_a_latin_letter_does_not_set_a_paragraph_without_case_in_capitals():
    said = "我們預計所有 B 型巴士將在年底退役。"
    record, _ = read("C: 請發言。", "HAYA: 主席。", Paragraph(said), "C: 多謝。")
    assert not record.items and said in record.turns[2].text_spoken


def test_items_make_a_tree_with_kinds_and_numbers_and_one_taken_up_again_is_the_same():
    water, roads = (
        f"— DEL GRUPO VERDE, SOBRE {what}. (Número de expediente 162/00{n})."
        for n, what in enumerate(["EL AGUA", "LA LEY DE CAMINOS"])
    )
    debate = ["C: Adelante.", "HAYA:" + SPEECH]
    record, _ = read(
        "C: Hola.",
        "MOCIONES",
        water,
        *debate,
        roads,
        *debate,
        "ELECCIÓN DE UN JUEZ.",
        *debate,
        "MOCIONES. (CONTINUACIÓN):",
        water,
        *debate,
    )
    top, first, second, _ = record.items
    assert [(item.kind, item.reference, item.parent) for item in record.items] == [
        ("motion", "", ""),
        ("motion", "162/000", top.id),
        ("motion", "162/001", top.id),
        ("appointment", "", ""),
    ]
    assert agendas(record) == [first.title, second.title, "ELECCIÓN DE UN JUEZ.", first.title]


def test_dashed_titles_in_a_row_are_debated_together_and_numbered_ones_follow_each_other():
    debate = ["C: Ya.", "HAYA:" + SPEECH]
    record, _ = read("C: Hola.", "— MOCIÓN A.", "— MOCIÓN B.", *debate, "3. ACTA DE AYER.", "4. LEY DE AGUAS.", *debate)
    assert agendas(record) == ["MOCIÓN A. — MOCIÓN B.", "4. LEY DE AGUAS."]
    assert [item.parent for item in record.items] == [""] * 3


def test_a_code_is_a_title_and_a_bare_number_takes_its_title_from_the_summary():
    front = [
        "SUMARIO",
        "1.- Caminos del valle ........ 3",
        "2.- Agua potable ........ 9",
        "Se abre la sesión.",
        "C: Hola.",
    ]
    code, number = Paragraph("PNL/000735", bold=10), Paragraph("2", bold=1, centred=True)
    record, _ = read(
        *front, code, "C: Pasamos a la proposición no de ley 735.", "HAYA:" + SPEECH, number, "C: Ya.", "HAYA:" + SPEECH
    )
    assert agendas(record) == ["PNL/000735", "2.- Agua potable"]
    assert (record.items[0].reference, record.items[0].kind) == ("PNL/000735", "motion")


def test_where_items_have_headings_only_another_kind_of_business_is_a_new_one():
    headed = [line for what in ("AGUA", "LUZ", "PESCA") for line in (f"MOCIÓN DE {what}", "C: Ya.", "HAYA:" + SPEECH)]
    same, other = "C: Pasamos a la propuesta del grupo verde.", "C: Pasamos al proyecto de ley de caminos."
    record, _ = read("C: Hola.", *headed, same, "HAYA:" + SPEECH, other, "HAYA:" + SPEECH)
    assert agendas(record)[2:] == ["MOCIÓN DE PESCA", "MOCIÓN DE PESCA", "proyecto de ley de caminos."]


def test_a_result_that_comes_after_talk_of_the_next_vote_completes_the_tally_and_an_opposite_one_is_another_vote():
    record, _ = read("S: Hay 50 votos a favor y 60 en contra.|C: Luego votamos el resto. Aprobado.|C: Queda rechazada.")
    assert outcomes(record) == [("counted", 50, 60, None, "adopted"), ("voice", None, None, None, "rejected")]


ENDED = ["C: Pasamos a la moción sobre el agua.", "HAYA:" + SPEECH, "C: Siguiente punto.", "HAYA: Otra." + SPEECH]


def test_an_item_ends_and_an_override_names_the_next():
    record, flags = read(*ENDED)
    assert (agendas(record), flags) == (["moción sobre el agua.", ""], ["unsure-item"])
    for value, title in [
        ("Caminos", "Caminos"),
        ("-", "moción sobre el agua."),
        (record.items[0].id, "moción sobre el agua."),
    ]:
        corrected, flags = read(*ENDED, overrides=[Override("item", turn=record.turns[3].id, value=value)])
        assert (agendas(corrected)[1], flags) == (title, [])


def test_a_vote_belongs_to_its_item_and_not_to_the_next_that_the_same_turn_announces():
    record, _ = read(*ENDED[:2], "S: En votación. Aprobada.|C: Queda aprobada. Pasamos al proyecto de ley de caminos.")
    assert [vote.item for vote in record.votes] == [record.items[0].id] != [record.turns[-1].item]


def test_another_tally_is_another_vote_even_if_no_question_is_put():
    lines = [f"C: Queda aprobada por {y} votos a favor y 9 en contra." for y in (50, 70)]
    assert [vote.yes for vote in read(*lines)[0].votes] == [50, 70]


def test_the_same_tally_given_again_after_its_result_is_another_vote():
    record, _ = read("C: Votamos." + " Ahora otra: 30 a favor y 36 en contra. Se rechaza." * 2)
    assert outcomes(record) == [("counted", 30, 36, None, "rejected")] * 2


def test_an_editors_note_of_a_further_voice_vote_is_another_vote():
    record, _ = read("C: Se va a votar.|– Resulta afirmativa.|– Se votan y aprueban los artículos 2 a 5.")
    assert [vote.method for vote in record.votes] == ["voice"] * 2


@pytest.mark.parametrize(
    "report",
    [
        "S: El acta ha sido aprobada por unanimidad.",
        "C: Ya.|(Se aprueba el artículo con las modificaciones que figuran en el texto leído hace un momento).",
    ],
)
def test_a_vote_may_be_reported_with_no_question_put(report):
    assert outcomes(read(report)[0]) == [("voice", None, None, None, "adopted")]


def test_a_tally_in_bold_is_no_heading():
    tally = [Paragraph(line, bold=len(line)) for line in ("Por el Sí: 9", "Por el No: 3")]
    record, _ = read("C: Se va a votar.", *tally, "C: Aprobado.")
    assert (outcomes(record), record.items) == ([("counted", 9, 3, None, "adopted")], [])


def test_a_role_override_lets_a_speaker_report_votes_and_announce_items():
    lines = ["C: Hola.", "OLMO: Pasamos a la moción sobre el agua. Votamos. Hay 9 votos a favor y 3 en contra."]
    assert read(*lines)[0].votes == []
    record = example(*(paragraph for line in lines for paragraph in lines_of(line, "es")))
    record.overrides, record.passages = [Override("role", mark="OLMO", value="chair")], find_passages(record)
    record.turns = rows_of(record)
    set_agenda(record, record.turns)
    set_votes(record)
    assert [(vote.yes, vote.item) for vote in record.votes] == [(9, record.items[0].id)]


@pytest.mark.parametrize(
    "between",
    [
        Paragraph("PRESIDENCIA DE LA DIPUTADA ANA OLMO", bold=99),
        Paragraph("El RELATOR da lectura:", bold=99),
        Paragraph("-o-", bold=3, centred=True),
        Paragraph("* * *", bold=5, centred=True),
        "S: "
        + "Leo el acta. " * 60
        + "El siguiente punto del orden del día fue la moción de pesca. "
        + "Y así. " * 120,
        "C: Se pone en discusión la moción suspensiva del grupo verde.",
    ],
)
def test_what_interrupts_an_item_does_not_end_it(between):
    record, _ = read(
        "C: Hola.", "LEY DE AGUAS", "C: Ya.", "HAYA:" + SPEECH, "C: Ya.", between, "C: Ya.", "HAYA:" + SPEECH
    )
    assert agendas(record) == ["LEY DE AGUAS"] * 2


def test_a_bold_mark_that_the_user_joins_to_the_turn_before_is_no_heading():
    record = example("PRESIDENTA: Hola.", Paragraph("OLMO: Ya", bold=8), "HAYA:" + SPEECH)
    record.marks, record.cues, record.overrides = record.cues, record.cues[::2], [Override("join", mark="OLMO")]
    assert {span.label for span in find_passages(record)} == {"speech"}


def test_a_stage_is_titled_with_its_item():
    stages = [
        line
        for law in ("LEY DE AGUAS", "LEY DE PESCA")
        for line in (law, "C: Ya.", "DISCUSIÓN GENERAL", "C: Ya.", "HAYA:" + SPEECH)
    ]
    assert agendas(read("C: Hola.", *stages)[0]) == [f"LEY DE {law} — DISCUSIÓN GENERAL" for law in ("AGUAS", "PESCA")]


@pytest.mark.parametrize(
    ("title", "is_item"), [("Texto revisado", False), ("Ley de aguas. Pág. 4", False), ("Ley de aguas", True)]
)
def test_the_last_title_of_the_cover_is_an_item_only_if_it_names_one(title, is_item):
    record, _ = read("DIARIO", Paragraph(title, style="h1"), "C: Hola.", "HAYA:" + SPEECH)
    assert agendas(record) == [title * is_item]


def test_a_heading_in_two_languages_is_one_item():
    titles = ["Questions", "Vragen", "01 Question sur le rail", "01 Vraag over het spoor"]
    headings = [Paragraph(title, style=f"h{1 + at // 2}") for at, title in enumerate(titles)]
    record = example("VOORZITTER: Ja.", *headings, "HAYA:" + SPEECH, language="nl+fr")
    record.passages = find_passages(record)
    set_agenda(record, rows_of(record))
    assert [item.title for item in record.items] == titles[::2]


def test_a_letterhead_that_is_read_out_is_no_item():
    letter = [
        Paragraph("COMISIÓN DE SALUD", italic=99, centred=True, bold=99),
        Paragraph("Pedimos un plazo.", italic=99),
    ]
    assert (
        read("C: Hay una carta.", *letter, "Sigamos con la sesión, señorías, que es tarde.", "HAYA:" + SPEECH)[0].items
        == []
    )


def test_a_later_correction_goes_to_the_vote_that_it_is_about():
    votes = [f"C: Votamos. Hay {y} votos a favor y {n} en contra. Queda aprobada." for y, n in ((50, 30), (70, 10))]
    note = Paragraph("1 El resultado correcto es: a favor, 51; en contra, 29.", zone="footnote")
    assert [outcome[1:3] for outcome in outcomes(read(*votes, note)[0])] == [(51, 29), (70, 10)]


def test_the_declared_result_wins_and_a_close_count_alone_gives_none():
    votes = ["50 votos a favor, 40 en contra. No se aprueba.", "40 votos a favor, 35 en contra y 20 abstenciones."]
    assert [vote.result for vote in read(*(f"C: Votamos. {vote}" for vote in votes))[0].votes] == ["rejected", ""]


def test_counts_that_do_not_add_up_are_flagged_until_an_override_sets_them():
    lines = ["C: Votamos. Votos emitidos, 90; a favor, 50; en contra, 30. Queda aprobada.", "C: Sigamos."]
    record, flags = read(*lines)
    assert flags == ["vote-sum"]
    fixed, flags = read(*lines, overrides=[Override("vote", turn=record.votes[0].id, value="50/40/")])
    assert (outcomes(fixed), flags) == ([("counted", 50, 40, None, "adopted")], [])
    changes = [
        Override("vote", turn=turn.id, value=value)
        for turn, value in zip(record.turns[1:], ["-", "rejected"], strict=True)
    ]
    assert outcomes(read(*lines, overrides=changes)[0]) == [("voice", None, None, None, "rejected")]


def test_a_members_last_word_is_their_ballot_and_ballots_are_checked_against_the_tally():
    answers = "Ana Olmo, a favor.|Luis Haya, también.|Eva Roble, en contra.|Ana Olmo Vega, rectifico, en contra."
    record, flags = read(f"S: Se va a recoger la votación.|{answers}|S: Presidenta, hay 2 votos a favor y 1 en contra.")
    assert [(b.name_raw, b.choice) for b in record.votes[0].ballots] == [
        ("Ana Olmo", "no"),
        ("Luis Haya", "yes"),
        ("Eva Roble", "no"),
    ]
    assert flags == ["vote-ballots"]


def test_a_word_for_a_result_is_a_ballot_when_a_member_answers_with_it():
    answers = [f"{name}: Afirmativa." for name in ("ABETO", "BREZO", "CEDRO", "OLMO")] + ["PINAR: Negativa."]
    record, flags = read("C: En votación.", *answers, "S: Hay 4 votos a favor y 1 en contra.", "C: Afirmativa.")
    assert ([ballot.choice for ballot in record.votes[0].ballots], flags) == (["yes"] * 4 + ["no"], [])


def test_a_name_alone_on_its_line_may_have_and_between_its_surnames():
    names = [f"{given} Abeto y Brezo" for given in ("Ana", "Blas", "Celia", "Darío", "Elsa")]
    record, _ = read("C: En votación. Hay 5 votos a favor y 0 en contra.", "Votaron a favor:", *names)
    assert [ballot.name_raw for ballot in record.votes[0].ballots] == names


def test_a_vote_by_party_keeps_each_partys_position():
    words = "com votos a favor do PX, do CDX-PY, da Deputada não inscrita Ana Faia e de Os Azuis, "
    words += "votos contra do PW e a abstenção do PAZ."
    record, _ = read(f"C: Vamos votar.|Submetido à votação, foi aprovado, {words}", language="pt")
    assert record.votes[0].parties == {"PX": "yes", "CDX-PY": "yes", "Os Azuis": "yes", "PW": "no", "PAZ": "abstain"}


@pytest.mark.parametrize(
    ("printed", "names"),
    [
        (
            "las señoras Olmo y Haya y los señores Roble (don Blas), Roble (F.) y Paz.",
            "Olmo/Haya/Roble, Blas/Roble, F/Paz",
        ),
        ("los señores Olmo, Haya y Paz.", "Olmo/Haya/Paz"),
        (":|Olmo y Vega, Ana; Haya Gil, Luis y Paz Sol, Eva.", "Olmo y Vega, Ana/Haya Gil, Luis/Paz Sol, Eva"),
        (":|1. OLMO VEGA ANA|2. HAYA GIL LUIS|3. PAZ SOL EVA", "OLMO VEGA ANA/HAYA GIL LUIS/PAZ SOL EVA"),
    ],
)
def test_a_list_is_cut_into_its_names(printed, names):
    record, _ = read(f"C: En votación. Aprobado.|Votaron por la afirmativa {printed}")
    assert [ballot.name_raw for ballot in record.votes[0].ballots] == names.split("/")


def test_ballots_are_read_from_a_table_after_the_result_and_from_lists_that_an_officer_reads_out():
    names = [f"{given} Olmo" for given in ("Ana", "Blas", "Celia", "Hugo", "Justo")]
    tally, wanted = "S: Hay 3 votos a favor y 2 en contra.", dict(zip(names, ["yes"] * 3 + ["no"] * 2, strict=True))
    table = [
        Paragraph(f"{n + 1} {name} PX {'A favor' if n < 3 else 'En contra'}", zone="table")
        for n, name in enumerate(names)
    ]
    said = f"S: Han votado a favor {', '.join(names[:3])}. Han votado en contra {' y '.join(names[3:])}."
    for lines in ([tally, *table], [said, tally]):
        (vote,) = read("C: Votamos.", *lines)[0].votes
        assert {ballot.name_raw: ballot.choice for ballot in vote.ballots} == wanted


def test_a_numbered_title_ends_a_list():
    record, _ = read("C: Votamos. Aprobado.|A favor:|Ana Olmo|Luis Haya|Eva Paz|2. LEY DE CAMINOS|C: Ya.")
    assert ([item.title for item in record.items], len(record.votes[0].ballots)) == (["2. LEY DE CAMINOS"], 3)


def test_names_on_lines_of_their_own_are_told_apart_in_one_paragraph():
    lines = ["Olmo", "Haya", "Roble", "NAYS--1"]
    names = Paragraph(" ".join(lines), starts=[" ".join(lines).index(line) for line in lines])
    record, flags = read(
        "C: Hm.|The result was announced--yeas 3, nays 1, as follows:|YEAS--3", names, "Paz", language="en"
    )
    assert {b.name_raw: b.choice for b in record.votes[0].ballots} == dict.fromkeys(lines[:3], "yes") | {"Paz": "no"}
    assert flags == []


def test_lists_in_an_annex_go_to_the_votes_whose_tallies_they_match():
    names = ["Ana Olmo (PX)", "Luis Haya (PX)", "Eva Roble (PW)", "Juan Sauce (PW)"]
    lists = [f"A favor:|{'|'.join(names[:n])}|En contra:|{'|'.join(names[n:])}" for n in (1, 3)]
    votes = [f"C: Votamos. Hay {y} votos a favor y {4 - y} en contra." for y in (3, 1)]
    record, flags = read(*votes, "C: Se levanta la sesión.", "ANEXO", *lists)
    assert [[b.choice for b in vote.ballots].count("yes") for vote in record.votes] == [3, 1]
    assert ([b.party for b in record.votes[0].ballots], flags) == (["PX", "PX", "PW", "PW"], [])


@pytest.mark.parametrize("suffix", ["html", "txt"])
def test_names_in_the_columns_of_a_table_are_told_apart(tmp_path, suffix):
    rows = [["Ana Olmo Vega", "Luis Haya", "Eva Roble Paz"], ["Juan Sauce", "Blas Nogal Gil", "Pía Brezo"]]
    lines = ["DIARIO DE SESIONES", "Sesión celebrada el 9 de mayo de 2019"]
    for n, name in enumerate(["OLMO", "HAYA", "ROBLE"] * 2):
        lines += ["La señora PRESIDENTA: Tiene la palabra.", f"El señor {name}: {n} veces.{SPEECH[:150]}"]
    lines += ["La señora PRESIDENTA: Se va a votar. Queda aprobado por 6 votos a favor.", "Votaron a favor:"]
    cells = "".join("<tr>" + "".join(f"<td>{name}</td>" for name in row) + "</tr>" for row in rows)
    texts = {
        "html": "<meta charset=utf-8>" + "".join(f"<p>{line}</p>" for line in lines) + f"<table>{cells}</table>",
        "txt": "\n\n".join([*lines, "\n".join(map("\t".join, rows))]),
    }
    (tmp_path / f"record.{suffix}").write_text(texts[suffix], encoding="utf-8")
    run = build(tmp_path / "out", [tmp_path / f"record.{suffix}"], country="es", jobs=0, until="matrix")
    (vote,) = run.workspace().load(VOTES, run.sittings[0].id)
    assert [ballot.name_raw for ballot in vote.ballots] == rows[0] + rows[1]


def test_a_build_links_ballots_to_the_roster(tmp_path):
    people = ["Ana Olmo Vega", "Luis Haya Gil", "Eva Roble Paz"]
    lines = ["DIARIO DE SESIONES", "Sesión celebrada el 9 de mayo de 2019"]
    for name in people * 2:
        surnames = name.partition(" ")[2]
        lines += [
            f"La señora PRESIDENTA: Tiene la palabra {name}.",
            f"El señor {surnames.upper()}: {len(lines)} veces.{SPEECH[:150]}",
        ]
    lines += ["La señora PRESIDENTA: Se va a votar. Queda aprobado por 3 votos a favor y 1 en contra."]
    lines += [f"Votaron a favor: {', '.join(people)}.", "Votaron en contra: Blas Nogal Pinar."]
    (tmp_path / "record.txt").write_text("\n\n".join(lines), encoding="utf-8")
    with (tmp_path / "roster.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("id_dep", "speaker_name"), *((f"D{n}", name) for n, name in enumerate(people))])
    run = build(
        tmp_path / "out", [tmp_path / "record.txt"], country="es", roster=tmp_path / "roster.csv", jobs=0, until="merge"
    )
    ws, sitting = run.workspace(), run.sittings[0].id
    (vote,) = ws.load(VOTES, sitting)
    assert [(b.vote, b.id_dep) for b in ws.load(BALLOTS, sitting)] == [
        (vote.id, name) for name in ("D0", "D1", "D2", "")
    ]
