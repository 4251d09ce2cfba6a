import csv
import shutil
import zipfile
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from diaries_nb.cli.review import decide, status
from diaries_nb.core.errors import Halt, UsageError
from diaries_nb.core.logbook import read_decisions
from diaries_nb.corpus.corrections.overrides import add_overrides, read_overrides
from diaries_nb.corpus.corrections.sheet import answered, review
from diaries_nb.corpus.corrections.status import read_status
from diaries_nb.corpus.model.corrections import Override
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.pipeline.workspace import Workspace
from diaries_nb.formats.tables import Row

ROSTER = "id_dep,speaker_name\nXX1,Blas Arce Lima\nXX2,Hugo Arce Soto\nXX3,Inés Peña Roca\nXX4,Abel Tarifa Paz\n"


def record(day, topic):
    turns = [
        "El señor PRESIDENTE (Tarifa Paz): Se abre la sesión.",
        f"La señora PEÑA ROCA: Hablaré de {topic}, que es lo que más importa en la provincia.",
        f"El señor ARCE: El vecino con C.I. 4567890 me escribió sobre {topic}. =1+1 dijo. Y nada más.",
        f"La señora PEÑA ROCA: No estoy de acuerdo con lo que se dice de {topic}.",
        "El señor ARCE: Insisto en ello.",
        "El señor PRESIDENTE (Tarifa Paz): Se levanta la sesión.",
    ]
    return "\n\n".join([f"Sesión ordinaria del {day} de marzo de 2024"] * bool(day) + turns)


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("review")
    texts = {"a.txt": record(19, "caminos"), "b.txt": record(26, "escuelas"), "c.txt": record(0, "ríos")}
    for name, text in {**texts, "roster.csv": ROSTER}.items():
        (folder / name).write_text(text, "utf-8")
    build(folder / "out", [folder / name for name in texts], country="xx", roster=folder / "roster.csv", jobs=0)
    review(folder / "out", jobs=0)
    return folder / "out"


@pytest.fixture
def out(reviewed, tmp_path):
    return shutil.copytree(reviewed, tmp_path / "out")


def answer(out, corrections=(), **cells_by_kind):
    book = openpyxl.load_workbook(out / "review.xlsx")
    header = [cell.value for cell in book["review"][1]]
    for row in book["review"].iter_rows(min_row=2):
        for column, text in cells_by_kind.get(row[header.index("kind")].value.replace("-", "_"), {}).items():
            row[header.index(column)].value = text
    for correction in corrections:
        book["corrections"].append(correction)
    book.save(out / "review.xlsx")


