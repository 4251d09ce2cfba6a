"""Fit weights/labels.yaml and weights/marks.yaml, on invented chambers and on the real sets where they are present.

    python tools/fit_marks.py WORK [--write] [--folds N]

The sets are read under WORK. --write stores the weights that were fitted on everything. --folds deals the sets into N
groups, and leaves in WORK/SET/weights/ the weights fitted without that set's group. Every record is used twice, with
its language's pack and with none. Only numbers are stored.
"""

import csv
import gc
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
import numpy as np
import yaml
from fitting import Example, fit, write_weights
from rapidfuzz.distance import LCSseq, Prefix
from rapidfuzz.fuzz import ratio
from rapidfuzz.process import cdist

from diaries_nb.core.decision import Features, Weights, read_weights
from diaries_nb.core.files import shipped
from diaries_nb.corpus.bootstrap import first_look, learn_file, surroundings, take_census
from diaries_nb.corpus.marks.labels import STRONG, Labels
from diaries_nb.corpus.marks.places import Places
from diaries_nb.corpus.marks.words import BRACKETS
from diaries_nb.corpus.model.labels import Label, MarkSettings
from diaries_nb.corpus.model.paragraphs import Paragraph
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.record import Record
from diaries_nb.corpus.tag import reader_for, second_look
from diaries_nb.language.text import folded_words

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))
PRIORS, PULL = yaml.safe_load((ROOT / "tools" / "priors_marks.yaml").read_bytes()), 15
Place = tuple[int, int]


@dataclass
class Keyed:
    """A record, its key as marks and opening words, and how much each of its labels counts."""

    set: str
    language: str
    paragraphs: list[Paragraph]
    key: list[tuple[str, str]]
    weight: float = 1

    def record(self, weights: Weights) -> Record:
        record = Record.of(self.paragraphs, self.language)
        record.weights = lambda name: weights  # type: ignore[method-assign]
        return record


def invented(rounds: int) -> Iterator[Keyed]:
    from chambers import STYLES, Sitting  # type: ignore[import-not-found]

    for seed in range(rounds * len(STYLES)):
        made = Sitting(STYLES[seed % len(STYLES)], random.Random(seed), untidy=True)
        yield Keyed("invented", made.style.language, made.paragraphs(), [(t.mark, t.opening) for t in made.key])


