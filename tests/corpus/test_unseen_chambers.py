"""One record of a chamber that the code has never met must give the right corpus, with no configuration."""

import os

import pytest
from chambers import STYLES, chamber

from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.record import Record
from diaries_nb.course.marking import mark_corpus
from diaries_nb.language.text import fold, folded_words

CENTRED_LINE_ABOVE_THE_FIRST_MARK = 81
SEEDS = sorted({*range(int(os.environ.get("DIARIES_CHAMBERS", len(STYLES)))), CENTRED_LINE_ABOVE_THE_FIRST_MARK})


def as_far_as_told(turn, record, has_roster):
    """A turn of the key, with only as much of the speaker's name as the record and the roster can tell."""
    mark, name = fold(turn.mark), fold(turn.name)
    lines = [line for paragraph in record.paragraphs if name and name in (line := fold(paragraph.text))]
    if marked := [word for word in name.split() if word in mark]:
        initials = " ".join(word for word in folded_words(mark) if len(word) == 1)
        return turn._replace(name=turn.name if lines or has_roster else " ".join(marked), also=initials)
    understood = record.pack or any(word[:5] in line for line in lines for word in folded_words(mark)[-1:])
    return turn if lines and understood else turn._replace(name="")


def speech_rows(record):
    return [
        {"date": record.meta.date, "speaker_raw": turn.mark.raw, "speaker_name": who.speaker_name, "text": turn.text}
        | {"may_resume": turn.resumes}
        for turn, who in zip(record.turns, record.speakers, strict=True)
        if who.speech
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_turns_speakers_and_date(seed, tmp_path):
    made = chamber(seed)
    (tmp_path / made.file_name).write_bytes(made.content)
    roster = tmp_path / "members.csv" if made.roster else None
    if roster:
        roster.write_text(made.roster, encoding="utf-8")
    run = build(tmp_path / "out", [tmp_path / made.file_name], country="xx", roster=roster, jobs=0, until="merge")
    assert not [outcome.halt for outcome in run.outcomes if outcome.halt], made.description
    (sitting,) = run.sittings
    record = Record(run.workspace(), sitting)
    faults = mark_corpus(speech_rows(record), [as_far_as_told(turn, record, roster) for turn in made.key]).faults
    assert not faults, f"{made.description}: {len(faults)} faults: {faults[:3]}"
