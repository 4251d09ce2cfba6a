"""Each check finds the fault planted for it, and a reader's work is counted rightly and never lost."""

import csv
import random
from collections import Counter

import msgspec
import openpyxl
import pytest
from msgspec.structs import replace

from diaries_nb.core.errors import Halt
from diaries_nb.corpus.checks.estimates import VALIDATION, stratified, wilson
from diaries_nb.corpus.checks.rows import (
    FINDINGS,
    check_chair_sex,
    check_characters,
    check_mandates,
    check_marks,
    check_order,
)
from diaries_nb.corpus.checks.sample import SampleSettings, draw, lottery_number
from diaries_nb.corpus.checks.sheet import write_sheet
from diaries_nb.corpus.checks.verdicts import Verdict, read_verdicts
from diaries_nb.corpus.ids import source_of
from diaries_nb.corpus.model.corrections import OVERRIDES, Override
from diaries_nb.corpus.model.people import Member, Speaker
from diaries_nb.corpus.model.sittings import Meta
from diaries_nb.corpus.model.spans import Mark
from diaries_nb.corpus.model.turns import Note, Turn
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.pipeline.stages import STAGES
from diaries_nb.corpus.pipeline.workspace import Workspace
from diaries_nb.corpus.publish.rows import ROWS, Row, Session
from diaries_nb.corpus.record import Record
from diaries_nb.corpus.validate import stratum_of, validate_corpus, validate_sitting
from diaries_nb.engine.outcome import Flag
from diaries_nb.engine.stamps import read_stamp, stamp_path
from diaries_nb.engine.units import Sitting
from diaries_nb.language.pack import pack_for

MARKS = [Mark("La señora PRESIDENTA"), Mark("El señor OLMO", name="OLMO"), Mark("Eva Roble Paz"), Mark("Presidente")]


def row(text, order=0, mark=MARKS[1], kind="speech", notes=(), **speaker):
    turn = Turn(f"t{order}", order, kind, mark, text, text, order, 1, 1, None, list(notes))
    return Row(turn, Speaker(turn.id, **speaker), 0)


def embedded(text, **traits):
    rows = [*(row("Sí.", n, mark) for n, mark in enumerate(MARKS)), row(text, 9, **traits)]
    return [finding.text for finding in check_marks(rows)]


@pytest.mark.parametrize(
    "leak",
    [
        "La señora PRESIDENTA: Termine ya.",
        "La señora PRESIDENTA.- Termine ya.",
        "La señora PRESIDENTA (Haya Gil): Termine ya.",
        "Eva Roble Paz: Pido la palabra.",
    ],
)
@pytest.mark.parametrize("gap", [" ", "\n"])
def test_a_mark_inside_a_row_is_found(leak, gap):
    assert embedded(f"Y eso pido.{gap}{leak}") == [leak]


def test_so_is_one_hidden_in_a_document():
    assert embedded("Artículo 1.\nEl señor OLMO: Me opongo.", kind="document", mark=None)


@pytest.mark.parametrize(
    "text",
    [
        "Eso pido. (La señora PRESIDENTA: Termine).",
        "Leo el acta: «Se votó. El señor OLMO: Me opongo». Eso dijo.",
        'Leo: "Se votó. El señor OLMO: Me opongo".',
        "Paso lista.\nEl señor OLMO: Presente.\nEva Roble Paz: Presente.\nLa señora PRESIDENTA: Con licencia.",
        "Le digo a Eva Roble Paz: no tiene razón. Eva Roble Paz lo sabe.",
        "Presidente: le pido un minuto.\nPresidente: gracias.",
        "El señor Álamo dijo: basta. El señor OLMOS no vino.",
    ],
)
def test_heckles_quotations_roll_calls_and_mentions_are_excused(text):
    assert embedded(text) == []


def test_so_are_notes_the_summary_and_signatures():
    note = "-Interviene. El señor OLMO: No-"
    assert embedded(note, notes=[Note("heckle", note, 0, 0, 1)]) == []
    assert embedded("Sumario.\nEl señor OLMO: pide agua.", kind="front", mark=None) == []
    assert embedded("Firman:\nEva Roble Paz\nSecretaria", kind="annex", mark=None) == []


