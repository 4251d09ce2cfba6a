from dataclasses import replace

import pytest
from lxml import etree
from parlamint_schema import schema_errors

from diaries_nb.formats.parlamint.debates import META_COLUMNS, parlamint_files
from diaries_nb.formats.parlamint.model import Corpus, Debate, Passage, Spell

TEI = {"t": "http://www.tei-c.org/ns/1.0"}
CORPUS = Corpus("XX", "Debates <&>\n", "", [" "], "", "https://example.org/a b/ñ?x=[1]#%zz", "", "Invented.")
ANA = Spell("7 b", "ANA\tPAZ", "F", "ANA", "PAZ", True, "Sí & Más", "2020-01-01")
TWIN = Spell("7_20_b", "LUIS ROCA", is_member=True, party="sí-más", end="2025-01-01")
GUEST = Spell("Ñandú <invitada>", "ÑANDÚ")
SPEECH = "=1+1 <b>\x01 (Aplausos.) y sigo.\n(Voces: ¡no!)\nTermino. (Ocupa la\npresidencia.)"
NOTES = [("applause", "(Aplausos.)"), ("heckle", "(Voces: ¡no!)"), ("hand-over", "(Ocupa la\npresidencia.)")]
PASSAGES = [
    Passage("u0", "front", "PORTADA\nSUMARIO", 1),
    Passage("u1", "heading", "1. Lectura", 1),
    Passage("u2", "heading", "a) Acta", 1),
    Passage("u3", "speech", SPEECH, 2, 6, [(SPEECH.index(t), k, t) for k, t in NOTES], "PRESIDENTA", "chair", ANA),
    Passage("u4", "document", "Artículo 1", 2),
    Passage("u5", "speech", "Decía.", 2, 1, (), "PRESIDENTA", "chair", ANA, resumes=True),
    Passage("u6", "speech", "", 3, 0, (), "ÑANDÚ", "guest", GUEST, '"Agua" y\tluz'),
    Passage("u7", "speech", "¡Bien!", 3, 1, (), "VOCES", "collective"),
    Passage("u8", "heading", "Cierre", 3),
]
DEBATE = Debate("XX0010001", "2024-05-03", "12\tB", "ordinaria", "2020–2025", "", "es", "acta 1.pdf", PASSAGES)
NAME = "2024/ParlaMint-XX_2024-05-03-XX0010001"


def files(corpus=CORPUS):
    return dict(parlamint_files(corpus, [ANA, TWIN], [DEBATE, replace(DEBATE, id="XX2", date="2019-01-01")]))


def test_every_file_passes_the_schema(shared):
    assert schema_errors(shared, files()) == []
    assert schema_errors(shared, dict(parlamint_files(CORPUS, [], [replace(DEBATE, passages=[])]))) == []


def test_the_schema_check_can_fail(shared):
    assert schema_errors(shared, {"a.xml": files()[f"{NAME}.xml"].replace(b'"applause"', b'"clapping"')})


def test_every_reference_leads_somewhere_and_ids_are_unique():
    made = files()
    roots = [etree.fromstring(content) for name, content in made.items() if name.endswith(".xml")]
    ids = [found for root in roots for found in root.xpath("//@xml:id")]
    links = {
        link
        for root in roots
        for value in root.xpath("//@who|//@ana|//@ref|//@corresp|//@prev")
        for link in value.split()
    }
    assert len(ids) == len(set(ids))
    assert links <= {f"#{name}" for name in ids}
    included = set(etree.fromstring(made["ParlaMint-XX.xml"]).xpath("//@href"))
    assert included == {name for name in made if name.endswith(".xml")} - {"ParlaMint-XX.xml"}


def test_notes_are_typed_and_no_text_is_lost():
    body = etree.fromstring(files()[f"{NAME}.xml"]).find(".//t:body", TEI)
    first = body.find(".//t:u", TEI)
    assert first.get("ana") == "#chair"
    assert [note.get("type") for note in first.xpath(".//*[@type]")] == ["applause", "interruption", "hand-over"]
    assert " ".join(first.itertext()).split() == SPEECH.replace("\x01", "\ufffd").split()
    assert body.xpath("//t:note[@type='front' or @type='document']/text()", namespaces=TEI) == [
        "PORTADA",
        "SUMARIO",
        "Artículo 1",
    ]


def test_the_meta_table_has_a_line_per_utterance():
    header, *lines = (line.split("\t") for line in files()[f"{NAME}-meta.tsv"].decode().splitlines())
    rows = [dict(zip(header, line, strict=True)) for line in lines]
    assert header == META_COLUMNS
    assert [row["ID"] for row in rows] == etree.fromstring(files()[f"{NAME}.xml"]).xpath(
        "//t:u/@xml:id", namespaces=TEI
    )
    assert [(row["Speaker_role"], row["Speaker_MP"], row["Speaker_gender"]) for row in rows[1:]] == [
        ("Chairperson", "MP", "F"),
        ("Guest", "notMP", "-"),
        ("Regular", "-", "-"),
    ]


@pytest.mark.parametrize(("licence", "disclaimed"), [("", True), ("CC BY-NC 4.0", True), ("CC BY 4.0", False)])
def test_the_fixed_licence_is_disclaimed_unless_it_is_the_users(licence, disclaimed):
    assert (b"grants nothing" in files(replace(CORPUS, licence=licence))["ParlaMint-XX.xml"]) is disclaimed


def test_what_their_validator_asks_beyond_the_schemas():
    spells = [ANA, replace(ANA, start="2021-01-01"), replace(ANA, party="Otro", start="2022-01-01")]
    made = dict(parlamint_files(replace(CORPUS, country="ES", level="regional", house="upper"), spells, [DEBATE]))

    def found(name, path):
        return etree.fromstring(made[f"ParlaMint-{name}.xml"]).xpath(path, namespaces=TEI)

    title = found("ES", "//t:titleStmt/t:title[@type='main'][@xml:lang='en']/text()")
    assert title == ["Spain parliamentary corpus ParlaMint-ES [ParlaMint]"]
    assert found("ES", "//t:meeting/@n") == ["2020–2025"]
    names = [
        found(f"taxonomy-{name}", "t:desc/t:term/text()")[0]
        for name in ("parla.legislature", "speaker_types", "subcorpus")
    ]
    assert names == ["Legislature", "Types of speakers", "Subcorpora"]
    assert found("ES-listOrg", "t:org[@role='parliament']/@ana") == ["#parla.regional #parla.upper"]
    assert len(found("ES-listOrg", "t:org[@role='government']")) == 1
    ties = [(tie.get("from"), tie.get("to")) for tie in found("ES-listPerson", "t:person[@n='7 b']/t:affiliation")]
    assert ties == [("2020-01-01", None), ("2020-01-01", "2021-12-31"), ("2022-01-01", None)]
