"""Fit the weights of the speaker linker, and measure it with rosters that lack people.

    python tools/fit_speakers.py WORK [--benchmark DIR] [--write]

Generated chambers, and the sets under DIR that have a roster, are built under WORK. Each is linked with its whole
roster, with rosters from which people are taken out at random, and with one surname for each person. Every set is
measured with weights that were fitted without it; those are left in WORK/SET/weights/. With --write, the weights that
were fitted on everything go to weights/speakers.yaml. Only numbers are stored.
"""

import argparse
import csv
import random
import sys
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

import msgspec
from fitting import Example, fit, write_weights
from msgspec.structs import replace

from diaries_nb.core.decision import Weights, score
from diaries_nb.corpus.match import Linker, choose, match_turns
from diaries_nb.corpus.merge import merge_turns
from diaries_nb.corpus.model.people import ROSTER, Member, Speaker
from diaries_nb.corpus.pipeline.build import build
from diaries_nb.corpus.record import Record
from diaries_nb.corpus.speakers.cast import cast_of
from diaries_nb.corpus.speakers.directory import Directory, MatchSettings, people_of
from diaries_nb.corpus.speakers.surnames import with_second_surnames
from diaries_nb.language.names import customs
from diaries_nb.language.text import fold, folded_words

ROOT = Path(__file__).parents[1]
WEIGHTS, PRIOR = ROOT / "weights" / "speakers.yaml", ROOT / "tools" / "speakers_prior.yaml"
POINTS = 2
"""How many points multiply the odds by e."""
PULL = 20
"""How firmly the weights are held to the prior, which knows conventions that the sets do not show."""


class Set(NamedTuple):
    """A built corpus: its roster, and each record with the right id (or `-`) of its turns by position."""

    name: str
    roster: list[Member]
    keyed: list[tuple[Record, dict[int, str]]]


def rows_of(path: Path) -> list[dict[str, str]]:
    """The rows of a CSV file."""
    csv.field_size_limit(sys.maxsize)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def aligned(record: Record, key: list[tuple[str, str]]) -> dict[int, str]:
    """The key's ids by the position of the turn that opens with the same words. The key has openings and ids."""
    own = [at for at, turn in enumerate(record.turns) if turn.mark and not turn.resumes]
    texts = ([opening for opening, _ in key], [record.turns[at].text for at in own])
    wanted, found = (["".join(folded_words(text[:80]))[:20] for text in side] for side in texts)
    blocks = SequenceMatcher(None, wanted, found, autojunk=False).get_matching_blocks()
    return {own[j + n]: key[i + n][1] for i, j, size in blocks for n in range(size) if key[i + n][1] not in ("", "?")}


def built(work: Path, sources: Path, roster: Path, country: str, keys: dict[str, list[tuple[str, str]]]) -> Set:
    """Build a corpus as far as its turns. `keys` has a key for the stem of each file."""
    ws = build(work, [sources], country=country, roster=roster, jobs=1, until="matrix").workspace()
    keyed = []
    for sitting in ws.sittings:
        stored, record = Record(ws, sitting), Record.of([], sitting.language)
        record.paragraphs, record.marks = stored.paragraphs, stored.marks
        record.meta, record.roll_call, record.turns = stored.meta, stored.roll_call, stored.turns
        keyed.append((record, aligned(record, keys[Path(sitting.source.name).stem])))
    return Set(work.name, ws.load(ROSTER), keyed)


def real_sets(work: Path, benchmark: Path) -> Iterator[Set]:
    """The benchmark's sets that have a roster."""
    for roster in sorted(benchmark.glob("*/roster.csv")):
        folder = roster.parent
        keys = {
            key.stem: [(row["opening"], row["id_dep"]) for row in rows_of(key)] for key in folder.glob("keys/*.csv")
        }
        yield built(work / folder.name, folder / "records", roster, folder.name[:2], keys)


def generated_sets(work: Path, count: int) -> Iterator[Set]:
    """Invented chambers that have a roster."""
    sys.path.insert(0, str(ROOT / "tests"))
    from chambers import chamber  # type: ignore[import-not-found]

    for seed, made in ((seed, chamber(seed)) for seed in range(count)):
        if made.roster:
            given = work / "invented" / str(seed)
            given.mkdir(parents=True, exist_ok=True)
            (given / made.file_name).write_bytes(made.content)
            (given / "roster.csv").write_text(made.roster, encoding="utf-8")
            ids = {row["speaker_name"]: row["id_dep"] for row in rows_of(given / "roster.csv")}
            key = [(turn.opening, ids.get(turn.name, "?")) for turn in made.key]
            yield built(work / f"invented-{seed}", given / made.file_name, given / "roster.csv", "xx", {"record": key})


