"""The wheel works in a clean environment, away from the checkout, with only the locked run-time dependencies."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from commands import differing

ROOT = Path(__file__).resolve().parents[2]
UV = os.environ.get("UV") or shutil.which("uv")


@pytest.mark.skipif(not UV, reason="needs uv, as `make test` has")
def test_demo_lab_and_notebooks_from_the_wheel(sample_run, tmp_path, monkeypatch):
    home = tmp_path / "curso de otoño"
    scripts = home / "env" / ("Scripts" if os.name == "nt" else "bin")
    home.mkdir()
    monkeypatch.setenv("UV_COMPILE_BYTECODE", "0")  # quicker to compile only what gets imported
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)

    def run(*command, cwd=home, **environment):
        done = subprocess.run(
            command, cwd=cwd, env={**os.environ, **environment}, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr

    run(UV, "build", "--wheel", "--out-dir", home, cwd=ROOT)
    run(
        UV,
        "sync",
        "--frozen",
        "--no-dev",
        "--no-install-project",
        cwd=ROOT,
        UV_PROJECT_ENVIRONMENT=str(home / "env"),
    )
    run(UV, "pip", "install", "--no-deps", "--python", home / "env", *home.glob("*.whl"))

    run(scripts / "diaries", "demo")
    assert differing(home / "diaries-demo/corpus", sample_run.root) == []
    assert list(home.glob("diaries-demo/gazette/dof_md/**/*.md"))
    run(scripts / "diaries", "lab", "--no-open", "--seed", "3")
    assert len(list(home.glob("diaries-course/*/[0-9]*.ipynb"))) == 21
    run(scripts / "diaries", "notebooks", "--out", "diaries-demo/corpus", "--session", sample_run.sittings[3].id)
    assert len(list(home.glob("diaries-demo/corpus/runs/*/*.ipynb"))) == 16
    assert differing(home / "diaries-demo/corpus", sample_run.root) == []