def delivered(out):
    with (out / "delivery/XX_interventions.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def arces(out):
    return [(row["date"][-2:], row["id_dep"]) for row in delivered(out) if row["speaker_raw"] == "El señor ARCE"]


def test_a_form_is_one_case_with_candidates_and_no_identity_number(reviewed):
    header, *rows = openpyxl.load_workbook(reviewed / "review.xlsx")["review"].values
    halt, tie = (dict(zip(header, row, strict=True)) for row in rows[:2])
    assert (halt["kind"], halt["source"]) == ("date-missing", "c.txt")
    assert (tie["kind"], tie["rows"], len(tie["session"].split())) == ("tie", 4, 2)
    assert tie["candidates"].splitlines() == ["XX1: Blas Arce Lima", "XX2: Hugo Arce Soto"]
    assert "El vecino" in tie["context"] and "4567890" not in str(rows)


def test_answers_outlast_an_earlier_sitting_and_a_rebuild_from_the_users_files(out, tmp_path):
    answer(out, tie={"answer": "XX2: Hugo Arce Soto"}, date_missing={"answer": "5 de marzo de 2024"})
    done = review(out, jobs=0)
    assert done.added == 3
    assert arces(out) == [("05", ""), ("05", ""), *[(day, "XX2") for day in ("19", "19", "26", "26")]]
    assert [case.rows for case in done.cases if case.kind == "tie"] == [2]
    assert review(out, jobs=0).added == 0
    again = tmp_path / "again"
    again.mkdir()
    for name in ("overrides.csv", "config.yaml", "roster.csv"):
        shutil.copy(out / name, again)
    build(again, sorted((out / "raw").glob("*.txt")), country="xx", jobs=0)
    assert delivered(again) == delivered(out)


@pytest.mark.parametrize(
    ("cells", "meaning"),
    [
        ({"answer": "f", "candidates": "XX3: Inés Peña"}, Override("sex", mark="XX3", value="F")),
        ({"answer": "-", "applies_to": "Corpus"}, Override("speaker", mark="LA PEÑA", value="-")),
        (
            {"answer": "Eva Lima", "decision": "XX-0002"},
            Override("speaker", "a", "t1", "LA PEÑA", "Eva Lima", "xx-0002"),
        ),
        ({"answer": "split", "kind": "missed-mark"}, Override("split", "a", "t1", "LA PEÑA")),
        ({"answer": "Role: Chair"}, Override("role", "a", "t1", "LA PEÑA", "chair")),
        ({"answer": "Eva Lima", "kind": "doubtful-chair"}, Override("chair", "a", value="Eva Lima")),
        ({"answer": "-", "kind": "unsure-item"}, Override("item", "a", "t1", value="-")),
        ({"answer": "12/3/0 adopted", "kind": "vote-sum"}, Override("vote", "a", "t1", value="12/3/0 adopted")),
    ],
)
def test_what_an_answer_means(cells, meaning):
    assert list(answered(Row({"kind": "tie", "text": "LA PEÑA", "session": "a", "turn": "t1"} | cells), [])) == [
        meaning
    ]


def test_an_accepted_flag_is_not_raised_again(out):
    answer(out, tie={"answer": "OK"})
    assert "tie" not in {case.kind for case in review(out, jobs=0).cases}
    assert {id_dep for _, id_dep in arces(out)} == {""}


def test_boundaries_and_metadata_are_corrected_on_the_sheet(out):
    rows = [("split", "a.txt", "", "Y nada más"), ("session_number", "a.txt", "", "", 7)]
    answer(out, [*rows, ("join", "b.txt", "", "El señor ARCE")])
    review(out, jobs=0)
    assert ("7", "Y nada más.") in [(row["session_number"], row["text"]) for row in delivered(out)]
    assert [day for day, _ in arces(out)] == ["19", "19"]


@pytest.mark.parametrize("cells", [{"tie": {"answer": "XX9"}}, {"date_missing": {"answer": "03/04/2024"}}])
def test_an_answer_that_cannot_be_understood_loses_nothing(out, cells):
    answer(out, **cells)
    before = (out / "review.xlsx").read_bytes()
    with pytest.raises(UsageError, match=r"row \d"):
        review(out, jobs=0)
    assert (out / "review.xlsx").read_bytes() == before and not (out / "overrides.csv").exists()


def test_rows_are_added_to_the_users_file_in_its_own_form(tmp_path):
    own = "Mis correcciones\r\nValue;What;Mark;Quién\r\nXX1;Speaker;SEÑOR ARCE;yo\r\n"
    (tmp_path / "overrides.csv").write_bytes(own.encode("cp1252"))
    new = Override("split", "a.txt", mark="=dijo; y calló")
    assert [add_overrides(Workspace(tmp_path), [new]) for _ in range(2)] == [1, 0]
    assert read_overrides(Workspace(tmp_path)) == [Override("speaker", mark="SEÑOR ARCE", value="XX1"), new]
    text = (tmp_path / "overrides.csv").read_text("utf-8-sig")
    assert text.startswith("Mis correcciones\n") and "XX1;Speaker;SEÑOR ARCE;yo\n" in text and "'=dijo" in text


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("speaker,,XX001000200003,,XX1", "shift when a sitting"),
        ("speaker,a.txt,12,,XX1", "shift when a sitting"),
        ("date,XX0010002,,,2024-03-05", "shift when a sitting"),
        ("date,a.txt,,,marzo de 2024", "not a whole date"),
        ("speaker,a.txt,,,XX1", "needs a turn or mark"),
        ("spaeker,,,ARCE,XX1", "it can be speaker"),
    ],
)
def test_a_bad_override_is_named_by_its_line(tmp_path, row, cause):
    (tmp_path / "overrides.csv").write_text(f"what,session,turn,mark,value\n\n{row}\n", "utf-8")
    with pytest.raises(UsageError, match=f"line 3: .*{cause}"):
        read_overrides(Workspace(tmp_path))


def run(command, out, *arguments):
    return CliRunner().invoke(command, ["--out", str(out), *arguments], catch_exceptions=False).output


def test_decisions_are_only_appended(out):
    assert "xx-0001 recorded as what the corpus is for" in run(decide, out, "To study who speaks.")
    run(decide, out, "Arce is Blas.", "--evidence", "The roll call.")
    before = (out / "decisions.jsonl").read_bytes()
    run(decide, out, "Arce is Hugo.", "--supersede", "XX-0002")
    assert (out / "decisions.jsonl").read_bytes().startswith(before)
    assert "Arce is Blas.  [superseded by xx-0003]" in run(decide, out)
    for earlier, cause in (("xx-0002", "already superseded"), ("xx-0009", "no decision")):
        with pytest.raises(UsageError, match=cause):
            run(decide, out, "Again.", "--supersede", earlier)
    assert len(read_decisions(out / "decisions.jsonl")) == 3


def test_overrides_and_citations_that_no_longer_hold_are_flagged(out):
    run(decide, out, "To study who speaks.")
    run(decide, out, "To study what is said.", "--supersede", "xx-0001")
    rows = "what,mark,value,decision\nspeaker,El señor ARCE,XX1,xx-0001\nspeaker,El señor NADIE,XX1,\n"
    (out / "overrides.csv").write_text(rows, "utf-8")
    (out / "config.yaml").write_text("seats: 4\ndecisions: {seats: xx-0007}", "utf-8")
    flags = [flag for outcome in build(out, jobs=0).outcomes for flag in outcome.flags]
    for code, words in (("unused-override", "NADIE"), ("unknown-decision", "xx-0007"), ("superseded-decision", "ARCE")):
        assert [words in flag.message for flag in flags if flag.code == code] == [True]


