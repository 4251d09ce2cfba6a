"""Invented sittings whose names are printed, or are alike, in the ways of chambers that no benchmark set stands for."""

import pytest

from diaries_nb.core.settings import read_settings
from diaries_nb.corpus.model.spans import Mark
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.record import Record
from diaries_nb.corpus.speakers.presiding import OfficeSettings, alternating

SAID = {
    "en": "The towns of the north have waited for water and for new schools, and they cannot wait another year.",
    "fr": "Les villes du nord attendent de l'eau et des écoles, et elles ne peuvent pas attendre une année de plus.",
    "de": "Die Städte im Norden warten auf Wasser und auf neue Schulen, und sie können kein weiteres Jahr warten.",
    "sv": "Städerna i norr har väntat länge på vatten och på nya skolor, och de kan inte vänta ett år till.",
    "cs": "Města na severu čekají na vodu a na nové školy a nemohou čekat další rok, říkají jejich starostové.",
    "ru": "Города на севере давно ждут воды и новых школ, и они не могут ждать ещё один год.",
}


@pytest.fixture
def speakers(tmp_path):
    """Builds a sitting in which the chair speaks around each mark, and gives the speaker of every turn."""

    def of(language, chair, marks, roster=(), cover="", ending=": "):
        chairs = (chair.format(10 + at) for at in range(99))
        turns = [*(one for mark in marks for one in (next(chairs), mark)), next(chairs)]
        lines = ["16.05.2019", cover, *(f"{mark}{ending}{SAID[language]}" for mark in turns)]
        (source := tmp_path / "2019-05-16.txt").write_text("\n\n".join(lines), encoding="utf-8")
        rows = "".join(f"X{number},{name}\n" for number, name in enumerate(roster))
        (file := tmp_path / "members.csv").write_text(f"id_dep,speaker_name\n{rows}", encoding="utf-8")
        run = build(tmp_path / "out", [source], country="xx", roster=file if roster else None, jobs=0, until="merge")
        record = Record(run.workspace(), run.sittings[0])
        return [who for turn, who in zip(record.turns, record.speakers, strict=True) if turn.mark]

    return of


SURNAMES = ["Hawkins", "Watkins", "Koster", "Kolster", "Rudge", "Orford"]
PEOPLE = [f"{given} {name}" for given, name in zip("Al Ben Cy Dan Ed Finn".split(), SURNAMES, strict=True)]


def test_surnames_that_are_nearly_alike_go_each_to_its_own_bearer(speakers):
    found = speakers("en", "The SPEAKER", [f"Mr {name}" for name in SURNAMES * 2], PEOPLE)
    assert [who.speaker_name for who in found[1::2]] == PEOPLE * 2


def test_with_no_roster_they_stay_different_people(speakers):
    found = speakers("en", "The SPEAKER", [f"Mr {name}" for name in SURNAMES * 2])
    assert [who.speaker_name for who in found[1::2]] == SURNAMES * 2


def test_one_who_is_missing_from_the_roster_does_not_go_to_a_name_two_letters_away(speakers):
    found = speakers("en", "The SPEAKER", [f"Mr {name}" for name in SURNAMES * 2], PEOPLE[1:])
    assert (found[1].id_dep, found[3].id_dep) == ("", "X0")


@pytest.mark.parametrize("order", [1, -1], ids=["given name first", "surname first"])
def test_initials_after_a_surname_are_given_names(speakers, order):
    people = [("Глеб", "Нечай"), ("Илья", "Нечай"), ("Вера", "Коваль"), ("Егор", "Ткач"), ("Зоя", "Усик")]
    marks = [f"{surname.upper()} {given[0]}.Б." for given, surname in people]
    found = speakers("ru", "ПРЕДСЕДАТЕЛЬ", marks * 3, [" ".join(name[::order]) for name in people[:-1]])
    assert [who.id_dep for who in found[1:10:2]] == ["X0", "X1", "X2", "X3", ""]


