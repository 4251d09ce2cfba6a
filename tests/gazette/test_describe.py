"""Describing pictures with the real google-genai SDK, against a loopback server."""

import io
import json
import os
import random
import re
import shutil
import subprocess
import threading
import time
from types import SimpleNamespace

import PIL.Image
import pytest
from commands import DIARIES, contents
from markdown_it import MarkdownIt

from diaries_nb.core.errors import UsageError
from diaries_nb.core.files import write_file
from diaries_nb.gazette.sample.builder import cell, document, grid, image
from diaries_nb.gazette.sample.builder import paragraph as p

KEY = "not-a-real-key-123"
GOOD = {"kind": "table", "alt": "Horario de ferias", "transcription": "", "table": [["Día", "Hora"], ["Lunes", "8"]]}
render = MarkdownIt("commonmark").enable("table").render


def said(text, finish="STOP"):
    candidate = {"content": {"role": "model", "parts": [{"text": text}]}, "finishReason": finish}
    usage = {"promptTokenCount": 1000, "candidatesTokenCount": 200, "thoughtsTokenCount": 50}
    return 200, json.dumps({"candidates": [candidate], "usageMetadata": usage}).encode()


def refusal(code, message):
    return code, json.dumps({"error": {"code": code, "message": message, "status": "X"}}).encode()


def png(colour):
    stream = io.BytesIO()
    PIL.Image.new("RGB", (20, 20), colour).save(stream, "PNG")
    return stream.getvalue()


@pytest.fixture
def gemini(serve, gazette, tmp_path, out, monkeypatch):
    """Two converted notes that share a picture, and a server. `gemini.script` lists replies to give first."""
    server = serve(lambda request: request.server.script.pop(0) if request.server.script else said(json.dumps(GOOD)))
    server.script = []
    settings = f"base_url = {server.url}\nrequests_per_minute = 60000\nbackoff_seconds = 0\nconcurrency = 1\n"
    write_file(out / "settings.ini", f"[gazette.gemini]\n{settings}")
    monkeypatch.delenv("GOOGLE_API_KEY", raising=False)
    monkeypatch.setenv("GEMINI_API_KEY", KEY)
    pictures = {"crest.png": png("red"), "own.png": png("blue")}
    crest, own = p("I. Antes ", then=image("crest.png")), grid([["a", "b"], [cell(p("", then=image("own.png"))), "c"]])
    write_file(tmp_path / "in" / "a.docx", document(crest, p("II. Después"), own, pictures=pictures))
    write_file(tmp_path / "in" / "b.docx", document(crest, pictures={"crest.png": png("red")}))
    gazette("convert", tmp_path / "in", "--jobs", 1)
    return server


def page(out, name="a"):
    return (out / "dof_md" / f"{name}.md").read_text(encoding="utf-8")


def test_each_picture_is_paid_for_once_and_its_description_survives(gazette, gemini, out, monkeypatch):
    result = gazette("describe", "--with", "gemini")
    assert (result.exit_code, len(gemini.seen)) == (0, 2)
    assert "2,000 tokens in and 500 out: USD 0.0019" in result.stdout
    assert {(request.path.rpartition("/")[2], request.headers["x-goog-api-key"]) for request in gemini.seen} == {
        ("gemini-3.5-flash-lite:generateContent", KEY)
    }
    bodies = [json.loads(request.body) for request in gemini.seen]
    assert any(
        re.search(r"anterior: .*Antes\n.*posterior: .*Después", b["contents"][0]["parts"][1]["text"]) for b in bodies
    )
    assert set(bodies[0]["generationConfig"]["responseJsonSchema"]["properties"]) == set(GOOD)
    described = page(out)
    assert 'alt="Descripción generada: Horario de ferias"' in render(page(out, "b"))
    assert render(described).count("<td>Lunes</td>") == 2 and render(described).count("<ul>") == 1

    shutil.rmtree(out / "dof_md")
    gazette("convert", "--jobs", 1)
    assert page(out) == described
    gazette("describe", "--with", "gemini")
    monkeypatch.setattr("diaries_nb.gazette.vision.engines.recognise", lambda *_: "")
    gazette("describe")
    assert (page(out), len(gemini.seen)) == (described, 2)
    assert not [name for name, content in contents(out).items() if KEY.encode() in content]


