"""Invented covers in the forms that chambers print. In each, the sitting is of Tuesday 26 March 2024."""

import re

import pytest

from diaries_nb.core.decision import read_weights
from diaries_nb.corpus.meta import concluded
from diaries_nb.corpus.model.sittings import META
from diaries_nb.corpus.model.spans import Cue, Mark
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.record import Record
from diaries_nb.corpus.sittings.doubts import doubts
from diaries_nb.corpus.sittings.front import front_of
from diaries_nb.corpus.sittings.witnesses import date_evidence, naming_evidence
from diaries_nb.readers.lines import Document, Line

DAY = "2024-03-26"
ROLES = {"PRESIDENTA": "chair", "SECRETARIO": "secretary", "ARCE": "member"}


def front(text, language="es", head=""):
    texts = text.split("|") + ["PRESIDENTA: Gracias."] * ("PRESIDENTA:" not in text)
    record = Record.of(texts, language)
    record.marks = [
        Cue("mark", at, 0, at, found.end(), mark=Mark(found[1], role=ROLES[found[1]]))
        for at, line in enumerate(texts)
        if (found := re.match(f"({'|'.join(ROLES)}): ", line))
    ]
    record.document = Document("pdf", [], [Line(head.format(page=page), page) for page in range(2, 7) if head])
    return front_of(record, dict.fromkeys(range(len(record.document.lines)), "running head"))


def dated(text, language="es", head="", name="acta.pdf", in_volume=False):
    places = front(text, language, head)
    meta = concluded(date_evidence(places, name, in_volume), [], read_weights("meta"))
    return meta.date, [flag.code for flag in doubts(meta, [], places.limits.rival_share)]


