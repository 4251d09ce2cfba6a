"""Converting many files: bad input, hangs, kills, limits, links, and what a rerun redoes."""

import errno
import io
import multiprocessing
import os
import re
import signal
import subprocess
import time
import zipfile
from pathlib import Path

import PIL.Image
import psutil
import pytest
from commands import DIARIES, contents

from diaries_nb.core.errors import UsageError
from diaries_nb.core.files import locked, shipped, write_file
from diaries_nb.engine.failures import Failure
from diaries_nb.gazette import markdown
from diaries_nb.gazette.pipeline import steps
from diaries_nb.gazette.sample.builder import NUMBERED, cell, document, footnote, grid, image
from diaries_nb.gazette.sample.builder import paragraph as p
from diaries_nb.gazette.store import workspace
from diaries_nb.gazette.word.archive import zipped
from diaries_nb.gazette.word.pandoc import pandoc
from diaries_nb.readers import office
from diaries_nb.readers.docx.package import LINKS, Link

EDITION = "2026/03/02032026/MAT"


@pytest.fixture
def sources(tmp_path):
    """Writes files into the folder `in`, and gives that folder. Text becomes a DOCX of one paragraph."""

    def sources(files):
        for name, content in files.items():
            write_file(tmp_path / "in" / name, document(p(content)) if isinstance(content, str) else content)
        return tmp_path / "in"

    return sources


def pages(out):
    found = {path.relative_to(out / "dof_md").as_posix(): path for path in out.glob("dof_md/**/*.md")}
    return {name: path.read_text(encoding="utf-8").splitlines()[-1] for name, path in found.items()}


def results(out):
    return {name: content for name, content in contents(out).items() if not name.startswith(".diaries")}


def gone(pids):
    _, alive = psutil.wait_procs([psutil.Process(pid) for pid in pids if psutil.pid_exists(pid)], timeout=0)
    return all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_bad_files_are_named_with_their_cause_and_the_rest_is_delivered(gazette, sources, out, rows, libreoffice):
    real = (shipped("data_samples") / "gazette" / "word" / "9000002.doc").read_bytes()
    bad = {
        "=empty": (b"", "empty"),
        "blank": (document(p("")), "no text"),
        "cut": (real[:9000], "damaged"),
        "cut docx": (document(p("x"))[:900], "truncated"),
        "junk": (bytes(range(256)) * 9, "not a Word file"),
        "junk after a signature": (real[:8] + bytes(range(256)) * 30, "damaged"),
        "page": (b"<html><body>204</body></html>", "html"),
        "xml": (zipped({"word/document.xml": "<a"}), "damaged Word file"),
    }
    folder = sources({f"{name}.doc": content for name, (content, _) in bad.items()} | {"-ok.DOC": rb"{\rtf1 Bien}"})
    before, result = contents(folder), gazette("convert", folder, "--jobs", 1)
    assert (result.exit_code, pages(out), contents(folder)) == (1, {"-ok.md": "Bien"}, before)
    causes = {row[0]: row[3] for row in rows("dof_problems.csv")}
    assert list(causes) == ["'=empty", *list(bad)[1:]]
    assert all(cause in found for (_, cause), found in zip(bad.values(), causes.values(), strict=True))
    assert "page.doc" in result.stderr


def test_a_hang_a_crash_and_a_refusal_each_cost_one_file(stand_in, sources):
    words = ["ok", "JUNK", "HANG", "ok", "CRASH", "ok"]
    folder = sources({f"{n}.doc": word.encode() for n, word in enumerate(words)})
    seconds = {folder / f"{n}.doc": 1.5 if word == "HANG" else 60 for n, word in enumerate(words)}
    found = dict(office.convert_many(seconds, office.DOCX, stand_in))
    causes = [result.cause if isinstance(result, Failure) else "ok" for result in found.values()]
    wanted = ["ok", "cannot read", "stopped after", "ok", "crashed", "ok"]
    assert all(word in cause for word, cause in zip(wanted, causes, strict=True))
    assert (stand_in / "starts").read_text() == "xxx"
    eventually(lambda: gone(map(int, (stand_in / "pids").read_text().split())))


@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_a_stopped_run_leaves_no_soffice_and_a_rerun_gives_the_same_bytes(stand_in, sources, gazette, out, stop):
    folder = sources({f"{EDITION}/{word}.doc": rb"{\rtf1 " + word.encode() for word in ("one", "HANG", "two")})
    command = [*DIARIES, "gazette", "convert", folder, "--out"]
    listening = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.default_int_handler)}
    with subprocess.Popen([*command, out], stderr=subprocess.DEVNULL, **listening) as running:
        eventually((stand_in / "pids").exists)
        running.send_signal(getattr(signal, stop))
    eventually(lambda: gone(map(int, (stand_in / "pids").read_text().split())))
    write_file(out / "dof_md" / ".0123456789ab.partial", "half")
    (stand_in / "cured").touch()
    assert gazette("convert", folder).exit_code == 0
    resumed = results(out)
    out.rename(out.with_name("resumed"))
    gazette("convert", folder, "--jobs", 1)
    assert resumed == results(out) and len(pages(out)) == 3


