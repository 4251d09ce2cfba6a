"""Invented debate for the tests of cutting and reflow, and the paragraphs that we get back from it."""

import random

from diaries_nb.corpus.correct import find_furniture, reflow
from diaries_nb.corpus.record import Record
from diaries_nb.course.typeset import Block, typeset
from diaries_nb.readers.read import read_document

WORDS = (
    "el la de que en los con para una por comunidades necesitan presupuesto camino escuela Comisión Gobierno agua "
    "departamental aprobamos reglamento solicitud mantenimiento vecinos Valle ley fondo trabajadores puente río"
).split()
MARKS = [
    "PRESIDENTA:",
    "DIP. ÁGUEDA ÑUFLO SEJAS:",
    "El señor ÁVILA POMA (don Zenón).-",
    "La señora MINISTRA DE AGUAS, CAMINOS VECINALES Y DESARROLLO DE LAS TIERRAS ALTAS (Úrsula Tapia Daza):",
]


def sentence(chance):
    words = [chance.choice(WORDS) for _ in range(chance.randint(5, 24))]
    return " ".join(["Hoy", *words, chance.choice(["pendiente.", "urgente.", "aprobado."])])


def debate(seed, turns=24):
    """Blocks of turns, each of one to three paragraphs."""
    chance, blocks = random.Random(seed), []
    for turn in range(turns):
        for position in range(chance.randint(1, 3)):
            text = " ".join(sentence(chance) for _ in range(chance.randint(1, 4)))
            blocks.append(Block(text if position else f"{MARKS[turn % len(MARKS)]} {text}"))
    return blocks


def read(folder, content, name="record.txt"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_document(folder / name, folder)


def printed(folder, blocks, design):
    return read(folder, typeset(blocks, design), "record.pdf")


def record_of(document, language="es"):
    record = Record.of([], language)
    record.document = document
    return record


def furniture(document, language="es"):
    return find_furniture(document, record_of(document, language))


def corrected(document, language="es"):
    """The paragraphs and the declared changes, as the correct step makes them."""
    found, mended = reflow(record_of(document, language), furniture(document, language))
    return found, mended.changes


def paragraphs(document, language="es"):
    return [paragraph.text for paragraph in corrected(document, language)[0]]
