"""Downloading, against a loopback server that answers as SIDOF's recorded replies do."""

import json
import time
from collections import Counter

import pytest

from diaries_nb.core.errors import Halt, UsageError
from diaries_nb.core.files import shipped, write_file
from diaries_nb.gazette.pacing import Pace, TryLater
from diaries_nb.gazette.sample.server import MISSING, sample_reply
from diaries_nb.gazette.sidof.listing import is_stub

SAMPLE = shipped("data_samples") / "gazette"
DAY, NOTE = "/dof/sidof/notas/02-03-2026", "/dof/sidof/documentos/doc/9000002"
EMPTY = '"NotasMatutinas":[],"NotasVespertinas":[],"NotasExtraordinarias":[]}'


@pytest.fixture
def sidof(serve, out):
    """The invented edition's server. `sidof.script[path]` lists replies to give before the usual one."""

    def answer(request):
        if request.server.script.get(request.path):
            return request.server.script[request.path].pop(0)
        return sample_reply(SAMPLE, request.path, as_docx=False)[:2]

    server = serve(answer)
    server.script = {}
    settings = f"base_url = {server.url}/dof/sidof\npause_seconds = 0\nbackoff_seconds = 0\nattempts = 2\n"
    write_file(out / "settings.ini", f"[gazette.download]\n{settings}")
    return server


def files(out):
    return sorted(path.relative_to(out).as_posix() for path in out.rglob("*.doc"))


def test_notes_get_the_usual_names_and_every_gap_is_listed(gazette, sidof, out, rows):
    assert gazette("download", "01/03/2026", "2026-03-03").exit_code == 0
    names = ["001_DOF_{}2", "002_DOF_{}3", "003_DOF_{}4", "005_AVISO_{}6", "006_AVISO_{}7"]
    assert files(out) == [f"dof_word/2026/03/02032026/MAT/{name.format('20260302_MAT_900000')}.doc" for name in names]
    assert [row[:2] for row in rows("dof_coverage.csv")] == [
        ["2026-03-02_MAT note 9000004", "stub that points to a PDF"],
        ["2026-03-02_MAT note 9000005", "no Word file"],
        ["2026-03-02_MAT note 9000008", "withheld by robots.txt"],
        ["2026-03-03", "empty weekday"],
    ]
    assert not [request for request in sidof.seen if request.path.endswith(("doc/9000005", "9000008"))]
    assert {(r.headers["User-Agent"].split("/")[0], r.headers["Accept"]) for r in sidof.seen} == {("diaries-nb", "*/*")}


def test_a_rerun_resumes_by_id_even_if_the_order_has_changed(gazette, sidof, out):
    gazette("download", "02/03/2026")
    before, listing = files(out), json.loads((SAMPLE / "02-03-2026.json").read_bytes())
    listing["NotasMatutinas"].append({"codNota": 9000009, "titulo": "Nuevo", "existeDoc": "S", "orden": 0.5})
    sidof.script = {DAY: [(200, json.dumps(listing).encode())], NOTE[:-1] + "9": [(200, rb"{\rtf1 Nuevo}")]}
    sidof.seen.clear()
    gazette("download", "02/03/2026")
    assert [request.path[-7:] for request in sidof.seen if "/doc/" in request.path] == ["9000009"]
    assert set(files(out)) - set(before) == {"dof_word/2026/03/02032026/MAT/001_DOF_20260302_MAT_9000009.doc"}


def test_only_the_editions_asked_for_are_fetched(gazette, sidof, out, rows):
    gazette("download", "02/03/2026", "--editions", "ves")
    assert (files(out), rows("dof_coverage.csv")) == ([], [])


