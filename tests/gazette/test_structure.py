"""An invented law with its reforms, read as a lawyer would."""

import json

import pytest

from diaries_nb.core.files import write_file
from diaries_nb.gazette.chunks import chunks_of
from diaries_nb.gazette.sample.builder import CENTRE, document, grid, run
from diaries_nb.gazette.sample.builder import paragraph as p
from diaries_nb.language.articles import article_key
from diaries_nb.language.pack import pack_for

PUBLISHED = "en el Diario Oficial de la Federación el"
SIGNED = p("México, D.F., a 3 de mayo de 2001.- Dip. **Ana Ejemplo**, Presidenta.- Rúbrica.")
LONG_TITLE = "DECRETO por el que se reforman los artículos " + ", ".join(map(str, range(70)))


def note(text, style="Texto"):
    return p("", style, then=run(text, '<w:i/><w:b w:val="0"/>'))


LAW = document(
    p("**LEY DE LAS FERIAS Y MERCADOS**", look=CENTRE),
    p(f"Nueva Ley publicada {PUBLISHED} 1º de junio de 2001", "Titulo 1"),
    p("**TEXTO VIGENTE**"),
    p("**Última reforma publicada DOF 17-02-2022**"),
    p("Que el Congreso decreta:"),
    p("**ARTÍCULO PRIMERO.** Se expide la ley."),
    p("**CAPITULO I**", look=CENTRE),
    note("Capítulo adicionado DOF 06-01-2010"),
    p("**ARTICULO 1/o.** Queda prohibido:"),
    *(p(f"{n}.\tPoner el puesto número {n} donde estorbe el paso de la gente;", "ROMANOS") for n in range(1, 12)),
    note("Párrafo reformado DOF 06-01-2010, 17-02-2022", "ANOTACION"),
    p("**Artículo 2-** (Se deroga)."),
    note("Artículo derogado DOF 17-02-2022"),
    p("**Artículo 2 Bis.-** Se deroga el reglamento anterior, y se pagará:"),
    p("Primera.- Por adelantado."),
    p("**Puestos fijos**"),
    grid([[str(n), f"Puesto de la clase {n}", f"${n}0.00"] for n in range(1, 25)]),
    p("**Transitorios**"),
    p("**Primero.** Rige desde mañana."),
    SIGNED,
    p("ARTÍCULOS TRANSITORIOS DE DECRETOS DE REFORMA", "ANOTACION"),
    *(
        block
        for title, day in [("DECRETO que adiciona", "6 de enero de 2010"), (LONG_TITLE, "17 de febrero de 2022")]
        for block in (
            p(f"**{title}**"),
            p(f"Publicado {PUBLISHED} {day}"),
            p("TRANSITORIO"),
            p("**Único.** Ya."),
            SIGNED,
        )
    ),
)


@pytest.fixture
def chunks(gazette, tmp_path, out):
    write_file(tmp_path / "LFerias_2022.docx", LAW)
    write_file(out / "settings.ini", "[gazette.chunks]\ncharacters = 400\n")
    assert gazette("convert", tmp_path / "LFerias_2022.docx", "--jobs", 1).exit_code == 0
    assert gazette("chunks", "--jobs", 1).exit_code == 0
    return [json.loads(line) for line in (out / "dof_chunks" / "LFerias_2022.jsonl").read_bytes().splitlines()]


def test_a_law_knows_its_title_and_dates_and_each_provision_its_decree(chunks):
    facts = {(c["title"], c["short_name"], c["date"], c["last_reform"]) for c in chunks}
    assert facts == {("LEY DE LAS FERIAS Y MERCADOS", "LFerias", "2001-06-01", "2022-02-17")}
    places = [(c["article_key"], c["decree"], c["decree_date"]) for c in chunks if c["transitory"]]
    assert list(dict.fromkeys(places)) == [
        ("1", None, None),
        ("unico", "DECRETO que adiciona", "2010-01-06"),
        ("unico", LONG_TITLE, "2022-02-17"),
    ]
    assert [c["article"] for c in chunks if "Rúbrica" in c["text"]] == [None] * 3


def test_notes_are_data_and_lists_keep_their_lead(chunks):
    first, *later = [c for c in chunks if c["article_key"] == "1" and not (c["transitory"] or c["decree"])]
    assert later and all(c["text"][: c["lead"]].strip() == "**ARTICULO 1/o.** Queda prohibido:" for c in later)
    assert (first["reforms"], later[-1]["reforms"]) == (["2010-01-06"], ["2010-01-06", "2022-02-17"])
    assert [later[-1]["text"][start:end][:9] for start, end in later[-1]["notes"]] == ["*Párrafo "]
    assert [(c["article_key"], c["headings"][1:]) for c in chunks if c["repealed"]] == [("2", ["CAPITULO I"])]


def test_a_data_row_is_no_header_and_a_table_keeps_its_caption(chunks):
    parts = [c for c in chunks if "|---" in c["text"]]
    assert len(parts) > 1 and sum("| 1 |" in c["text"] for c in parts) == 1
    assert {(c["article_key"], c["headings"][-1]) for c in parts} == {("2 bis", "Puestos fijos")}


def test_a_chunk_says_which_lines_of_the_page_it_holds(chunks, out):
    page = (out / "dof_md" / "LFerias_2022.md").read_text(encoding="utf-8").split("\n")
    for chunk in chunks:
        first, last = chunk["lines"]
        own = chunk["text"][chunk["lead"] :].split("\n")
        assert own[0].strip() in page[first - 1] and own[-1].strip() in page[last - 1]


@pytest.mark.parametrize(
    ("rows", "header"),
    [
        ([["Giro", "2023", "2024"], ["Pan", "$5", "$6"], ["Flor", "$7", "$8"]], True),
        ([["**1**", "**2**"], ["3", "4"]], True),
        ([["Giro", "Lugar"], ["Pan", "Plaza"]], True),
        ([["I. Pan", "Plaza"], ["II. Flor", "Atrio"]], False),
        ([["Pan", "10 a 20%"], ["Flor", "5%"]], False),
    ],
)
def test_a_header_differs_from_the_rows_below(convert, rows, header):
    assert any(map(str.isalnum, convert(grid(rows)).partition("\n")[0])) == header


@pytest.mark.parametrize(
    ("label", "key"),
    [
        ("Artículo 5º.-A.", "5 a"),
        ("ARTÍCULO 17-H QUÁTER.-", "17 h quater"),
        ("Artículo 330-Ñ.-", "330 ñ"),
        ("Artículo 65 Ter 1.-", "65 ter 1"),
        ("Art. 1,003.", "1003"),
        ("Artículo Décimo Segundo Transitorio.", "12"),
        ("VIGESIMOPRIMERO.-", "21"),
        ("Artículos 8 a 10.-", "8"),
    ],
)
def test_an_article_has_one_normal_form(label, key):
    assert chunks_of("a", f"**{label}** A quien venda.", 500)[0]["article_key"] == key


def test_a_citation_gives_the_same_form():
    cited = {"6o. de la Ley": "6", "65 Ter 1 LFPC": "65 ter 1", "5 y otros": "5", "segundo transitorio": "2", "de": ""}
    assert {text: article_key(text, pack_for("es")) for text in cited} == cited
