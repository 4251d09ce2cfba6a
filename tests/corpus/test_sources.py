"""Cutting volumes, and leaving parts out on the record. All text is invented."""

import csv

import pytest
from prose import debate, printed, read

from diaries_nb.core.errors import Halt
from diaries_nb.corpus import sources
from diaries_nb.corpus.ids import source_of
from diaries_nb.corpus.layout.cuts import excerpt_of, name_sittings
from diaries_nb.corpus.layout.landmarks import CutSettings, Volume
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.pipeline.workspace import Workspace
from diaries_nb.corpus.record import Record
from diaries_nb.course.typeset import Block, Design, title, typeset
from diaries_nb.readers.lines import Page

OPENS, CLOSES = "PRESIDENTA: Se abre la sesión.", "PRESIDENTA: Sin más asuntos, se levanta la sesión."
PRELIMINARIES = [
    title("TOMO DE MAYO"),
    Block("PRESIDENTA: Dip. Nieves Poma Daza"),
    Block("SECRETARIO: Dip. Abel Nava Sejas"),
    Block("CONSIDERANDO: Que la Cámara debe publicar sus debates."),
    *(Block(f"Comisión {n}: Abel Nava Sejas") for n in range(30)),
]
INDEX = [title("ÍNDICE", True), Block("12ª SESIÓN ORDINARIA ........ 2"), Block("13ª SESIÓN ORDINARIA ........ 5")]


def cut_volume(document, language):
    record = Record.of([], language)
    volume = Volume(document.lines, record.pack, record.settings(CutSettings, "cuts"))
    return sources.cut_volume(volume, record.weights("cuts"))[::2]


def sitting(heading, day, new_page=True, closes=CLOSES):
    cover = [title(heading, new_page), title(f"{day} DE MAYO DE 2019")]
    return [*cover, Block(OPENS), *debate(day, 6), *[Block(closes)] * bool(closes)]


@pytest.fixture(params=["pdf", "two columns", "txt"])
def cut(request, tmp_path):
    """Each part's kind and first line after the running head, and the doubts."""

    def cut(blocks, language="es"):
        if request.param == "txt":
            document = read(tmp_path, "\n\n".join(block.text for block in blocks))
        else:
            design = Design("DIARIO", columns=1 + (request.param != "pdf"), folio="beside", size=9)
            document = printed(tmp_path, blocks, design)
        parts, doubts = cut_volume(document, language)
        assert [part.start for part in parts] + [len(document.lines)] == [0] + [part.end for part in parts]
        texts = ([line.text for line in document.lines[part.start : part.end]] for part in parts)
        firsts = [next(text for text in part if not text.startswith("DIARIO") and not text.isdigit()) for part in texts]
        return [(part.kind, first) for part, first in zip(parts, firsts, strict=True)], doubts

    return cut


def test_a_volume_is_cut_into_preliminaries_sittings_and_index(cut):
    parts, doubts = cut(
        [*PRELIMINARIES, *sitting("12ª SESIÓN ORDINARIA", 7), *sitting("13ª SESIÓN ORDINARIA", 9), *INDEX]
    )
    assert not doubts
    assert parts == [
        ("preliminaries", "TOMO DE MAYO"),
        ("sitting", "12ª SESIÓN ORDINARIA"),
        ("sitting", "13ª SESIÓN ORDINARIA"),
        ("index", "ÍNDICE"),
    ]


@pytest.mark.parametrize(
    ("first", "second", "day"),
    [
        ("SESIÓN NÚM. 12", "SESIÓN NÚM. 13", 7),
        ("DÉCIMA SESIÓN ORDINARIA", "DÉCIMA PRIMERA SESIÓN", 7),
        ("Acta de la sesión ordinaria N° 12", "Acta de la sesión ordinaria N° 13", 9),
        ("12ª SESIÓN ORDINARIA", "1ª SESIÓN EXTRAORDINARIA", 7),
        ("SESIÓN ORDINARIA", "SESIÓN ORDINARIA", 9),
    ],
)
def test_headings_of_any_form_cut_in_the_middle_of_a_page(cut, first, second, day):
    parts, _ = cut([*sitting(first, 7, new_page=False), *sitting(second, day, new_page=False)])
    assert parts == [("sitting", first), ("sitting", second)]