def test_a_dry_run_and_the_default_engine_send_nothing_and_need_no_key(gazette, gemini, out, monkeypatch):
    monkeypatch.delenv("GEMINI_API_KEY")
    before = contents(out)
    assert re.search(r"2 pictures, about .* USD 0\.00\d\d", gazette("describe", "--with", "gemini", "--dry-run").stdout)
    assert contents(out) == before
    gazette("describe")
    with pytest.raises(UsageError, match="GEMINI_API_KEY"):
        gazette("describe", "--with", "gemini")
    assert gemini.seen == []


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ((200, b'{"promptFeedback": {"blockReason": "SAFETY"}}'), "blocked (SAFETY)"),
        ((200, b'{"candidates": []}'), "empty"),
        (said('{"kind": "ta', "MAX_TOKENS"), "MAX_TOKENS"),
        (said('{"kind": "poem", "alt": "x"}'), "shape"),
        (refusal(400, f"bad image, {KEY}"), "HTTP 400"),
    ],
    ids=["blocked", "empty", "cut short", "wrong shape", "refused"],
)
def test_a_useless_reply_is_reported_and_only_that_picture_is_asked_again(gazette, gemini, rows, reply, cause):
    gemini.script = [reply]
    result = gazette("describe", "--with", "gemini")
    assert result.exit_code == 1 and cause in rows("dof_problems.csv")[0][3]
    assert KEY not in result.output + str(rows("dof_problems.csv"))
    assert (gazette("describe", "--with", "gemini").exit_code, len(gemini.seen), rows("dof_problems.csv")) == (0, 3, [])


def test_a_busy_server_is_asked_again_and_a_redirect_is_not_followed(gazette, gemini, serve):
    elsewhere = serve(lambda request: said(json.dumps(GOOD)))
    gemini.script = [refusal(429, "slow down"), refusal(503, "busy"), said(json.dumps(GOOD))]
    gemini.script.append((307, b"", {"Location": elsewhere.url}))
    assert "1 new picture" in gazette("describe", "--with", "gemini").stdout
    assert (len(gemini.seen), elsewhere.seen) == (4, [])


def test_a_run_that_is_cut_short_keeps_what_was_paid_for(gazette, gemini):
    gemini.script = [said(json.dumps(GOOD)), refusal(403, "denied")]
    with pytest.raises(UsageError, match="403"):
        gazette("describe", "--with", "gemini")
    assert (gazette("describe", "--with", "gemini").exit_code, len(gemini.seen)) == (0, 3)


def test_pictures_are_asked_about_at_the_same_time(gazette, gemini, serve, out):
    both = threading.Barrier(2, timeout=30)
    server = serve(lambda request: (both.wait(), said(json.dumps(GOOD)))[1])
    write_file(out / "settings.ini", f"[gazette.gemini]\nbase_url = {server.url}\nrequests_per_minute = 6000\n")
    assert (gazette("describe", "--with", "gemini").exit_code, len(server.seen)) == (0, 2)


def test_generated_text_cannot_change_the_pages_structure(gazette, gemini, out):
    def tags():
        return re.findall(r"<(\w+)", render(page(out)))

    gazette("describe", "--with", "gemini")
    harmless = tags()
    shutil.rmtree(out / "dof_descriptions")
    text = "x](a) |\n\n# T\n<!-- /generated --> <script> ![a](http://example.invalid/a.png) `\\"
    gemini.script = [said(json.dumps({**GOOD, "alt": text, "transcription": text, "table": [[text, "b"], ["c"]]}))] * 2
    gazette("describe", "--with", "gemini")
    described = page(out)
    assert tags() == harmless and "script" in described
    gazette("describe", "--with", "gemini")
    assert page(out) == described


