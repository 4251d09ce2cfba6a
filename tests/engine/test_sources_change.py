"""Records get corrected, renamed, moved, zipped and withdrawn. No sitting is lost, and nothing stale is published."""

import csv
import io
import os
import shutil
import sys
import zipfile

import openpyxl
import pyarrow.parquet
import pytest
from commands import contents, diaries, differing

from diaries_nb.core.files import write_file
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.gazette.sample.builder import document, paragraph

ROSTER = "id_dep,name,sex\n001,Amalia Sauce Rivero,F\n002,Bruno Nogal Prado,M\n040,Darío Fresno Luna,M\n"
TOPICS = {2: "el puente del río", 9: "las becas rurales", 16: "la tarifa nocturna"}
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs file names that are not UTF-8")


def acta(day, more=""):
    topic = TOPICS[day]
    return "\n\n".join(
        [
            f"CÁMARA INVENTADA\n\n{day}ª SESIÓN ORDINARIA\n\n{day} de abril de 2024",
            "PRESIDE LA SEÑORA AMALIA SAUCE RIVERO",
            f"SEÑORA PRESIDENTA.- Se abre la sesión sobre {topic}. Tiene la palabra el señor diputado Nogal Prado.",
            f"SEÑOR NOGAL PRADO.- Acerca de {topic} hemos recibido {day} cartas que piden una respuesta. {more}",
            "SEÑORA PRESIDENTA.- Tiene la palabra el señor diputado Fresno Luna.",
            f"SEÑOR FRESNO LUNA.- Votaremos {topic}, aunque falta saber quién paga.",
            f"SEÑORA PRESIDENTA.- Agotado el debate sobre {topic}, se levanta la sesión.",
        ]
    )


def put(folder, files):
    for name, content in files.items():
        write_file(folder / name, content)
    return folder


def zipped(files):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def made(out, *sources, **options):
    write_file(out / "roster.csv", ROSTER)
    return build(out, sources, country="uy", jobs=0, **options)


def rows(out):
    return pyarrow.parquet.read_table(out / "delivery/UY_turns.parquet").to_pylist()


def days(out):
    return sorted({int(str(row["date"])[-2:]) for row in rows(out)})


def nogal(out):
    return {int(str(row["date"])[-2:]): row for row in rows(out) if "NOGAL" in row["speaker_raw"]}


@pytest.mark.parametrize("how", ["project moved", "project copied", "records moved", "corpus moved"])
def test_a_corrected_record_replaces_its_copy_after_a_move(how, tmp_path):
    files = {"2.txt": acta(2, "Fulano es un ladrón.")} | ({"9.txt": acta(9)} if how == "records moved" else {})
    records, out = put(tmp_path / "old/records", files), tmp_path / "old/corpus"
    ids = [sitting.id for sitting in made(out, records).sittings]
    if how.startswith("project"):
        (shutil.move if how == "project moved" else shutil.copytree)(tmp_path / "old", tmp_path / "new")
        records, out = tmp_path / "new/records", tmp_path / "new/corpus"
    elif how == "records moved":
        records = records.rename(tmp_path / "actas")
    else:
        out = out.rename(tmp_path / "elsewhere")
    run = made(out, put(records, {"2.txt": acta(2)}))
    assert [source.id for source in run.sources] == ids
    assert not [name for name, content in contents(out / "delivery").items() if b"Fulano" in content]


def test_another_record_of_the_same_name_replaces_nothing_though_the_first_is_gone(tmp_path):
    made(tmp_path / "out", put(tmp_path / "2023/actas", {"1.txt": acta(2)}))
    shutil.rmtree(tmp_path / "2023")
    made(tmp_path / "out", put(tmp_path / "2024/actas", {"1.txt": acta(9)}))
    assert days(tmp_path / "out") == [2, 9]