def real(folder: Path, work: Path) -> Iterator[Keyed]:
    """The records of a set. A large set counts for no more than a few hundred turns would."""
    run, keys = build(work / folder.name, [folder / "records"], country=folder.name[:2], until="correct"), {}
    csv.field_size_limit(sys.maxsize)
    for path in folder.glob("keys/*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            keys[path.stem] = [(row["mark"], row["opening"]) for row in csv.DictReader(file)]
    for sitting in run.sittings:
        paragraphs, key = Record(run.workspace(), sitting).paragraphs, keys[Path(sitting.source.name).stem]
        yield Keyed(folder.name, sitting.language, paragraphs, key, min(3, 1000 / sum(map(len, keys.values()))))


def letters(text: str, most: int) -> str:
    return "".join(folded_words(text[: 3 * most]))[:most]


def true_labels(keyed: Keyed, labels: Sequence[Label], places: Places) -> list[Label]:
    """The labels that are the key's marks: the pairing, in order, under which marks and opening words agree best."""
    if not labels:
        return []
    marks = [letters(mark, 300).lstrip("0123456789") for mark, _ in keyed.key], [letters(x.raw, 300) for x in labels]
    wanted = [letters(BRACKETS.sub("", opening), 20) for _, opening in keyed.key]
    following = [letters(BRACKETS.sub("", places.speech(label)[:300]), 20) for label in labels]
    shorter = np.minimum.outer([*map(len, wanted)], [*map(len, following)]).clip(2)
    openings = np.maximum(
        cdist(wanted, following, scorer=ratio), 90 * cdist(wanted, following, scorer=Prefix.similarity) / shorter
    )
    held = (
        100 * cdist(*marks, scorer=LCSseq.similarity) / np.array([[len(mark) or 1] for mark in marks[0]])
    )  # keys abridge
    alike = openings + held + cdist(*marks, scorer=ratio) * 0.6 - 160
    alike += np.array(
        [
            (x.ending != "nothing")
            + (x.ending in STRONG)
            - x.end / 1e4
            - 20 * (x.start > 0)
            - x.last_paragraph
            + x.paragraph
            for x in labels
        ]
    )
    totals = np.zeros((len(keyed.key) + 1, len(labels) + 1))
    for row, gains in enumerate(alike):
        totals[row + 1, 1:] = np.maximum.accumulate(np.maximum(totals[row, 1:], totals[row, :-1] + gains))
    found, row, column = [], len(keyed.key), len(labels)
    while row and column:
        if totals[row, column] == totals[row, column - 1]:
            column -= 1
        elif totals[row, column] == totals[row - 1, column]:
            row -= 1
        else:
            row, column = row - 1, column - 1
            found.append(labels[column])
    return found[::-1]


def examples(seen: Iterable[tuple[Label, Features]], truth: Sequence[Label], weight: float) -> Iterator[Example]:
    """One choice for each place: which of its labels is a mark, if any."""
    ends = {(label.paragraph, label.start): (label.last_paragraph, label.end) for label in truth}
    by_place: dict[Place, dict[Place | None, Features]] = defaultdict(lambda: {None: {}})
    for label, features in seen:
        by_place[label.paragraph, label.start][label.last_paragraph, label.end] = features
    for place, options in by_place.items():
        inside = place[1] and place < ends.get((place[0], 0), place)
        if ends.get(place) in options and not inside:
            yield Example(list(options.values()), list(options).index(ends.get(place)), weight)


def first_examples(keyed: Keyed) -> tuple[list[Example], list[Label]]:
    """The examples for the first look, and the true labels."""
    record = keyed.record(read_weights("labels"))
    labels, census = take_census([record])
    places = Places(record, record.settings(MarkSettings, "marks"))
    found, marks = [label for label, _ in labels], {mark for mark, _ in keyed.key}
    usual = Counter(label.terminator for label in found if label.raw in marks).most_common(1)
    found += Labels(record.paragraphs, record.pack, places.settings).buried(dict(usual))
    found.sort(key=lambda label: (label.paragraph, label.start))
    truth = true_labels(keyed, found, places)
    seen = (
        (label, {**first_look(label, places, census), **surroundings(label, places, census.vocabulary)})
        for label in found
        if not label.start
    )
    return list(examples(seen, truth, keyed.weight)), truth


def second_examples(keyed: Keyed, truth: Sequence[Label], weights: Weights) -> Iterator[Example]:
    record = keyed.record(weights)
    learn_file([record])
    return examples(second_look(record, reader_for(record)), truth, keyed.weight)


def fit_both(firsts: Sequence[tuple[Keyed, list[Example], list[Label]]]) -> dict[str, Weights]:
    """The weights of the first look, and then those of the second, which builds on it."""
    labels = fit([example for _, own, _ in firsts for example in own], PRIORS["labels"], PULL)
    seconds = [example for keyed, _, truth in firsts for example in second_examples(keyed, truth, labels)]
    return {"labels": labels, "marks": fit(seconds, PRIORS["marks"], PULL)}


def prepared(records: Iterable[Keyed]) -> list[tuple[Keyed, list[Example], list[Label]]]:
    both = (
        Keyed(k.set, code, k.paragraphs, k.key, k.weight * (0.3 if k.record({}).pack and not code else 1))
        for k in records
        for code in {k.language, ""}
        if code == "" or k.record({}).pack
    )
    return [(keyed, *first_examples(keyed)) for keyed in both]


@click.command(help=__doc__)
@click.argument("work", type=Path)
@click.option("--benchmark", type=Path, default=ROOT.parent / "shared" / "benchmark")
@click.option("--write", is_flag=True)
@click.option("--folds", default=0)
def main(work: Path, benchmark: Path, write: bool, folds: int) -> None:
    gc.disable()  # a few million small objects, none of them in a cycle
    sets = [keys.parent for keys in sorted(benchmark.glob("*/keys"))]
    firsts = prepared([*invented(3), *(keyed for folder in sets for keyed in real(folder, work))])
    for name, weights in fit_both(firsts).items() if write else ():
        write_weights(weights, shipped("weights") / f"{name}.yaml")
    for group in ([folder.name for folder in sets[start::folds]] for start in range(folds)):
        for name, weights in fit_both([first for first in firsts if first[0].set not in group]).items():
            for left_out in group:
                write_weights(
                    weights, shipped("weights") / f"{name}.yaml", work / left_out / "weights" / f"{name}.yaml"
                )


if __name__ == "__main__":
    main()
