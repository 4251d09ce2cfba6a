import random
import re

import pytest
from markdown_it import MarkdownIt

from diaries_nb.core.errors import Halt
from diaries_nb.gazette.chunks import chunks_of
from diaries_nb.gazette.pages import cutting

HEADER = "| Giro | Cuota |\n|---|---|\n"
LAW = """## Decreto

### Al margen un sello

#### Título I

##### Capítulo I

**Artículo 1.** Uno.

- **I.** Fracción.

**Rubro de la regla**

**1.1.2.** Dos.

#### Transitorios

**Único.** Tres.
"""


def test_cuts_fall_at_headings_and_articles_and_carry_the_path():
    chunks = chunks_of("ley", LAW, 1000)
    assert [(chunk["headings"], chunk["article"], chunk["text"][:10]) for chunk in chunks] == [
        (["Decreto", "Título I", "Capítulo I"], "Artículo 1", "## Decreto"),
        (["Decreto", "Título I", "Capítulo I", "Rubro de la regla"], "1.1.2", "**Rubro de"),
        (["Decreto", "Transitorios"], "Único", "#### Trans"),
    ]


@pytest.mark.parametrize(
    ("block", "article"),
    [
        ("**ARTÍCULO 1o. Bis**.- Para", "ARTÍCULO 1o. Bis"),
        ("**Artículo 1o**.-Esta", "Artículo 1o"),
        ("Artículo 17-H Bis. Tratándose", "Artículo 17-H Bis"),
        ("**Artículo Décimo Segundo.-** Se", "Artículo Décimo Segundo"),
        ("**Artículo 7** Los puestos", "Artículo 7"),
        ("Artículo 27 de la Ley, que dice.", ""),
        ("Segundo párrafo. Se deroga", ""),
    ],
)
def test_articles_are_known_in_their_usual_spellings(block, article):
    assert (chunks_of("a", block, 1000)[0]["article"] or "") == article


def test_divisions_nest_by_their_kind_even_if_they_share_a_style():
    page = "#### Ley\n\n#### Título I\n\n#### De todo\n\n##### Capítulo I\n\n#### Sección 1\n\nx\n\n#### Anexo\n\ny"
    paths = [chunk["headings"] for chunk in chunks_of("ley", page, 1000)]
    assert paths == [["Ley", "Título I — De todo", "Capítulo I", "Sección 1"], ["Anexo"]]


def test_an_edit_changes_only_its_own_id_and_equal_texts_get_different_ids():
    before, after = ([c["id"] for c in chunks_of("ley", text, 1000)] for text in (LAW, LAW.replace("Dos", "Otra")))
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]
    twins = chunks_of("a", "**Único.** x\n\n" * 2, 1000) + chunks_of("b", "**Único.** x", 1000)
    assert len({chunk["id"] for chunk in twins}) == 3


def test_a_long_table_is_split_by_rows_under_its_header():
    rows = [f"| puesto {n} | {n} |" for n in range(40)]
    texts = [chunk["text"] for chunk in chunks_of("a", HEADER + "\n".join(rows), 200)]
    assert len(texts) > 3 and all(text.startswith(HEADER) for text in texts)
    assert [row for text in texts for row in text.splitlines()[2:]] == rows


def test_a_cell_longer_than_a_chunk_stays_in_its_column():
    chunks = chunks_of("a", f"{HEADER}| puesto | {'larga ' * 100}|", 200)
    for chunk in chunks:
        cells = re.findall("<td>(.*)</td>", MarkdownIt().enable("table").render(chunk["text"]))
        assert "larga" not in cells[0] and "larga" in cells[1]


@pytest.mark.parametrize("seed", range(5))
def test_any_page_is_kept_whole_and_in_order_within_the_limit(seed):
    chance, numbers = random.Random(seed), iter(range(10**6))

    def words(most):
        return " ".join(f"w{next(numbers)}w" + chance.choice(["", "", "."]) for _ in range(chance.randint(1, most)))

    makers = [
        lambda: f"{'#' * chance.randint(1, 6)} {words(20)}",
        lambda: f"**Artículo 1.** {words(90)}",
        lambda: f"    - {words(60)}",
        lambda: f"**{words(9)}**",
        lambda: HEADER + "\n".join(f"| {words(3)} | {words(50)} |" for _ in range(chance.randint(1, 9))),
        lambda: f"| {words(60)} |\n|---|" + "\n| x |" * chance.randint(0, 9),
        lambda: "z" * 700,
    ]
    page, limit = "\n\n".join(chance.choice(makers)() for _ in range(150)), chance.choice([100, 250, 600])
    texts = [chunk["text"] for chunk in chunks_of("a", page, limit)]
    assert all(0 < len(text) <= limit and not text.startswith(" ") for text in texts)
    assert list(dict.fromkeys(re.findall(r"w\d+w", " ".join(texts)))) == re.findall(r"w\d+w", page)


def test_lost_text_halts_the_note(monkeypatch):
    monkeypatch.setattr(cutting, "split_text", lambda text, room: [text[:room]])
    with pytest.raises(Halt, match="do not add up"):
        chunks_of("a", "palabra " * 50, 100)
