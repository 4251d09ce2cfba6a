"""Roles, parties, ids and chairs that the marks alone do not give."""

import pytest
from msgspec.structs import replace
from speakers.invented import ids, member, named, office, record_of, resolved, speakers

from diaries_nb.corpus.deputies import id_of, roster_from, sightings_of
from diaries_nb.corpus.match import linker_for
from diaries_nb.corpus.model.corrections import Override
from diaries_nb.corpus.model.debates import Ballot, Vote
from diaries_nb.corpus.model.spans import Mark
from diaries_nb.corpus.model.turns import Note
from diaries_nb.corpus.speakers.presiding import find_segments
from diaries_nb.corpus.speakers.surnames import with_second_surnames
from diaries_nb.language.floor import call_in
from diaries_nb.language.pack import Pack, pack_for

COVER, ROSTER = "Presidencia de la señora Inés Roca Vega", ["Inés Roca Vega", "Blas|Arce Luna", "Eva|Olmos Ríos"]


@pytest.mark.parametrize(
    ("language", "text", "call"),
    [
        (
            "es",
            "Gracias, señor Arce. Por el Grupo Verde, tiene la palabra la señora Roca.",
            (True, "Roca", "F", "Verde"),
        ),
        ("es", "Muchas gracias, señor Arce.", (False, "", "", "")),
        ("pt", "Tem a palavra o Sr. Deputado Rui Brito, do PV.", (True, "Rui Brito", "M", "PV")),
        ("fr", "La parole est à Mme Anne Roux, pour le groupe ABC.", (True, "Anne Roux", "F", "ABC")),
        ("de", "Das Wort hat Frau Eva Stein für die ABC-Fraktion.", (True, "Eva Stein", "F", "ABC")),
        ("", "Tiene la palabra la señora Roca.", (False, "", "", "")),
    ],
)
def test_the_chairs_call(language, text, call):
    assert call_in(text, pack_for(language))[:4] == call


@pytest.mark.parametrize(
    ("language", "cover", "note", "title"),
    [
        ("en", "The Speaker, Mr. Paul Stone", "(Mr. Peter Hill assumed the Chair.)", "The SPEAKER"),
        ("fr", "Présidence de M. Paul Stone", "Présidence de M. Peter Hill", "M. le président"),
        ("de", "Vorsitz: Präsident Paul Stone", "(Vizepräsident Peter Hill übernimmt den Vorsitz.)", "Präsident"),
        ("it", "PRESIDENZA DEL PRESIDENTE Paul Stone", "Presidenza del vicepresidente Peter Hill", "PRESIDENTE"),
        ("nl", "De vergadering wordt voorgezeten door de heer Paul Stone.", "Voorzitter: Peter Hill", "De voorzitter"),
    ],
)
def test_covers_and_hand_overs_in_other_languages(language, cover, note, title):
    turn = (Mark(title, office=title, role="chair"), "…")
    assert ids([cover, turn, note, turn], ["Paul Stone", "Peter Hill"], language) == ["Paul Stone", "Peter Hill"]


def debate(chair, names, title=""):
    members = [named(name, raw=f"{title}{name}".strip()) for name in names]
    return [turn for mark in members for turn in ((chair, "…"), (mark, "…"))]


NAMES = ["Ана Петрова", "Иван Колев", "Мира Јовева", "Петар Ристов", "Вера Томова"]


def test_with_no_pack_the_chair_speaks_between_the_others_and_a_heckled_member_does_not_preside():
    heckled = [turn for name in NAMES[1:4] for turn in ((named(NAMES[0]), "…"), (named(name), "!"))]
    found = speakers([*debate(named("Лена Маркова"), NAMES), (named("Лена Маркова"), "…"), *heckled], None, "mk")
    assert {row.speaker_name for row in found if row.role == "chair"} == {"Лена Маркова"}
    assert all(row.id_dep for row in found)


def test_with_no_pack_a_bare_office_is_no_name_until_a_line_prints_its_holder():
    turns = debate(office("ПРЕТСЕДАТЕЛ"), NAMES)
    unknown = speakers(turns, None, "mk")[0]
    known = speakers(["Претседател: Лена Маркова", *turns], None, "mk")[0]
    assert (unknown.role, unknown.speaker_name, unknown.flags) == ("chair", "", ["unknown-chair"])
    assert (known.speaker_name, known.flags) == ("Лена Маркова", ["doubtful-chair"])


