"""Invented sittings, written as one string for each paragraph, and taken through the speaker steps without files."""

import re

from diaries_nb.corpus.deputies import roster_from, sightings_of
from diaries_nb.corpus.marks.parts import MarkReader
from diaries_nb.corpus.match import match_record
from diaries_nb.corpus.merge import merge_record
from diaries_nb.corpus.model.paragraphs import Paragraph
from diaries_nb.corpus.model.people import Member
from diaries_nb.corpus.model.sittings import Meta
from diaries_nb.corpus.model.spans import Cue, Mark
from diaries_nb.corpus.model.turns import Turn
from diaries_nb.corpus.record import Record
from diaries_nb.corpus.speakers.cast import cast_of
from diaries_nb.corpus.speakers.directory import Directory, people_of
from diaries_nb.corpus.speakers.presiding import find_segments
from diaries_nb.corpus.speakers.roll_calls import read_roll_calls
from diaries_nb.language.pack import pack_for

DAY = "2020-05-04"


def paragraph(text):
    """A line break in `text` is one in print."""
    return Paragraph(text.replace("\n", " "), starts=[0, *(found.end() for found in re.finditer("\n", text))])


def member(name, **columns):
    """A roster row whose id is its name, with the surnames after a `|`."""
    first, bar, last = name.partition("|")
    name = f"{first} {last}".strip()
    return Member(name, name, first * bool(bar), last, **columns)


def record_of(texts, language="es"):
    """A record whose marks end in `>`. A mark may also be given already taken apart, in a pair with its words."""
    pairs = [text if isinstance(text, tuple) else (None, text) for text in texts]
    record = Record.of(
        [paragraph((f"{mark.raw}> {text}" if mark else text).replace(">", ":")) for mark, text in pairs], language
    )
    record.marks, record.turns = [], []
    for at, (mark, text) in enumerate(pairs):
        if not mark and ">" in text:
            raw, _, text = text.partition(">")
            mark = MarkReader(pack_for(language)).read(raw)
        if mark:
            record.marks.append(Cue("mark", at, 0, at, len(mark.raw) + 1, mark=mark))
        if mark or not record.marks:
            kind, text = "speech" if mark else "front", text.strip()
            record.turns.append(Turn(str(at), at, kind, mark, text, text, at, 1, 1, None))
    record.meta = Meta(DAY, segments=find_segments(record))
    record.roll_call = read_roll_calls(record)
    return record


def resolved(record, roster=None):
    """The speakers of a record's marks. Without a roster, one is built."""
    roster = roster_from([(DAY, sightings_of(record))], record, "XX") if roster is None else roster
    members = [member(row) if isinstance(row, str) else row for row in roster]
    record.cast = cast_of(record, Directory(people_of(members, record.pack), record.pack, 85))
    match_record(record)
    merge_record(record)
    return [speaker for turn, speaker in zip(record.turns, record.speakers, strict=True) if turn.mark]


def speakers(texts, roster=None, language="es"):
    return resolved(record_of(texts, language), roster)


def ids(texts, roster, language="es"):
    return [speaker.id_dep for speaker in speakers(texts, roster, language)]


def named(name, **parts):
    """A mark that is only a name."""
    return Mark(parts.pop("raw", name), name=name, **parts)


def office(title):
    """A mark that is only an office, of which nothing more is known."""
    return Mark(title, office=title)