def test_status_shows_what_is_stale_and_does_no_work(out):
    a, b, c, _ = read_status(out).grid.values()
    assert (a["meta"], a["match"], c["meta"], "tag" in c) == ("PASS", "FLAG", "HALT", False)
    answer(out, tie={"answer": "XX1"})
    assert "answers that are not in overrides.csv" in run(status, out)
    (out / "raw/a.txt").write_text(record(12, "puentes"), "utf-8")
    files = {path: path.stat().st_mtime_ns for path in out.rglob("*")}
    a, b, *_ = read_status(out).grid.values()
    assert (set(a.values()), b["meta"]) == ({"stale"}, "PASS")
    assert "diaries build" in run(status, out)
    assert files == {path: path.stat().st_mtime_ns for path in out.rglob("*")}


def test_an_answer_in_a_row_with_no_case_is_named():
    with pytest.raises(Halt, match="no case"):
        list(answered(Row({"answer": "ok"}), []))


def test_an_id_whose_zeros_the_spreadsheet_dropped_is_understood():
    row = Row({"kind": "tie", "text": "El señor ARCE", "session": "a", "answer": "7"})
    assert [override.value for override in answered(row, {"007", "070"})] == ["007"]


def test_two_rows_of_the_roster_are_joined_on_the_sheet(out):
    answer(out, tie={"answer": "same"})
    assert "tie" not in [case.kind for case in review(out, jobs=0).cases]
    assert {person for _, person in arces(out)} == {"XX1"}


def test_each_vote_is_a_case_of_its_own_and_its_answer_sets_only_it(out):
    tally = "El señor PRESIDENTE (Tarifa Paz): Votamos {}. Efectuada la votación, dio el siguiente resultado: votos "
    tally += "emitidos, 30; a favor, 20; en contra, {}; abstenciones, {}. Queda aprobada."
    between = "La señora PEÑA ROCA: Pido que se vote ahora la segunda, que es otra cosa."
    parts = [record(5, "puertos"), tally.format("la moción", 5, 2), between, tally.format("la enmienda", 4, 3)]
    (out / "raw/d.txt").write_text("\n\n".join(parts), "utf-8")
    first, second = (case for case in review(out, jobs=0).cases if case.kind == "vote-sum")
    assert [case.candidates[0].partition(": ")[2] for case in (first, second)] == ["20/5/2 adopted", "20/4/3 adopted"]
    book = openpyxl.load_workbook(out / "review.xlsx")
    next(row for row in book["review"].iter_rows() if row[4].value == second.candidates[0])[5].value = "20/7/3 Adopted"
    book.save(out / "review.xlsx")
    assert [case.turns for case in review(out, jobs=0).cases if case.kind == "vote-sum"] == [first.turns]
    with (out / "delivery/XX_votes.csv").open(encoding="utf-8") as file:
        assert [row["no"] for row in csv.DictReader(file)] == ["5", "7"]


@pytest.mark.parametrize(("typed", "cause"), [("1/2/3", "several votes"), ("twenty", "YES/NO"), ("same", "two ids")])
def test_an_unclear_answer_about_a_vote_is_refused(typed, cause):
    row = Row(kind="vote-sum", answer=typed, turn="t1a", candidates="va: 1/1/1" + "\nvb: 2/2/2" * (typed != "twenty"))
    with pytest.raises(Halt, match=cause):
        list(answered(row, {"XX1"}))


def test_no_file_meant_for_sharing_holds_a_private_detail(out):
    secrets = ["4567890", "ana.paz@example.org", "Aromos 1234", "612 345 678"]
    told = "Ana Paz, C.I. {}, {}, domiciliada en calle Los {}, teléfono {}".format(*secrets)
    text = record(5, "puertos").replace(
        "El señor ARCE: Insisto", f"PETICIÓN DE {told}\n\nEl señor ARCE: {told}. Insisto"
    )
    text += f"\n\nEl señor PRESIDENTE (Tarifa Paz): Se vota la petición de {told}. Queda aprobada."
    text += f"\n\nVecina ({told}): Gracias."
    (out / "raw/d.txt").write_text(
        "\f".join(f"Escriba a {secrets[1]}\n\n{page}" for page in text.split("\n\n")), "utf-8"
    )
    (out / "exports.txt").write_text("xlsx\nparlamint\n", "utf-8")
    review(out, jobs=0)
    shared = [*out.glob("delivery/**/*.*"), *out.glob("validate/*.xlsx"), *out.glob("*.*")]
    assert {".xml", ".xlsx", ".html", ".yaml"} <= {path.suffix for path in shared}
    for path in filter(Path.is_file, shared):
        parts = [path.read_bytes()]
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                parts = list(map(archive.read, archive.namelist()))
        assert [secret for secret in secrets if secret.encode() in b"".join(parts)] == [], path.name