def test_a_script_without_spaces():
    members = [named(name, raw=f"{name}議員") for name in ("陳大文", "李小明", "王美玲", "張志強")]
    turns = [turn for mark in members for turn in ((office("主席"), "…"), (mark, "…"))]
    found = speakers(["主席林家豪議員", *turns], None, "zh")
    assert [row.speaker_name for row in found[:4]] == ["林家豪", "陳大文", "林家豪", "李小明"]
    assert len({row.id_dep for row in found}) == 5


def test_a_note_about_something_else_leaves_the_chair_alone():
    record = [COVER, "PRESIDENTA> Uno.", "(La Presidencia retira el micrófono al orador)", "PRESIDENTA> Dos."]
    assert ids(record, ROSTER) == ["Inés Roca Vega"] * 2


def test_a_second_surname_is_not_the_member_who_speaks_under_both():
    record = ["PRESIDENTA> Tiene la palabra la diputada Olmos Ríos.", "SEÑORA OLMOS RÍOS> Sí.", "SEÑORA RÍOS> No."]
    assert ids(record, ROSTER)[1:] == ["Eva Olmos Ríos", ""]


def test_two_second_surnames_are_not_both_the_one_member_of_a_roster_with_one():
    assert ids(
        ["SEÑOR ARCE LUNA> Sí.", "SEÑOR ARCE SOTO> No.", "SEÑORA OLMOS RÍOS> Ya."], ["Blas|Arce", "Eva|Olmos"]
    ) == ["", "", "Eva Olmos"]


def test_a_secretary_with_a_portfolio_is_in_the_government():
    call = "PRESIDENTA> Tiene la palabra don Hugo Nieto, secretario de Obras."
    minister = (Mark("El secretario Hugo Nieto", name="Hugo Nieto", office="secretario", role="secretary"), "Sí.")
    assert [speakers(record, ROSTER)[-1].role for record in ([call, minister], [minister])] == ["government", "clerk"]


def test_an_override_sets_a_role():
    record = record_of(["SEÑOR ARCE LUNA> Sí.", "SEÑORA OLMOS RÍOS> No."])
    record.overrides = [Override("role", mark="SEÑOR ARCE LUNA", value="government")]
    assert [row.role for row in resolved(record, ROSTER)] == ["government", "member"]


def test_a_party_comes_from_the_roster_or_else_from_the_record():
    call = "PRESIDENTA> Por el Grupo Verde, tiene la palabra la señora Olmos Ríos."
    record = record_of(
        ["SEÑOR ARCE LUNA (UV)> Sí.", call, "SEÑORA OLMOS RÍOS> No.", "SEÑOR NIETO> Ya.", "SEÑORA ROCA> Sí."]
    )
    record.votes = [Vote("v", "0", 1, "", ballots=[Ballot("v", "Nieto, Hugo", "yes", "FA")])]
    found = resolved(record, [*ROSTER[1:], "Hugo Nieto", member("Inés|Roca", party="Azul")])
    assert [(row.party, row.party_source) for row in found if row.id_dep] == [
        ("UV", "mark"),
        ("Verde", "call"),
        ("FA", "vote"),
        ("Azul", "roster"),
    ]


def test_a_mark_with_another_of_the_rosters_parties_wins_and_another_label_does_not():
    roster = [member("Blas|Arce", party="UV"), member("Eva|Olmos", party="FA")]
    found = speakers(["SEÑOR ARCE (FA)> Sí.", "SEÑORA OLMOS (PXQ)> No."], roster)
    assert [(row.party, row.flags) for row in found] == [("FA", ["party-changed"]), ("FA", [])]


def test_hecklers_and_bare_names_go_through_the_same_linker():
    record = record_of(["SEÑOR ARCE LUNA> Sí. (La señora Olmos Ríos: ¡No!)"])
    record.turns[0].notes = [Note("heckle", "(La señora Olmos Ríos: ¡No!)", 4, 0, 1, "La señora Olmos Ríos")]
    assert resolved(record, ROSTER)[0].hecklers == [(4, "Eva Olmos Ríos")]
    assert [linker_for(record).link(name).id_dep for name in ("Arce Luna, Blas", "Arce Luna, Hugo")] == [
        "Blas Arce Luna",
        "",
    ]


def built(*sittings, cited=()):
    records = [(day, record_of(texts)) for day, texts in sittings]
    return roster_from([(day, sightings_of(record)) for day, record in records], records[0][1], "XX", cited)


FIRST = ("2020-05-04", ["SEÑOR ARCE LUNA> Sí."])
LATER = ("2020-05-05", ["PRESIDENTA> Tiene la palabra don Blas Arce Luna.", "SEÑOR ARCE LUNA> No."])