@pytest.mark.parametrize("damage", ["sesi\ufffdn", "\uf0b7 uno", "sesiÃ³n", "dijo â€œno", "a\x02b", "(cid:31)"])
def test_corrupt_characters_are_found(damage):
    rows = [row("NÃO, SÃO PAULO;\nÂNGELA, ¿«sí»? 5\u00a0€"), row(f"Texto con {damage}.", 1)]
    assert [finding.turn for finding in check_characters(rows)] == ["t1"]


@pytest.mark.parametrize(
    ("orders", "failing"), [([0, 1, 2], []), ([0, 1, 3], ["t3"]), ([0, 1, 1], ["t1"]), ([1, 2], ["t1"])]
)
def test_gaps_in_the_order_are_found(orders, failing):
    assert [finding.turn for finding in check_order([row("", order) for order in orders])] == failing


def test_a_speaker_outside_every_spell_or_the_roster_is_found():
    early, late = Member("A", "Ana", end_date="2019-12-31"), Member("A", "Ana", start_date="2021-01-01")
    rows = [row("", n, id_dep=person) for n, person in enumerate(["A", "B", "C", ""])]
    spells = {"A": [early, late], "B": [Member("B", "Luis")]}
    assert [finding.turn for finding in check_mandates(rows, spells, "2020-06-01")] == ["t0", "t2"]
    assert [finding.turn for finding in check_mandates(rows, spells, "2021-01-01")] == ["t2"]


def chaired(sex, vocatives, corrected=None):
    rows = []
    for n, called in enumerate(vocatives):
        words = {"M": "Gracias, señor presidente.", "F": "Señora presidenta: seré breve.", "-": "Sí."}[called]
        rows.append(row("Su turno.", 2 * n, MARKS[0], role="chair", id_dep="X1", speaker_name="Roble", sex=sex))
        rows.append(row(words, 2 * n + 1, Mark(f"Member {n}"), role="member"))
    return len(list(check_chair_sex(rows, pack_for("es"), corrected or {})))


@pytest.mark.parametrize(
    ("sex", "vocatives", "failing"),
    [
        ("M", "MMFM", 0),
        ("M", "MFFM", 0),
        ("M", "MF-FFM", 3),
        ("M", "FF", 2),
        ("F", "FMMM", 3),
        ("F", "FFFF", 0),
        ("", "FF", 0),
    ],
)
def test_a_chair_who_keeps_being_addressed_as_of_the_other_sex_is_found(sex, vocatives, failing):
    assert chaired(sex, vocatives) == failing


def test_a_sex_override_settles_that():
    assert chaired("M", "FFF", {"x1": "F"}) == 0


@pytest.fixture
def ws(sample_run, sample_copy):
    return Workspace(sample_copy, sample_run.sittings, sample_run.outcomes)


def test_the_sample_raises_no_false_alarm(sample_run):
    assert not [flag for outcome in sample_run.outcomes if outcome.step == "validate" for flag in outcome.flags]


def test_the_step_flags_planted_faults_in_any_row_and_the_figures_count_them(ws):
    sitting = ws.sittings[0]
    rows, roll = ws.load(ROWS, sitting.id), Record(ws, sitting).attendance
    rows[-3].turn.text += f"\n{rows[1].speaker_raw}: Termine ya, colega, que es tarde."
    rows[2].turn.text += " \ufffd"
    rows[5].speaker.id_dep = next(person for entry, person in roll if entry.status == "absent")
    rows[6].speaker.id_dep = "BO99999"
    del rows[8]
    ws.save(ROWS, rows, sitting.id)
    planted = ["absent", "corrupt-characters", "embedded-mark", "order-gap", "outside-mandate"]
    assert sorted(flag.code for flag in validate_sitting(ws, sitting).flags) == planted
    validate_corpus(ws)
    assert sorted(check for check, count in ws.load(VALIDATION).findings.items() if count) == planted


