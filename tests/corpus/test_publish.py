"""The documents, the report, the exports and the page pictures."""

import hashlib
import json
import re
import shutil
import zipfile
from types import SimpleNamespace

import msgspec
import pypdfium2
import pytest
from click.testing import CliRunner
from lxml import html
from markdown_it import MarkdownIt
from parlamint_schema import schema_errors
from python_calamine import CalamineWorkbook

from diaries_nb.cli.export import export
from diaries_nb.core.errors import UsageError
from diaries_nb.core.files import read_csv
from diaries_nb.core.logbook import Entry as Decision
from diaries_nb.core.logbook import record_decision
from diaries_nb.corpus.document import document_corpus
from diaries_nb.corpus.model.sittings import LINES
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.pipeline.workspace import Workspace
from diaries_nb.corpus.publish import exports
from diaries_nb.corpus.publish.masking import numbers_in
from diaries_nb.corpus.publish.pages import page_picture
from diaries_nb.corpus.publish.tables import types_of, write_table
from diaries_nb.corpus.report import sitting_states, write_report
from diaries_nb.engine.outcome import Flag, Outcome

HOSTILE = "<script>alert(1)</script> | *a* [b](c) `d` &amp;"
DOCUMENTS = ("README.md", "data_dictionary.md", "corpus_info.json", "dataset.jsonld")


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def annex(sample_run):
    """The sitting with the table of identity numbers, those numbers, and a page of the table."""
    ws = sample_run.workspace()
    sitting = max(sample_run.sittings, key=lambda sitting: len(numbers_in(ws, sitting)))
    numbers = sorted(numbers_in(ws, sitting))
    page = max(line.page for line in ws.load(LINES, sitting.id).lines if any(n in line.text for n in numbers))
    return SimpleNamespace(sitting=sitting, numbers=numbers, page=page)


@pytest.fixture(scope="module")
def exported(sample_run, tmp_path_factory):
    root = shutil.copytree(sample_run.root, tmp_path_factory.mktemp("exported") / "corpus")
    result = CliRunner().invoke(export, ["--out", str(root), *(f"--format={name}" for name in exports.FORMATS)])
    assert result.exit_code == 0, result.output
    return root


def test_the_documents_agree_with_the_tables(sample_run):
    files = contents(sample_run.root / "delivery")
    info, dataset = json.loads(files["corpus_info.json"]), json.loads(files["dataset.jsonld"])
    speech = [row for row in read_csv(sample_run.root / "delivery/BO_interventions.csv") if row["dm_speech"] == "1"]
    assert info["speech_rows"] == info["linkage"]["speech_rows"] == len(speech)
    assert info["linkage"]["gross"] == round(sum(bool(row["id_dep"]) for row in speech) / len(speech), 4)
    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items() if name not in DOCUMENTS}
    assert {file["name"]: file["sha256"] for file in dataset["distribution"]} == checksums
    assert all(checksum.encode() in files["README.md"] for checksum in checksums.values())
    assert all(f"`{column}`".encode() in files["data_dictionary.md"] for column in types_of("turns"))


def test_nothing_is_invented(sample_run):
    files = contents(sample_run.root / "delivery")
    assert not {"creator", "license", "isBasedOn"} & json.loads(files["dataset.jsonld"]).keys()
    for statement in ("| Licence | not stated |", "Nobody has read it", "names of private persons", "ParlaIbero"):
        assert statement.encode() in files["README.md"]


def test_what_users_and_records_wrote_stays_text_and_private(sample_run, sample_copy, annex):
    about = {"title": HOSTILE, "authors": ["Ana Ejemplo"], "license": "CC0"}
    (sample_copy / "config.yaml").write_text(json.dumps({"about": about}), encoding="utf-8")
    record_decision(sample_copy / "decisions.jsonl", "bo", Decision("", "For teaching", evidence="C.I. 4567891"))
    record_decision(sample_copy / "decisions.jsonl", "bo", Decision("", HOSTILE, supersedes="bo-0001"))
    quoted = f"{HOSTILE} {annex.numbers[0]}"
    outcomes = [
        *sample_run.outcomes,
        Outcome(flags=[Flag("odd", quoted, page=4, text=annex.numbers[1])], step="tag", unit=annex.sitting.id),
        Outcome(halt=f"{sample_copy / 'raw'} {quoted}", step="tag", unit=annex.sitting.id),
        Outcome(halt="it is empty", step="sources", unit="i", source="<i>.pdf"),
        Outcome(set_aside={"twin": "a copy of another"}, step="dedupe"),
    ]
    ws = Workspace(sample_copy, sample_run.sittings, outcomes)
    document_corpus(ws), write_report(ws)
    readme = MarkdownIt().enable("table").render((sample_copy / ".diaries/draft/README.md").read_text(encoding="utf-8"))
    for page in (readme, (sample_copy / "report.html").read_text(encoding="utf-8")):
        tree = html.fromstring(page)
        assert not tree.xpath("//script | //em")
        for shown in (f"raw {HOSTILE} [ID]", "<i>.pdf", "a copy of another", "superseded by bo-0002"):
            assert shown in tree.text_content()
        assert not any(secret in page for secret in (*annex.numbers, "4567891", str(sample_copy)))
    dataset = json.loads((sample_copy / ".diaries/draft/dataset.jsonld").read_bytes())
    assert (dataset["name"], dataset["creator"], dataset["license"]) == (HOSTILE, [{"name": "Ana Ejemplo"}], "CC0")


