"""Invented chambers, drawn by seed from chambers.yaml: a language, a style of mark, a layout and a file format."""

import datetime
import html
import io
import random
import re
import textwrap
import zipfile
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

import yaml
from babel.dates import format_date

from diaries_nb.corpus.model.paragraphs import Paragraph
from diaries_nb.course.sample import KeyTurn
from diaries_nb.course.typeset import Block, Design, title, typeset

_GIVEN = yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader)
WORDS = {code: _GIVEN.get(words.get("like"), {}) | words for code, words in _GIVEN.items()}
LAYOUTS = ["one column", "two columns", "html", "docx", "txt"]


class Style(NamedTuple):
    language: str
    member: str
    chair: str
    ending: str
    minister: str = ""
    voices: str = ""


STYLES = [Style(code, *style) for code, words in WORDS.items() for style in words["styles"]]


class Person(NamedTuple):
    name: str
    given: str
    surnames: str
    sex: str
    party: str
    district: str

    def fill(self, template, **more):
        """[a|b] is the form for a man and for a woman."""
        agreed = re.sub(r"\[([^\[\]|]*)\|([^\[\]]*)\]", lambda forms: forms[1 + (self.sex == "F")], template)
        facts = {"Name": self.name, "Given": self.given, "Surnames": self.surnames, "district": self.district}
        facts["Initial"] = self.given[0]
        return agreed.format(
            **facts, **{key.upper(): fact.upper() for key, fact in facts.items()}, party=self.party, **more
        )


def people(words, chance):
    """A chamber in which nobody shares a first surname. The first three preside or govern."""
    surnames = words["surnames"].split()
    for at, surname in enumerate(chance.sample(surnames, 22)):
        given, second = chance.choice(words["women" if at % 2 else "men"].split()), chance.choice(surnames)
        name = words["name"].format(given=given, surname=surname, second=second)
        party = chance.choice(["PXB", "UDV", "MRS"])
        yield Person(
            name, given, name.replace(given, "").strip(), "MF"[at % 2], party, chance.choice(words["districts"])
        )