def test_a_file_that_kills_its_worker_costs_only_itself(gazette, sources, out, rows, monkeypatch):
    if os.name == "nt" or multiprocessing.get_start_method() != "fork":
        pytest.skip("the patch must reach the workers")
    make_page = markdown.make_page
    monkeypatch.setattr(markdown, "make_page", lambda ws, n, *a: os._exit(9) if n.name == "b" else make_page(ws, n, *a))
    assert gazette("convert", sources({"a.docx": "A", "b.docx": "B", "c.docx": "C"}), "--jobs", 1).exit_code == 1
    assert pages(out) == {"a.md": "A", "c.md": "C"}
    assert [(row[0], "crashed" in row[3]) for row in rows("dof_problems.csv")] == [("b", True)]


def test_a_full_disk_ends_the_run_and_leaves_no_page(convert, out, monkeypatch):
    write_bytes = Path.write_bytes

    def filling(path, content):
        write_bytes(path, content[: 10 if "dof_md" in path.parts else None])
        if "dof_md" in path.parts:
            raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(Path, "write_bytes", filling)
        convert(p("Texto"))
    assert contents(out / "dof_md") == {}
    assert convert(p("Texto")) == "Texto\n"


def test_a_rerun_redoes_exactly_what_has_changed(gazette, sources, out, monkeypatch):
    def converted():
        return int(gazette("convert").stdout.split()[2])

    gazette("convert", sources({"a.docx": "A", "b.docx": "B"}))
    assert converted() == 0
    sources({"a.docx": "Otra"})
    assert (converted(), pages(out)["a.md"]) == (1, "Otra")
    (out / "dof_md" / "b.md").unlink()
    assert converted() == 1
    write_file(out / "settings.ini", "[gazette.styles]\nTexto = 2\n")
    assert (converted(), pages(out)["b.md"]) == (2, "## B")
    write_file(out / "settings.ini", "[gazette.styles]\nTexto = 2\n[gazette.chunks]\ncharacters = 500\n")
    assert converted() == 0
    monkeypatch.setattr(workspace, "recipe", lambda *_: "a new version")
    assert converted() == 2


def test_a_failure_is_retried_and_a_file_that_turns_bad_loses_its_page(
    gazette, sources, out, rows, stand_in, monkeypatch
):
    folder = sources({"a.doc": rb"{\rtf1 x}"})
    with monkeypatch.context() as patch:
        patch.setenv("PATH", "")
        if not office.find_soffice():
            assert "install LibreOffice" in gazette("convert", folder).stderr
    assert (gazette("convert", folder).exit_code, rows("dof_problems.csv"), len(pages(out))) == (0, [], 1)
    assert (gazette("convert", sources({"a.doc": b""})).exit_code, pages(out)) == (1, {})


def test_files_with_one_stem_keep_their_own_pages_in_any_order(gazette, sources, out):
    folder = sources({"x/a.doc": "Uno", "x/a.docx": "Dos", "y/A.docx": "Tres"})
    gazette("convert", folder / "y", folder / "x")
    assert pages(out) == {"a.md": "Uno", "2/a.md": "Dos", "3/A.md": "Tres"}
    assert "0 converted, 1 up to date" in gazette("convert", folder / "y").stdout


def test_a_workspace_among_its_sources_does_not_convert_its_own_results(gazette, out):
    write_file(out / "a.docx", document(p("A")))
    write_file(out / "tesis.md", "mía")
    for path in (out, out.parent, out):
        gazette("convert", path)
    assert set(pages(out).values()) == {"A"} and not list(out.glob("dof_md/**/dof_docx"))
    assert (out / "tesis.md").read_text(encoding="utf-8") == "mía"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("dof_md/a.md", "mío", "not made by diaries"),
        (".diaries/gazette/format", "2", "format 2"),
        ("settings.ini", "[gazette.convert]\nsecond = 3", "second"),
    ],
)
def test_a_folder_that_we_cannot_use_is_refused_untouched(gazette, sources, out, name, content, message):
    write_file(out / name, content)
    with pytest.raises(UsageError, match=message):
        gazette("convert", sources({"a.docx": "A"}))
    assert list(contents(out)) == [name]


def test_a_workspace_in_use_is_refused(gazette, sources, out):
    with locked(out), pytest.raises(UsageError, match="in use"):
        gazette("convert", sources({"a.docx": "A"}))


def test_a_range_of_days_chooses_the_notes(gazette, sources, out):
    folder = sources({f"2026/03/0{day}032026/MAT/{day}.docx": "x" for day in (2, 3, 4)} | {"loose.docx": "x"})
    gazette("convert", folder, "--from", "03/03/2026")
    gazette("chunks", "--to", "2026-03-03")
    assert sorted(name[-4:] for name in pages(out)) == ["3.md", "4.md"]
    assert [path.name for path in out.rglob("*.jsonl")] == ["3.jsonl"]


