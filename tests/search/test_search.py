"""Asking questions, through the command and the Python function."""

import json
import random
import subprocess
import sys

import pytest
from commands import diaries

from diaries_nb import load, search
from diaries_nb.core.errors import UsageError
from diaries_nb.core.settings import read_settings
from diaries_nb.finder.index import Index, Settings, update_words
from diaries_nb.finder.library import build_index
from diaries_nb.finder.passages import Document, Passage
from diaries_nb.finder.words import cut


def index_passages(root, passages):
    update_words(root, [Document(passages[0].document, "", lambda: passages)], read_settings(Settings, "search"))


def ids(question, root, **options):
    return [hit["id"] for hit in search(question, root, **options)]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("REPARACION de una fuga", "LAP-3"),
        ("tarifa domestica", "LAP-4"),
        ("dogs on a leash", "LPAC-1"),
        ("rabies", "LPAC-3"),
        ("artículo 3 de la Ley del Agua Potable", "LAP-2"),
        ("art. 3 LPAC", "LPAC-2"),
        ("art3 LPAC", "LPAC-2"),
        ("¿Qué dice el artículo 5o. de la ley de mercados?", "LMF-5"),
        ("articulo 5 bis LMF", "LMF-6"),
        ("artículo 4 de la Ley de Mercados y Ferias", "LMF-3"),
        ("artículo 4, fracción III, de la LMF", "LMF-4"),
        ("artículo primero de la LMF", "LMF-0"),
        ("artículo primero transitorio de la LMF", "LMF-7"),
        ("article 6 of the Proanco law", "LPAC-5"),
    ],
)
def test_the_answer_comes_first(indexed, question, answer):
    assert ids(question, indexed)[0] == answer


def test_articles_of_one_number_are_told_apart(laws):
    labels = [("Artículo Tercero", "3"), ("Artículo 3", "3"), ("Artículo 3-B", "3 b")]
    passages = [
        Passage(label, "law", at, "Texto.", article=label, article_key=key, language="es")
        for at, (label, key) in enumerate(labels)
    ]
    index_passages(laws, passages)
    questions = ["artículo tercero", "artículo 3 y siguientes", "art. 3 b de la ley"]
    assert [ids(question, laws)[0] for question in questions] == [label for label, _ in labels]


def test_another_laws_article_is_not_given_for_one_that_is_missing(indexed):
    assert not [hit for hit in search("artículo 7 de la Ley de Mercados", indexed) if "cited" in hit["reasons"]]


@pytest.mark.parametrize("question", ['"sujetos con correa"', "“SUJETOS CON CORREA” multa", "«vía publica»"])
def test_a_phrase_is_required(indexed, question):
    assert ids(question, indexed) == ["LPAC-1"]


@pytest.mark.parametrize("question", ['"sujeto con correa"', '"correa con sujetos"', '"sujetos correa"'])
def test_a_phrase_is_exact(indexed, question):
    assert ids(question, indexed) == []


@pytest.mark.parametrize(
    ("filters", "sources"),
    [
        ({"since": "2021-09-14"}, {"LAP", "LPAC"}),
        ({"until": "14/09/2021"}, {"LMF", "LAP"}),
        ({"since": "2020", "until": "2021"}, {"LAP"}),
        ({"agency": "salud"}, {"LPAC"}),
        ({"source": "lap"}, {"LAP"}),
        ({"source": "LAP.docx", "agency": "Salud"}, set()),
        ({"speaker": "nobody"}, set()),
    ],
)
def test_filters_hold_for_words_meaning_and_citations(indexed, filters, sources):
    assert {hit["document"] for hit in search("artículo 2 multa", indexed, top=50, **filters)} == sources


def test_a_wrong_filter_is_refused(indexed):
    with pytest.raises(UsageError, match="not a date"):
        search("multa", indexed, since="yesterday")
    with pytest.raises(TypeError, match="no filter"):
        search("multa", indexed, speakr="x")


