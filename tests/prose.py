"""Invented debate for the tests of cutting and reflow, and the paragraphs that we get back from it."""

import random

from diaries_nb.corpus.correct import choose_variant
from diaries_nb.corpus.layout.learn import learn_layout
from diaries_nb.corpus.layout.reflow import reflow
from diaries_nb.corpus.layout.seams import find_seams
from diaries_nb.corpus.layout.variants import count_seams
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


def corrected(document, language="es"):
    """The paragraphs and the declared changes, as the correct step makes them."""
    seams = find_seams(document, learn_layout({"": document}).removed[""], language)
    return reflow(document, seams, choose_variant(count_seams(seams))[1], language)


def paragraphs(document, language="es"):
    return [paragraph.text for paragraph in corrected(document, language)[0]]