def test_each_limit_refuses_by_name(gazette, sources, out, rows):
    deep, png = p("x"), io.BytesIO()
    for _ in range(70):
        deep = grid([[cell(deep)]])
    PIL.Image.new("1", (2000, 1000)).save(png, "PNG")
    files = {
        "file_mb": rb"{\rtf1 " + b"x" * 200_000,
        "megapixels": document(p("x", then=image("a.png")), pictures={"a.png": png.getvalue()}),
        "nesting": document(deep),
        "unzipped_mb": document(p("x" * 2_000_000)),
    }
    write_file(out / "settings.ini", "[limits]\nfile_mb = 0.1\nmegapixels = 1\nunzipped_mb = 1\n")
    gazette("convert", sources({f"{name}.doc": content for name, content in files.items()}))
    assert [row[0] for row in rows("dof_problems.csv") if row[0] in row[3]] == list(files)


def test_nothing_that_a_document_links_to_is_fetched_or_read(gazette, sources, serve, tmp_path, out, rows, libreoffice):
    PIL.Image.new("RGB", (9, 9), "red").save(secret := tmp_path / "secret.png")
    write_file(tmp_path / "secret.txt", "SECRETO")
    server = serve(lambda request: (200, secret.read_bytes()))
    targets = {"web": f"{server.url}/a.png", "file": secret.as_uri()}
    pictures = "".join(image(key).replace("r:embed", "r:link") for key in targets)
    linked = document(p("Uno", then=pictures), outside={k: Link(f"{LINKS}/image", t, True) for k, t in targets.items()})
    with zipfile.ZipFile(io.BytesIO(linked)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    entity = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "secret.txt").as_uri()}">]>'.encode()
    parts["word/document.xml"] = entity + parts["word/document.xml"].replace(b"Uno", b"Uno &e;")
    fields = "".join(rf'{{\field{{\*\fldinst INCLUDEPICTURE "{t}" \\d}}{{\fldrslt x}}}}' for t in targets.values())
    sources({"a.docx": linked, "b.docx": zipped(parts), "c.rtf": rf"{{\rtf1 Dos {fields}}}".encode()})
    frames = "".join(f'<draw:frame><draw:image xlink:href="{target}"/></draw:frame>' for target in targets.values())
    write_file(tmp_path / "d.fodt", FLAT.format(frames))
    [(_, old)] = office.convert_many({tmp_path / "d.fodt": 90}, "doc", tmp_path)
    assert server.url.encode("utf-16-le") in old
    gazette("convert", sources({"d.doc": old}), "--jobs", 1)
    assert (server.seen, len(pages(out)), list(out.rglob("*.png"))) == ([], 4, [])
    assert not [name for name, content in contents(out / "dof_md").items() if b"SECRETO" in content]
    assert "only a link" in rows("dof_problems.csv")[0][3]


FLAT = (
    '<?xml version="1.0"?><office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0" '
    'xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0" '
    'office:mimetype="application/vnd.oasis.opendocument.text"><office:body><office:text>'
    "<text:p>Tres{}</text:p></office:text></office:body></office:document>"
)


def test_the_unified_docx_keeps_each_notes_own_footnotes_numbers_and_pictures(gazette, sources, out):
    def note(word):
        blocks = p(word, look=NUMBERED, then=footnote(1) + image("a.png"))
        return document(blocks, footnotes=[f"Nota de {word}"], pictures={"a.png": word.encode()})

    whole = out / "dof_docx" / EDITION / "02032026_MAT.docx"
    gazette("convert", sources({f"{EDITION}/002.docx": note("dos")}))
    gazette("convert", sources({f"{EDITION}/001.docx": note("uno")}) / EDITION / "001.docx")
    text = pandoc(whole.read_bytes(), "--from=docx", "--to=plain").decode()
    assert re.findall(r"(\w+)\.\s+(\w+)\[(\d)\]", text) == [("I", "uno", "1"), ("I", "dos", "2")]
    assert re.findall(r"\[(\d)\] Nota de (\w+)", text) == [("1", "uno"), ("2", "dos")]
    with zipfile.ZipFile(whole) as archive:
        assert [archive.read(name) for name in archive.namelist() if name.endswith(".png")] == [b"uno", b"dos"]


def test_batches_hold_every_file_once_and_weigh_about_the_same():
    sizes = {f"{n}": 20_000 for n in range(120)} | {"law": 3_000_000}
    dealt = steps.batches(sizes, jobs=2, per_batch=50)
    assert sorted(name for batch in dealt for name in batch) == sorted(sizes)
    weights = [sum(sizes[name] + 100_000 for name in batch) for batch in dealt]
    assert len(dealt) == 4 and max(weights) - min(weights) <= 120_000


def test_a_cluster_gives_the_same_bytes(gazette, sources, out):
    distributed = pytest.importorskip("distributed")
    folder = sources({f"{EDITION}/{word}.docx": word for word in ("uno", "dos")})
    gazette("convert", folder)
    local = results(out.rename(out.with_name("local")))
    options = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=50, **options) as cluster:
        assert gazette("convert", folder, "--scheduler", cluster.scheduler_address).exit_code == 0
    assert results(out) == local
