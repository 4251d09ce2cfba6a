import csv
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from click.testing import CliRunner

from diaries_nb.cli.gazette import gazette as commands
from diaries_nb.core.files import write_file
from diaries_nb.gazette.pipeline import steps
from diaries_nb.gazette.sample.builder import document, paragraph
from diaries_nb.gazette.store.intake import find_sources, take_in
from diaries_nb.gazette.store.workspace import Workspace
from diaries_nb.readers.office import find_soffice


@pytest.fixture
def out(tmp_path):
    return tmp_path / "gaceta; número %201"


@pytest.fixture
def gazette(out):
    """Runs a gazette command on the workspace `out`."""
    return lambda *arguments: CliRunner().invoke(
        commands, [*map(str, arguments), "--out", str(out)], catch_exceptions=False
    )


@pytest.fixture
def rows(out):
    """Reads one of the workspace's CSV files, without its header."""
    return lambda name: list(csv.reader((out / name).read_text(encoding="utf-8").splitlines()))[1:]


@pytest.fixture
def convert(tmp_path, out):
    """Converts a document made of blocks in this process, and gives its Markdown. Any problem fails the test."""

    def convert(*blocks, **parts):
        write_file(tmp_path / "nota.docx", document(*blocks, **parts))
        ws = Workspace(out)
        [note] = take_in(ws, find_sources([tmp_path / "nota.docx"]))
        steps.perform(ws, ["docx", "markdown"], [note.name])
        assert ws.remarks.all() == []
        return ws.page(note)[1]

    return convert


@pytest.fixture
def serve():
    """Starts a loopback server from a function of the request that gives (status, body, headers)."""
    servers = []

    def serve(answer):
        class Handler(BaseHTTPRequestHandler):
            def respond(self):
                self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                self.server.seen.append(self)
                status, body, headers = (*answer(self), {})[:3]
                self.send_response(status)
                for name, value in {"Content-Length": len(body), **headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

            do_GET = do_POST = do_HEAD = do_OPTIONS = respond

            def log_message(self, *_):
                pass

        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.seen, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return server

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def libreoffice():
    if not find_soffice():
        pytest.skip("needs LibreOffice")


STAND_IN = """
import os, pathlib, shutil, subprocess, sys
here = pathlib.Path(__file__).parent
at = sys.argv.index("--outdir")
out = pathlib.Path(sys.argv[at + 1])
out.mkdir()
with (here / "starts").open("a") as starts:
    starts.write("x")
for file in map(pathlib.Path, sys.argv[at + 2 :]):
    if b"HANG" in file.read_bytes() and not (here / "cured").exists():
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
        (here / "pids.new").write_text(f"{os.getpid()} {child.pid}")
        (here / "pids.new").replace(here / "pids")
        child.wait()
    if b"CRASH" in file.read_bytes():
        os._exit(139)
    if b"JUNK" in file.read_bytes():
        print("Error: source file could not be loaded", flush=True)
    else:
        shutil.copy(here / "result.docx", out / f"{file.stem}.docx")
"""


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """A `soffice` that hangs, crashes or refuses when a file says HANG, CRASH or JUNK. Gives its folder."""
    if os.name == "nt":
        pytest.skip("the stand-in is a script")
    folder = tmp_path / "bin"
    write_file(folder / "result.docx", document(paragraph("Convertido.")))
    write_file(folder / "stand_in.py", STAND_IN)
    write_file(folder / "soffice", f'#!/bin/sh\nexec "{sys.executable}" -S "{folder}/stand_in.py" "$@"\n')
    (folder / "soffice").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    return folder
