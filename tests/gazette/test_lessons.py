"""The lessons as a batch, with plain papermill, and the demo."""

import json
import shutil

import pytest
from commands import contents, live_links

from diaries_nb.core.errors import UsageError
from diaries_nb.core.files import shipped, write_file
from diaries_nb.engine.kernel import run_notebook
from diaries_nb.gazette.demo import run_demo
from diaries_nb.gazette.pipeline import batch
from diaries_nb.gazette.pipeline.lesson import open_download, open_lesson
from diaries_nb.gazette.sample.builder import document, paragraph
from diaries_nb.gazette.sample.server import sample_reply

EDITION = "dof_word/2026/03/02032026/MAT"


def results(out):
    return {name: content for name, content in contents(out).items() if name.startswith("dof_")}


def test_the_batch_gives_the_commands_bytes_and_a_rerun_resumes(gazette, serve, out):
    def answer(request):  # the corrupt note is mended, so that nothing is left to retry
        return sample_reply(shipped("data_samples") / "gazette", request.path.replace("9000007", "9000006"), True)[:2]

    settings = f"[gazette.download]\nbase_url = {serve(answer).url}/dof/sidof\npause_seconds = 0\n"
    write_file(out / "settings.ini", settings)
    code = gazette("run", "02/03/2026").exit_code
    by_command = results(out.rename(out.with_name("by command")))
    write_file(out / "settings.ini", settings)
    assert gazette("notebooks", "02/03/2026").exit_code == code
    assert results(out) == by_command and any(name.endswith(".jsonl") for name in by_command)
    links = live_links(out / "runs")
    assert len(links["index.html"]) == 2 and sum(to.endswith(".ipynb") for own in links.values() for to in own) == 5
    kept = contents(out / "runs")
    gazette("notebooks")
    assert contents(out / "runs") == kept


def test_a_failing_edition_keeps_its_notebook_and_the_others_go_on(gazette, out, monkeypatch):
    monkeypatch.setattr(batch, "LESSONS", {"docx": "02_docx"})
    write_file(out / EDITION / "a.doc", b"")
    write_file(out / EDITION.replace("MAT", "VES") / "a.doc", document(paragraph("Texto")))
    result = gazette("notebooks")
    assert result.exit_code == 1 and "2026-03-02_MAT" in result.stderr and "VES" not in result.stderr
    assert "it is empty" in (out / "runs" / "2026-03-02_MAT" / "02_docx.ipynb").read_text(encoding="utf-8")
    assert (out / "dof_docx" / "2026/03/02032026/VES/a.docx").is_file()


def test_what_an_edited_lesson_writes_is_never_a_commands_result(gazette, out, tmp_path):
    write_file(out / EDITION / "a.doc", document(paragraph("Texto oficial")))
    lesson = (shipped("nbs") / "gazette" / "03_markdown.ipynb").read_text(encoding="utf-8")
    edited = lesson.replace("seconds, filters)", "seconds, filters) + 'EDITADO'")
    write_file(tmp_path / "mine.ipynb", edited)
    run_notebook(tmp_path / "mine.ipynb", tmp_path / "ran.ipynb", {"out": str(out), "edition": "2026-03-02_MAT"})
    assert b"EDITADO" in next(out.glob("dof_lessons/dof_md/**/a.md")).read_bytes()
    gazette("convert", out)
    gazette("chunks")
    [chunks] = out.glob("dof_chunks/**/*.jsonl")
    assert json.loads(chunks.read_bytes())["text"] == "Texto oficial"


def test_wrong_parameters_never_run_the_sample(out):
    write_file(out / EDITION / "a.doc", b"")
    for wrong in (
        lambda: open_lesson("docx", str(out), "2026-03-02_VES"),
        lambda: open_lesson("docx", str(out / "missing"), ""),
        lambda: open_lesson("docx", "", "2020-01-02_MAT"),
        lambda: open_download("", "02/03/2026", "all"),
        lambda: open_download("", "", "morning"),
    ):
        with pytest.raises(UsageError):
            wrong()


def test_the_demo_works_with_neither_libreoffice_nor_tesseract(out, monkeypatch, capsys):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    run_demo(out, 1)
    assert (len(list(out.rglob("*.md"))), len(list(out.rglob("*.jsonl")))) == (4, 4)
    assert "expected" in capsys.readouterr().out
