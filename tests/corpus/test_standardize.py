import csv
import re
import subprocess
import sys
import zipfile

import msgspec
import pytest

import diaries_nb
from diaries_nb.core.errors import Halt, UsageError
from diaries_nb.core.files import read_csv
from diaries_nb.core.ledger import balance, count_words
from diaries_nb.corpus import standardize
from diaries_nb.corpus.model.people import Speaker
from diaries_nb.corpus.model.sittings import LINES, Meta
from diaries_nb.corpus.model.spans import Mark
from diaries_nb.corpus.model.turns import TURNS, Note, Turn
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.pipeline.workspace import Workspace
from diaries_nb.corpus.publish import masking, tables
from diaries_nb.corpus.publish import rows as made
from diaries_nb.corpus.publish.masking import mask_row, masks_in, numbers_in
from diaries_nb.corpus.publish.rows import Row, printed
from diaries_nb.engine.outcome import Outcome
from diaries_nb.language.privacy import judge_for
from diaries_nb.readers.lines import Document, Line

SIXTEEN = (
    "id_session,id_int,legislature,legislative_session,session_number,date,session_type,intervention_order,"
    "speaker_raw,id_dep,speaker_name,sex,party,district,dm_speech,text"
)
FAULTS = {"dropped": lambda text: text.partition(" ")[2], "doubled": lambda text: f"{text.split()[0]} {text}"}


def read(run, name):
    return list(read_csv(run.root / "delivery" / name))


def test_the_interventions_have_the_sixteen_columns_and_ids_in_time(sample_run):
    content = (sample_run.root / "delivery/BO_interventions.csv").read_bytes()
    rows = read(sample_run, "BO_interventions.csv")
    assert content.startswith(f"{SIXTEEN}\n".encode())
    assert b"\r" not in content
    assert all(re.fullmatch(r"BO\d{7}", row["id_session"]) for row in rows)
    assert [row["id_int"] for row in rows] == sorted({f"{r['id_session']}{r['intervention_order']:0>5}" for r in rows})
    assert [row["date"] for row in rows] == sorted(row["date"] for row in rows)


def test_sittings_are_ranked_by_legislature_date_and_number(sample_run):
    metas = [Meta("2021-01-05", "1", legislature="IX"), Meta("2020-03-01", "10", legislature="VIII")]
    metas.append(Meta("2020-03-01", "9", legislature="VIII"))
    sessions = standardize.number_sessions("XX", [(sample_run.sittings[0], meta) for meta in metas])
    assert [(s.id_session, s.meta.session_number) for s in sessions] == [
        ("XX0010001", "9"),
        ("XX0010002", "10"),
        ("XX0020001", "1"),
    ]


def test_each_step_takes_in_the_words_that_the_one_before_gave_out(tmp_path):
    (tmp_path / "a.html").write_text(
        "<p>Sesión del 4 de marzo de 2024<p>SEÑOR PRESIDENTE.- Se abre la sesión.<p>SEÑORA PAZ.- Vean la lista."
        "<table><tr><td>Nombre<td>C.I.<tr><td>Ana Luna<td>4567891<tr><td>Luis Mar<td>5678912</table>"
        "<p>Yo quiero hablar de esto.<p>SEÑOR PRESIDENTE.- Se levanta la sesión.",
        "utf-8",
    )
    run = build(tmp_path / "out", [tmp_path / "a.html"], country="xx", jobs=0)
    assert diaries_nb.load(run.root)["resumes"].any()
    rows = read(run, "ledger.csv")
    assert [row["words_out"] for row in rows[:-1]] == [row["words_in"] for row in rows[1:]]


def test_load_gives_the_same_rows_typed(sample_run):
    frame, rows = diaries_nb.load(sample_run.root), read(sample_run, "BO_interventions.csv")
    assert list(frame.columns[:16]) == SIXTEEN.split(",")
    assert frame[SIXTEEN.split(",")].astype(str).to_dict("records") == rows
    assert (frame["date"].dtype.kind, frame["page"].dtype.kind, frame["sex"].dtype.name) == ("M", "i", "category")
    assert list(frame["words"]) == [count_words(text) for text in frame["text_spoken"]]
    assert list(frame["sex"] == "") == list(frame["sex_source"] == "")
    assert len(diaries_nb.load(str(sample_run.root / "delivery"))) == len(frame)


