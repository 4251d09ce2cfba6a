"""One record of a chamber that the code has never met must give the right corpus, with no configuration."""

import os

import pytest
from chambers import STYLES, chamber

from diaries_nb.corpus.pipeline.build import build
from diaries_nb.course.marking import mark_corpus, speech_rows

CENTRED_LINE_ABOVE_THE_FIRST_MARK = 81
SEEDS = sorted({*range(int(os.environ.get("DIARIES_CHAMBERS", 2 * len(STYLES)))), CENTRED_LINE_ABOVE_THE_FIRST_MARK})


@pytest.mark.parametrize("seed", SEEDS)
def test_turns_speakers_and_date(seed, tmp_path):
    made = chamber(seed)
    (tmp_path / made.file_name).write_bytes(made.content)
    roster = tmp_path / "members.csv" if made.roster else None
    if roster:
        roster.write_text(made.roster, encoding="utf-8")
    run = build(tmp_path / "out", [tmp_path / made.file_name], country="xx", roster=roster, jobs=0)
    assert not [outcome.halt for outcome in run.outcomes if outcome.halt], made.description
    faults = mark_corpus(speech_rows(run.root), made.key).faults
    assert not faults, f"{made.description}: {len(faults)} faults: {faults[:3]}"