def test_the_report_fetches_nothing_and_shows_every_sitting(sample_run):
    page = (sample_run.root / "report.html").read_text(encoding="utf-8")
    assert not re.search(r"https?:|src=|url\(|@import|<link", page)
    assert all(sitting.id in page for sitting in sample_run.sittings)


def test_a_sitting_is_as_good_as_its_worst_step(sample_run):
    first, second, third, fourth = sample_run.sittings[:4]
    outcomes = [
        Outcome(sittings=[first, second, third, fourth], step="sources"),
        Outcome(flags=[Flag("odd", "", sitting=first.id)], set_aside={fourth.id: "twin"}, step="dedupe"),
        *(Outcome(step="dedupe", unit=sitting.id) for sitting in (first, third)),
        Outcome(halt="no marks", step="tag", unit=second.id),
    ]
    assert sitting_states(outcomes) == {first: "FLAG", second: "HALT", third: "PASS"}


def test_the_report_stays_small_and_keeps_the_worst(sample_run, sample_copy):
    many = [msgspec.structs.replace(sample_run.sittings[0], id=f"copy-{n}") for n in range(5000)]
    flags = [Outcome(flags=[Flag("odd", "Look here.", 3)] * 3, step="tag", unit=sitting.id) for sitting in many]
    outcomes = [
        *sample_run.outcomes,
        Outcome(sittings=many),
        *flags,
        Outcome(halt="bad", step="meta", unit="copy-4999"),
    ]
    write_report(Workspace(sample_copy, sample_run.sittings, outcomes))
    page = (sample_copy / "report.html").read_text(encoding="utf-8")
    assert len(page) < 600_000
    assert page.index("copy-4999") < page.index("copy-0")


def test_exports_change_nothing_else_and_hold_no_identity_number(sample_run, exported, annex):
    plain, files = contents(sample_run.root / "delivery"), contents(exported / "delivery")
    assert {name: files[name] for name in plain} == plain
    assert {name.split("/")[0] for name in files.keys() - plain.keys()} == exports.FORMATS.keys()
    with zipfile.ZipFile(exported / "delivery/xlsx/BO_corpus.xlsx") as book:
        unzipped = [book.read(name) for name in book.namelist()]
    everything = b" ".join([*files.values(), *unzipped, (exported / "report.html").read_bytes()])
    assert len(annex.numbers) > 50
    assert not [number for number in annex.numbers if number.encode() in everything]


def test_exports_hold_every_row(exported):
    rows, files = list(read_csv(exported / "delivery/BO_interventions.csv")), contents(exported / "delivery")
    lines = [json.loads(line) for line in files["jsonl/BO_turns.jsonl"].splitlines()]
    assert [{name: str(line[name]) for name in rows[0]} for line in lines] == rows
    text = b"".join(content for name, content in files.items() if name.startswith("txt/")).decode()
    assert all(row["id_int"] in text and row["text"] in text for row in rows)
    tei = b"".join(content for name, content in files.items() if name.startswith("parlamint/2"))
    assert tei.count(b"<u ") == sum(row["dm_speech"] == "1" for row in rows)


def test_the_samples_parlamint_passes_the_schema(exported, shared):
    assert schema_errors(shared, contents(exported / "delivery/parlamint")) == []


def test_later_builds_keep_exports_current_until_they_are_unlisted(exported, tmp_path):
    root = shutil.copytree(exported, tmp_path / "corpus")
    (root / "exports.txt").write_bytes("# mine\r\nXLSX; ParlaMint\r\n".encode("utf-16"))
    (root / "config.yaml").write_text("about: {title: Renamed}", encoding="utf-8")
    build(root, jobs=0)
    files = contents(root / "delivery")
    assert b"Renamed" in files["parlamint/ParlaMint-BO.xml"]
    assert files["xlsx/BO_corpus.xlsx"] == contents(exported / "delivery")["xlsx/BO_corpus.xlsx"]
    assert not (root / "delivery/txt").exists()


