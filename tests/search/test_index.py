"""Building the index: what it holds, what it redoes, and where its vectors come from."""

import json
import math
import shutil
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from commands import diaries
from safetensors.numpy import load_file

from diaries_nb import search
from diaries_nb.core.errors import Halt, UsageError
from diaries_nb.core.settings import read_settings
from diaries_nb.finder.browse import Site
from diaries_nb.finder.index import Index, Settings
from diaries_nb.finder.library import build_index
from diaries_nb.finder.models import fetched
from diaries_nb.finder.network import Network


def build(root, *arguments, **options):
    said = []
    assert not build_index(root, *arguments, say=said.append, **options)
    return " ".join(said)


@pytest.fixture
def offline(monkeypatch):
    def refuse(*_):
        pytest.fail("the network was used")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)


def test_only_what_changed_is_redone_and_the_model_is_remembered(laws, model, add_note, offline):
    assert "22 pieces embedded" in build(laws, model=str(model))
    assert "0 new or changed. Meaning: up to date, 0 pieces" in build(laws)
    water = laws / "dof_chunks/LAP.jsonl"
    water.write_bytes(water.read_bytes().replace(b"manguera", b"cubeta"))
    (laws / "dof_chunks/LPAC.jsonl").unlink()
    add_note("new", "Una correa nueva.")
    said = build(laws)
    assert "17 passages of 3 documents, 2 new or changed" in said
    assert "2 pieces embedded" in said
    assert search('"manguera"', laws) == []
    assert search("cubeta", laws)[0]["id"] == "LAP-6"
    assert search("leash", laws)[0]["id"] == "new"
    assert "LPAC" not in {hit["document"] for hit in search("dogs", laws, top=50)}


def test_a_withdrawn_note_is_not_shown_even_before_the_next_index(laws):
    build(laws, "words")
    (laws / "dof_chunks/LPAC.jsonl").unlink()
    done = diaries("search", "multa", "--out", laws, "--json")
    assert {hit["document"] for hit in json.loads(done.stdout)["hits"]} == {"LMF"}
    assert "were left out" in done.stderr
    assert Site(laws, lambda _: {}, False).answer("/read", {"doc": "LPAC"})[0] == 404


def test_nor_is_an_excluded_sitting(corpus, tmp_path):
    root = shutil.copytree(corpus, tmp_path / "corpus")
    first, *others = sorted({hit["document"] for hit in search("presidente", root, top=500)})
    (root / "config.yaml").write_text(f"exclude:\n  - {{session: {first}, reason: withdrawn}}\n")
    assert diaries("build", "--out", root, "--jobs", "1").returncode == 0
    shown = {hit["document"] for hit in search("presidente", root, top=500)}
    assert shown
    assert shown <= set(others)
    build(root, "words")
    assert sorted(Index(root).values("document")) == others


def test_words_only_needs_no_model_and_keeps_the_cache(laws, model, offline):
    build(laws, model=str(model))
    build(laws, "words")
    assert search("leash", laws) == []
    assert " 0 pieces embedded" in build(laws, model=str(model))


def test_the_index_holds_only_masked_text(laws, add_note):
    text = "Juan Paz, con CURP PAZJ800101HDFRRN09, vende miel.\n\n*Párrafo reformado*\n\nY cera."
    add_note("notice", text, title="Aviso a CURP PAZJ800101HDFRRN09", notes=[[text.index("*"), text.rindex("*") + 1]])
    build(laws, "words")
    assert search("PAZJ800101HDFRRN09", laws) == search("reformado", laws) == []
    assert "800101" not in json.dumps(search('"miel y cera"', laws)[0])


@pytest.mark.parametrize(
    ("step", "call"), [("index._entry", 12), ("vectors.embed", 2), ("vectors._rows", 2), ("vectors.atomic", 1)]
)
def test_a_killed_run_is_finished_by_the_next(laws, indexed, model, step, call):
    (laws / "settings.ini").write_text("[search]\npassages_per_save = 5\npieces_per_task = 3\n")
    module, name = step.split(".")
    program = f"""
import itertools, os, pathlib, sys
from diaries_nb.finder import library, {module} as module
real, calls = module.{name}, itertools.count(1)
module.{name} = lambda *given: os._exit(9) if next(calls) == {call} else real(*given)
library.build_index(pathlib.Path(sys.argv[1]), model=sys.argv[2])
"""
    assert subprocess.run([sys.executable, "-c", program, laws, model], capture_output=True).returncode == 9
    assert search("medidor", laws)[0]["id"] == "LAP-1"
    assert "3 new or changed" not in build(laws, model=str(model), jobs=2)
    for question in ("dogs", "multa del puesto"):
        assert search(question, laws) == search(question, indexed)


def test_a_damaged_note_halts_alone(laws):
    (laws / "dof_chunks/LAP.jsonl").write_text("{broken")
    done = diaries("index", "--words-only", "--out", laws)
    assert (done.returncode, "LAP.jsonl is damaged" in done.stderr) == (1, True)
    assert set(Index(laws).values("document")) == {"LMF", "LPAC"}


