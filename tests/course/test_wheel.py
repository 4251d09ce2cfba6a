"""The wheel works away from the checkout: the plain install builds, and each extra is named and then runs its job."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from commands import differing

from diaries_nb.gazette.sample.builder import document, paragraph

ROOT = Path(__file__).resolve().parents[2]
UV = os.environ.get("UV") or shutil.which("uv")
pytestmark = pytest.mark.skipif(not UV, reason="needs uv, as `make test` has")


class Installed:
    """A clean environment with the wheel, and with the locked libraries of one extra at a time."""

    def __init__(self, home):
        self.home, self.scripts = home, home / "env" / ("Scripts" if os.name == "nt" else "bin")
        self.run(UV, "build", "--wheel", "--out-dir", home, cwd=ROOT)
        self.install()
        self.run(UV, "pip", "install", "--no-deps", "--python", home / "env", *home.glob("*.whl"))

    def run(self, *command, cwd=None, code=0):
        own = {"UV_COMPILE_BYTECODE": "0", "UV_PROJECT_ENVIRONMENT": str(self.home / "env"), "GEMINI_API_KEY": ""}
        environment = {**os.environ, **own, "GOOGLE_API_KEY": "", "PYTHONDONTWRITEBYTECODE": ""}
        done = subprocess.run(command, cwd=cwd or self.home, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout + done.stderr

    def install(self, *extras):
        options = ["--frozen", "--no-dev", "--no-install-project", "--inexact"]
        self.run(UV, "sync", *options, *(f"--extra={extra}" for extra in extras), cwd=ROOT)

    def after_installing(self, extra, program, *arguments, refusal=2, code=0):
        """What a command prints with its extra, having named that extra without it."""
        assert f"`{extra}` extra" in self.run(self.scripts / program, *arguments, code=refusal)
        self.install(extra)
        return self.run(self.scripts / program, *arguments, code=code)


def test_the_plain_install_and_each_extra(sample_run, tmp_path):
    (home := tmp_path / "curso de otoño").mkdir()
    wheel, corpus, gazette = Installed(home), "diaries-demo/corpus", "diaries-demo/gazette"
    diaries, then = wheel.scripts / "diaries", wheel.after_installing

    assert "`gazette` extra" in wheel.run(diaries, "demo")
    assert differing(home / corpus, sample_run.root) == []

    (home / "note.docx").write_bytes(document(paragraph("Aviso inventado.")))
    then("gazette", "diaries", "gazette", "convert", "note.docx", "--out", "notes")
    assert "Aviso inventado." in next(home.glob("notes/dof_md/**/*.md")).read_text(encoding="utf-8")

    then("search", "diaries", "index", "--words-only", "--out", corpus)
    assert "quorum" in wheel.run(diaries, "search", "quorum", "--out", corpus)
    assert "diaries browse" in wheel.run(diaries, "demo")

    load = f"import diaries_nb; print(diaries_nb.load('{corpus}').dtypes)"
    assert "category" in then("pandas", "python", "-c", load, refusal=1)
    assert "GEMINI_API_KEY" in then(
        "gemini", "diaries", "gazette", "describe", "--with=gemini", "--out", gazette, code=2
    )

    then("course", "diaries", "lab", "--no-open", "--seed", "3")
    assert len(list(home.glob("diaries-course/*/[0-9]*.ipynb"))) == len(list(ROOT.glob("nbs/*/[0-9]*.ipynb")))
    wheel.run(diaries, "notebooks", "--out", corpus, "--session", sample_run.sittings[3].id)
    assert list(home.glob(f"{corpus}/runs/*/09_matrix.ipynb"))
    assert differing(home / corpus, sample_run.root) == []
