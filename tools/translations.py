"""Keep the course's translations as new as its English.

\b
python tools/translations.py status                       # what is missing, by notebook
python tools/translations.py todo es corpus/04 > new.md   # those passages, in English
python tools/translations.py take es new.md               # once you have translated them in place
"""

import re
import sys
from pathlib import Path
from typing import TextIO

import click

from diaries_nb.core.files import shipped, write_file
from diaries_nb.core.translation import LANGUAGES, blocks, notebooks, passages, translation

KEPT = {
    "code": r"(?s)```.*?```|`[^`]+`",
    "link": r"(?<=\]\()[^)]+",
    "computed part": r"\{\w+(?:![rs])?\}",
    "heading": r"(?m)^#+ ",
    "table row": r"(?m)^\|",
}
language_argument = click.argument("language", type=click.Choice(LANGUAGES[1:]))


def losses(english: str, other: str) -> list[str]:
    """How a translated passage fails to be the English one in other words."""
    faults = ["it is empty"] * (not other) + ["it is still in English"] * (other == english and len(other.split()) > 5)
    for kind, pattern in KEPT.items():
        before, after = (sorted(" ".join(it.split()) for it in re.findall(pattern, text)) for text in (english, other))
        if before != after:
            faults.append(
                f"each {kind} must stay as it is: {sorted(set(before) ^ set(after)) or 'their number differs'}"
            )
    return faults


def faults(name: str, language: str) -> dict[str, str]:
    """By checksum, what is wrong with a notebook's translation."""
    english, other = passages(name), translation(name, language)
    found = {key: "; ".join(losses(text, other[key])) if key in other else "missing" for key, text in english.items()}
    old = dict.fromkeys(other.keys() - english.keys(), "older than its English")
    return {key: fault for key, fault in (found | old).items() if fault}


def as_text(texts: dict[str, str]) -> str:
    return "".join(f"<!-- {key} -->\n{text}\n\n" for key, text in texts.items())


@click.group(help=__doc__)
def main() -> None: ...


@main.command()
def status() -> None:
    """List the notebooks whose translations need work. Exits 1 if there are any."""
    wrong = {(code, name): found for code in LANGUAGES[1:] for name in notebooks() if (found := faults(name, code))}
    for (code, name), found in wrong.items():
        words = sum(len(text.split()) for key, text in passages(name).items() if key in found)
        click.echo(f"{code} {name}: {len(found)} passages, {words} words to translate")
    sys.exit(bool(wrong))


@main.command()
@language_argument
@click.argument("starts", nargs=-1)
def todo(language: str, starts: tuple[str, ...]) -> None:
    """Print the passages that lack a sound translation, of all notebooks or of those whose names start so."""
    wanted = [(name, faults(name, language)) for name in notebooks() if name.startswith(starts or "")]
    texts = {key: text for name, found in wanted for key, text in passages(name).items() if key in found}
    click.echo(as_text(texts), nl=False)


@main.command()
@language_argument
@click.argument("file", type=click.File(encoding="utf-8"))
def take(language: str, file: TextIO) -> None:
    """File the sound passages of FILE, and drop from those files what the English no longer has."""
    given, english = blocks(file.read()), {name: passages(name) for name in notebooks()}
    known = {key: text for own in english.values() for key, text in own.items()}
    found = {
        key: losses(known[key], text) if key in known else ["its English has changed"] for key, text in given.items()
    }
    sound = {key: text for key, text in given.items() if not found[key]}
    for name, own in english.items():
        held = translation(name, language)
        kept = {key: text for key in own if (text := sound.get(key) or held.get(key))}
        if kept != held and (own.keys() & sound.keys() or own.keys() <= held.keys()):
            write_file(Path(shipped("translations"), language, f"{name}.md"), as_text(kept).rstrip() + "\n")
    for key in given.keys() - sound.keys():
        click.echo(f"Refused {key} ({given[key][:40]!r}): {'; '.join(found[key])}", err=True)
    click.echo(f"Took {len(sound)} of {len(given)} passages.")
    sys.exit(len(sound) < len(given))


if __name__ == "__main__":
    main()