def test_what_an_earlier_step_has_flagged_is_counted_and_not_flagged_again(ws):
    sitting = ws.sittings[0]
    rows = ws.load(ROWS, sitting.id)
    leak = f"{rows[1].speaker_raw}: Termine ya."
    rows[5].turn.text += f"\n{leak}"
    rows[6].speaker.id_dep, rows[6].speaker.flags = "BO99999", ["outside-mandate"]
    ws.save(ROWS, rows, sitting.id)
    name = stamp_path(ws.root, next(stage for stage in STAGES if stage.step == "tag"), sitting)
    stamp = read_stamp(name)
    stamp.outcome.flags.append(Flag("missed-mark", "", rows[5].turn.page, text=leak))
    name.write_bytes(msgspec.json.encode(stamp))
    assert validate_sitting(ws, sitting).flags == []
    assert {"embedded-mark", "outside-mandate"} <= {finding.check for finding in ws.load(FINDINGS, sitting.id)}


def test_a_mark_that_the_user_joined_is_no_finding(ws):
    sitting = ws.sittings[0]
    rows = ws.load(ROWS, sitting.id)
    at = next(
        at for at, one in enumerate(rows) if at > 4 and one.speaker_raw == rows[at - 2].speaker_raw == "PRESIDENTE"
    )
    rows[at - 1].turn.text += f"\nPRESIDENTE: {rows[at].turn.text}"
    ws.save(ROWS, rows, sitting.id)
    assert [flag.code for flag in validate_sitting(ws, sitting).flags] == ["embedded-mark"]
    ws.save(OVERRIDES, [Override("join", turn=rows[at].turn.id)], sitting.id)
    assert validate_sitting(ws, sitting).flags == []


@pytest.mark.parametrize(
    ("count", "read", "low", "high"), [(0, 200, 0, 0.0188), (1, 200, 0.0009, 0.0278), (50, 50, 0.9287, 1)]
)
def test_wilson_intervals(count, read, low, high):
    assert (round(wilson(count, read).low, 4), round(wilson(count, read).high, 4)) == (low, high)


def invented(name, count, text="Sí."):
    session = Session(name, Sitting(name, source_of(f"{name}.pdf"), "", 1, 1, "es"), Meta("2024-01-01"))
    rows = [row(text, order, kind="speech" if order % 10 else "heading") for order in range(count)]
    return session, [replace(one, turn=replace(one.turn, id=f"{name}{one.turn.order}")) for one in rows]


def sampled(sittings, size, seed=1, answered=()):
    return draw(sittings, SampleSettings(size, size, seed, 0.25, 0.15, 0.6, 300, 240), stratum_of, answered)[0]


def test_strata_get_their_shares_and_verdicts_on_a_plain_sample_still_count():
    session, rows = invented("a", 3000)
    for order, one in enumerate(rows):
        one.speaker.role, one.speaker.id_dep = "chair" * (order % 4 > 0), "X1" * (order % 32 > 0)
    strata = Counter(drawn.stratum for drawn in sampled([(session, rows)], 100))
    assert abs(strata["chair"] - 25) + abs(strata["doubtful"] - 15) + abs(strata["speech"] - 60) <= 2
    plain = sorted((one.turn.id for one in rows if one.is_speech), key=lambda turn: lottery_number(1, turn))
    kept = [drawn.row.turn.id for drawn in sampled([(session, rows)], 100, answered={*plain[:300], plain[-1]})]
    assert kept[:300] == plain[:300] and plain[-1] not in kept


def test_the_estimate_weighs_each_stratum_and_its_interval_covers_the_truth():
    rng, sizes, rates = random.Random(1), {"chair": 7000, "speech": 3000}, {"chair": 0.98, "speech": 0.8}
    reads = (
        {name: [rng.random() < rates[name] for _ in range(n)] for name, n in (("chair", 25), ("speech", 75))}
        for _ in range(400)
    )
    estimates = [stratified(answers, sizes) for answers in reads]
    assert sum(it.rate for it in estimates) / 400 == pytest.approx(0.926, abs=0.005)
    assert sum(it.low <= 0.926 <= it.high for it in estimates) >= 380
    assert stratified({"chair": [True] * 50, "speech": []}, sizes).low < 0.7


