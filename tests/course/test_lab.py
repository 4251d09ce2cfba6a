import json
import re

import pytest
from commands import contents, diaries

from diaries_nb.core.errors import UsageError
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.course.exercises import lessons
from diaries_nb.course.lab import copy_course
from diaries_nb.course.sample import make_sample
from diaries_nb.engine.kernel import run_notebook


def test_the_copy_has_no_solutions_or_keys_and_never_replaces_an_edit(tmp_path):
    assert diaries("lab", tmp_path, "--no-open").returncode == 0
    assert [path.name for path in (tmp_path / "assignment").rglob("*.*")] == ["assignment_0.pdf"]
    assert not [name for name, content in contents(tmp_path).items() if b'"solution"\n' in content]
    (tmp_path / "corpus/04_correct.ipynb").write_text("my edits")
    (tmp_path / "corpus/08_tag.ipynb").unlink()
    assert copy_course(tmp_path) == ["corpus/08_tag.ipynb"]
    assert (tmp_path / "corpus/04_correct.ipynb").read_text() == "my edits"


def test_a_students_lesson_runs_unanswered_on_their_own_variant(tmp_path, monkeypatch):
    copy_course(tmp_path, seed=7)
    monkeypatch.chdir(tmp_path / "corpus")
    run_notebook(tmp_path / "corpus/08_tag.ipynb", tmp_path / "out.ipynb", {})
    shown = json.dumps(json.loads((tmp_path / "out.ipynb").read_bytes()), ensure_ascii=False)
    assert any(turn.name.upper() in shown for turn in make_sample(7).key if turn.name)
    assert "Not answered yet" in shown
    assert f"The key has {sum(turn.date == '2024-03-12' for turn in make_sample(7).key)}." in shown
    with pytest.raises(UsageError, match="seed 7"):
        copy_course(tmp_path, seed=8)


def test_marking_finds_a_wrong_speaker_and_a_wrong_seed(tmp_path):
    copy_course(tmp_path, seed=7)
    out = build(tmp_path / "mine", [tmp_path / "data_samples/corpus/records"], country="bo", jobs=0).root
    assert diaries("mark", "--out", out, "--seed", 7).returncode == 0
    assert diaries("mark", "--out", out, "--seed", 8).returncode == 2
    table, chair = out / "delivery/BO_interventions.csv", make_sample(7).key[0].name.upper()
    table.write_bytes(table.read_bytes().replace(f",{chair},".encode(), b",SOMEBODY ELSE,", 1))
    shown = diaries("mark", "--out", out, "--seed", 7)
    assert (shown.returncode, ", 1 wrong" in shown.stdout) == (1, True)


def test_the_copy_holds_only_the_lessons_and_their_data_and_has_no_dead_link(tmp_path):
    copy_course(tmp_path)
    notebooks = list(tmp_path.rglob("*.ipynb"))
    pages = {"index.ipynb", "assignment.ipynb", "glossary.ipynb"}
    assert sorted(path.name for path in notebooks) == sorted([*pages, *(path.name for path in lessons())])
    assert not list(tmp_path.rglob("*.py"))
    links = [
        path.parent / link
        for path in notebooks
        for cell in json.loads(path.read_bytes())["cells"]
        if cell["cell_type"] == "markdown"
        for link in re.findall(r"\]\((?![a-z]+:|#)([^)#]+)", "".join(cell["source"]))
    ]
    assert len(links) > len(notebooks)
    assert [link for link in links if not link.exists()] == []
