"""The speaker steps on a workspace: flags, halts, overrides, spells, and what is redone."""

import random

import pytest
from speakers.invented import speakers

from diaries_nb.corpus.model.people import SPEAKERS
from diaries_nb.corpus.model.turns import TURNS
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.speakers.linkage import LINKAGE
from diaries_nb.corpus.speakers.sex import pool_sexes

COVER = "Presidencia de la señora Inés Roca Vega"
ROSTER = "id_dep,speaker_name\nXX1,Inés Roca Vega\nXX2,Blas Arce Luna\nXX3,Óscar Arce Soto\nXX4,Águeda Olmos Ríos\n"
MARKS = ["El señor ARCE LUNA", "La señora OLMOS RÍOS", "El señor ARCE", "La señora OLMOS RÍOS", "El señor ARCE"]


def record(day=4, cover=COVER, marks=MARKS, call="Tiene la palabra su señoría."):
    lines = ["DIARIO DE SESIONES", f"Sesión ordinaria número {day}", f"celebrada el {day} de mayo de 2020", cover]
    lines.append("La señora PRESIDENTA: Se abre la sesión.")
    for at, mark in enumerate(marks):
        lines.append(f"{mark}: Gracias. El punto {at} del día {day} es el que más importa a los pueblos del norte.")
        lines.append(f"La señora PRESIDENTA: Muchas gracias por el punto {at}. {call}")
    return "\n\n".join(lines)


@pytest.fixture
def built(tmp_path):
    def run(records=None, roster=ROSTER, **files):
        out, sources = tmp_path / "out", tmp_path / "records"
        sources.mkdir(exist_ok=True)
        for name, text in (records or {"a": record()}).items():
            (sources / f"{name}.txt").write_text(text, encoding="utf-8")
        if roster:
            (tmp_path / "members.csv").write_text(roster, encoding="utf-8")
        given = tmp_path / "members.csv" if roster else None
        made = build(out, [sources], country="xx", roster=given, jobs=0, until="merge")
        for name, text in files.items():
            (out / name.replace("_", ".")).write_text(text, encoding="utf-8")
        return build(out, [], jobs=0, until="merge") if files else made

    return run


def rows(run, at=0):
    ws = run.workspace()
    sitting = ws.sittings[at].id
    return [
        (turn, row) for turn, row in zip(ws.load(TURNS, sitting), ws.load(SPEAKERS, sitting), strict=True) if turn.mark
    ]


def codes(run):
    return {flag.code for outcome in run.outcomes for flag in outcome.flags}


def test_every_row_has_a_role_a_method_and_evidence(built):
    assert all(row.role and row.method and row.evidence for _, row in rows(built()))


def test_a_sitting_with_an_unknown_chair_is_flagged_until_an_override_names_her(built):
    records = {"a": record(cover="SUMARIO")}
    assert "unknown-chair" in codes(built(records))
    run = built(records, overrides_csv="what,session,value\nchair,a.txt,XX1\n")
    assert "unknown-chair" not in codes(run)
    assert {(row.id_dep, row.method) for _, row in rows(run) if row.role == "chair"} == {("XX1", "override")}


def test_a_chair_override_at_a_turn_holds_from_there_on(built):
    chairs = [turn.id for turn, row in rows(built()) if row.role == "chair"]
    run = built(overrides_csv=f"what,session,turn,value\nchair,a.txt,{chairs[4]},Águeda Olmos Ríos\n")
    assert [row.id_dep for _, row in rows(run) if row.role == "chair"] == ["XX1"] * 4 + ["XX4"] * 2


def test_the_most_specific_speaker_override_wins(built):
    records = {"a": record(), "b": record(5)}
    tied = [turn.id for turn, row in rows(built(records)) if row.method == "tie"]
    overrides = f"speaker,a.txt,{tied[0]},,-\nspeaker,a.txt,,El señor ARCE,XX3\nspeaker,,,El señor ARCE,XX2\n"
    run = built(records, overrides_csv="what,session,turn,mark,value\n" + overrides)
    decided = [[row.id_dep for _, row in rows(run, at) if row.method == "override"] for at in (0, 1)]
    assert decided == [["", "XX3"], ["XX2", "XX2"]]
    assert len({key for outcome in run.outcomes for key in outcome.applied}) == 3
    assert "tie" not in codes(run)


def test_an_override_with_an_unknown_id_halts_and_says_so(built):
    run = built(overrides_csv="what,mark,value\nspeaker,El señor ARCE,XX99\n")
    assert any("XX99" in outcome.halt for outcome in run.outcomes)


def test_party_is_as_of_the_day_and_undecided_where_spells_overlap(built):
    roster = (
        "id_dep,speaker_name,party,start_date,end_date\nXX1,Inés Roca Vega,Azul,2015-01-01,2019-12-31\n"
        "XX1,Inés Roca Vega,Verde,2020-01-01,\nXX4,Águeda Olmos Ríos,Azul,2015,2020\n"
        "XX4,Águeda Olmos Ríos,Verde,2020,2024\nXX2,Blas Arce Luna,Azul,,\n"
    )
    run = built(roster=roster)
    assert {row.id_dep: row.party for _, row in rows(run)} == {"XX1": "Verde", "XX2": "Azul", "XX4": "", "": ""}
    assert "party-undecided" in codes(run)