CLEAR = {
    "published the next day": (
        "Quarta-feira, 27 de março de 2024 II Série|REUNIÃO PLENÁRIA|DE 26 DE MARÇO DE 2024",
        "pt",
        "27 DE MARÇO DE 2024 {page}",
        "diario-2024-03-27.pdf",
    ),
    "published weeks later": (
        "GACETA|AÑO XX - Nº 512 Villa Alta, martes, 14 de mayo de 2024 EDICIÓN DE 80 PÁGINAS|ACTAS DE PLENARIA|"
        "Acta número 45 de la sesión ordinaria|del día martes 26 de marzo de 2024",
        "es",
        "Página {page} Martes, 14 de mayo de 2024",
    ),
    "a masthead, and the title under the contents": (
        "DIÁRIO DA CÂMARA|ANO LX Nº 40, QUARTA-FEIRA, 27 DE MARÇO DE 2024|SUMÁRIO|Expediente|"
        "Ata da 45ª Sessão, Deliberativa Ordinária, em 26 de março de 2024",
        "pt",
        "Quarta-feira 27 DIÁRIO DA CÂMARA Março de 2024",
    ),
    "the last minutes in the contents": (
        "Villa Alta, martes 26 de marzo de 2024|Sesión No. 10|SUMARIO|Acta de la sesión 9, del 21 de marzo de 2024",
    ),
    "the last minutes under no heading": (
        "Martes 26 de marzo de 2024|Lectura y aprobación del acta de la|sesión del 21 de marzo de 2024",
    ),
    "the last minutes read out": (
        "Villa Alta, a 26 de marzo de 2024|PRESIDENTA: Dé lectura al acta.|SECRETARIO: Con su venia.|"
        "En la ciudad de Villa Alta, siendo las diez horas del día 21 de marzo de 2024, se abre la sesión.",
    ),
    "a convocation": (
        "MARTES 26 DE MARZO DE 2024|Texto de la citación|Villa Alta, 22 de marzo de 2024.|Se reunirá el 26 de marzo.",
    ),
    "a convocation first": ("Convocatoria de 22 de marzo de 2024|Sesión celebrada el 26 de marzo de 2024",),
    "a site's own date": ("Hoy es lunes 1 de julio de 2024|Inicio|Versión taquigráfica del 26/03/2024",),
    "a later update": ("Pleno|26 de marzo de 2024|Última actualización: 01/07/2024",),
    "a hall named after a day": (
        "Salón 14 de Septiembre|Sesión de homenaje a la ley, celebrada el 26 de marzo de 2024",
    ),
    "the ends of a period": ("Sesión 4|Del 1 de febrero de 2024 al 30 de abril de 2024|Martes 26 de marzo de 2024",),
    "a postal licence": ("Registrado en Correos el 2 de mayo de 1930|Villa Alta, 26 de marzo de 2024",),
    "three days": ("Sesión de los días 26, 27 y 28 de marzo de 2024", "es", "27 de marzo de 2024 Pág. {page}"),
    "a title that wraps in capitals": (
        "QUARTA-FEIRA, 27 DE MARÇO DE 2024|SUMÁRIO|1 - ATA DA 45ª SESSÃO, MATUTINA,|"
        "DA 2ª SESSÃO LEGISLATIVA, EM 26 DE MARÇO DE 2024",
        "pt",
    ),
    "another way to open": ("PRESIDENTA: Vamos a dar inicio a la sesión del martes 26 de marzo de 2024.",),
    "month first": ("12ª REUNIÓN - 8ª SESIÓN ORDINARIA|MARZO 26 DE 2024",),
    "two days": ("Sesión 4ª|26 y 27 de marzo de 2024", "es", "27 de marzo de 2024 Pág. {page}"),
    "a narrated opening": (
        "ACTA 600|En la ciudad de Villa Alta, a las nueve horas del día veintiséis de marzo del año dos mil "
        "veinticuatro, de acuerdo con la convocatoria del 22 de marzo de 2024, se instala la sesión.",
    ),
    "after midnight, under a volume's head": (
        "PRESIDENTA: Se instala la sesión, hoy martes 26 de marzo de 2024, a horas 00:15.",
        "es",
        "{page} FEBRERO 2024",
    ),
    "the chair's date among cited ones": (
        "PRESIDENTA: Está aprobada el acta de la sesión del 21 de marzo de 2024. Declaro abierta la sesión de hoy, "
        "26 de marzo de 2024. La próxima sesión se abre el 2 de abril de 2024.",
    ),
    "an agreement cited in the opening": (
        "Martes 26 de marzo de 2024|PRESIDENTA: Se abre la sesión, fijada en el pacto del 2 de febrero de 2024.",
    ),
    "a Hansard": (
        "Tuesday 26 March 2024|Corrections no later than Tuesday 2 April 2024|Education Act of 3 May 2019",
        "en",
    ),
    "a legislative day": ("Senate|Tuesday, March 26, 2024|(Legislative day of Friday, March 22, 2024)", "en"),
    "a compte rendu": ("Mercredi 27 mars 2024|Compte rendu intégral|Séance du mardi 26 mars 2024", "fr"),
    "a Plenarprotokoll": ("72. Sitzung|Dienstag, den 26. März 2024|Ausgegeben am 4. April 2024", "de"),
    "no pack": ("Stenogram|z 3. schůze dne 26. března 2024|ARCE: Zákon ze dne 3. května 2019 platí.", "cs"),
    "only running heads": ("ARCE: La ley del 3 de mayo de 2019 sigue vigente.", "es", "26 de marzo de 2024 {page}"),
    "a file name that is read month first": ("Martes 26 de marzo de 2024", "es", "", "03-26-2024.pdf"),
}


@pytest.mark.parametrize(
    ("cover", "language", "head", "day"),
    [
        ("Villa Alta, 14 de mayo de 2024|ACTA NÚMERO 11 DE 2024|(marzo 26)", "es", "14 de mayo de 2024", DAY),
        ("Quarta-feira, 27 de março de 2024|SESSÃO N.º 2, EM 26 DE MARÇO", "pt", "27 de março de 2024", DAY),
        ("3 de janeiro de 2024|SESSÃO DE 30 DE DEZEMBRO", "pt", "3 de janeiro de 2024", "2023-12-30"),
    ],
)
def test_a_title_without_a_year_beats_the_day_of_publication(cover, language, head, day):
    assert dated(cover, language, head) == (day, ["date-doubtful"])


