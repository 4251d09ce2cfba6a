"""Time search on generated passages with random vectors, or compare the engines that it could have used.

python tools/benchmark_search.py scale FOLDER --passages 1000000   # builds FOLDER, then times questions
python tools/benchmark_search.py engines --passages 100000

`scale` embeds the questions with the real model, fetching it if need be. LanceDB is compared only if installed.
"""

import json
import resource
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import Any
from unittest.mock import patch

import click
import numpy as np
import psutil
import tantivy

import diaries_nb
from diaries_nb.finder.library import build_index
from diaries_nb.finder.models import Model, embed

RANDOM = np.random.default_rng(0)
SYLLABLES = [consonant + vowel for consonant, vowel in product("bcdfglmnprstv", "aeiou")]
WORDS = np.array(["".join(word) + "k" for word in product(SYLLABLES, repeat=3)][::2], object)
ZIPF = np.cumsum(1 / np.arange(1, len(WORDS) + 1))
STOP_WORDS = 50
PER_DOCUMENT = 200
passages_option = click.option("--passages", default=100_000, show_default=True)


def texts(count: int) -> list[str]:
    """Texts of 40 to 140 words, as frequent as Zipf's law has them: 720 characters on average, like a chunk."""
    words = WORDS[np.searchsorted(ZIPF, RANDOM.random((count, 140)) * ZIPF[-1])]
    return [" ".join(row[:length]) for row, length in zip(words, RANDOM.integers(40, 141, count), strict=True)]


def questions(count: int = 100) -> list[str]:
    """Two to eight words, as frequent as in the texts but for the stop words."""
    drawn = np.searchsorted(ZIPF, RANDOM.uniform(ZIPF[STOP_WORDS], ZIPF[-1], (count, 8)))
    return [" ".join(WORDS[row[: 2 + number % 7]]) for number, row in enumerate(drawn)]


@contextmanager
def timed(name: str) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    click.echo(f"{name:<28} {time.perf_counter() - wall:7.1f} s, CPU {time.process_time() - cpu:.1f} s")


def time_each(name: str, ask: Callable[[str], object], asked: Sequence[str]) -> None:
    """Warm up on a fifth of the questions, and time the others."""
    taken = []
    for question in asked:
        wall, cpu = time.perf_counter(), time.process_time()
        ask(question)
        taken.append((time.perf_counter() - wall, time.process_time() - cpu))
    (wall, cpu), (slow_wall, slow_cpu) = np.percentile(taken[len(asked) // 5 :], [50, 95], axis=0) * 1000
    click.echo(
        f"{name:<28} median {wall:.0f} ms (CPU {cpu:.0f}), 95th percentile {slow_wall:.0f} ms (CPU {slow_cpu:.0f})"
    )


def megabytes(folder: Path) -> int:
    return sum(path.stat().st_size for path in [folder, *folder.rglob("*")]) >> 20


@click.group(help=__doc__)
def main() -> None: ...


def write_notes(folder: Path, numbers: range) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for number in numbers:
        note = {"title": f"Ley {WORDS[1000 + number]}", "source": f"{number}.doc", "agency": f"Agency {number % 20}"}
        note["date"] = f"{2000 + number % 25}-{1 + number % 12:02}-{1 + number % 28:02}"
        chunks = (
            note | {"id": f"{number}-{at}", "position": at, "article_key": str(at + 1), "text": text}
            for at, text in enumerate(texts(PER_DOCUMENT))
        )
        (folder / f"{number}.jsonl").write_text("".join(json.dumps(chunk) + "\n" for chunk in chunks))


def random_vectors(model: Model, pieces: Sequence[str]) -> Any:
    return RANDOM.integers(-127, 128, (len(pieces), embed(model, [""]).shape[1]), np.int8)


@main.command()
@click.argument("folder", type=click.Path(path_type=Path))
@passages_option
def scale(folder: Path, passages: int) -> None:
    """Build an index as `diaries index` does, but for the vectors, and time it."""
    if folder.exists():
        raise click.UsageError(f"{folder} exists. Name a new folder, or time this one with `ask`.")
    notes = passages // PER_DOCUMENT
    write_notes(folder / "dof_chunks", range(notes))
    with timed("Words"):
        build_index(folder, "words")
    with patch("diaries_nb.finder.vectors.embed", random_vectors):
        with timed("Vectors, without the model"):
            build_index(folder, say=lambda _: None)
        write_notes(folder / "dof_chunks", range(notes, notes + 1))
        with timed("One more document"):
            build_index(folder)
    click.echo(", ".join(f"{path.name} {megabytes(path)} MB" for path in sorted((folder / "search_index").iterdir())))
    click.echo(f"Peak memory while indexing: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")
    subprocess.run([sys.executable, __file__, "ask", folder], check=True)


@main.command()
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
def ask(folder: Path) -> None:
    """Time the Python function on a folder that `scale` has built."""
    with timed("First question"):
        diaries_nb.search(questions(1)[0], folder)
    kinds: dict[str, Callable[[str], object]] = {
        "Words and meaning": lambda text: diaries_nb.search(text, folder),
        "With dates and an agency": lambda text: diaries_nb.search(text, folder, since="2010", agency="Agency 7"),
        "A phrase": lambda text: diaries_nb.search('"{} {}"'.format(*text.split()), folder),
        "A citation": lambda text: diaries_nb.search(
            f"artículo {len(text)} de la Ley {WORDS[1000 + len(text)]}", folder
        ),
    }
    for name, kind in kinds.items():
        time_each(name, kind, questions())
    memory = psutil.Process().memory_info()
    click.echo(f"Resident after all these: {memory.rss >> 20} MB, of which {memory.shared >> 20} are mapped files")


def with_fts5(folder: Path, corpus: list[str]) -> Callable[[str], object]:
    db = sqlite3.connect(folder / "words.sqlite")
    with db:
        db.execute("CREATE VIRTUAL TABLE words USING fts5(text)")
        db.executemany("INSERT INTO words VALUES (?)", zip(corpus))
    query = "SELECT text FROM words WHERE words MATCH ? ORDER BY rank LIMIT 100"
    return lambda text: db.execute(query, [" OR ".join(text.split())]).fetchall()


def with_tantivy(folder: Path, corpus: list[str]) -> Callable[[str], object]:
    index = tantivy.Index(tantivy.SchemaBuilder().add_text_field("text", stored=True).build(), str(folder))
    with index.writer(num_threads=1) as writer:
        for text in corpus:
            writer.add_document(tantivy.Document(text=text))
    index.reload()
    searcher = index.searcher()
    return lambda text: [searcher.doc(at) for _, at in searcher.search(index.parse_query(text), 100, False).hits]


def with_lancedb(folder: Path, corpus: list[str]) -> Callable[[str], object]:
    table = import_module("lancedb").connect(folder).create_table("words", [{"text": text} for text in corpus])
    table.create_fts_index("text", with_position=True, stem=False, remove_stop_words=False)
    return lambda text: table.search(text, query_type="fts").limit(100).to_arrow()


@main.command()
@passages_option
def engines(passages: int) -> None:
    """Index the same texts, with positions, in each engine, and fetch the best hundred by BM25."""
    corpus, asked = texts(passages), questions()
    for make in [with_fts5, with_tantivy, *[with_lancedb] * bool(find_spec("lancedb"))]:
        with tempfile.TemporaryDirectory() as folder:
            with timed(f"Indexing {make.__name__}"):
                search = make(Path(folder), corpus)
            time_each(f"{megabytes(Path(folder))} MB; a question", search, asked)


if __name__ == "__main__":
    main()