def test_linkage_leaves_out_those_who_have_no_seat(built):
    run = built({"a": record(marks=[*MARKS, "La señora MINISTRA DE OBRAS (Nieto Parra)"])})
    linkage = run.workspace().load(LINKAGE)
    assert (linkage.speech_rows, linkage.linked, linkage.no_seat) == (13, 10, 1)
    assert (linkage.gross, linkage.effective) == (round(10 / 13, 4), round(10 / 12, 4))
    assert "low-linkage" in codes(run)


def test_a_roster_that_links_almost_nobody_halts_with_both_sides(built):
    (halt,) = [outcome.halt for outcome in built(roster="name\nHugo Nieto\nEva Parra\n").outcomes if outcome.halt]
    assert all(words in halt for words in ("links 0 of", "OLMOS RÍOS", "Hugo Nieto", "roster_columns"))


def test_more_people_than_seats_is_flagged(built):
    assert "seats" not in codes(built(roster=None, config_yaml="seats: 4\n"))
    assert "seats" in codes(built(roster=None, config_yaml="seats: 2\n"))


def test_with_a_given_roster_a_new_sitting_does_not_redo_the_others(built):
    first = built()
    merged = first.root / SPEAKERS.name(first.workspace().sittings[0].id)
    written = merged.stat().st_mtime_ns
    assert len(built({"a": record(), "b": record(5)}).workspace().sittings) == 2
    assert merged.stat().st_mtime_ns == written


def test_with_a_built_roster_a_new_member_redoes_only_the_sittings_that_they_concern(built):
    first = built(roster=None)
    merged = first.root / SPEAKERS.name(first.workspace().sittings[0].id)
    written = merged.stat().st_mtime_ns
    later = built({"a": record(), "b": record(5, marks=["El señor NIETO PARRA"] * 4)}, roster=None)
    assert all(row.id_dep for _, row in rows(later, 1))
    assert merged.stat().st_mtime_ns == written


def test_an_override_joins_two_rows_that_are_one_person(built):
    roster = ROSTER + "XX5,Águeda María Olmos Ríos\n"
    assert "XX4" not in {row.id_dep for _, row in rows(built(roster=roster))}
    run = built(roster=roster, overrides_csv="what,mark,value\nsame,XX5,XX4\n")
    assert {row.id_dep for turn, row in rows(run) if "OLMOS" in turn.mark.raw} == {"XX4"}


def test_the_config_names_parties_and_says_who_governs(built):
    roster = "id_dep,speaker_name,party\nXX1,Inés Roca Vega,PA\nXX2,Blas Arce Luna,Azul\nXX4,Águeda Olmos Ríos,Verde\n"
    run = built(roster=roster, config_yaml="parties: {Azul: [PA]}\ngovernments: [{parties: [PA], start: 2020-01-01}]\n")
    found = {row.id_dep: (row.party, row.governs) for _, row in rows(run) if row.id_dep}
    assert found == {"XX1": ("Azul", True), "XX2": ("Azul", True), "XX4": ("Verde", False)}


@pytest.mark.parametrize("setting", ["similarity = 99", "tie = 30", "threshold = 30"])
def test_each_setting_of_the_linker_applies(built, setting):
    records = {"a": record(marks=["La señora OLMAS RÍOS"] * 4)}
    assert rows(built(records))[1][1].id_dep == "XX4"
    assert rows(built(records, settings_ini=f"[match]\n{setting}\n"))[1][1].id_dep == ""


def test_sex_comes_from_the_strongest_source_in_any_sitting(built):
    roster = "id_dep,speaker_name,sex\nXX1,Inés Roca Vega,F\nXX2,Cruz Arce Luna,\nXX3,Cruz Soto Paz,\n"
    roster += "XX4,Eulogia Olmos Ríos,\nXX5,Eva Gil,\nXX6,Blas Gil,\n"
    called = record(marks=["DIP. ARCE LUNA"] * 4, call="Tiene la palabra la colega diputada Arce Luna.")
    records = {"a": called, "b": record(5, marks=["El señor SOTO PAZ"] * 4)}
    sexes, applied = pool_sexes(built(records, roster, overrides_csv="what,mark,value\nsex,XX6,F\n").workspace())
    assert [sexes[f"XX{number}"] for number in range(1, 7)] == [
        ("F", "roster"),
        ("F", "vocative"),
        ("M", "title"),
        ("F", "name-ending"),
        ("F", "given-name"),
        ("F", "override"),
    ]
    assert len(applied) == 1


PIECES = (
    "PRESIDENTE Presidenta Presidencia Secretaría SECRETARIO Vicepresidente preside asume Reasume deja la de del y el "
    "señor señora don Dip. Blas Inés Arce LUNA Ó. D. (h) hijo Jr. , , ; : . ( ) - — < 1ª Asisten: presente ausente Por "
    "licencia palabra Ministro Orador \n"
).split(" ")


@pytest.mark.parametrize("language", ["es", "pt"])
def test_any_jumble_of_the_right_words_gives_one_speaker_for_each_turn(language):
    chance = random.Random(7)
    for _ in range(150):
        lines = [" ".join(chance.choices(PIECES, k=chance.randint(1, 14))).strip() or "y" for _ in range(12)]
        marked = [f"{line[:30]}> {line}" if chance.random() < 0.4 else line for line in lines]
        roster = chance.choice([None, ["Blas Arce Luna", "Inés|Luna", "Arce"]])
        assert len(speakers(marked, roster, language)) == sum(">" in line for line in marked)