@pytest.mark.parametrize("number", ["13ª", "Décima Tercera", "decimotercera"])
def test_a_sitting_after_midnight_needs_no_cover(cut, number):
    night = [
        Block("(Se levanta la sesión a horas 00:05)."),
        Block("SECRETARIO: Hay quorum."),
        Block(f"PRESIDENTA: Con el quorum reglamentario, se instala la {number} Sesión Ordinaria."),
    ]
    parts, _ = cut([*sitting("12ª SESIÓN ORDINARIA", 7, False), *night, *debate(1, 4), Block(CLOSES)])
    assert parts[1:] == [("sitting", "SECRETARIO: Hay quorum.")]


def test_a_volume_may_start_in_the_middle_of_a_sitting(cut):
    parts, _ = cut([*debate(1, 4), Block(CLOSES), *sitting("13ª SESIÓN ORDINARIA", 9)])
    assert [kind for kind, _ in parts] == ["sitting", "sitting"]


def test_a_portuguese_volume(cut):
    def one(number):
        turns = ["Está aberta a sessão.", "Tem a palavra o orador.", "Está encerrada a sessão."]
        cover = [title(f"{number}ª SESSÃO ORDINÁRIA"), title(f"{number} DE MAIO DE 2019")]
        return cover + [Block(f"A SRª PRESIDENTE (Inês Vaz) – {turn}") for turn in turns]

    assert len(cut(one(7) + one(8), "pt")[0]) == 2


@pytest.mark.parametrize(
    ("language", "heading", "date", "turns"),
    [
        (
            "de",
            "{}. Sitzung",
            "Bern, den {}. Mai 2019",
            ["Präsidentin Ott: Die Sitzung ist eröffnet.", "Präsidentin Ott: Die Sitzung ist geschlossen."],
        ),
        (
            "fr",
            "{}e séance",
            "du {} mai 2019",
            ["Mme Aubry: La séance est ouverte.", "Mme Aubry: La séance est levée."],
        ),
        (
            "en",
            "HOUSE OF THE VALLEY",
            "{} May 2019",
            [
                "The House met at noon.",
                "Mr SPEAKER: I call the member.",
                "Mr ASHBY: I rise to speak.",
                "The House adjourned.",
            ],
        ),
        (
            "fi",
            "LAAKSON EDUSKUNTA",
            "{}. toukokuuta 2019",
            ["Puhemies: Asia on käsitelty.", "Aino Kivi: Kiitos paljon."] * 6,
        ),
    ],
)
def test_volumes_in_other_languages_with_and_without_a_pack(tmp_path, language, heading, date, turns):
    texts = [text for day in (7, 8, 9) for text in (heading.format(day), date.format(day), *turns)]
    parts, doubts = cut_volume(read(tmp_path, "\n\n".join(texts)), language)
    assert [(part.start, part.date) for part in parts] == [
        (n * (2 + len(turns)), f"2019-05-0{7 + n}") for n in range(3)
    ]
    assert not doubts


def test_a_masthead_printed_once_stays_with_the_first_sitting(cut):
    both = [*sitting("12ª SESIÓN", 7, new_page=False), *sitting("13ª SESIÓN", 9, new_page=False)]
    assert cut([title("XI LEGISLATURA"), *both])[0] == [("sitting", "XI LEGISLATURA"), ("sitting", "13ª SESIÓN")]