def test_of_two_titles_the_first_is_taken_and_flagged():
    cover = "Sesión 5, en 26 de marzo de 2024|El acta de la sesión 2, en 8 de enero de 2024, se da por aprobada."
    assert dated(cover) == (DAY, ["date-disagreement"])


@pytest.mark.parametrize("case", CLEAR)
def test_the_sittings_own_date_is_found_without_a_flag(case):
    assert dated(*CLEAR[case]) == (DAY, [])


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (("Martes 26 de marzo de 2024", "es", "", "2024-07-01.pdf"), "date-disagreement"),
        (("Sesión del martes 28 de marzo de 2024", "es", "Martes 26 de marzo de 2024 {page}"), "date-disagreement"),
        (("Sesión del martes 26 de marzo de 2024", "es", "26 de marzo de 2023 {page}"), "date-disagreement"),
        (
            ("ARCE: Se abre la sesión del 3 de mayo de 2019, dijeron.|PRESIDENTA: Bien.", "es", "", "2024-03-26.txt"),
            "date-from-file-name",
        ),
        (("PRESIDENTA: Buenos días.", "es", "", "2024-03-26.txt"), "date-from-file-name"),
        (("ASAMBLEA|ÍNDICE|Ley de 3 de mayo de 2019|Sesión del 26 de marzo de 2024",), "date-doubtful"),
        (("PRESIDENTA: Inés Peña|Villa Alta, 26 de marzo de 2024",), "date-doubtful"),
        (("LEGISLATURA 2023-2024|MARTES 26 DE MARZO",), "date-doubtful"),
    ],
)
def test_weak_or_disputed_dates_are_flagged(arguments, code):
    assert dated(*arguments) == (DAY, [code])


def test_the_chair_outweighs_the_head_and_name_of_a_volume():
    opening = "PRESIDENTA: Se instala la sesión, hoy 26 de marzo de 2024."
    assert dated(opening, head="25 de marzo de 2024", name="2024-03-25.pdf", in_volume=True)[0] == DAY


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("PERÍODO 136º|12ª REUNIÓN – 8ª SESIÓN ORDINARIA (ESPECIAL)", "es", ("8", "ordinaria", "", "136")),
        (
            "LEGISLATURA 367ª|Sesión 45ª, en martes 26 de marzo|(Extraordinaria, de 10 a 14)",
            "es",
            ("45", "extraordinaria", "367", ""),
        ),
        (
            "LV LEGISLATURA|Segundo Periodo Ordinario|Sesión Solemne No. 07",
            "es",
            ("7", "solemne", "LV", "SEGUNDO PERIODO ORDINARIO"),
        ),
        ("ACTA NÚMERO VEINTE DE LA PRIMERA LEGISLATURA ORDINARIA", "es", ("20", "", "PRIMERA", "")),
        ("VIGÉSIMA TERCERA SESIÓN DE INSTALACIÓN", "es", ("23", "instalación", "", "")),
        ("Núm. 17|Sesión plenaria núm. 16", "es", ("16", "ordinaria", "", "")),
        ("ACTA DE LA SESIÓN PLENARIA EXTRAORDINARIA N.º 104B", "es", ("104B", "extraordinaria", "", "")),
        ("Sesión del 26 de marzo de 2024", "es", ("", "", "", "")),
        ("Landtag|7. Wahlperiode|72. Sitzung", "de", ("72", "", "7", "")),
        ("XIVe législature|Deuxième séance extraordinaire", "fr", ("2", "extraordinaria", "XIV", "")),
        ("1st SESSION, 44th PARLIAMENT|Special Sitting No. 9", "en", ("9", "otros", "44", "1ST SESSION")),
        ("XIX LEGISLATURA|Seduta n. 210", "it", ("210", "", "XIX", "")),
        (
            "3ª SESSÃO LEGISLATIVA EXTRAORDINÁRIA DA 55ª LEGISLATURA|12ª Sessão Solene",
            "pt",
            ("12", "solemne", "55", "3ª SESSÃO LEGISLATIVA EXTRAORDINÁRIA"),
        ),
    ],
)
def test_number_type_and_legislature(text, language, expected):
    meta = concluded(naming_evidence(front(text, language)), [], read_weights("meta"))
    kind = meta.session_type if "session_type" in meta.decisions else ""
    assert (meta.session_number, kind, meta.legislature, meta.legislative_session) == expected