def thinned(roster: list[Member], share: float, seed: int) -> list[Member]:
    """A roster without a share of its people."""
    ids = sorted({member.id_dep for member in roster})
    gone = set(random.Random(seed).sample(ids, round(share * len(ids))))
    return [member for member in roster if member.id_dep not in gone]


def one_surname(own: Set) -> list[Member]:
    """The roster with each person's first surname only, where people have two, as a build completes it."""
    known, rows = customs(own.keyed[0][0].pack), []
    for member in own.roster:
        words = member.last_name.split()
        first = next((at for at, word in enumerate(words) if fold(word) not in known.particles), len(words))
        last = " ".join(words[: first + 1])
        cut = replace(member, speaker_name=f"{member.first_name} {last}", last_name=last)
        rows.append(cut if known.two_surnames and member.first_name and last else member)
    return with_second_surnames(rows, [record for record, _ in own.keyed])


def linked(own: Set, roster: list[Member], weights: Weights) -> Iterator[tuple[Record, Linker, dict[int, str]]]:
    """Each record matched against a roster, with its linker and the right ids: empty for those not in it."""
    first, ids = own.keyed[0][0], {member.id_dep for member in roster}
    directory = Directory(people_of(roster, first.pack), first.pack, first.settings(MatchSettings, "match").similarity)
    for record, key in own.keyed:
        record.cast, record.weights = cast_of(record, directory), Weighed(weights)  # type: ignore[method-assign, assignment]
        linker = Linker(record, record.cast.members, record.cast.sightings, record.meta.date)
        record.matches = match_turns(record, linker)
        yield record, linker, {at: right * (right in ids) for at, right in key.items()}


class Weighed(NamedTuple):
    """Stands in for a record's `weights`, to try other numbers for the linker."""

    speakers: Weights

    def __call__(self, name: str) -> Weights:
        """The weights of one kind of decision."""
        return self.speakers if name == "speakers" else Record.of([]).weights(name)


def examples_of(own: Set, prior: Weights) -> Iterator[Example]:
    """One example for each distinct question to the linker, without who had the floor, which is our own guess."""
    for roster in (own.roster, one_surname(own), *(thinned(own.roster, 0.25, seed) for seed in (100, 101))):
        for record, linker, key in linked(own, roster, prior):
            asked = {id(speaker.decision): question for question, speaker in linker.links.items()}
            answers = {asked.get(id(record.matches[at].decision)): right for at, right in key.items()}
            for question, right in ((question, right) for question, right in answers.items() if question):
                choice = choose(linker, *question[:3])
                ids = [choice.people[label].id if label in choice.people else "" for label in choice.features]
                scaled = [{name: value / POINTS for name, value in one.items()} for one in choice.features.values()]
                rights = [at for at, one in enumerate(ids) if one == right]
                if rights and len(ids) > 1:
                    yield Example(scaled, max(rights, key=lambda at: score(scaled[at], prior)))


def verdict(speaker: Speaker, right: str) -> str:
    """right, wrong or unlinked."""
    return "right" if speaker.id_dep == right else "wrong" if speaker.id_dep else "unlinked"


def measured(own: Set, rosters: list[list[Member]], weights: Weights) -> str:
    """The shares of turns with the right and with a wrong person, over some rosters."""
    tally = Counter[str]()
    for roster in rosters:
        for record, linker, key in linked(own, roster, weights):
            speakers, _ = merge_turns(record, linker)
            tally.update(verdict(speakers[at], right) for at, right in key.items())
    return f"{tally['right'] / max(1, tally.total()):.4f} {tally['wrong'] / max(1, tally.total()):.4f}"


def main() -> None:
    """Fit, measure and perhaps write."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path)
    parser.add_argument("--benchmark", type=Path)
    parser.add_argument("--chambers", type=int, default=24, help="how many to generate")
    parser.add_argument("--draws", type=int, default=5, help="how many thinned rosters to measure with")
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()
    prior = msgspec.yaml.decode(PRIOR.read_bytes(), type=dict[str, float])
    real = [own for own in (real_sets(args.work, args.benchmark) if args.benchmark else ()) if own.keyed]
    sets = [own for own in (*real, *generated_sets(args.work, args.chambers)) if own.keyed]
    examples = {own.name: list(examples_of(own, prior)) for own in sets}
    print("right and wrong with the set left out: whole roster | a tenth removed | one surname")
    for own in real:
        weights = fit([one for name, its in examples.items() if name != own.name for one in its], prior, PULL)
        write_weights(weights, WEIGHTS, args.work / own.name / "weights" / WEIGHTS.name)
        rosters = ([own.roster], [thinned(own.roster, 0.1, seed) for seed in range(args.draws)], [one_surname(own)])
        print(f"{own.name:20}", " | ".join(measured(own, some, weights) for some in rosters), flush=True)
    if args.write:
        write_weights(fit([one for its in examples.values() for one in its], prior, PULL), WEIGHTS)


if __name__ == "__main__":
    main()