def test_sittings_of_one_page_keep_their_covers_and_formulas(tmp_path):
    blocks = [
        block
        for day in range(5, 11)
        for block in [
            title("CÁMARA", True),
            title(f"{day}ª SESIÓN"),
            title(f"{day} DE MAYO DE 2019"),
            Block(OPENS),
            *debate(day, 2),
            Block(CLOSES),
        ]
    ]
    (tmp_path / "tomo.pdf").write_bytes(typeset(blocks, Design("DIARIO")))
    run = build(tmp_path / "out", [tmp_path / "tomo.pdf"], country="bo", jobs=0, until="meta")
    records = [Record(run.workspace(), own) for own in run.sittings]
    assert [record.meta.date for record in records] == [f"2019-05-{day:02}" for day in range(5, 11)]
    assert all({OPENS, CLOSES} <= {paragraph.text for paragraph in record.paragraphs} for record in records)


def test_a_sitting_that_was_never_closed_ends_where_the_next_cover_opens_a_page(tmp_path):
    blocks = [*sitting("12ª SESIÓN ORDINARIA", 7, False, closes=""), *sitting("13ª SESIÓN ORDINARIA", 9)]
    assert len(cut_volume(printed(tmp_path, blocks, Design("DIARIO")), "es")[0]) == 2


ONE = sitting("12ª SESIÓN ORDINARIA", 7, new_page=False)
MINUTES = [
    title("11ª SESIÓN ORDINARIA"),
    title("2 DE MAYO DE 2019"),
    Block("Se abre la 11ª sesión. Se levanta la sesión."),
]
IMITATIONS = {
    "preliminaries and index": [*PRELIMINARIES, *ONE, *INDEX],
    "summary and repeated cover": [*ONE[:2], Block("Se abre la sesión. Se levanta la sesión."), *ONE],
    "minutes read aloud": [*ONE[:-1], *MINUTES, *debate(2, 4), Block(CLOSES)],
    "suspension": [*ONE[:-1], Block("PRESIDENTA: Se suspende la sesión."), *sitting("12ª SESIÓN ORDINARIA", 8)],
    "closed by a slip, then reopened": [*ONE, Block("PRESIDENTA: Se abre la 12ª sesión."), *debate(2, 4)],
    "summons": [*ONE, title("13ª SESIÓN ORDINARIA", True), title("9 DE MAYO DE 2019"), Block("1. Lectura del acta.")],
    "next sitting announced": [*ONE[:-1], Block("PRESIDENTA: El jueves se abre la 13ª sesión."), *debate(2, 4)],
    "next agenda read out": [*ONE[:-1], *sitting("13ª SESIÓN ORDINARIA", 9, new_page=False)],
}


@pytest.mark.parametrize("name", IMITATIONS)
def test_one_sitting_is_never_cut_or_trimmed(cut, name):
    parts, doubts = cut(IMITATIONS[name])
    assert (len(parts), doubts) == (1, [])


def test_debate_under_an_earlier_heading_is_doubted_and_not_cut(cut):
    parts, doubts = cut([*ONE, *sitting("11ª SESIÓN ORDINARIA", 2)])
    assert (len(parts), len(doubts)) == (1, 1)


def test_a_running_head_that_names_the_sitting_is_no_heading(tmp_path):
    blocks = [*ONE[:-1], *debate(3, 30), Block(CLOSES), *sitting("13ª SESIÓN ORDINARIA", 9, False), *debate(4, 30)]
    document = printed(tmp_path, blocks, Design("12ª SESIÓN ORDINARIA DEL 7 DE MAYO DE 2019"))
    parts, doubts = cut_volume(document, "es")
    assert [document.lines[part.start].text[:3] for part in parts] == ["12ª", "13ª"]
    assert not doubts


def test_an_index_that_every_sitting_has_is_its_own(cut):
    own = [title("ÍNDICE"), Block("Ley de aguas ........ 2"), Block("Ley de caminos ........ 3")]
    parts, _ = cut([*ONE, *own, *sitting("13ª SESIÓN ORDINARIA", 9), *own])
    assert [kind for kind, _ in parts] == ["sitting", "sitting"]