def test_a_long_turn_goes_on_in_the_next_cells(sample_copy):
    ws, text = Workspace(sample_copy), "=" + "palabra " * 9000
    blank = dict.fromkeys(types_of("interventions"))
    write_table(
        ws, "interventions", [blank | {"intervention_order": 1, "dm_speech": 1, "session_number": "007", "text": text}]
    )
    exports.export_xlsx(ws)
    with CalamineWorkbook.from_path(sample_copy / ".diaries/draft/xlsx/BO_corpus.xlsx") as book:
        header, row = book.get_sheet_by_name("interventions", load_merged_cells=False).to_python()
    assert (header[15:], "".join(row[15:]), row[4], row[7]) == (["text", "text_2", "text_3"], text, "007", 1)


def test_a_wrong_folder_or_format_is_named(tmp_path):
    with pytest.raises(UsageError, match="not a corpus's folder"):
        exports.remember(tmp_path, ["txt"])
    assert not list(tmp_path.iterdir())
    (tmp_path / "exports.txt").write_text("docx", encoding="utf-8")
    with pytest.raises(UsageError, match="no format 'docx'"):
        exports.remembered(tmp_path / "exports.txt")


def greys_over_numbers(ws, annex, document):
    """Save `document` as the sitting's lines; for each identity number on the page, the extremes of grey over it."""
    ws.save(LINES, document, annex.sitting.id)
    image = page_picture(ws, annex.sitting, annex.page).convert("L")
    with pypdfium2.PdfDocument(ws.root / "raw" / annex.sitting.source.name) as pdf:
        page = pdf[annex.page - 1]
        layer, scale, height = page.get_textpage(), image.width / page.get_width(), page.get_height()
        for found in filter(None, (layer.search(number).get_next() for number in annex.numbers)):
            (left, bottom, _, top), right = layer.get_charbox(found[0]), layer.get_charbox(sum(found) - 1)[2]
            yield image.crop(
                [round(scale * side) for side in (left, height - top, right, height - bottom)]
            ).getextrema()


@pytest.mark.parametrize("read", ["text", "ocr"])
@pytest.mark.parametrize("owner", ["this sitting", "the next one"])
def test_a_page_picture_shows_no_identity_number(sample_copy, annex, read, owner):
    ws = Workspace(sample_copy)
    document = ws.load(LINES, annex.sitting.id)
    document.pages = [msgspec.structs.replace(page, read=read) for page in document.pages]
    document.lines = [line for line in document.lines if owner == "this sitting" or line.page < annex.page]
    contrasts = [light - dark for dark, light in greys_over_numbers(ws, annex, document)]
    assert contrasts
    assert max(contrasts) < 40


def test_a_page_picture_has_its_boxes_and_needs_pages(sample_copy, annex):
    ws = Workspace(sample_copy)
    image = page_picture(ws, annex.sitting, annex.sitting.first_page, [(100, 100, 200, 120)])
    assert abs(image.width - 800) <= 1
    assert (0xD1, 0x49, 0x5B) in {colour for _, colour in image.getcolors(10_000)}
    ws.save(LINES, msgspec.structs.replace(ws.load(LINES, annex.sitting.id), format="html"), annex.sitting.id)
    assert page_picture(ws, annex.sitting, annex.page) is None


def test_a_page_picture_keeps_the_annotation_that_blacks_something_out(sample_copy, annex):
    ws = Workspace(sample_copy)
    path, raw = ws.root / "raw" / annex.sitting.source.name, pypdfium2.raw
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        note = raw.FPDFPage_CreateAnnot(pdf[annex.page - 1], raw.FPDF_ANNOT_SQUARE)
        raw.FPDFAnnot_SetRect(note, raw.FS_RECTF(0, 2000, 2000, 0))
        raw.FPDFAnnot_SetColor(note, raw.FPDFANNOT_COLORTYPE_InteriorColor, 0, 0, 0, 255)
        raw.FPDFPage_CloseAnnot(note)
        pdf.save(path)
    assert page_picture(ws, annex.sitting, annex.page).convert("L").crop((20, 20, 700, 700)).getextrema() == (0, 0)


def test_a_loose_scan_has_a_page_picture_without_its_identity_numbers(sample_copy, annex):
    ws = Workspace(sample_copy)
    document, path = ws.load(LINES, annex.sitting.id), ws.root / "raw" / annex.sitting.source.name
    document.pages = [msgspec.structs.replace(page, read="ocr") for page in document.pages]
    ws.save(LINES, document, annex.sitting.id)
    from_pdf = page_picture(ws, annex.sitting, annex.page).convert("L")
    with pypdfium2.PdfDocument(path.read_bytes()) as pdf:
        first, *others = (page.render(scale=1.5, grayscale=True).to_pil() for page in pdf)
        first.save(path, "TIFF", save_all=True, append_images=others, dpi=(108, 108))
    ws.save(LINES, msgspec.structs.replace(document, format="picture"), annex.sitting.id)
    blacks = [image.histogram()[0] for image in (from_pdf, page_picture(ws, annex.sitting, annex.page).convert("L"))]
    assert blacks[0] > 1000 and blacks[1] == pytest.approx(blacks[0], rel=0.3)