def test_a_later_fuller_name_keeps_the_id_in_either_order():
    (before,), (after,) = built(FIRST), built(FIRST, LATER)
    assert (after.id_dep, after.speaker_name) == (before.id_dep, "Blas Arce Luna")
    assert built(LATER, FIRST) == [after]


def test_a_person_keeps_the_id_that_an_override_cites():
    cited, (usual,) = id_of("Blas Arce Luna", "XX", pack_for("es")), built(FIRST, LATER)
    assert built(FIRST, LATER, cited=[cited]) == [replace(usual, id_dep=cited, former_ids=(usual.id_dep,))]


def test_one_line_of_a_users_pack_names_the_chair_and_a_longer_title_is_a_stand_ins():
    chair, acting = ((Mark(title, office=title, role="chair"), "…") for title in ("主席", "代理主席"))
    members = [(named(name, raw=f"{name}議員"), "…") for name in ("陳大文", "李小明")]
    record = record_of(["主席林家豪議員", chair, *members, "(代理主席王美玲議員主持)", acting, chair], "zh")
    record.pack = Pack("zh", [{"offices": {"chair": "主席"}}])
    record.meta.segments = find_segments(record)
    assert [row.speaker_name for row in resolved(record) if row.role == "chair"] == ["林家豪", "王美玲", "林家豪"]


def chairs(texts, language="es"):
    return [one.speaker_name for one in speakers(texts, language=language) if one.role == "chair"]


@pytest.mark.parametrize(
    "cover",
    [
        "Presidente de la Comisión de Hacienda: Diputado Blas Arce Luna",
        "PRESIDENTE: Licenciado en Leyes, don Blas Arce Luna",
        "Presidencia del M. H. Sr. D. Blas Arce Luna",
        "Se reunieron los miembros de la Comisión Primera, presidida por el señor Blas Arce Luna.",
    ],
)
def test_covers_of_other_chambers_name_the_chair(cover):
    assert chairs([cover, "El señor PRESIDENTE> Uno."]) == ["Blas Arce Luna"]


def test_a_deputy_is_named_in_the_sentence_that_says_who_presides():
    cover = "Preside la sesión don Blas Arce Luna, acompañado por el vicepresidente primero, don Óscar Paz Soto."
    marks = ["El señor PRESIDENTE> Uno.", "El señor VICEPRESIDENTE PRIMERO> Dos."]
    assert chairs([cover, *marks]) == ["Blas Arce Luna", "Óscar Paz Soto"]


def test_a_secretary_who_is_replaced_leaves_the_chair_alone():
    cover = ["Presidente: Deputado Rui Paz", "Secretários: Deputados Luís Mota e Ana Reis"]
    note = "(O Deputado Luís Mota foi substituído pelo Deputado João Vaz)"
    assert chairs([*cover, "Presidente> Um.", note, "Presidente> Dois."], "pt") == ["Rui Paz"] * 2


def test_the_chair_as_a_noun_is_no_title_of_the_successor():
    note = "(Mme Anne Roux prend place au fauteuil de la présidence.)"
    texts = ["Présidence de M. Paul Blanc", "M. le président> Un.", note, "Mme la présidente> Deux."]
    assert chairs(texts, "fr") == ["Paul Blanc", "Anne Roux"]


def test_a_full_name_in_one_sitting_completes_a_roster_for_the_others():
    roster = [member("Ana|Paz"), member("Eva|Paz")]
    marked, naming = record_of(["La señora PAZ LUNA> Uno."]), record_of(["El señor SOTO> Como dijo Eva Paz Luna, no."])
    assert resolved(marked, roster)[0].method == "tie"
    assert resolved(marked, with_second_surnames(roster, [marked, naming]))[0].id_dep == "Eva Paz"


def test_a_hyphenated_surname_is_one_surname():
    assert ids(["La señora PAZ-LUNA SOTO> Uno."], ["Ana|Paz", "Eva|Paz-Luna"]) == ["Eva Paz-Luna"]


def test_a_shorter_name_is_doubted_where_all_others_are_exact():
    others = [f"{given} {last}" for given in ("Anne", "Marie", "Claire") for last in "BCDFGHJKLMN"]
    others = [f"{name}a{name[-1].lower()}ot" for name in others]
    roster, mark = ["Paul Armand Roux", *others], "M. Paul Roux> Non."
    assert ids([mark], roster, "fr") == ["Paul Armand Roux"]
    assert ids([mark, *(f"Mme {name}> Oui." for name in others)], roster, "fr") == ["", *others]