def test_an_unread_page_of_the_preliminaries_goes_to_a_sitting(tmp_path):
    document = printed(
        tmp_path, [*PRELIMINARIES, *sitting("12ª SESIÓN", 7), *sitting("13ª SESIÓN", 9)], Design("DIARIO")
    )
    document.pages[0] = Page(1, read="unread")
    parts, _ = cut_volume(document, "es")
    name_sittings(document, parts, source_of("a.pdf"), "", "es")
    assert [excerpt_of(document, part, parts).pages[0].read for part in parts[1:]] == ["unread", "text"]


@pytest.fixture
def volume(tmp_path):
    blocks = [*PRELIMINARIES, *sitting("12ª SESIÓN ORDINARIA", 7), *sitting("3ª SESIÓN CONJUNTA", 9), *INDEX]
    (tmp_path / "=tomo.pdf").write_bytes(typeset(blocks, Design("DIARIO")))
    return tmp_path / "=tomo.pdf"


def built(volume, config=""):
    out = volume.parent / "out"
    out.mkdir(exist_ok=True)
    (out / "config.yaml").write_text(config, encoding="utf-8")
    run = build(out, [volume], country="bo", jobs=0, until="sources")
    with (out / "raw" / "manifest.csv").open(encoding="utf-8") as manifest:
        return run, list(csv.DictReader(manifest))


@pytest.mark.parametrize(
    "rule", ["heading: sesion conjunta", "date: 9 May 2019", "source: '*.PDF', heading: 3ª Sesión"]
)
def test_an_excluded_sitting_is_left_out_on_the_record(volume, rule):
    run, manifest = built(volume, f"exclude: [{{{rule}, reason: another body}}]")
    outcome = run.outcomes[0]
    assert [row["part"] for row in manifest] == ["preliminaries", "sitting", "sitting", "index"]
    assert [sitting.id for sitting in run.sittings] == [manifest[1]["session"]]
    assert "another body" in outcome.set_aside[manifest[2]["session"]]
    assert sum(int(row["words"]) for row in manifest) == outcome.balance.words_in
    assert (outcome.balance.words_out, outcome.balance.unexplained) == (int(manifest[1]["words"]), 0)
    assert manifest[0]["name"] == "'=tomo.pdf"
    assert manifest[0]["sha256"] == run.sittings[0].sha256
    assert not any(outcome.flags for outcome in run.outcomes)


def test_an_exclusion_that_matches_nothing_is_flagged(volume):
    run, _ = built(volume, "exclude: [{heading: 2ª sesión, reason: a slip}]")
    assert len(run.sittings) == 2
    assert [flag.code for outcome in run.outcomes for flag in outcome.flags] == ["unused-exclusion"]


def test_two_sittings_on_one_page_have_two_ids(tmp_path):
    path = tmp_path / "tomo.txt"
    path.write_text("\n\n".join(block.text for block in ONE + sitting("13ª SESIÓN ORDINARIA", 9)), encoding="utf-8")
    assert len({sitting.id for sitting in built(path)[0].sittings}) == 2


@pytest.mark.parametrize(("fault", "sign"), [(lambda lines: lines[:-1], "-"), (lambda lines: lines + lines[-1:], "+")])
def test_the_ledger_catches_a_line_dropped_or_doubled_by_the_cut(volume, monkeypatch, fault, sign):
    run, _ = built(volume)

    def faulty(*arguments):
        document = excerpt_of(*arguments)
        document.lines = fault(document.lines)
        return document

    monkeypatch.setattr(sources, "excerpt_of", faulty)
    account = sources.read_source(Workspace(run.root), run.sources[0]).balance
    assert account.unexplained
    assert {example[0] for example in account.examples} == {sign}


def test_a_file_put_in_raw_past_the_size_limit_is_refused(volume):
    run, _ = built(volume)
    (run.root / "settings.ini").write_text("[limits]\nfile_mb = 0.001\n", encoding="utf-8")
    with pytest.raises(Halt, match="file_mb"):
        sources.read_source(Workspace(run.root), run.sources[0])