@pytest.mark.parametrize("where", ["records", "out/raw"])
@pytest.mark.parametrize("names", [("x/a.txt", "b.txt"), ("2.txt", "3.txt"), ("2.txt", "1.txt")])
def test_renamed_records_keep_their_ids_and_corrections(where, names, tmp_path):
    records, out = put(tmp_path / "records", {"1.txt": acta(2), "2.txt": acta(9)}), tmp_path / "out"
    made(out, records)
    before = nogal(out)
    write_file(out / "overrides.csv", f"what,turn,value\nspeaker,{before[2]['turn']},040\n")
    for name in ("1.txt", "2.txt"):
        (tmp_path / where / name).unlink()
    put(tmp_path / where, dict(zip(names, [acta(2), acta(9)], strict=True)))
    run = made(out, records)
    after = nogal(out)
    assert sorted(source.name for source in run.sources) == sorted(names)
    assert [after[day]["turn"] for day in (2, 9)] == [before[day]["turn"] for day in (2, 9)]
    assert (after[2]["id_dep"], after[9]["id_dep"]) == ("040", "002")


def test_a_former_name_still_serves_and_raw_alone_carries_the_ids(tmp_path):
    out = put(tmp_path / "out", {"raw/1.txt": acta(2), "overrides.csv": "what,session,value\ndate,1.txt,2024-04-03\n"})
    [sitting] = made(out).sittings
    (out / "raw/1.txt").rename(out / "raw/april.txt")
    made(out)
    assert days(out) == [3]
    shutil.copytree(out / "raw", tmp_path / "copy/raw")
    shutil.copy(out / "config.yaml", tmp_path / "copy")
    assert [own.id for own in made(tmp_path / "copy").sittings] == [sitting.id]


def test_a_new_record_under_a_name_that_was_given_up_gets_an_id_of_its_own(tmp_path):
    out = put(tmp_path / "out", {"raw/1.txt": acta(2)})
    made(out, until="sources")
    assert len({source.id for source in made(put(out, {"raw/2.txt": acta(2), "raw/1.txt": acta(9)})).sources}) == 2
    assert days(out) == [2, 9]


def test_a_record_taken_out_of_its_folder_is_withdrawn_aloud_and_its_copy_kept(tmp_path):
    records, out = put(tmp_path / "records", {"2.txt": acta(2), "9.txt": acta(9)}), tmp_path / "out"
    made(out, records)
    (records / "9.txt").unlink()
    assert (len(made(out).sittings), len((run := made(out, records)).sittings)) == (2, 1)
    assert "9.txt" in run.notices[0]
    assert list(contents(out / ".diaries/withdrawn").values()) == [acta(9).encode()]
    assert differing(out, made(tmp_path / "cold", records).root) == []


def test_an_in_tray_that_was_emptied_and_filled_again_withdraws_nothing(tmp_path):
    made(tmp_path / "out", put(tmp_path / "tray", {"2.txt": acta(2)}))
    (tmp_path / "tray/2.txt").unlink()
    assert "kept" in made(tmp_path / "out", put(tmp_path / "tray", {"9.txt": acta(9)})).notices[0]
    assert not made(tmp_path / "out", tmp_path / "tray").notices
    assert days(tmp_path / "out") == [2, 9]


@pytest.mark.parametrize("how", ["excluded", "removed"])
def test_the_last_sitting_leaves_the_results_too(how, tmp_path):
    out = made(put(tmp_path, {"raw/2.txt": acta(2)})).root
    write_file(out / "delivery/letter.txt", "mine")
    if how == "removed":
        (out / "raw/2.txt").unlink()
    else:
        write_file(out / "config.yaml", "exclude: [{reason: secret, source: 2.txt}]\n")
    made(out)
    assert contents(out / "delivery") == {"letter.txt": b"mine"}
    quoting = [name for name, content in contents(out).items() if b"cartas" in content]
    assert all(name.startswith(("raw/", "ledger/")) for name in quoting)


