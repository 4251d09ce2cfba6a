"""Invented debates as paragraphs, for the tests of the tagger."""

import re
from typing import NamedTuple

from diaries_nb.corpus.bootstrap import learn_file
from diaries_nb.corpus.marks.audit import audit
from diaries_nb.corpus.marks.overrides import merged
from diaries_nb.corpus.model.paragraphs import Paragraph
from diaries_nb.corpus.record import Record
from diaries_nb.corpus.tag import flags_for, vouched, weigh_labels


class Person(NamedTuple):
    given: str
    surnames: str
    sex: str

    def fill(self, template):
        """[a|b] is the form for a man and for a woman."""
        agreed = re.sub(r"\[([^\]]*?)\|(.*?)\]", lambda forms: forms[1 + (self.sex == "F")], template)
        names = {"Given": self.given, "Surnames": self.surnames, "Name": f"{self.given} {self.surnames}"}
        return agreed.format(**names, **{key.upper(): value.upper() for key, value in names.items()})


CHAIRS = [Person("Íñigo", "Urrutia Sol", "M"), Person("Ágata", "Écija Nieva", "F")]
MEMBERS = [
    Person("Úrsula", "Álamo Quiroga", "F"),
    Person("Abel", "Olmos-Ibarra", "M"),
    Person("María del Mar", "de la Fuente y Ríos", "F"),
    Person("Óscar", "Ñáñez Bueno", "M"),
    Person("Rita", "D'Elía", "F"),
    Person("Tomás", "Paz", "M"),
]
SPEECH = "El fondo del agua es un asunto único, y este artículo no puede esperar un año más."


def paragraphs(*texts):
    """A text's opening up to a `**` is bold, and a newline starts a new paragraph."""
    lines = [line for text in texts for line in text.split("\n")]
    return [Paragraph(line.replace("**", ""), bold=max(0, line.find("**"))) for line in lines]


def language_of(form):
    """The speeches are in Spanish, whatever the language of the marks."""
    portuguese = any(opening in form[0] for opening in ("O S", "[Deputado", "O deputado"))
    return "pt+es" if portuguese else "ca" if "El president|" in form[1] else "es"


def debate(member_mark, chair_mark, ending, members=MEMBERS):
    """The texts of a sitting in which the chair calls each member, and its marks with who speaks."""
    texts, marks = [], []
    for at, member in enumerate(members):
        chair = CHAIRS[2 * at >= len(members)]
        call = member.fill("Tiene la palabra [el señor|la señora] {Name}.")
        answer = chair.fill(f"Gracias, [señor presidente|señora presidenta]. {SPEECH}")
        for who, template, words in ((chair, chair_mark, call), (member, member_mark, answer)):
            texts.append(who.fill(template) + ending + words)
            marks.append((who.fill(template), who))
        texts.append(SPEECH)
    texts.append(CHAIRS[1].fill(chair_mark) + ending + "Se levanta la sesión.")
    return texts, [*marks, (CHAIRS[1].fill(chair_mark), CHAIRS[1])]


def record_of(texts, language="es"):
    record = Record.of(texts if isinstance(texts[0], Paragraph) else paragraphs(*texts), language)
    learn_file([record])
    return record


def cues_in(texts, names=(), language="es"):
    cues = weigh_labels(record_of(texts, language))
    marks = [cue for cue in cues if cue.decision.value == "mark"]
    return merged(marks, vouched([cue for cue in cues if cue not in marks], names, 2))


def marks_in(texts, names=(), language="es"):
    return [cue.mark.raw for cue in cues_in(texts, names, language)]


def suspects_in(texts, language="es"):
    return audit(record_of(texts, language), cues_in(texts, language=language))


def noticed(texts, language="es"):
    """The opening words of what is taken for a mark, or flagged as perhaps one."""
    record, marks = record_of(texts, language), cues_in(texts, language=language)
    record.near_misses = [cue for cue in weigh_labels(record) if cue not in marks]
    return [cue.mark.raw for cue in marks] + [flag.text for flag in flags_for(record, marks)]