def test_the_draw_depends_on_the_seed_alone_and_barely_moves_when_a_sitting_is_added():
    def ids(sittings, seed=1):
        return [drawn.row.turn.id for drawn in sampled(sittings, 300, seed)]

    sittings = [invented(name, 300) for name in "abcdefghij"]
    first = ids(sittings)
    assert len(set(first)) == 300 and {name[0] for name in first} == set("abcdefghij")
    assert not [name for name in first if name.endswith("0")]
    assert ids(sittings[::-1]) == first != ids(sittings, seed=2)
    assert len(set(first) & set(ids([*sittings, invented("k", 300)]))) > 255


def test_the_sheet_keeps_text_as_text_and_abridges_a_long_turn(tmp_path):
    text = "=HYPERLINK(1) <b> " + "palabra " * 3000 + "OLMO: Protesto. " + "palabra " * 3000 + "Fin."
    (name,) = write_sheet(Workspace(tmp_path), sampled([invented("a", 3, text)], 5), 1, {}, 240)
    header, *lines = openpyxl.load_workbook(tmp_path / name)["sample"].iter_rows()
    first = [cell.value for cell in header].index("text")
    shown = lines[0][first].value
    assert shown.startswith(text[:100]) and "OLMO: Protesto." in shown and shown.endswith("Fin.") and len(shown) < 400
    assert {cell.data_type for line in lines for cell in line[first:]} == {"s"}


def sheet_lines(path):
    header, *lines = openpyxl.load_workbook(path)["sample"].iter_rows(values_only=True)
    return [dict(zip(header, line, strict=True)) for line in lines]