@dataclass
class Sitting:
    """The paragraphs and the key of an invented sitting. An `untidy` one has the faults of real records too."""

    style: Style
    chance: random.Random
    untidy: bool = False
    blocks: list = field(default_factory=list)
    key: list = field(default_factory=list)

    def __post_init__(self):
        self.words, chance, ending = WORDS[self.style.language], self.chance, self.style.ending
        self.members = list(people(self.words, chance))
        self.date = datetime.date(2019, 5, chance.choice([9, 16, 23]))
        self.bold = "**" in ending or chance.random() < (0.9 if ending == "\n" else 0.5)
        self.scanned = (
            self.untidy and ending[-2] in "-—" and ending[0] == "." and chance.random() < 0.5
            if len(ending) > 2
            else False
        )
        self.faults = chance.choice([0, 0.02, 0.05, 0.15])
        self.bold &= not self.scanned
        self.plain_chair = self.untidy and "**" not in ending and chance.random() < 0.15
        self.minutes = self.untidy and chance.random() < 0.1  # they tell who spoke, and leave out the chair's calls
        self.chair, self.deputy, self.minister, *self.floor = self.members
        self.cover()
        self.debate()

    def day(self, date):
        return format_date(date, "long", self.style.language).replace("\u202f", " ")

    def speech(self, sentences):
        things, verbs = (part.split("|") for part in self.words["speech"])
        stop, choice = self.words.get("stop", ". "), self.chance.choice
        made = (" ".join([choice(things), choice(verbs), choice(things).rstrip(",")]) for _ in range(sentences))
        text = "".join(sentence[0].upper() + sentence[1:] + stop for sentence in made)
        return text.strip() if " " in stop else text.replace(" ", "")

    def cover(self):
        lines = [*self.words["cover"], self.words["chair"]]
        lines = [self.chair.fill(line, date=self.day(self.date)) for line in lines]
        plain = self.untidy and self.chance.random() < 0.6
        self.blocks += [Block(self.chance.choice([line, line.upper()])) if plain else title(line) for line in lines]
        if self.untidy and self.chance.random() < 0.4:
            leader = self.chance.choice([": ........ ", " ..... ", " ", ", ", ": "])
            self.blocks += [
                Block(f"{self.mark(self.style.member, who)}{leader}{at}") for at, who in enumerate(self.floor[:7], 3)
            ]
            summary = (self.mark(self.style.member, who) + ": " + self.speech(1).lower() for who in self.floor[:2])
            self.blocks += map(Block, summary if self.words["women"] != self.words["women"].lower() else ())

    def mark(self, template, who):
        return who.fill(template, n=f"01.{len(self.key):02}", i=len(self.key) + 10)

    def misprinted(self, mark, ending):
        """A mark that lost its terminator or a letter, or that the printer broke in two."""
        fault, at = self.chance.randrange(4), self.chance.randrange(3, 6)
        if fault == 0 and ending in (": ", ".- "):
            return mark, self.chance.choice([". ", "; ", " "] if mark[-2:].isupper() else [". "])
        if fault == 1 and mark[:8].replace(" ", "").isalpha() and "{" not in self.style.member[:2]:
            return mark[:at] + self.chance.choice(["", "Q", "i"]) + mark[at + 1 :], ending
        spaces = [found.start() for found in re.finditer(" ", mark)][1:]
        if fault > 1 and spaces and ending.strip(" *\n.-–"):
            at = self.chance.choice(spaces)
            return f"{mark[:at]}\n{mark[at + 1 :]}", ending
        return mark, ending

    def worn(self, mark):
        """A mark and its terminator as OCR reads an old page."""
        letters = list(mark)
        for _ in range(self.chance.randint(0, 3)):
            letters[self.chance.randrange(1, min(6, len(mark)))] = self.chance.choice(["", "F", "U", "N", "x", "5"])
        return "".join(letters), self.chance.choice([". — ", ". — ", ", — ", " — ", ". -— ", ". "])

    def turn(self, template, who, role, *paragraphs):
        mark, ending = self.mark(template, who), self.style.ending.replace("**", "")
        fault = self.chance.random() if self.untidy and self.key else 1
        if fault < self.faults:
            mark, ending = self.misprinted(mark, ending)
        elif self.scanned and fault < 0.25:
            mark, ending = self.worn(mark)
        if self.untidy and self.chance.random() < 0.03 and ending.strip(" .*\n"):
            paragraphs = (paragraphs[0][0].lower() + paragraphs[0][1:], *paragraphs[1:])
        printed = f"{mark}{ending}{paragraphs[0]}"
        if (
            self.faults < fault < 2 * self.faults
            and "\n" not in printed
            and not self.bold
            and self.blocks[-1].text[-1] == "."
            and ending.strip()
        ):
            self.blocks[-1] = replace(self.blocks[-1], text=f"{self.blocks[-1].text} {printed}")
        else:
            lines = printed.split("\n")
            marked = [len(line) for line in mark.split("\n")] + [0]
            bold = self.bold and not (self.plain_chair and role == "chair")
            self.blocks += [Block(line, bold * length) for line, length in zip(lines, marked, strict=False)]
        self.blocks += map(Block, paragraphs[1:])
        raw = re.sub(r"^(?:[\d.]+ |[—◯○])", "", mark).replace("\n", " ")
        name = who.name if role != "collective" else ""
        self.key.append(KeyTurn(str(self.date), "12", raw, name, who.sex, role, paragraphs[0], ""))

    def body(self, position):
        """What follows a speech's first paragraph: more speech, something that imitates a mark, applause."""
        chance = self.chance
        more = [self.speech(chance.randint(2, 6)) for _ in range(chance.randint(0, 2))]
        if position % (2 if self.untidy else 6) == 1:
            imitation = chance.choice(self.words["imitations"][: None if self.untidy else 3])
            more += [
                *(chance.choice(self.floor).fill(line, speech=self.speech(3)) for line in imitation),
                self.speech(2),
            ]
        return more + [self.words["applause"]] * (position % 4 == 0)

    def clauses(self):
        """A bill is read out, whose clauses are set and closed as the marks are, and headed by everyday words."""
        chance, ending = self.chance, self.style.ending.replace("**", "")
        words = {word for word in self.speech(40).lower().split() if word.isalpha() and len(word) > 3}
        word, *ordinals = chance.sample(sorted(one for one in words if one not in str(self.words["styles"]).lower()), 5)
        heads = chance.choice(
            [ordinals, [f"{word} {other}" for other in ordinals], [f"{word} {n}" for n in range(1, 7)]]
        )
        case = str.upper if self.style.member.isupper() or "NAME" in self.style.member else str.capitalize
        for _ in range(chance.randint(1, 4)):
            self.blocks.append(Block(self.speech(2)))
            for head in heads[: chance.randint(2, len(heads))]:
                self.blocks.append(Block(f"{case(head)}{ending}{self.speech(2)}", self.bold * len(head)))

    def debate(self):
        chance, words, style, who = self.chance, self.words, self.style, None
        self.turn(style.chair, self.chair, "chair", words["opens"].format(other=self.day(datetime.date(2019, 4, 2))))
        for position in range(chance.choice([1, 3, 8, 25]) if self.untidy else 18):
            if position == 11 and "relief" in words:
                self.chair = self.deputy
                self.blocks.append(Block(self.chair.fill(words["relief"]), italic=True))
            who = chance.choice([member for member in self.floor if member != who])
            if not self.minutes:
                self.turn(style.chair, self.chair, "chair", who.fill(chance.choice(words["calls"])))
            opening = f"{self.chair.fill(chance.choice(words['thanks'])) * (not self.minutes)} {self.speech(3)}".strip()
            self.turn(style.member, who, "member", opening, *self.body(position))
            run_in = style.ending.strip(" .*") and "\n" not in style.ending and "stop" not in words
            if self.untidy and run_in and position in (2, 12) and chance.random() < 0.4:
                self.clauses()
            if position % 7 == 3 and style.minister:
                self.turn(style.minister, self.minister, "government", self.speech(3))
            if self.untidy and not self.minutes and chance.random() < 0.3:
                other = chance.choice([member for member in self.floor if member != who])
                voices = bool(style.voices) and chance.random() < 0.5
                self.turn(
                    style.voices if voices else style.member,
                    other,
                    "collective" if voices else "member",
                    chance.choice(words["short"]),
                )
                self.turn(style.member, who, "member", self.speech(2))
        read_out = chance.choice(words["imitations"])
        for _ in range(chance.choice([0, 0, 6]) * self.untidy):
            lines = (chance.choice(self.floor).fill(line, speech=self.speech(3)) for line in read_out)
            self.turn(style.chair, self.chair, "chair", self.speech(1), self.speech(2), *lines)
        self.turn(style.chair, self.chair, "chair", words["closes"])

    def paragraphs(self):
        """As the layout step would give them."""
        return [Paragraph(block.text, bold=block.bold, centred=block.centred) for block in self.blocks]