def test_a_sitting_without_a_date_halts_until_it_is_given_one(tmp_path):
    record, out = tmp_path / "acta.txt", tmp_path / "out"
    turns = "El señor PRESIDENTE: Hable, señor Arce.\n\nEl señor ARCE: Gracias por la ley del 3 de mayo de 2019.\n\n"
    record.write_text("XI LEGISLATURA\n\n" + turns * 4, encoding="utf-8")
    halts = [outcome.halt for outcome in build(out, [record], country="xx", jobs=0, until="meta").outcomes]
    assert "what = date" in halts[-1]
    (out / "overrides.csv").write_text("What;Session;Value\nDate;ACTA.txt;26/03/2024\nsession_type;;Solemne", "utf-8")
    (out / "config.yaml").write_text("legislatures: [{name: 2020-2025, start: 2020-11-03}]", "utf-8")
    run = build(out, jobs=0, until="meta")
    meta = run.workspace().load(META, run.sittings[0].id)
    assert (meta.date, meta.session_type, meta.legislature) == (DAY, "solemne", "2020-2025")
    assert (run.outcomes[-1].state, sum(len(outcome.applied) for outcome in run.outcomes)) == ("PASS", 2)


@pytest.mark.parametrize(
    "line",
    ["2 6 d e m a r z o d e 2 0 2 4", "M A R T E S  2 6  D E  M A R Z O  D E  2 0 2 4", "26 de marzo de 2 0 2 4"],
)
def test_a_letter_spaced_date_is_read(line):
    assert dated(f"S E S I Ó N|{line}") == (DAY, [])


@pytest.mark.parametrize(
    ("closing", "expected"),
    [
        ("Siendo las 14 horas del 26 de marzo de 2024, se levanta la sesión.", (DAY, ["date-doubtful"])),
        ("Se levanta la sesión.|Eran las 14 horas del 26 de marzo de 2024.", (DAY, ["date-doubtful"])),
        ("Se levanta la sesión y se cita para el 2 de abril de 2024.", ("", [])),
        ("Se levanta la sesión hasta el 2 de abril de 2024.", ("", [])),
    ],
)
def test_the_closing_formula_dates_a_sitting_that_nothing_else_does(closing, expected):
    debate = "PRESIDENTA: Hable.|ARCE: Gracias.|" * 6
    assert dated(f"{debate}PRESIDENTA: {closing}") == expected
    assert dated(f"Sesión del 25 de marzo de 2024|{debate}PRESIDENTA: {closing}") == ("2024-03-25", [])


def test_a_date_that_rests_on_a_gazettes_head_is_flagged():
    head, closing = "II SÉRIE 27 DE MARÇO DE 2024 {page}", "PRESIDENTA: Está encerrada a sessão de 26 de março de 2024."
    assert dated("PRESIDENTA: Bom dia.", "pt", head, "2024-03-27.pdf") == ("2024-03-27", ["date-doubtful"])
    assert dated(closing, "pt", head) == (DAY, ["date-doubtful"])
    assert dated("PRESIDENTA: Bom dia.", "pt", "Sessão de 26 de março de 2024 {page}") == (DAY, [])