@pytest.mark.parametrize("name", ["words/meta.json", "pieces.arrow"])
def test_a_damaged_index_is_made_again(laws, model, name):
    build(laws, model=str(model))
    (laws / "search_index" / name).write_text("broken")
    assert " 0 pieces embedded" in build(laws, model=str(model))
    assert search("meter", laws)[0]["id"] == "LAP-1"


def test_a_folder_that_is_no_model_is_refused(laws, tmp_path):
    with pytest.raises(UsageError, match=r"must hold a model's config\.json"):
        build(laws, model=str(tmp_path))


def test_the_shortlist_keeps_the_nearest_piece(indexed, tmp_path):
    root = shutil.copytree(indexed, tmp_path / "laws")
    (root / "settings.ini").write_text("[search]\nshortlist = 3\ncandidates = 3\n")
    assert search("rabies", root, top=1)[0]["id"] == "LPAC-3"
    assert search("fine", root, top=1, source="LMF")[0]["id"] == "LMF-5"


def test_dask_workers_give_the_same_vectors(laws, indexed, model):
    distributed = pytest.importorskip("distributed")
    options = {"n_workers": 1, "processes": False, "host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with distributed.LocalCluster(**options) as cluster:
        assert "22 pieces embedded" in build(laws, model=str(model), scheduler=cluster.scheduler_address)
    assert search("dogs", laws) == search("dogs", indexed)


def test_the_network_computes_what_bert_does(model):
    weights, layer = load_file(model / "model.safetensors"), "encoder.layer.0"

    def dense(x, name):
        return x @ weights[f"{layer}.{name}.weight"].T + weights[f"{layer}.{name}.bias"]

    def norm(x, name):
        x = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1.0)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    tokens, places, kinds = (
        weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
    )
    x = norm(tokens[[1, 3, 5, 7, 2]] + places[:5] + kinds[0], "embeddings")
    q, k, v = (
        dense(x, f"attention.self.{part}").reshape(5, 2, 32).swapaxes(0, 1) for part in ("query", "key", "value")
    )
    attention = np.exp(q @ k.swapaxes(1, 2) / math.sqrt(32))
    seen = (attention / attention.sum(-1, keepdims=True) @ v).swapaxes(0, 1).reshape(5, 64)
    x = norm(dense(seen, "attention.output.dense") + x, f"{layer}.attention.output")
    wide = dense(x, "intermediate.dense")
    x = norm(dense(wide * (1 + np.vectorize(math.erf)(wide / math.sqrt(2))) / 2, "output.dense") + x, f"{layer}.output")
    assert np.abs(Network(model).read("Perros correa multa") - x).max() < 0.03


def test_the_default_model_understands_a_question_without_the_network(laws, offline):
    if not fetched(read_settings(Settings, "search").model):
        pytest.skip("the default model has not been fetched")
    build(laws)
    assert search("Is there a discount for the elderly?", laws)[0]["id"] == "LAP-5"


@pytest.fixture
def gemini(laws, monkeypatch):
    """A stand-in on this machine. It lists the texts that it gets, and refuses any after the first `quota`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            requests = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["requests"]
            texts = [request["content"]["parts"][0]["text"] for request in requests]
            refused = len(server.texts) >= server.quota
            server.texts += [] if refused else texts
            vectors = [{"values": [float("correa" in text or "leash" in text), 0.1]} for text in texts]
            self.send_response(429 if refused else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"error": {"code": 429}} if refused else {"embeddings": vectors}).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.texts, server.quota = [], math.inf
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        settings = (
            f"base_url = http://127.0.0.1:{server.server_port}/\ndimensions = 2\npieces_per_request = 10\nattempts = 1"
        )
        (laws / "settings.ini").write_text(f"[search.gemini]\n{settings}\n")
        monkeypatch.delenv("GOOGLE_API_KEY", raising=False)
        monkeypatch.setenv("GEMINI_API_KEY", "invented-key")
        yield server
        server.shutdown()


def test_gemini_is_paid_once_for_a_text_and_gets_a_question_only_if_asked(laws, gemini):
    gemini.quota = 10
    with pytest.raises(Halt, match="429"):
        build(laws, "gemini")
    gemini.quota = math.inf
    assert "12 pieces embedded" in build(laws, "gemini")
    assert search("leash", laws) == []
    assert len(gemini.texts) == len(set(gemini.texts)) == 22
    assert search("leash", laws, gemini=True)[0]["id"] == "LPAC-1"
    assert not [path for path in laws.rglob("*.*") if path.is_file() and b"invented-key" in path.read_bytes()]


def test_gemini_needs_a_key(laws, gemini, monkeypatch):
    monkeypatch.delenv("GEMINI_API_KEY")
    with pytest.raises(UsageError, match="GEMINI_API_KEY"):
        build(laws, "gemini")
