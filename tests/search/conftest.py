"""The invented laws, and a tiny model that needs no download."""

import json
import shutil

import numpy as np
import pytest
from safetensors.numpy import save_file

from diaries_nb.core.files import shipped
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.finder.library import build_index

SIZE = 64
MEANINGS = [("perros", "dogs"), ("correa", "leash"), ("multa", "fine"), ("medidor", "meter"), ("rabia", "rabies")]


def tokenizer(vocabulary):
    model = {"type": "WordPiece", "vocab": vocabulary, "unk_token": "[UNK]"}
    model |= {"continuing_subword_prefix": "##", "max_input_chars_per_word": 100}
    parts = {"normalizer": {"type": "Lowercase"}, "pre_tokenizer": {"type": "Whitespace"}, "model": model}
    ends = {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]}
    return {"version": "1.0", "added_tokens": [], "post_processor": ends, "decoder": None, **parts}


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    """A BERT of one random layer, for which a few Spanish words mean the same as their English ones."""
    folder, random = tmp_path_factory.mktemp("model"), np.random.default_rng(0)
    words = ["[UNK]", "[CLS]", "[SEP]", *(word for pair in MEANINGS for word in pair)]
    tokens = np.vstack([np.zeros((3, SIZE)), random.normal(size=(len(MEANINGS), SIZE)).repeat(2, axis=0)])
    weights = {"embeddings.word_embeddings.weight": tokens}
    for name, rows in {"position": 128, "token_type": 2}.items():
        weights[f"embeddings.{name}_embeddings.weight"] = random.normal(0, 0.001, (rows, SIZE))
    layer, attention = "encoder.layer.0", [f"attention.self.{part}" for part in ("query", "key", "value")]
    for name in (*attention, "attention.output.dense", "intermediate.dense", "output.dense"):
        weights[f"{layer}.{name}.weight"] = random.normal(0, 0.1, (SIZE, SIZE))
        weights[f"{layer}.{name}.bias"] = random.normal(0, 0.001, SIZE)
    for name in ("embeddings", f"{layer}.attention.output", f"{layer}.output"):
        weights[f"{name}.LayerNorm.weight"] = random.normal(1, 0.1, SIZE)
        weights[f"{name}.LayerNorm.bias"] = random.normal(0, 0.001, SIZE)
    save_file({name: tensor.astype(np.float32) for name, tensor in weights.items()}, folder / "model.safetensors")
    config = {"model_type": "bert", "hidden_act": "gelu", "hidden_size": SIZE, "layer_norm_eps": 1.0}
    (folder / "config.json").write_text(json.dumps(config | {"num_hidden_layers": 1, "num_attention_heads": 2}))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer({word: at for at, word in enumerate(words)})))
    return folder


@pytest.fixture
def laws(tmp_path):
    """The three invented laws, not yet indexed."""
    return shutil.copytree(shipped("data_samples") / "search", tmp_path / "laws")


@pytest.fixture(scope="session")
def indexed(tmp_path_factory, model):
    """The same, indexed by words and meaning. Only to be read."""
    root = shutil.copytree(shipped("data_samples") / "search", tmp_path_factory.mktemp("indexed") / "laws")
    build_index(root, model=str(model))
    return root


@pytest.fixture(scope="session")
def corpus(tmp_path_factory, sample_records):
    """The sample corpus with its roster, indexed by words. Only to be read."""
    root = tmp_path_factory.mktemp("indexed") / "corpus"
    build(root, [sample_records], country="bo", roster=sample_records.parent / "roster.csv", jobs=0)
    build_index(root, "words")
    return root


@pytest.fixture
def add_note(laws):
    """A function that adds a note of one chunk to the laws."""

    def add(name, text, **fields):
        chunk = {"id": name, "position": 0, "source": f"{name}.doc", "text": text, **fields}
        (laws / "dof_chunks" / f"{name}.jsonl").write_text(json.dumps(chunk) + "\n")

    return add
