"""Invented marks and pages in the manner of chambers that no benchmark set stands for."""

import pytest

from diaries_nb.corpus.layout.seams import body_of
from diaries_nb.corpus.marks.parts import MarkReader
from diaries_nb.corpus.model.labels import Convention
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.record import Record
from diaries_nb.language.pack import pack_for
from diaries_nb.readers.lines import Document, Line, Page


@pytest.mark.parametrize(
    ("language", "raw", "parts"),
    [
        ("en", "Mary Quill (North Wexley) (Lab)", ("Mary Quill", "", "Lab", "North Wexley")),
        ("en", "Ms. Mary Quill (Wexley—Grand Falls, CPC)", ("Mary Quill", "", "CPC", "Wexley—Grand Falls")),
        ("en", "An Ceann Comhairle", ("", "An Ceann Comhairle", "", "")),
        (
            "en",
            "The Economic Secretary to the Treasury (Mary Quill)",
            ("Mary Quill", "Economic Secretary to the Treasury", "", ""),
        ),
        (
            "en",
            "The Minister for Roads, Ports and Rivers Ms. Mary Quill",
            ("Mary Quill", "Minister for Roads, Ports and Rivers", "", ""),
        ),
        (
            "en",
            "The Cabinet Secretary for Water (Hon. Mary Quill)",
            ("Mary Quill", "Cabinet Secretary for Water", "", ""),
        ),
        ("en", "THE VICE-CHAIRMAN (SHRI OWEN TARBET)", ("OWEN TARBET", "VICE-CHAIRMAN", "", "")),
        ("en", "Mr Principal Deputy Speaker", ("", "Principal Deputy Speaker", "", "")),
        ("en", "Assoc Prof Dr Owen Tarbet (Wexley)", ("Owen Tarbet", "", "", "Wexley")),
        ("en", "Noble Lords", ("", "", "", "")),
        ("de", "Landesrätin Mag.a Eva Roble", ("Eva Roble", "Landesrätin", "", "")),
        ("de", "Regierungschef Hans Roble", ("Hans Roble", "Regierungschef", "", "")),
        ("de", "Stv. Präsidentin Eva Roble", ("Eva Roble", "Stv. Präsidentin", "", "")),
        ("ko", "의장 한상철", ("한상철", "의장", "", "")),
        ("cs", "Místopředseda PSP Martin Skála", ("Martin Skála", "Místopředseda PSP", "", "")),
    ],
)
def test_the_parts_of_a_mark(language, raw, parts):
    mark = MarkReader(pack_for(language), Convention(name_words=2, brackets="parties" * ("CPC" in raw))).read(raw)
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


SAID = "Staden har väntat länge på vatten och på nya skolor i norr."
MEMBERS = ["Ebba Granlund", "Nils Wallin", "Karin Rydell", "Einar Ullman", "Gösta Kvist", "Sigrid Ekholm"]


def chairs_named(tmp_path, chair, cover=(), midway=(), minister=""):
    """The name on each of the chair's rows, then on the minister's, in a language with no pack."""
    lines = ["Protokoll", "16 maj 2019", *cover]
    for at, member in enumerate(MEMBERS):
        lines += [*midway] * (at == 3)
        lines += [f"{chair(at)}: Ordet går till {member}.", f"{member.upper()} (UDV): Herr Ordförande! {SAID}", SAID]
    lines += [f"{minister}: {SAID}"] * bool(minister) + [f"{chair(5)}: Sammanträdet är avslutat."]
    (tmp_path / "record.txt").write_text("\n\n".join(lines), encoding="utf-8")
    run = build(tmp_path / "out", [tmp_path / "record.txt"], country="xx", jobs=0, until="merge")
    record = Record(run.workspace(), run.sittings[0])
    rows = [(turn.mark, who) for turn, who in zip(record.turns, record.speakers, strict=True) if turn.mark]
    assert len(rows) == 2 * len(MEMBERS) + 1 + bool(minister)
    return list(dict.fromkeys(who.speaker_name.title() for mark, who in rows if not mark.party))


def test_the_word_by_which_speakers_address_the_chair_is_no_name(tmp_path):
    assert chairs_named(tmp_path, lambda at: "ORDFÖRANDEN Stellan Öberg") == ["Stellan Öberg"]


def test_an_office_stands_before_the_names_of_its_holders(tmp_path):
    holders = ["Stellan Öberg", "Britta Malmros", "Håkan Nyqvist"]
    assert chairs_named(tmp_path, lambda at: f"VIKARIERANDE ORDFÖRANDEN ({holders[at // 2]})") == holders


@pytest.mark.parametrize(
    ("cover", "midway", "names"),
    [
        (["Ordförandeskap av Stellan Öberg"], [], ["Stellan Öberg"]),
        (
            ["Ordförandeskap av Stellan Öberg"],
            ["Ordförandeskap av Britta Malmros"],
            ["Stellan Öberg", "Britta Malmros"],
        ),
        (
            ["Ordförandeskap av Stellan Öberg"],
            ["(ordförandeskapet tas av Britta Malmros)"],
            ["Stellan Öberg", "Britta Malmros"],
        ),
        (["Ordförandeskap av Stellan Öberg"], ["Ordförandeval vid Norra Vattenverket"], ["Stellan Öberg"]),
        (["Ordförandeskap av Stellan Öberg", "Ordförandeskap av Britta Malmros"], [], [""]),
    ],
)
def test_another_form_of_the_chairs_word_names_the_holder(tmp_path, cover, midway, names):
    assert chairs_named(tmp_path, lambda at: "ORDFÖRANDEN", cover, midway) == names


def test_the_head_of_another_body_does_not_take_the_chair(tmp_path):
    premier = "ORDFÖRANDEN I STADEN (Håkan Nyqvist)"
    assert chairs_named(tmp_path, lambda at: "ORDFÖRANDEN", minister=premier) == ["", "Håkan Nyqvist"]
