"""Invented sittings, written as one string for each paragraph, and taken through the speaker steps without files."""

import re

from diaries_nb.corpus.marks.parts import take_apart
from diaries_nb.corpus.match import match_turns
from diaries_nb.corpus.merge import follow_offices
from diaries_nb.corpus.model.paragraphs import Paragraph
from diaries_nb.corpus.model.people import Member
from diaries_nb.corpus.model.turns import Turn
from diaries_nb.corpus.speakers.directory import MatchSettings, directory_of
from diaries_nb.corpus.speakers.full_names import spelt_out
from diaries_nb.corpus.speakers.house import House, said_before, with_full_names
from diaries_nb.corpus.speakers.offices import find_segments
from diaries_nb.corpus.speakers.roll_calls import read_roll_calls
from diaries_nb.corpus.speakers.rows import complete
from diaries_nb.corpus.speakers.sightings import sightings_in
from diaries_nb.corpus.speakers.spellings import roster_from

DAY = "2020-05-04"
LIMITS = MatchSettings(85, 4)


def paragraph(text):
    """A line break in `text` is one in print."""
    return Paragraph(text.replace("\n", " "), starts=[0, *(found.end() for found in re.finditer("\n", text))])


def member(name, **columns):
    """A roster row whose id is its name, with the surnames after a `|`."""
    first, bar, last = name.partition("|")
    name = f"{first} {last}".strip()
    return Member(name, name, first * bool(bar), last, **columns)


def speakers(record, roster=None, language="es"):
    """The speakers of a record whose marks end in `>`. Without a roster, one is built."""
    marks = {at: take_apart(text.partition(">")[0]) for at, text in enumerate(record) if ">" in text}
    said = {at: record[at].partition(">")[2].strip() for at in marks}
    turns = [Turn(str(at), at, "speech", mark, said[at], said[at], at, 1, 1, None) for at, mark in marks.items()]
    paragraphs = [paragraph(text.replace(">", ":")) for text in record]
    segments, roll = find_segments(paragraphs, marks, language), read_roll_calls(paragraphs, language)
    called = list(zip(marks.values(), said_before(turns), strict=True))
    front = record[: min(marks)]
    if roster is None:
        seen = sightings_in(roll, segments, called, language, 3)
        seen += spelt_out(seen, front, said_before(turns), language)
        roster = roster_from([(DAY, seen)], "XX", language, LIMITS)
    members = [member(row) if isinstance(row, str) else row for row in roster]
    rows = [Turn("", 0, "front", None, text, "", 0, 1, 1, None) for text in front] + turns
    directory = directory_of(members, language)
    seen = with_full_names(sightings_in(roll, segments, called, language), rows, directory)
    house = House(directory, DAY, seen, LIMITS)
    return complete(turns, follow_offices(turns, match_turns(turns, house), segments, house), house)


def ids(record, roster, language="es"):
    return [speaker.id_dep for speaker in speakers(record, roster, language)]