@linux
@pytest.mark.parametrize("where", ["records", "out/raw"])
def test_names_in_an_old_encoding_are_told_apart_and_shown(where, tmp_path):
    old = {os.fsdecode(name.encode("cp1252")): acta(day) for name, day in (("año/1ª.txt", 2), ("año/1º.txt", 9))}
    put(tmp_path / where, old | {"año/1º.txt": acta(16)})
    for _ in range(2):
        run = made(tmp_path / "out", *[tmp_path / where] * (where == "records"))
    assert days(run.root) == [2, 9, 16]
    assert len(run.sources) == 3 and "año/1ª.txt" in [source.name for source in run.sources]


@pytest.mark.parametrize("where", ["records", "out/raw"])
def test_an_archive_is_read_as_its_folder_and_nothing_climbs_out_of_it(where, tmp_path):
    inner = zipped({"9.txt": acta(9)})
    members = {"../../../2.txt": acta(2), "more/inner.zip": inner, "__MACOSX/._2.txt": "x", "/abs/16.txt": acta(16)}
    put(tmp_path / "deep" / where, {"all.ZIP": zipped(members)})
    run = made(tmp_path / "deep/out", *[tmp_path / "deep" / where] * (where == "records"))
    assert sorted(source.name for source in run.sources) == ["2.txt", "abs/16.txt", "more/9.txt"]
    assert [path.relative_to(run.root).as_posix() for path in tmp_path.rglob("2.txt")] == ["raw/2.txt"]
    assert days(run.root) == [2, 9, 16]