def google_error(code, status, *details):
    return code, json.dumps({"error": {"code": code, "message": "no", "status": status, "details": details}}).encode()


@pytest.mark.parametrize(
    "reply",
    [
        google_error(429, "RESOURCE_EXHAUSTED", {"violations": [{"quotaId": "RequestsPerDayPerProjectPerModel"}]}),
        google_error(400, "FAILED_PRECONDITION"),
        google_error(429, "RESOURCE_EXHAUSTED", {"retryDelay": "7200s"}),
    ],
    ids=["daily quota", "precondition", "a wait of hours"],
)
def test_what_no_retry_can_mend_stops_the_run_at_once(gazette, gemini, reply):
    gemini.script = [reply] * 9
    with pytest.raises(UsageError):
        gazette("describe", "--with", "gemini")
    assert len(gemini.seen) == 1


@pytest.mark.parametrize(
    "reply",
    [google_error(429, "RESOURCE_EXHAUSTED", {"retryDelay": "37.5s"}), (*refusal(503, "busy"), {"Retry-After": "38"})],
    ids=["retryDelay", "Retry-After"],
)
def test_the_wait_that_the_server_asks_for_is_kept(gazette, gemini, monkeypatch, reply):
    clock = [0.0]

    class Skipping(threading.Event):
        def wait(self, seconds):
            clock[0] += seconds

    monkeypatch.setattr("diaries_nb.gazette.pacing.time", SimpleNamespace(monotonic=lambda: clock[0]))
    monkeypatch.setattr("diaries_nb.gazette.pacing.threading", SimpleNamespace(Event=Skipping, Lock=threading.Lock))
    gemini.script = [reply]
    assert gazette("describe", "--with", "gemini").exit_code == 0
    assert 37.5 <= clock[0] < 39


def test_a_recitation_block_is_paid_for_once(gazette, gemini, rows, out):
    gemini.script = [said("", "RECITATION")]
    assert gazette("describe", "--with", "gemini").exit_code == 1
    assert (gazette("describe", "--with", "gemini").exit_code, len(gemini.seen)) == (0, 2)
    assert "RECITATION" in rows("dof_problems.csv")[0][3]
    write_file(out / "settings.ini", (out / "settings.ini").read_bytes() + b"model = another\n")
    gazette("describe", "--with", "gemini")
    assert (len(gemini.seen), rows("dof_problems.csv")) == (4, [])


def test_the_schema_has_only_keys_that_the_sdk_lists(gazette, gemini):
    gazette("describe", "--with", "gemini")
    schema = json.loads(gemini.seen[0].body)["generationConfig"]["responseJsonSchema"]
    keys = set(re.findall(r'"([$\w]+)":', json.dumps(schema))) - set(GOOD)
    assert keys <= {"type", "title", "description", "enum", "items", "properties", "required"}


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize("seed", range(3))
def test_a_killed_run_loses_no_description_that_it_had_saved(seed, gazette, gemini, out, tmp_path):
    whole, rng = shutil.copytree(out, tmp_path / "whole"), random.Random(seed)
    command, moment = [*DIARIES, "gazette", "describe", "--with", "gemini", "--out"], rng.randint(1, 2)
    with subprocess.Popen([*command, out], start_new_session=True) as process:
        while process.poll() is None and len(gemini.seen) < moment:
            time.sleep(0.001)
        time.sleep(rng.random() / 100)
        if process.poll() is None:
            os.killpg(process.pid, 9)
    assert gazette("describe", "--with", "gemini").exit_code == 0
    assert len(gemini.seen) <= 3  # only the request in flight is paid for twice
    subprocess.run([*command, whole], check=True)
    assert contents(out / "dof_md") == contents(whole / "dof_md") and "Horario" in page(out, "b")
