"""The lessons do the real work, under `diaries notebooks`, plain papermill or a student's hands."""

import json
import re
import shutil
import socket
import sys
from pathlib import Path

import pytest
from commands import contents, diaries, differing, live_links
from jupyter_client.provisioning import local_provisioner

from diaries_nb.core.errors import Halt
from diaries_nb.corpus.pipeline.batch import run_notebooks
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.pipeline.stages import LESSONS, PER_SITTING, lesson_of
from diaries_nb.engine.kernel import run_notebook


def test_the_batch_gives_the_bytes_of_build_keeps_a_failure_and_resumes(sample_records, tmp_path):
    records = tmp_path / "records"
    records.mkdir()
    shutil.copy(min(sample_records.iterdir()), records)
    shutil.copy(max(sample_records.iterdir()), records)  # a second copy of one of its sittings
    (records / "a blank.pdf").touch()
    (records / "an essay.txt").write_text(
        "Sesión del 3 de mayo de 2024\n\n" + "El informe <script> es largo.\n\n" * 40, "utf-8"
    )
    built = build(tmp_path / "built", [records], country="bo", jobs=0)
    run, entries = run_notebooks(tmp_path / "año uno", [records], country="bo", jobs=2)

    assert differing(run.root, built.root) == []
    halted = {(outcome.step, outcome.unit) for outcome in run.outcomes if outcome.halt}
    across = {work for work in run.redone if work[0] == "meta" or work == ("merge", "")}
    assert set(run.redone) == halted | across, "only retries, and work across sittings, run outside the notebooks"
    assert [(entry.row[:8], entry.column) for entry in entries if entry.state == "HALT"] == [
        ("corpus", "01_sources"),
        ("an-essay", "08_tag"),
    ]
    (failed,) = run.root.glob("runs/an-essay*/08_tag.ipynb")
    assert "speaker marks" in "".join(str(cell.get("outputs")) for cell in json.loads(failed.read_bytes())["cells"])
    for sitting in run.sittings:
        assert len(list((run.root / "runs" / sitting.id).iterdir())) == len(PER_SITTING)
    assert len(list((run.root / "runs/corpus").iterdir())) == len(LESSONS) - len(PER_SITTING)

    links, index = live_links(run.root / "runs"), (run.root / "runs/index.html").read_text(encoding="utf-8")
    assert sum(to.endswith(".ipynb") for own in links.values() for to in own) == len(entries)
    assert {f"{sitting.id}.html" for sitting in run.sittings} | {f"{failed.parent.name}.html"} < set(
        links["index.html"]
    )
    states = re.findall(r'<td class="([A-Z]+)', index)
    assert states[:2] == ["HALT", "HALT"] and states == sorted(states, key=["HALT", "FLAG", "PASS", "ASIDE"].index)
    assert states[-1] == "ASIDE" and index.count("</a><td") == len(states) - 1, "all but the blank file have a page"
    assert "<script>" not in index + (page := failed.parent.with_suffix(".html").read_text(encoding="utf-8"))
    assert "&lt;script&gt;" in page.replace("</ins>", "") and "speaker marks" in page
    pages = [(run.root / f"runs/{sitting.id}.html").read_text(encoding="utf-8") for sitting in run.sittings]
    for step in PER_SITTING:
        own = [re.search(f'<section id="{step}">(?s:.*?)</section>', page)[0] for page in pages]
        assert len(set(own)) == len(pages) > 1
        assert all("Before and after" in part and "<figure>" in part and "<rect" in part for part in own)
        assert all("Doubts" in part for part in own) or step in ("extract", "correct")
    assert all(page.count("<h3>Ledger") >= 5 for page in pages)

    identities = set(
        re.findall(r"\b\d{7}\b", "".join(path.read_text("utf-8") for path in run.root.glob("extracted/*")))
    )
    before = contents(run.root / "runs")
    assert len(identities) > 50
    assert not {name for name, content in before.items() for number in identities if number.encode() in content}

    assert diaries("notebooks", "--out", run.root).returncode == 1
    again = contents(run.root / "runs")
    assert {name for name in again if again[name] != before[name]} <= {
        f"{failed.parent.name}/{failed.name}",
        "corpus.html",
        "index.html",
    }

    gone = run.sittings[0].id
    (run.root / "config.yaml").write_text(f"exclude:\n  - session: {gone}\n    reason: a test\n")
    build(run.root, jobs=0)
    assert not list(run.root.glob(f"runs/{gone}*"))
    assert f"{run.sittings[1].id}.html" in live_links(run.root / "runs")["index.html"]


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"sesion": "x"}, "no parameter 'sesion'"),
        ({"session": "tuesday"}, "names no sitting"),
        ({"out": "none"}, "not a corpus"),
    ],
)
def test_a_wrong_parameter_is_an_error_and_never_the_sample(parameters, message, tmp_path):
    with pytest.raises(Halt, match=message):
        run_notebook(lesson_of("correct"), tmp_path / "out.ipynb", parameters)


def test_a_students_edit_takes_effect_and_build_does_not_keep_it(sample_run, sample_copy, tmp_path):
    notebook, sitting = json.loads(lesson_of("meta").read_bytes()), sample_run.sittings[0]
    (cell,) = (cell for cell in notebook["cells"] if "def complete_sitting(" in "".join(cell["source"]))
    cell["source"] = "".join(cell["source"]) + (
        "\n\ndef complete_sitting(ws, sitting):\n"
        "    Record(ws, sitting).meta = Meta('1999-09-09')\n    return Outcome()"
    )
    (tmp_path / "mine.ipynb").write_text(json.dumps(notebook))
    run_notebook(tmp_path / "mine.ipynb", tmp_path / "out.ipynb", {"out": str(sample_copy), "session": sitting.id})
    assert "1999-09-09" in (sample_copy / f"meta/{sitting.id}.json").read_text(encoding="utf-8")
    assert set(build(sample_copy, jobs=0).redone) == {("meta", sitting.id)}
    assert differing(sample_copy, sample_run.root) == []


def test_another_python3_kernel_cannot_take_over(tmp_path, monkeypatch):
    (tmp_path / "kernels/python3").mkdir(parents=True)
    other = {"argv": ["no-such-python", "{connection_file}"], "display_name": "Other", "language": "python"}
    (tmp_path / "kernels/python3/kernel.json").write_text(json.dumps(other))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    run_notebook(lesson_of("tag").parents[1] / "core/errors.ipynb", tmp_path / "out.ipynb", {})
    assert json.loads((tmp_path / "out.ipynb").read_bytes())["metadata"]["papermill"]["exception"] is None


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a kernel listens on TCP ports")
def test_a_port_that_is_taken_while_the_kernel_starts_does_not_stop_it(tmp_path, monkeypatch):
    launch = local_provisioner.launch_kernel

    def after_another_program(command, **options):
        chosen = json.loads(Path(command[command.index("-f") + 1]).read_bytes())
        if chosen["transport"] == "tcp":
            other.bind(("127.0.0.1", chosen["shell_port"]))
        return launch(command, **options)

    monkeypatch.setattr(local_provisioner, "launch_kernel", after_another_program)
    with socket.socket() as other:
        run_notebook(lesson_of("tag").parents[1] / "core/errors.ipynb", tmp_path / "out.ipynb", {})
    assert json.loads((tmp_path / "out.ipynb").read_bytes())["metadata"]["papermill"]["exception"] is None