def test_a_given_name_may_follow_a_comma_with_no_pack(speakers):
    people = ["Hynek Sýkora", "Alena Fiala", "Dušan Toman", "Hana Urban"]
    marks = [f"{name.split()[1]}, {name.split()[0]} (PXB)" for name in people]
    assert [who.speaker_name for who in speakers("cs", "PŘEDSEDA", marks * 3)[1::2]] == people * 3


def test_a_shared_given_name_is_not_taken_for_a_surname(speakers):
    marks = [f"{name} (PXB, VD)" for name in ("Tessier Cédric", "Noblet Margot", "Arnoux Colette", "Orsini Aubin")]
    found = speakers("fr", "Le président", marks * 3, cover="Présidence de M. Cédric Rivoire")
    assert {who.speaker_name for who in found[::2]} == {"Cédric Rivoire"}


def test_the_cover_completes_the_chairs_surname(speakers):
    marks = [f"{name} (PXB)" for name in ("Nolte", "Wendt", "Jahnke", "Stelzer")]
    found = speakers("de", "Präsident Thalheim", marks * 3, cover="Vorsitz: Präsident Detlef Thalheim")
    assert {who.speaker_name for who in found[::2]} == {"Detlef Thalheim"}


def test_an_elided_article_is_no_part_of_a_name(speakers):
    people = ["Émile Estève", "Aude Tessier", "Bastien Sabatier"]
    found = speakers("fr", "Le président", [f"L'hon. {name} (PXB)" for name in people * 3])
    assert [who.speaker_name for who in found[1::2]] == people * 3


SWEDES = ["Ebba Granlund", "Nils Wallin", "Karin Rydell", "Einar Ullman", "Gösta Kvist", "Sigrid Ekholm"]


@pytest.mark.parametrize(
    ("chair", "form", "ending"),
    [
        ("Presidenten [14:{}:00]", "{name} (PXB) [14:{at}:30]", ": "),
        ("Anf. {} TALMANNEN", "Anf. {at} {NAME} (PXB) replik", ":\n\n"),
    ],
    ids=["a time in every mark", "a word after the party"],
)
def test_plain_marks_with_no_title_and_no_pack(speakers, chair, form, ending):
    marks = [form.format(name=name, NAME=name.upper(), at=30 + at) for at, name in enumerate(SWEDES * 3)]
    found = speakers("sv", chair, marks, ending=ending)
    assert [who.speaker_name.title() for who in found[1::2]] == SWEDES * 3
    assert {(who.role, who.speaker_name) for who in found[::2]} == {("chair", "")}


def test_a_later_mark_may_give_only_the_surname(speakers):
    marks = [*(f"Mr {name} (Eastmoor) (Lab)" for name in PEOPLE), *(f"Mr {name}" for name in SURNAMES)]
    found = speakers("en", "The Speaker", marks)
    assert [(who.speaker_name, who.role) for who in found[1::2]] == [(name, "member") for name in PEOPLE * 2]


def test_joined_initials_are_no_terminator(speakers):
    people = ["J.-P. Orsini", "Aude Tessier", "Bastien Sabatier"]
    found = speakers("fr", "Le président", [f"M. {name} (PXB)" for name in people * 3], ending=".- ")
    assert [who.speaker_name for who in found[1::2]] == people * 3


def test_an_initial_may_be_spelt_like_an_everyday_word(speakers):
    people = ["Инна Фоменко", "Вера Зинчук", "Глеб Нечай", "Егор Ткач"]
    marks = [f"Депутат {name[0]}. {name.split()[1].upper()}" for name in people]
    assert [who.speaker_name for who in speakers("ru", "ПРЕДСЕДАТЕЛЬ", marks * 3, people)[1::2]] == people * 3


def test_whoever_opens_the_sitting_presides_though_a_member_is_heckled_by_more():
    heckled = [name for heckler in "BCDEFG" for name in ("A", heckler)]
    order = ["", "H", "", "I", "", *heckled, "", "J", "", "K"]
    marks = [Mark(name or "Talman", name, "" if name else "Talman") for name in order]
    assert alternating(marks, read_settings(OfficeSettings, "offices"), [len(name) for name in order]) == {"Talman"}