TURNS = "La señora PRESIDENTA: Hable, señor Arce.\n\nEl señor ARCE: Gracias por el día {day}.\n\n" * 4


def neighbours(tmp_path, covers):
    """Each sitting's metadata and flags, given a cover for each of several days in a row."""
    for day, cover in enumerate(covers, 11):
        text = f"{cover}\n\nSesión núm. {day}, del {day} de marzo de 2024\n\n{TURNS.format(day=day)}"
        (tmp_path / f"{day}.txt").write_text(text, encoding="utf-8")
    run = build(tmp_path / "out", sorted(tmp_path.glob("*.txt")), country="xx", jobs=0, until="meta")
    flags = {own.unit: [flag.code for flag in own.flags] for own in run.outcomes if own.step == "meta"}
    return [(Record(run.workspace(), own).meta, flags[own.id]) for own in run.sittings]


@pytest.mark.parametrize(
    ("printed", "taken", "flagged"),
    [
        ("XI - XI", "XI XI XI", {1: "legislature-inferred"}),
        ("XI IX XI", "XI XI XI", {1: "legislature-disagreement"}),
        ("XI XI IX", "XI XI IX", {2: "legislature-disagreement"}),
        ("XI XI XII", "XI XI XII", {}),
        ("XI - XII", "XI - XII", {}),
    ],
)
def test_neighbours_lend_a_legislature_and_catch_a_misprint(tmp_path, printed, taken, flagged):
    found = neighbours(tmp_path, [f"{own} LEGISLATURA" if own != "-" else "DIARIO" for own in printed.split()])
    assert [meta.legislature or "-" for meta, _ in found] == taken.split()
    assert {at: flags[0] for at, (_, flags) in enumerate(found) if flags} == flagged


@pytest.mark.parametrize(("last", "lent"), [("INÉS POMA DAZA", True), ("ROSA NAVA SEJAS", False)])
def test_neighbours_lend_their_chair_only_if_they_agree(tmp_path, last, lent):
    covers = ["PRESIDE LA SEÑORA INÉS POMA DAZA", "DIARIO", f"PRESIDE LA SEÑORA {last}"]
    meta, flags = neighbours(tmp_path, covers)[1]
    assert [segment.name.upper() for segment in meta.segments] == ["INÉS POMA DAZA"] * lent
    assert flags == ["officers-inferred"] * lent


@pytest.mark.parametrize(("heading", "flags"), [(", DEL MISMO DÍA", []), ("", ["date-doubtful"])])
def test_a_second_sitting_without_a_date_takes_that_of_the_first(tmp_path, heading, flags):
    closes = "La señora PRESIDENTA: Se levanta la sesión.\n\n"
    opens = "La señora PRESIDENTA: Se abre la sesión, fijada en el pacto del 2 de febrero de 2024.\n\n"
    text = f"SESIÓN NÚM. 4, DEL 26 DE MARZO DE 2024\n\n{TURNS}{closes}SESIÓN NÚM. 5{heading}\n\n{opens}{TURNS}"
    (tmp_path / "tomo.txt").write_text(text, encoding="utf-8")
    run = build(tmp_path / "out", [tmp_path / "tomo.txt"], country="xx", jobs=0, until="meta")
    assert [Record(run.workspace(), own).meta.date for own in run.sittings] == [DAY, DAY]
    assert [flag.code for flag in run.outcomes[-1].flags] == flags


def test_a_record_taken_for_a_kindred_language_is_dated_in_that_of_its_country(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "config.yaml").write_text("language: es", encoding="utf-8")
    (tmp_path / "sjednica.txt").write_text(f"Zagreb, 26. ožujka 2024.\n\n{TURNS}", encoding="utf-8")
    run = build(tmp_path / "out", [tmp_path / "sjednica.txt"], country="hr", jobs=0, until="meta")
    assert Record(run.workspace(), run.sittings[0]).meta.date == DAY