def save_verdicts(ws, lines):
    with (ws.root / "verdicts.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(lines[0]))
        writer.writeheader()
        writer.writerows(lines)


def configure(ws, **values):
    lines = "".join(f"{key} = {value}\n" for key, value in values.items())
    (ws.root / "settings.ini").write_text(f"[validate]\n{lines}", encoding="utf-8")


def test_until_somebody_reads_the_figures_say_so(ws):
    figures = ws.load(VALIDATION)
    assert (figures.leaks, figures.attribution) == (None, None) and "Nobody has read it" in figures.summary
    assert figures.rows_checked == sum(len(ws.load(ROWS, sitting.id)) for sitting in ws.sittings)
    before = (ws.root / "validate/sample.xlsx").read_bytes()
    (ws.root / "validate/sample.xlsx").unlink()
    validate_corpus(ws)
    assert (ws.root / "validate/sample.xlsx").read_bytes() == before
    assert all(line["page"] for line in sheet_lines(ws.root / "validate/sample.xlsx"))


def test_verdicts_give_both_rates_and_come_back_filled_in(ws):
    configure(ws, sample_rows=30, leak_rows=20)
    validate_corpus(ws)
    lines = [line | {"leak": "no", "speaker_right": "yes"} for line in sheet_lines(ws.root / "validate/sample.xlsx")]
    lines[0]["speaker_right"], lines[1]["speaker_right"], lines[25]["leak"] = "no", "", "yes"
    save_verdicts(ws, lines[::-1])
    flags = validate_corpus(ws).flags
    leaks, right = ws.load(VALIDATION).leaks, ws.load(VALIDATION).attribution
    assert (leaks.count, leaks.read, right.count, right.read) == (0, 20, 28, 29) and right.low < right.rate < 1
    assert [(flag.code, flag.turn) for flag in flags] == [("reader-found-fault", lines[n]["turn"]) for n in (0, 25)]
    assert [line["leak"] for line in sheet_lines(ws.root / "validate/sample.xlsx")] == [line["leak"] for line in lines]


@pytest.mark.parametrize("change", ["speaker", "text", "seed"])
def test_a_verdict_on_a_row_that_has_changed_or_left_is_reported_and_not_counted(ws, change):
    configure(ws, sample_rows=1)
    validate_corpus(ws)
    (line,) = sheet_lines(ws.root / "validate/sample.xlsx")
    save_verdicts(ws, [line | {"leak": "no", "speaker_right": "no"}])
    for sitting in ws.sittings:
        rows = ws.load(ROWS, sitting.id)
        for one in rows:
            one.speaker.speaker_name += " Gil" * (change == "speaker")
            one.turn.text += " Y más." * (change == "text")
        ws.save(ROWS, rows, sitting.id)
    configure(ws, sample_rows=1, accepted_rows=0, **({"seed": 7} if change == "seed" else {}))
    (flag,) = validate_corpus(ws).flags
    figures = ws.load(VALIDATION)
    assert flag.code == "verdict-not-counted" and line["turn"] in flag.message
    assert (figures.attribution, figures.not_counted, figures.faults_not_counted) == (None, 1, 1)


def test_a_sheet_that_has_been_begun_survives_every_rebuild(sample_copy):
    def rebuilt():
        run = build(sample_copy, jobs=0, until="validate")
        return [flag.code for outcome in run.outcomes if outcome.step == "validate" for flag in outcome.flags]

    sheet = sample_copy / "validate/sample.xlsx"
    book = openpyxl.load_workbook(sheet)
    book["sample"].cell(2, [cell.value for cell in book["sample"][1]].index("leak") + 1, "no")
    book.save(sheet)
    begun = sheet.read_bytes()
    assert rebuilt() == ["verdicts-not-saved"]
    assert not sheet.with_name("sample-2.xlsx").exists()
    configure(Workspace(sample_copy), sample_rows=10)
    save_verdicts(Workspace(sample_copy), sheet_lines(sheet))
    assert rebuilt() == []
    assert sheet.read_bytes() == begun
    assert [line["leak"] for line in sheet_lines(sheet.with_name("sample-2.xlsx"))] == ["no", *[None] * 9]


def test_a_sheet_that_is_open_is_left_alone(ws):
    before = (ws.root / "validate/sample.xlsx").read_bytes()
    (ws.root / "validate/~$sample.xlsx").touch()
    configure(ws, sample_rows=3)
    validate_corpus(ws)
    assert (ws.root / "validate/sample.xlsx").read_bytes() == before
    assert len(sheet_lines(ws.root / "validate/sample-2.xlsx")) == 3


def test_an_override_that_no_longer_applies_is_reported(ws):
    (ws.root / "overrides.csv").write_text(f"what,session,turn\njoin,{ws.sittings[0].id},t0000\n", encoding="utf-8")
    assert [flag.code for flag in validate_corpus(ws).flags] == ["unused-override"]


@pytest.mark.parametrize(
    "content",
    [
        b"turn,version,leak,speaker_right\nt1,v1,no,yes\nt2,v2,,\n",
        "Mi lectura\r\n\r\nTURN;Version;Leak;Speaker right\r\nT1;V1;NO;Sí\r\n".encode("cp1252"),
        "speaker_right\tleak\tversion\tturn\n0\t1\tv1\tt1\n TRUE \t0\tv1\tt1\n".encode("utf-16"),
    ],
)
def test_verdicts_are_read_as_people_save_them(content, tmp_path):
    (tmp_path / "verdicts.csv").write_bytes(content)
    assert read_verdicts(tmp_path / "verdicts.csv") == [Verdict("t1", "v1", False, True)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("turn,version,leak,speaker_right\nt1,v1,maybe,yes\n", "line 2: leak is 'maybe'"),
        ("turn,leak,speaker_right\nt1,no,yes\n", "no column 'version'"),
        ("turn,version,leak,speaker_right\n,v1,no,yes\n", "line 2 has an answer but no turn"),
    ],
)
def test_an_unclear_verdict_is_refused_with_its_cause(content, cause, tmp_path):
    (tmp_path / "verdicts.csv").write_text(content, encoding="utf-8")
    with pytest.raises(Halt, match=f"verdicts.csv: .*{cause}"):
        read_verdicts(tmp_path / "verdicts.csv")


def test_a_row_found_right_stays_so_when_its_speakers_name_is_completed(ws):
    configure(ws, sample_rows=5)
    validate_corpus(ws)
    lines = sheet_lines(ws.root / "validate/sample.xlsx")
    save_verdicts(ws, [line | {"leak": "no", "speaker_right": "yes"} for line in lines])
    for sitting in ws.sittings:
        rows = ws.load(ROWS, sitting.id)
        for one in rows:
            one.speaker.speaker_name = one.speaker.speaker_name and f"Ana {one.speaker.speaker_name}"
        ws.save(ROWS, rows, sitting.id)
    assert validate_corpus(ws).metrics["rows_read"] == 5
