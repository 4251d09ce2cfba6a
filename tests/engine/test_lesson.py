"""What a lesson gets from `open_lesson`, and what it says to a student."""

import pytest

from diaries_nb.core.errors import Halt
from diaries_nb.core.ledger import balance
from diaries_nb.corpus.pipeline.lesson import open_lesson
from diaries_nb.engine.outcome import Outcome


def test_the_key_is_the_sample_sitting_s_own_and_a_user_s_records_have_none(sample_run, sample_copy):
    sitting = sample_run.sittings[1]
    lesson = open_lesson("tag", str(sample_copy), sitting.id)
    assert {row["date"] for row in lesson.key} == {lesson.record.meta.date}
    with (sample_copy / "raw" / sitting.source.name).open("ab") as record:
        record.write(b"\n")
    assert open_lesson("tag", str(sample_copy), sitting.id).key == []


def test_a_student_s_lost_word_is_not_called_our_fault(sample_copy):
    def extract_sitting(ws, sitting):
        return Outcome(balance=balance("every word counts", "every word"))

    with pytest.raises(Halt, match=r"\(.*counts.*look at your last edit") as halt:
        open_lesson("extract", str(sample_copy)).run(extract_sitting)
    assert "report" not in str(halt.value)


def test_the_word_check_says_which_row_counts_a_file(sample_copy):
    lesson = open_lesson("extract", str(sample_copy))
    lesson.run()
    shown = lesson.word_check()._repr_html_()
    assert shown.index("the whole file") < shown.index("extract") < shown.index("this sitting")