@pytest.mark.parametrize(
    ("archive", "cause"),
    [
        (zipped({"big.txt": "x" * 2_000_000}), "unzipped_mb"),
        (zipped({f"{number}.txt": "x" for number in range(6)}), "zip_files"),
        (zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"9.txt": "x"})})})}), "zip_depth"),
        (zipped({"9.txt": acta(9)})[:200], "damaged"),
        (zipped({}), "nothing in it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_archive_is_named_with_its_cause_and_the_rest_goes_on(archive, cause, tmp_path):
    settings = "[limits]\nunzipped_mb = 1  # small, for this test\n[inputs]\nzip_files = 5 ; few\n"
    records = put(tmp_path / "records", {"2.txt": acta(2), "bad.zip": archive})
    run = made(put(tmp_path / "out", {"settings.ini": settings}), records, until="sources")
    assert [(own.source, cause in own.halt) for own in run.outcomes if own.halt] == [("bad.zip", True)]
    assert len(run.sittings) == 1


def test_a_word_file_called_zip_is_one_record_and_a_backup_given_by_name_is_mentioned(tmp_path):
    put(tmp_path, {"acta.zip": document(*map(paragraph, acta(2).split("\n\n"))), "9.txt~": acta(9)})
    run = made(tmp_path / "out", tmp_path / "acta.zip", tmp_path / "9.txt~")
    assert (days(run.root), "9.txt~" in run.notices[0]) == ([2], True)


def test_overrides_are_read_from_excel_whatever_it_did_to_the_ids(tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["what", "session", "mark", "value"],
        ["speaker", None, "SEÑOR NOGAL PRADO", 40],
        ["sex", None, 40, "F"],
    ):
        book.active.append(row)
    book.save(put(tmp_path, {"raw/2.txt": acta(2)}) / "Overrides.xlsx")
    run = made(put(tmp_path, {"overrides.csv": "what,session,value\ndate,2.txt,2024-04-03\n"}))
    assert (nogal(tmp_path)[3]["id_dep"], nogal(tmp_path)[3]["sex"]) == ("040", "F")
    assert "unused-override" not in [flag.code for outcome in run.outcomes for flag in outcome.flags]


def test_backups_go_unmentioned_and_files_meant_for_us_are_named(tmp_path):
    litter = dict.fromkeys(["roster.csv~", "roster.bak", "#roster.csv#", "~$overrides.xlsx", "thesis.tex"], "x")
    meant = dict.fromkeys(["config.yml", "overrides (1).csv", "acta.pdf", "packs/es.yml", "weights/mraks.yaml"], "x")
    out = put(tmp_path / "out", litter | meant | {"roster.csv": ROSTER})
    records = put(tmp_path / "records", {"2.txt": acta(2), "2.txt~": acta(2, "Borrador."), "diputados.csv": ROSTER})
    shown = diaries("build", records, "--out", out, "--country", "uy", "--jobs", 1)
    assert shown.returncode == 0, shown.stderr
    assert [name for name in [*litter, *meant, "diputados.csv"] if name in shown.stderr] == [*meant, "diputados.csv"]
    assert len(list(csv.DictReader((out / "raw/manifest.csv").read_text(encoding="utf-8").splitlines()))) == 1


@linux
def test_delivery_is_whole_at_every_operation_of_a_rebuild(tmp_path, monkeypatch):
    out = made(put(tmp_path, {"raw/2.txt": acta(2)})).root
    old, seen = contents(out / "delivery"), []

    def watched(operation):
        return lambda *given, **options: (operation(*given, **options), seen.append(contents(out / "delivery")))[0]

    for name in ("rename", "replace", "unlink", "rmdir"):
        monkeypatch.setattr(os, name, watched(getattr(os, name)))
    made(put(out, {"raw/9.txt": acta(9)}))
    assert days(out) == [2, 9] and all(state in (old, contents(out / "delivery")) for state in seen)


def test_a_corrected_record_that_cannot_be_traced_still_wins_over_its_earlier_version(tmp_path):
    made(tmp_path / "out", put(tmp_path / "first", {"2.txt": acta(2, "Fulano miente.")}))
    made(tmp_path / "out", put(tmp_path / "second", {"2.txt": acta(2)}))
    assert [row["text"] for row in rows(tmp_path / "out") if "Fulano" in row["text"]] == []
    assert days(tmp_path / "out") == [2]


def test_an_excluded_record_stays_out_when_it_is_renamed(tmp_path):
    config = "exclude: [{reason: secret, source: 9.txt}]\n"
    made(put(tmp_path, {"raw/2.txt": acta(2), "raw/9.txt": acta(9), "config.yaml": config}))
    (tmp_path / "raw/9.txt").rename(tmp_path / "raw/later.txt")
    assert days(made(tmp_path).root) == [2]


@pytest.mark.parametrize("how", ["one more file", "a subfolder", "most archived", "rolling", "unmounted", "all gone"])
def test_no_ordinary_use_loses_a_sitting(how, tmp_path):
    names = ["2.txt", "9.txt", "disk/16.txt" if how in ("unmounted", "a subfolder") else "16.txt"]
    files = dict(zip(names, map(acta, TOPICS), strict=True))
    late = {"16.txt": files.pop("16.txt")} if how in ("one more file", "rolling") else {}
    records, out = put(tmp_path / "records", files), tmp_path / "out"
    made(out, records)
    gone = {"most archived": names[:2], "rolling": names[:1], "unmounted": names[2:], "all gone": names}
    for name in gone.get(how, ()):
        (records / name).unlink()
    given = {"one more file": records / "16.txt", "a subfolder": records / "disk"}.get(how, records)
    put(records, late)
    assert any("kept" in notice for notice in made(out, given).notices) == (how in gone)
    made(out, given)
    assert days(out) == [2, 9, 16]


def test_a_record_renamed_and_corrected_at_once_keeps_its_id_and_corrections(tmp_path):
    records, out = put(tmp_path / "records", {"2.txt": acta(2, "Fulano miente.")}), tmp_path / "out"
    [sitting] = made(out, records).sittings
    write_file(out / "overrides.csv", "what,session,mark,value\nspeaker,2.txt,SEÑOR NOGAL PRADO,040\n")
    (records / "2.txt").unlink()
    run = made(out, put(records, {"final.txt": acta(2), "9.txt": acta(9)}))
    assert {own.source.name: own.id for own in run.sittings}["final.txt"] == sitting.id
    assert (len(run.sittings), nogal(out)[2]["id_dep"], nogal(out)[9]["id_dep"]) == (2, "040", "002")
    assert "Fulano" not in nogal(out)[2]["text"]
