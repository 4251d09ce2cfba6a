import pytest

from diaries_nb.corpus import extract
from diaries_nb.corpus.ids import source_of
from diaries_nb.corpus.model.sittings import EXTRACTED, LINES
from diaries_nb.corpus.pipeline.workspace import Workspace
from diaries_nb.engine.units import Sitting
from diaries_nb.readers.lines import Document, Line, Page

SITTING = Sitting("one", source_of("one.pdf"), "", 1, 1, "es")
SPEECH = "Pido la palabra para hablar del puente que se cae cada año con las lluvias"


@pytest.fixture
def step(tmp_path):
    def step(texts, pages=(), zone=""):
        ws = Workspace(tmp_path)
        ws.save(LINES, Document("pdf", list(pages) or [Page(1)], [Line(text, zone=zone) for text in texts]), "one")
        return extract.extract_sitting(ws, SITTING), ws.load(EXTRACTED, "one")

    return step


def test_every_page_has_its_marker_and_a_printed_marker_stays_text(step):
    outcome, layer = step(["---PAGE 0002---", "Se abre la se-"], [Page(1), Page(2, read="blank")])
    assert layer == "---PAGE 0001---\n ---PAGE 0002---\nSe abre la se-\n---PAGE 0002---\n"
    assert (outcome.state, outcome.balance.words_out, outcome.balance.unexplained) == ("PASS", 6, 0)
    assert (outcome.metrics["hyphen_share"], outcome.metrics["blank_pages"]) == (0.5, 1)


@pytest.mark.parametrize(("instead", "example"), [("", "-puente"), ("puente puente", "+puente")])
def test_the_ledger_catches_a_word_dropped_or_doubled(step, monkeypatch, instead, example):
    faithful = extract.faithful_text
    monkeypatch.setattr(extract, "faithful_text", lambda pages: faithful(pages).replace("puente", instead))
    balance = step([SPEECH])[0].balance
    assert (balance.unexplained, balance.examples) == (1, [example])


@pytest.mark.parametrize("texts", [SPEECH.split(), list("PIDOLAPALABRA")])
def test_a_page_in_scraps_is_flagged(step, texts):
    assert [(flag.code, flag.page) for flag in step(texts)[0].flags] == [("broken-page", 1)]


@pytest.mark.parametrize("zone", ["", "table"])
def test_a_table_is_counted_and_not_flagged(step, zone):
    outcome, _ = step(["Lote 4", "Ana Quiroga", "250 m2"] * 6, zone=zone)
    assert (outcome.state, outcome.metrics["table_pages"], outcome.metrics["broken_pages"]) == ("PASS", 1, 0)


def test_each_unread_page_is_flagged_with_its_cause_and_ocr_pages_are_counted(step):
    pages = [Page(1, read="ocr"), Page(2, read="unread", note="it is damaged"), Page(3, note="its layer is poor")]
    outcome, _ = step([SPEECH], pages)
    assert [(flag.code, flag.page) for flag in outcome.flags] == [("unread-page", 2), ("doubtful-page", 3)]
    assert "it is damaged" in outcome.flags[0].message
    assert (outcome.metrics["ocr_pages"], outcome.metrics["unread_pages"]) == (1, 1)


def test_poor_ocr_is_flagged(step):
    assert [flag.code for flag in step([SPEECH.replace("la", "1a^")], [Page(1, read="ocr")])[0].flags] == ["poor-scan"]


def test_damaged_characters_are_flagged_but_bullets_and_portuguese_capitals_are_not(step):
    assert [flag.code for flag in step(["El seÃ±or pidi\ufffd la palabra en la sesi\uf0f3n."] * 2)[0].flags] == [
        "corrupt-characters"
    ]
    assert step(["\uf0b7 SESSÃO NÃO DELIBERATIVA"] * 6)[0].metrics["corrupt_characters"] == 0