def test_any_string_is_a_safe_question(indexed):
    parts = [
        '"',
        "*",
        "(",
        "a:b",
        " AND ",
        "-",
        "\\",
        "\0",
        "\udcff",
        "'; DROP",
        "artículo ",
        "5",
        "国",
        "\u0301",
        " ",
        "de",
    ]
    draw = random.Random(0)
    for text in ["", "x" * 100_000, "agua " * 20_000, *("".join(draw.choices(parts, k=6)) for _ in range(150))]:
        json.dumps(search(text, indexed), allow_nan=False)
    assert ids("medidor AND (", indexed)[0] == "LAP-1"


def test_speeches_are_found_by_speaker_and_party(corpus):
    turns = load(corpus)
    row = turns[(turns.dm_speech == 1) & (turns.party != "")].sort_values("words").iloc[-1]
    question = " ".join(row.text_spoken.split()[:25])
    assert row.turn in [hit["turn"] for hit in search(question, corpus, speaker=row.speaker_name.lower())]
    assert {hit["speaker"] for hit in search(question, corpus, speaker=row.speaker_name)} == {row.speaker_name}
    assert {hit["party"] for hit in search(question, corpus, party=row.party)} == {row.party}


def test_a_sitting_is_kept_whole_but_its_notes_are_not_searched(corpus):
    turns, index = load(corpus), Index(corpus)
    for name, rows in turns.groupby("session"):
        assert "".join(passage.text for passage in index.having(document=[name])) == "".join(rows.text)
    assert turns.text.str.contains("Aplausos").any()
    assert search('"aplausos"', corpus) == []


@pytest.mark.parametrize(
    ("language", "texts", "question"),
    [
        ("zh", ["今天国会讨论预算。", "会国算预今天。"], "预算"),
        ("th", ["งบประมาณของรัฐบาล", "การศึกษาของเด็ก"], "งบประมาณ"),
        ("ru", ["Обсуждение бюджета", "Выборы"], "бюджет"),
        ("pt", ["A educação", "As eleições"], "educacao"),
        ("nl+fr", ["Les élections", "De begroting"], "élection"),
        ("", ["Orc\u0327amento", "Outro"], "orçamento"),
    ],
)
def test_any_language_can_be_searched(tmp_path, language, texts, question):
    passages = [Passage(str(at), "one", at, text, language=language) for at, text in enumerate(texts)]
    index_passages(tmp_path, passages[::-1])
    assert ids(question, tmp_path)[0] == "0"


def test_parts_add_up_and_fit():
    draw = random.Random(0)
    for _ in range(200):
        text, size = "".join(draw.choices("ab国。. \n", k=draw.randrange(200))), draw.randrange(1, 50)
        assert "".join(cut(text, size)) == text
        assert max(map(len, cut(text, size))) <= size


def test_the_command_answers_a_file_of_questions(indexed):
    done = diaries("search", "--queries", indexed / "questions.csv", "--out", indexed, "--json", "--top", "2")
    lines = list(map(json.loads, done.stdout.splitlines()))
    assert [line["id"] for line in lines] == [f"q{number}" for number in range(1, 14)]
    assert [len(line["hits"]) for line in lines] == [2] * 13
    assert lines[1]["hits"][0]["source"] == "LAP.docx"
    assert "reparará las fugas" in lines[1]["hits"][0]["text"]


def test_generated_text_is_marked_and_control_codes_are_not_printed(laws, add_note):
    add_note("map", "Un mapa\x1b[2J del canal", generated=True)
    build_index(laws, "words")
    shown = diaries("search", "mapa", "--out", laws).stdout
    assert "holds generated text" in shown
    assert "Un mapa [2J del canal" in shown
    assert search("mapa", laws)[0]["generated"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["search", "agua"], "diaries index"),
        (["search"], "QUERY or --queries"),
        (["browse", "--no-open"], "diaries index"),
        (["index", "--words-only"], "nothing to index"),
    ],
)
def test_mistakes_are_explained(tmp_path, arguments, message):
    done = diaries(*arguments, "--out", tmp_path)
    assert (done.returncode, message in done.stderr, list(tmp_path.iterdir())) == (2, True, [])


def test_the_extra_is_named_when_it_is_missing(laws):
    program = "import sys; sys.modules['tantivy'] = None; from diaries_nb.cli.main import main; main()"
    done = subprocess.run([sys.executable, "-c", program, "index", "--out", laws], capture_output=True, text=True)
    assert (done.returncode, "`search` extra" in done.stderr) == (2, True)
