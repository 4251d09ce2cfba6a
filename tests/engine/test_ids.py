"""Users' corrections cite these ids. If a test here fails, mend the code and never the id."""

import pytest

from diaries_nb.corpus.ids import sitting_id, source_of, turn_ids
from diaries_nb.corpus.model.paragraphs import Paragraph


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Sesión 21.txt", "sesion-21-cf3648"),
        ("2024/Tomo de Marzo.pdf", "tomo-de-marzo-211d20"),
        ("acta 1ª.txt", "acta-1a-395e72"),
        ("ısık Straße µ.pdf", "s-k-stra-e-88751d"),
        ("議事録.pdf", "record-f25d72"),
        ("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.b.html", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa-a63c3b"),
    ],
)
def test_a_source_s_id(name, expected):
    assert source_of(name).id == expected


def test_a_sitting_s_id():
    places = [(1, 1, 1), (3, 12, 1), (3, 12, 2)]
    ids = [sitting_id(source_of("volume.pdf"), *place) for place in places]
    assert ids == ["volume-5c57ae", "volume-5c57ae-p0012", "volume-5c57ae-p0012-02"]


def test_a_turn_s_id():
    texts = ["Acta de la sesión.", "El señor OLMO: Presente. La señora PAZ: «Sí».", *["El señor OLMO: Presente."] * 9]
    ids = turn_ids("acta", [Paragraph(text) for text in texts], [(0, -1), (1, 0), (1, 25), (2, 0), (3, 0)])
    assert ids == ["tb704423a8c79b5", "t0de437fa7cfaaa", "t2443150e381eb4", "t37ddc395a761a5", "ta17336e5022276"]
