"""Invented marks and pages in the manner of chambers that no benchmark set stands for."""

import pytest

from diaries_nb.corpus.layout.seams import body_of
from diaries_nb.corpus.marks.parts import MarkReader
from diaries_nb.corpus.model.labels import Convention
from diaries_nb.corpus.record import Record
from diaries_nb.language.pack import pack_for
from diaries_nb.readers.lines import Document, Line, Page


@pytest.mark.parametrize(
    ("language", "raw", "parts"),
    [
        ("en", "Mary Quill (North Wexley) (Lab)", ("Mary Quill", "", "Lab", "North Wexley")),
        ("en", "Ms. Mary Quill (Wexley—Grand Falls, CPC)", ("Mary Quill", "", "CPC", "Wexley—Grand Falls")),
        ("en", "An Ceann Comhairle", ("", "An Ceann Comhairle", "", "")),
        ("ko", "의장 한상철", ("한상철", "의장", "", "")),
        ("cs", "Místopředseda PSP Martin Skála", ("Martin Skála", "Místopředseda PSP", "", "")),
    ],
)
def test_the_parts_of_a_mark(language, raw, parts):
    mark = MarkReader(pack_for(language), Convention(name_words=2, parties="CPC" in raw)).read(raw)
    assert (mark.name, mark.office, mark.party, mark.district) == parts


def test_a_short_bold_title_is_no_part_of_the_mark_below_it():
    prose = "the people of my constituency have waited far too long for"
    texts = [
        ("Prayer", 6, 110),
        ("The Speaker: I must tell the House once more today that all", 12, 400),
        *[(prose, 0, 400)] * 8,
    ]
    lines = [
        Line(text, 1, (70, 100 + 12 * at, right, 110 + 12 * at), 10, bold)
        for at, (text, bold, right) in enumerate(texts)
    ]
    record = Record.of([], "en")
    record.document = Document(format="pdf", pages=[Page(1, 500, 700)], lines=lines)
    seam = body_of(record, ()).seams[1]
    assert seam.label and not seam.inside_label