@pytest.mark.parametrize(
    "reply",
    [
        (204, b""),
        (500, ('{"messageCode":500,' + EMPTY).encode()),
        (200, ('{"messageCode":500,' + EMPTY).encode()),
        (200, b"<html>204</html>"),
        (200, b'{"messageCode":200}'),
        (200, (SAMPLE / "02-03-2026.json").read_bytes().replace(b"02-03-2026", b"27-02-2026")),
        (200, (SAMPLE / "02-03-2026.json").read_bytes().replace(b"9000002", b'"../../x"')),
    ],
    ids=["204", "500", "500 inside", "page", "no lists", "another day", "a path for an id"],
)
def test_a_bad_listing_is_not_a_day_without_an_edition(gazette, sidof, out, rows, reply):
    sidof.script[DAY] = [reply, reply]
    assert gazette("download", "02/03/2026").exit_code == 1
    assert (files(out), [row[1] for row in rows("dof_coverage.csv")]) == ([], ["not downloaded"])
    assert gazette("download", "02/03/2026").exit_code == 0
    assert (len(files(out)), rows("dof_problems.csv")) == (5, [])


@pytest.mark.parametrize(
    ("reply", "gap"),
    [
        ((204, b""), "no Word file"),
        ((200, b"<html>204 El archivo no existe</html>" + b" " * 2000), "no Word file"),
        ((302, b"", {"Location": MISSING}), "no Word file"),
        ((200, b"<p style='color: rgb(204,0,0)'>192.0.2.204: la ruta no existe</p>"), "not downloaded"),
        ((200, rb"{\rtf1 cortado", {"Content-Length": 5000}), "not downloaded"),
    ],
    ids=["204", "204 page", "204 redirect", "page", "cut short"],
)
def test_what_is_no_document_is_never_saved(gazette, sidof, out, rows, reply, gap):
    sidof.script[NOTE] = [reply, reply]
    result = gazette("download", "02/03/2026")
    assert (result.exit_code, len(files(out))) == (1, 4)
    assert "9000002" in result.stderr and rows("dof_coverage.csv")[0][1] == gap


def test_a_passing_failure_is_retried(gazette, sidof, out):
    sidof.script = {NOTE: [(429, b"")], DAY: [(503, b"")]}
    assert gazette("download", "02/03/2026").exit_code == 0
    assert Counter(request.path for request in sidof.seen)[NOTE] == 2


def test_a_redirect_is_not_followed(gazette, sidof, serve):
    elsewhere = serve(lambda request: (200, rb"{\rtf1 x}"))
    sidof.script[NOTE] = [(302, b"", {"Location": elsewhere.url})]
    assert (gazette("download", "02/03/2026").exit_code, elsewhere.seen) == (1, [])


def test_nothing_is_fetched_if_robots_txt_cannot_be_read(gazette, sidof):
    sidof.script["/robots.txt"] = [(500, b"")] * 2
    with pytest.raises(Halt, match=r"robots\.txt"):
        gazette("download", "02/03/2026")
    assert {request.path for request in sidof.seen} == {"/robots.txt"}


def test_a_reply_past_the_size_limit_is_refused(gazette, sidof, out):
    write_file(out / "settings.ini", (out / "settings.ini").read_bytes() + b"[limits]\nfile_mb = 0.015\n")
    assert "file_mb" in gazette("download", "02/03/2026").stderr


@pytest.mark.parametrize("days", [["31/02/2026"], ["marzo"], ["02/03/2026", "01/03/2026"]])
def test_impossible_dates_are_refused(gazette, sidof, days):
    with pytest.raises(UsageError):
        gazette("download", *days)
    assert sidof.seen == []


def test_retries_wait_longer_each_time_and_requests_keep_their_distance():
    def starts(pace):
        moments = []

        def request():
            moments.append(time.monotonic())
            raise TryLater("busy")

        with pytest.raises(TryLater):
            pace.call(request)
        return [moments[1] - moments[0], moments[2] - moments[1]]

    first, second = starts(Pace(pause=0, attempts=3, backoff=0.02))
    assert first >= 0.015 and second >= 0.035
    assert sum(starts(Pace(pause=0.1, attempts=3, backoff=0))) >= 0.1


def test_stubs_are_known_in_each_format():
    stubs = {
        path.name for folder in ("word", "docx") for path in (SAMPLE / folder).iterdir() if is_stub(path.read_bytes())
    }
    assert stubs == {"9000004.doc", "9000004.docx"}