def as_html(blocks):
    def paragraph(block):
        head, tail = html.escape(block.text[: block.bold]), html.escape(block.text[block.bold :])
        return f"<p{' align=center' * block.centred}>{f'<b>{head}</b>' if head else ''}{tail}"

    menu = '<nav><a href="/">Inicio</a> <a href="/agenda">Agenda: 30/12/2025</a></nav>'
    page = f'<html><head><meta charset="windows-1252"></head><body>{menu}{"".join(map(paragraph, blocks))}'
    return page.encode("cp1252", "xmlcharrefreplace")


def as_docx(blocks):
    def run(text, style):
        return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{html.escape(text)}</w:t></w:r>' if text else ""

    body = "".join(f"<w:p>{run(b.text[: b.bold], '<w:b/>')}{run(b.text[b.bold :], '')}</w:p>" for b in blocks)
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as package:
        package.writestr("[Content_Types].xml", "<Types/>")
        package.writestr("word/document.xml", f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>')
    return stream.getvalue()


@dataclass
class Chamber:
    """One record of an invented chamber, with its key and perhaps a roster."""

    description: str
    file_name: str
    content: bytes
    key: list
    roster: str | None


def chamber(seed):
    """Consecutive seeds go through every style, and give each style every layout that can show it in turn."""
    chance, style = random.Random(seed), STYLES[seed % len(STYLES)]
    made = Sitting(style, chance)
    latin = all(block.text.encode("cp1252", "ignore").decode("cp1252") == block.text for block in made.blocks)
    layouts = LAYOUTS[0 if latin else 2 : 4 if "**" in style.ending or style.ending == "\n" else 5]
    layout, indented = layouts[(seed + seed // len(STYLES)) % len(layouts)], chance.random() < 0.5
    design = Design(
        f"{made.words['cover'][0]} · 12",
        columns=1 + (layout == "two columns"),
        folio=chance.choice(["after", "beside", "foot"]),
        indent=14 * indented,
        gap=0 if indented else 6,
        size=chance.choice([9.5, 10, 11]),
        justified=chance.random() < 0.7,
    )
    if layout == "txt":
        width = 78 if indented and "stop" not in made.words else 9999
        content = "\n\n".join(textwrap.fill(block.text, width) for block in made.blocks).encode()
    else:
        content = {"html": as_html, "docx": as_docx}.get(layout, lambda blocks: typeset(blocks, design))(made.blocks)
    rows = "".join(f"XX{number},{who.name},{who.sex}\n" for number, who in enumerate(made.members, 1))
    roster = f"id_dep,speaker_name,sex\n{rows}" if chance.random() < 0.5 else None
    description = f"{style}, {layout}, {'bold' if made.bold else 'no bold'}, {'roster' if roster else 'no roster'}"
    return Chamber(description, f"record.{'pdf' if 'column' in layout else layout}", content, made.key, roster)