def test_load_names_what_is_wrong(tmp_path):
    with pytest.raises(UsageError, match="no delivered corpus"):
        diaries_nb.load(tmp_path)
    (tmp_path / "XX_turns.parquet").write_bytes(b"PAR1")
    with pytest.raises(UsageError, match=r"XX_turns\.parquet cannot be read"):
        diaries_nb.load(tmp_path)


def test_writing_parquet_does_not_import_pandas(tmp_path):
    script = (
        "import sys, pathlib; from diaries_nb.formats.parquet import packed, parquet_writer; types = {'d': 'date'}"
        "\nwith parquet_writer(pathlib.Path(sys.argv[1]), types) as add: add(packed([{'d': '1941-01-02'}], types))\n"
        "sys.exit('pandas' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "a.parquet"], check=False).returncode == 0


def test_the_side_tables_point_into_the_main_ones(sample_run):
    text = {row["id_int"]: row["text"] for row in read(sample_run, "BO_interventions.csv")}
    notes, attendance = read(sample_run, "BO_notes.csv"), read(sample_run, "BO_attendance.csv")
    assert notes
    assert all(text[note["id_int"]].startswith(note["text"], int(note["start"])) for note in notes)
    assert {row["id_dep"] for row in attendance} - {""} <= {
        row["id_dep"] for row in read(sample_run, "BO_deputies.csv")
    }
    assert sum(int(row["rows"]) for row in read(sample_run, "BO_sessions.csv")) == len(text)


def test_the_ledger_ends_at_the_delivered_file(sample_run):
    ledger = read(sample_run, "ledger.csv")
    assert list(ledger[0])[:6] == ["session", "step", "words_in", "words_out", "explained", "unexplained"]
    rows = read(sample_run, "BO_interventions.csv")
    delivered = sum(int(line["words_out"]) for line in ledger if line["step"] == "deliver")
    assert delivered == sum(count_words(f"{row['speaker_raw']} {row['text']}") for row in rows)
    assert sum(int(line["masked"]) for line in ledger) == sum(row["text"].count("[ID]") for row in rows) > 0


def test_a_halted_sitting_stays_in_the_ledger(sample_run, sample_copy):
    halted = Outcome(balance=balance("a b", "a"), step="tag", unit="gone", source="gone.pdf", halt="lost")
    standardize.standardize_corpus(Workspace(sample_copy, sample_run.sittings, [halted]))
    with (sample_copy / ".diaries/draft/ledger.csv").open(encoding="utf-8") as file:
        assert ["gone", "tag", "2", "1", "0", "1"] in [line[:6] for line in csv.reader(file)]


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_the_ledger_catches_a_word_spoilt_by_masking(sample_run, sample_copy, monkeypatch, fault):
    def spoil(*arguments):
        row = mask_row(*arguments)
        row.turn.text = fault(row.turn.text) if row.turn.order == 1 else row.turn.text
        return row

    ws = Workspace(sample_copy)
    monkeypatch.setattr(masking, "mask_row", spoil)
    sitting = next(sitting for sitting in sample_run.sittings if ws.load(masking.PRIVATE, sitting.id))
    assert standardize.standardize_sitting(ws, sitting).balance.unexplained == 1


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_the_recount_catches_a_word_spoilt_in_the_csv(sample_run, sample_copy, monkeypatch, fault):
    def spoil(session, row, record=made.turn_record):
        return record(session, row) | ({"text": fault(row.turn.text)} if row.turn.order == 1 else {})

    monkeypatch.setattr(made, "turn_record", spoil)
    with pytest.raises(Halt, match="unexplained in the interventions file"):
        tables.render_sitting(Workspace(sample_copy), sample_run.sittings[0])


def test_every_field_is_masked_and_notes_keep_their_place():
    text = "Soy Ana, DNI12345678, y él ·4.567.891º. (Muestra su C.I. 5678912.) Fin."
    note = Note("other", "(Muestra su C.I. 5678912.)", text.index("("), 0, 1)
    mark = Mark("SRA. PAZ (4567891)", district="4567891")
    turn = Turn("a", 1, "speech", mark, text, text[: note.start], 0, 1, 1, None, [note], agenda="Caso 4567891")
    masked = mask_row(Row(turn, Speaker("a"), 0), {"4567891"}, judge_for("es")).turn
    assert not re.search(rb"\d{3}", msgspec.json.encode(masked))
    assert masked.text.startswith("(Muestra su C.I. [ID].)", masked.notes[0].start)
    assert (
        balance(printed([turn]), printed([masked]), list(masks_in(turn, {"4567891"}, judge_for("es")))).unexplained == 0
    )


def test_a_table_stored_column_by_column(sample_run, tmp_path):
    cards, sums = ["4567891", "5678912", "6789123", "7891234"], ["1250310", "1980450", "2100275", "1340125"]
    columns = [["Nombre", "Ana Paz", "Luis Roca", "Eva Mar", "Olga Soto"], ["C.I.", *cards], ["Monto", *sums]]
    lines = [
        Line(cell, 1, (100 * x, 20 * y, 100 * x + 60, 20 * y + 10))
        for x, column in enumerate(columns)
        for y, cell in enumerate(column)
    ]
    ws, sitting = Workspace(tmp_path), sample_run.sittings[0]
    ws.save(LINES, Document("pdf", [], lines), sitting.id)
    assert numbers_in(ws, sitting) == set(cards)


def test_text_is_verbatim_but_for_identity_numbers(sample_run):
    ws, texts = sample_run.workspace(), {row["id_int"]: row["text"] for row in read(sample_run, "BO_interventions.csv")}
    for session in read(sample_run, "BO_sessions.csv"):
        for turn in ws.load(TURNS, session["session"]):
            pattern = re.escape(texts[f"{session['id_session']}{turn.order:05}"]).replace(r"\[ID\]", r"[\w.-]+")
            assert re.fullmatch(pattern, turn.text)


def test_speeches_hold_every_word_spoken_and_the_new_tables_load(sample_run):
    turns, speeches = diaries_nb.load(sample_run.root), diaries_nb.load(sample_run.root, "speeches")
    assert speeches["speech"].is_unique and set(speeches["speech"]) == set(turns["speech"]) - {""}
    assert (
        speeches["words"].sum()
        == turns["words"].sum()
        == diaries_nb.load(sample_run.root, "ledger")["in_speeches"].sum()
    )
    votes = diaries_nb.load(sample_run.root, "votes")
    assert set(votes["turn"]) <= set(turns["turn"]) and votes["yes"].dtype == "Int64"
    assert set(turns["item"]) - {""} <= set(diaries_nb.load(sample_run.root, "agenda")["item"])
    with pytest.raises(UsageError, match="no table 'vote'"):
        diaries_nb.load(sample_run.root, "vote")


def test_no_output_holds_a_private_detail_a_formula_or_a_cut_row(tmp_path):
    secrets = ["8123457", "ana.paz@example.org", "Aromos 1234"]
    said = [
        "Vino Ana Paz, C.I. 8123457, domiciliada en calle Los Aromos 1234. Escribe desde ana.paz@example.org.",
        "=1+1 es el caso de Ana Paz, 8123457, ya citado. " + "Y sigo hablando del presupuesto. " * 40_000,
    ]
    for day, words in enumerate(said, 4):
        (tmp_path / f"{day}.txt").write_text(
            f"Sesión del {day} de marzo de 2024\n\nSEÑOR PRESIDENTE.- Se abre la sesión.\n\nSEÑORA ROCA.- {words}\n\n"
            "SEÑOR PRESIDENTE.- Se levanta la sesión.\n",
            "utf-8",
        )
    (root := tmp_path / "out").mkdir()
    run = build(root, sorted(tmp_path.glob("*.txt")), country="uy", jobs=0)
    (root / "exports.txt").write_text("xlsx parlamint jsonl txt")
    assert not build(root, jobs=0).stopped
    for path in [
        *(root / "delivery").rglob("*.*"),
        root / "report.html",
        root / "learned.yaml",
        root / "validate/sample.xlsx",
    ]:
        content = path.read_bytes()
        if path.suffix == ".xlsx":
            with zipfile.ZipFile(path) as book:
                content = b"".join(map(book.read, book.namelist()))
        assert not [secret for secret in secrets if secret.encode() in content], path
    (long,) = [text for text in diaries_nb.load(root, "speeches")["text_spoken"] if "1+1" in text]
    assert long.startswith(said[1].replace("8123457", "[ID]").strip())
    assert b"'=1+1" in (root / "delivery/UY_interventions.csv").read_bytes()
    assert read(run, "UY_votes.csv") == read(run, "UY_ballots.csv") == []