def test_the_recorded_replies(gazette, sidof, shared, out, rows):
    site = shared / "gazette" / "site"
    [excerpt] = site.glob("*EXCERPT.json")
    listing = json.loads(excerpt.read_bytes())
    notes = [row for edition in ("NotasMatutinas", "NotasVespertinas") for row in listing[edition] if "titulo" in row]
    sidof.script = {f"/dof/sidof/documentos/doc/{row['codNota']}": [(200, rb"{\rtf1 x}")] for row in notes}
    sidof.script["/robots.txt"] = [(200, next(site.glob("robots_sidof*")).read_bytes())] * 2
    sidof.script[f"/dof/sidof/notas/{notes[0]['fecha']}"] = [(200, excerpt.read_bytes())]
    sidof.script[DAY] = [(500, (site / "notas_fecha_imposible.json").read_bytes())] * 2
    assert (gazette("download", notes[0]["fecha"]).exit_code, len(files(out))) == (0, len(notes))
    assert gazette("download", "02/03/2026").exit_code == 1


def test_run_goes_from_download_to_chunks_and_a_second_run_redoes_nothing(gazette, sidof, out, rows, libreoffice):
    result = gazette("run", "02/03/2026")
    assert result.exit_code == 1
    assert [(row[0][-7:], row[1]) for row in rows("dof_problems.csv")] == [("9000007", "docx")]
    chunks = [json.loads(line) for path in out.rglob("*.jsonl") for line in path.read_bytes().splitlines()]
    [formula] = [chunk for chunk in chunks if chunk["article"] == "Artículo 4o"]
    assert "Superficie x Tarifa" in formula["text"] and formula["generated"]
    assert (formula["agency"], formula["url"][-14:]) == ("SECRETARIA DE FERIAS Y MERCADOS", "/notas/9000002")
    assert any("Domingo" in chunk["text"] for chunk in chunks) and any("carrusel" in c["text"] for c in chunks)

    results = [path for path in out.glob("dof_*/**/*.*") if path.suffix != ".json"]
    written = [path.stat().st_mtime_ns for path in results]
    sidof.seen.clear()
    gazette("run", "02/03/2026")
    assert [request.path for request in sidof.seen] == ["/robots.txt", DAY, "/dof/sidof/notas/nota/9000005"]
    assert [path.stat().st_mtime_ns for path in results] == written


def test_a_note_with_no_word_file_is_converted_from_its_html(gazette, sidof, out, rows, serve):
    elsewhere = serve(lambda request: (200, b""))
    html = (
        '<html><head><title>DOF</title><style>.Texto {}</style></head><body><h1 class="Titulo_1">Plano de la plaza</h1>'
        '<div class="Texto"><span style="font-weight:bold;">Artículo 1.</span> Habrá cañón.</div>'
        f'<div class="Texto"><span style="display:none">oculto</span><img src="{elsewhere.url}/a.png"></div>'
        "<table><tr><td>Giro</td><td>Cuota</td></tr><tr><td>Pan</td><td>5</td></tr></table></body></html>"
    )
    detail = (200, json.dumps({"messageCode": 200, "Nota": {"cadenaContenido": html}}).encode())
    sidof.script = {NOTE: [(204, b"")], **{f"/dof/sidof/notas/nota/{n}": [detail] for n in (9000002, 9000005)}}
    assert gazette("download", "02/03/2026").exit_code == 0
    assert "no Word file" not in [row[1] for row in rows("dof_coverage.csv")]
    sidof.seen.clear()
    gazette("download", "02/03/2026")
    assert [request.path for request in sidof.seen] == ["/robots.txt", DAY]
    for other in out.rglob("*.doc"):
        other.unlink()
    assert gazette("convert", "--jobs", 1).exit_code == 0
    page = next(out.rglob("004_*9000005.md")).read_text(encoding="utf-8")
    assert "## Plano de la plaza\n\n**Artículo 1.** Habrá cañón." in page and "| Pan | 5 |" in page
    assert "agency: SECRETARIA" in page and "oculto" not in page and elsewhere.seen == []
