"""Whole invented records, set as PDFs in the manner of chambers that no benchmark set stands for."""

import random
from itertools import permutations

import pytest

from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.record import Record
from diaries_nb.course.typeset import Block, Design, title, typeset

WORDS = {
    "en": "the of and we that people bridge water school need have this valley budget must will roads for our",
    "de": "die der und wir dass Menschen Brücke Wasser Schule brauchen haben diese Tal Haushalt müssen für nicht",
}
MEMBERS = ["Mary Quill", "Owen Tarbet", "Edith Rudge", "Hugh Pellam", "Nora Selwyn", "Felix Dorner"]


def speech(language, seed, sentences=3):
    chance = random.Random(str(seed))
    words = (chance.choices(WORDS[language].split(), k=chance.randint(9, 16)) for _ in range(sentences))
    return " ".join(f"Also {' '.join(sentence)}." for sentence in words)


def turn(mark, said, bold=""):
    """A paragraph whose mark is in bold, or only its start."""
    return Block(f"{mark} {said}", len(bold or mark))


def spoken(tmp_path, blocks):
    """The turns of a record that have a mark."""
    (tmp_path / "record.pdf").write_bytes(typeset([title("23.05.2019"), *blocks], Design("Official Report")))
    run = build(tmp_path / "out", [tmp_path / "record.pdf"], country="xx", jobs=0, until="matrix")
    return [own for own in Record(run.workspace(), run.sittings[0]).turns if own.mark and not own.resumes]


def questions():
    blocks = []
    for member in MEMBERS:
        blocks += [
            turn("Mr Speaker:", f"I call {member}."),
            turn(f"{member} (Wexley) (Lab):", speech("en", member), member),
        ]
    return blocks


@pytest.mark.parametrize("number", ["T3. [9107]", "*21.", "4."])
def test_a_mark_may_stand_behind_the_number_of_a_question(tmp_path, number):
    asked = turn(f"{number} Ida Marlow (Harley) (Con):", speech("en", 1), f"{number} Ida Marlow")
    turns = spoken(tmp_path, [*questions(), asked, *questions()[:2]])
    assert (turns[-3].mark.raw, turns[-3].text) == ("Ida Marlow (Harley) (Con)", speech("en", 1))


def test_a_note_that_somebody_interjects_is_no_mark(tmp_path):
    blocks, note = [], "Senator PELLAM interjecting—"
    for at, member in enumerate(MEMBERS * 2):
        mark = f"Senator {member.split()[1].upper()}:"
        blocks += [turn("The PRESIDENT:", f"I call Senator {member}."), turn(mark, speech("en", at))]
        blocks += [Block(note, len(note)), Block(speech("en", member))] * (at in (2, 5))
    assert [own.mark.role for own in spoken(tmp_path, blocks)] == ["chair", "member"] * 12


@pytest.mark.parametrize(
    ("brackets", "part"),
    [
        (["Con", "Lab", "CB"] * 8, "party"),
        (
            [
                f"{start}{end}"
                for start in ("WEX", "HAR", "BEL", "TOR")
                for end in ("LEY", "TON", "HAM", "FORD", "BY", "WICK")
            ],
            "district",
        ),
    ],
)
def test_short_names_that_members_share_are_parties_and_capitals_that_none_share_are_districts(
    tmp_path, brackets, part
):
    names = [f"{one.split()[0]} {other.split()[1]}" for one, other in permutations(MEMBERS, 2)]
    blocks = []
    for name, bracket in zip(names, brackets, strict=False):
        blocks += [
            turn("MR. SPEAKER:", f"I call {name}."),
            turn(f"DR. {name.upper()} ({bracket}):", speech("en", name)),
        ]
    assert [getattr(own.mark, part) for own in spoken(tmp_path, blocks)[1::2]] == brackets


def sitzung(marks):
    blocks = []
    for member, mark in zip(MEMBERS, marks, strict=True):
        blocks += [
            turn("Präsidentin Eva Roble:", f"Das Wort hat {member}."),
            turn(mark.format(member), speech("de", member)),
        ]
    return blocks


def test_a_party_may_follow_the_name_with_no_bracket(tmp_path):
    parties = ["XPD", "GELBE", "XPD", "GELBE", "XPD", "XPD"]
    turns = spoken(tmp_path, sitzung([f"Abg. {{}} {party}:" for party in parties]))
    assert [(own.mark.name, own.mark.party) for own in turns[1::2]] == list(zip(MEMBERS, parties, strict=True))


def test_the_stop_of_an_abbreviation_does_not_end_a_mark(tmp_path):
    marks = ["Abgeordneter Dipl.-Ing. {} (XPD):", "Stellv. Präsident {}:", *["Abgeordneter {} (XPD):"] * 4]
    turns = spoken(tmp_path, sitzung(marks))
    assert [(own.mark.name, own.text) for own in turns[1::2]] == [(one, speech("de", one)) for one in MEMBERS]
