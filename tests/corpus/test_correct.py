"""Reflow, hyphens and the correct step's ledger. All text is invented."""

import random
import textwrap

import pytest
from prose import MARKS, corrected, debate, paragraphs, printed, read

from diaries_nb.core.ledger import balance
from diaries_nb.corpus import correct
from diaries_nb.corpus.layout.learn import REFLOWED
from diaries_nb.corpus.pipeline.workspace import Workspace
from diaries_nb.course.typeset import Block, Design, title
from diaries_nb.readers.lines import Document, Line, Page


def assert_same_turns(found, blocks):
    """Every word is in order, every turn starts a paragraph with its whole mark, and no sentence is broken."""
    wanted = [block.text for block in blocks]
    assert " ".join(found) == " ".join(wanted)
    assert sum(text.startswith(tuple(MARKS)) for text in found) == sum(text.startswith(tuple(MARKS)) for text in wanted)
    assert all(text.endswith(".") for text in found)


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize("justified", [True, False])
@pytest.mark.parametrize(("indent", "gap"), [(14, 0), (0, 6), (0, 0), (-6, 0)])
def test_paragraphs_come_back_across_lines_columns_and_pages(tmp_path, columns, justified, indent, gap):
    blocks = debate(columns + indent + gap, 40)
    found = paragraphs(
        printed(tmp_path, blocks, Design("DIARIO", columns, indent=indent, gap=gap, justified=justified))
    )
    assert_same_turns(found, blocks)
    assert len(set(found) & {block.text for block in blocks}) >= (0.9 if indent or gap else 0.5) * len(blocks)


@pytest.mark.parametrize(("lines", "between"), [("\n", "\n\n"), ("\n", "\n"), ("\n\n", "\n\n"), ("\r\n", "\r\n   ")])
@pytest.mark.parametrize("width", [60, 9999])
def test_text_files_hard_wrapped_double_spaced_or_not_wrapped(tmp_path, width, lines, between):
    blocks = debate(width)
    text = between.join(lines.join(textwrap.wrap(block.text, width)) for block in blocks)
    assert_same_turns(paragraphs(read(tmp_path, text)), blocks)


def test_a_word_on_each_line(tmp_path):
    blocks = [block for block in debate(3, 9) if not block.text.startswith(tuple(MARKS[2:]))]
    assert_same_turns(paragraphs(read(tmp_path, "\n".join(" ".join(b.text for b in blocks).split()))), blocks)


def test_scanned_lines_askew_and_uneven(tmp_path):
    blocks, chance = debate(5), random.Random(5)
    document = printed(tmp_path, blocks, Design("DIARIO DE SESIONES", indent=20, gap=0))
    for page in document.pages:
        page.read = "ocr"
    for line in document.lines:
        skew = line.box[1] / 100
        line.box = tuple(edge + chance.uniform(-1.5, 1.5) + skew * (n % 2 == 0) for n, edge in enumerate(line.box))
        line.size *= chance.uniform(0.85, 1.15)
    assert_same_turns(paragraphs(document), blocks)


def test_headings_notes_rows_and_items_stay_apart_and_a_roll_call_stays_whole(tmp_path):
    roll = Block("SECRETARIO: " + "; ".join(f"Inés Poma Daza {n}, presente" for n in range(400)) + ".")
    own = [
        title("PROYECTO DE LEY DE AGUAS"),
        Block("(Aplausos)", italic=True),
        Block("-Asume la Presidencia la Diputada Inés Poma-"),
        roll,
        Block("a) los pozos;"),
        Block("b) las acequias."),
        *(Block(f"{n}\tLOTE DEL RÍO\t{n}00") for n in range(1, 5)),
    ]
    found = paragraphs(printed(tmp_path, [*debate(1, 4), *own, *debate(2, 4)], Design("DIARIO", gap=0)))
    assert {block.text.replace("\t", " ") for block in own} <= set(found)


def set_lines(*texts):
    """Full lines, flush and evenly spaced, so that only their words can show a break."""
    filler = ["PRESIDENTA: Hoy seguimos con el debate de la", *["ley que trata de los caminos y de la"] * 6, "ley."]
    lines = [Line(text, 1, (70, 300 + 12 * n, 300, 310 + 12 * n), 10) for n, text in enumerate([*filler, *texts])]
    lines[7].box = (70, 384, 90, 394)
    return Document("pdf", [Page(1, 595, 842)], lines)


@pytest.mark.parametrize(
    "mark",
    [
        ("SEÑORA DIPUTADA ÁGUEDA DEL PILAR", "ÑUFLO SEJAS: Gracias."),
        ("EL C. PRESIDENTE DE LA MESA, DIP.", "ABEL NAVA.- Gracias."),
        ("A SRª INÊS VAZ (Bloco do Rio/PRV - SC.", "Pela ordem.) – Obrigada."),
        ("La señora ÁVILA POMA (Ministra de Aguas)", "(Desde su escaño): Gracias."),
        ("La señora ÁVILA POMA, Úrsula (Frente).—", "Gracias."),
        ("Sra. Ávila Poma. — Gracias, señora", "presidenta."),
        ("PRESIDENTA. Muchas gracias, colega", "diputada."),
    ],
)
@pytest.mark.parametrize("before", ["Hoy no hay fondos para los caminos.", "Hoy no hay fondos para los…"])
def test_a_mark_starts_a_paragraph_and_stays_whole_with_its_text(before, mark):
    assert paragraphs(set_lines(before, *mark))[-2:] == [before, " ".join(mark)]


def test_a_speaker_cut_off_without_punctuation_does_not_bury_the_next():
    assert paragraphs(set_lines("Hoy no hay fondos para los caminos", "PRESIDENTA: Su tiempo."))[-1].startswith("PRES")


def test_a_heckle_that_wraps_starts_no_paragraph():
    lines = ("Hoy no hay fondos. (Protestas.—Risas.", "El señor Nava Sejas: ¡Falso!). Sigo.")
    assert paragraphs(set_lines(*lines))[-1] == " ".join(lines)


def test_bold_runs_on_over_a_wrapped_mark():
    document = set_lines("SEÑORA DIPUTADA ÁGUEDA DEL PILAR", "ÑUFLO: Gracias.")
    document.lines[-2].bold, document.lines[-1].bold = len(document.lines[-2].text), 6
    last = corrected(document)[0][-1]
    assert (last.text[: last.bold], last.text[last.starts[1] :]) == (last.text[:-9], "ÑUFLO: Gracias.")


def test_a_footnote_does_not_split_the_sentence_that_it_interrupts():
    document = set_lines("Hoy faltan los fondos para el manteni-")
    document.pages.append(Page(2, 595, 842))
    document.lines += [
        Line("1 Véase el anexo.", 1, (70, 500, 150, 508), 8),
        Line("miento.", 2, (70, 300, 110, 310), 10),
    ]
    found = [(paragraph.text, paragraph.zone, paragraph.last_page) for paragraph in corrected(document)[0][-2:]]
    assert found == [("Hoy faltan los fondos para el mantenimiento.", "", 2), ("1 Véase el anexo.", "footnote", 1)]


def test_a_margin_note_between_web_paragraphs_does_not_split_a_sentence():
    texts = ["Hoy faltan los fondos del camino " * 6 + "vecinal", "10:20", "que se prometió.", "Gracias."]
    lines = [Line(text, opens=True, zone="margin" * (text == "10:20")) for text in texts]
    assert paragraphs(Document("html", [Page(1)], lines)) == [f"{texts[0]} {texts[2]}", "Gracias."]


@pytest.mark.parametrize(
    ("language", "elsewhere", "above", "below", "joined"),
    [
        ("es", "", "la comi-", "sión", "la comisión"),
        ("es", "la mente lógica", "lógica-", "mente", "lógicamente"),
        ("es", "un decreto-ley", "el decreto-", "ley", "el decreto-ley"),
        ("es", "", "el informe técnico-", "económico", "el informe técnico-económico"),
        ("es", "", "doña Inés Ruiz-", "Peña", "doña Inés Ruiz-Peña"),
        ("es", "la señora Ruiz-Peña", "DIP. RUIZ-", "PEÑA: Sí", "DIP. RUIZ-PEÑA: Sí"),
        ("es", "", "DIP. CALI-", "ZAYA: Sí", "DIP. CALIZAYA: Sí"),
        ("es", "", "la gestión 2023-", "2024", "la gestión 2023-2024"),
        ("es", "dijo que sí", "no hay -lo dijo-", "que esperar", "no hay -lo dijo- que esperar"),
        ("es", "", "SEÑORA ÁVILA.-", "Gracias", "SEÑORA ÁVILA.- Gracias"),
        ("pt", "", "verificou-", "se", "verificou-se"),
        ("pt", "", "vamos votá-", "lo", "vamos votá-lo"),
        ("pt", "", "far-se-", "á", "far-se-á"),
        ("pt", "", "o interes-", "se", "o interesse"),
        ("pt", "", "o guarda-", "-chuva", "o guarda-chuva"),
        ("ca", "volem fer això", "cal fer-", "ho", "cal fer-ho"),
        ("ca", "el col·legi", "un col-", "legi", "un col·legi"),
    ],
)
def test_hyphens(language, elsewhere, above, below, joined):
    document = set_lines(f"{elsewhere} hoy no.".strip(), above, below)
    found, changes = corrected(document, language)
    assert found[-1].text.endswith(joined)
    before, after = (" ".join(item.text for item in layer) for layer in (document.lines, found))
    assert balance(before, after, changes).unexplained == 0


def test_soft_hyphens_split_no_word(tmp_path):
    text = "PRESIDENTA: La comi\u00adsión aprobó el presu\u00ad\npuesto de la escuela y\nel del camino."
    assert paragraphs(read(tmp_path, text)) == [
        "PRESIDENTA: La comisión aprobó el presupuesto de la escuela y el del camino."
    ]


def test_private_use_bullets_are_mapped_and_other_private_signs_are_left_to_be_reported():
    found, changes = corrected(set_lines("\uf0a7Los pozos.", "\uf0b7 La o\ue001cina."))
    assert [paragraph.text for paragraph in found[-2:]] == ["•Los pozos.", "• La o\ue001cina."]
    assert [change.reason for change in changes] == ["bullet", "bullet"]


def test_text_broken_at_any_word_keeps_its_marks_whole(tmp_path):
    turns = [
        "AYŞE DEMİR (Bolu) – Köy yollarının durumu her geçen yıl daha da kötüleşiyor ve kimse bununla ilgilenmiyor.",
        "BAŞKAN – Teşekkür ederim, şimdi söz sırası başka bir sayın milletvekiline geçiyor, lütfen kürsüye buyurun.",
        "Bugün burada uzun uzun konuştuğumuz sorunların hiçbiri kendiliğinden çözülmeyecek, bunu hepimiz biliyoruz.",
    ] * 9
    text = "\n".join(textwrap.fill(turn, 70).replace(" ", "\n", 1) for turn in turns)
    assert paragraphs(read(tmp_path, text), "tr") == turns


def test_only_an_indent_shows_a_paragraph_and_page_numbers_interrupt_it(tmp_path):
    turn = "Mr. ASHBY. " + "I rise to speak of the roads that the valley has long been promised, and " * 5 + "I yield."
    rows = "\n".join([textwrap.fill(turn, 70, initial_indent="  ")] * 24).splitlines()
    pages = ["\n".join(rows[at : at + 26]) + f"\n\n[[Page S{at // 26 + 85}]]\n" for at in range(0, len(rows), 26)]
    assert paragraphs(read(tmp_path, "<pre>" + "\n".join(pages) + "</pre>", "record.html"), "en") == [turn] * 24


@pytest.mark.parametrize(
    ("language", "full", "last", "joint"),
    [("zh", "今天我們繼續討論鄉村道路的", "問題。", ""), ("he", "היום נמשיך לדון בדרכים של", "הכפרים.", " ")],
)
def test_scripts_without_case_spaces_or_left_to_right_order(language, full, last, joint):
    lines = []
    for n, text in enumerate([full, full, full, last] * 6):
        width = 300 if text == full else 60
        left = 370 - width if language == "he" else 70
        lines.append(Line(text, 1, (left, 300 + 12 * n, left + width, 310 + 12 * n), 10))
    assert paragraphs(Document("pdf", [Page(1, 595, 842)], lines), language) == [joint.join([full] * 3 + [last])] * 6


def test_korean_words_divided_without_a_hyphen_are_joined_by_the_records_own_spelling():
    document = set_lines("예산안을 심의하고 오늘 다시 법률안과 함께 예산", "안을 상정하고 오늘", "다시 심의합니다.")
    found, changes = corrected(document, "ko")
    assert found[-1].text.endswith("함께 예산안을 상정하고 오늘 다시 심의합니다.")
    assert [(change.removed, change.added) for change in changes] == [("예산 안을", "예산안을")]


def test_a_korean_number_keeps_its_counter_over_the_end_of_a_line():
    document = set_lines(
        "모두 3건의 법률안을 심의하고 오늘 다시 함께 3", "건의 예산안을 상정하고 오늘", "다시 심의합니다."
    )
    assert "함께 3건의 예산안을" in paragraphs(document, "ko")[-1]


@pytest.mark.parametrize(("slanted", "written"), [(1, False), (3, True)])
def test_a_last_line_in_italics_does_not_make_a_speech_a_written_one(slanted, written):
    document = set_lines(*["los pueblos del norte piden que se cumpla la ley y"] * 3, "(Aplausos.)")
    for line in document.lines[-slanted:]:
        line.italic = len(line.text)
    assert corrected(document)[0][-1].ends_italic == written


def test_a_bold_mark_over_three_short_lines_is_one_paragraph():
    mark = ("Sekretarz Stanu", "w Ministerstwie Dróg i Mostów", "Anna Wrona:")
    document = set_lines(*mark, "Dziękuję bardzo.")
    for line in document.lines[-4:-1]:
        line.bold, line.box = len(line.text), (70, line.box[1], 180, line.box[3])
    assert paragraphs(document, "pl")[-2:] == [" ".join(mark), "Dziękuję bardzo."]


def test_a_bold_start_after_a_full_line_starts_a_paragraph():
    document = set_lines("Нема пари за патиштата.", "Ана Вран вели дека има.")
    document.lines[-1].bold = 8
    assert paragraphs(document, "mk")[-1] == "Ана Вран вели дека има."


def test_a_side_heading_is_kept_out_of_the_sentence_beside_it():
    document = set_lines("Hoy faltan los fondos para el", "Caminos", "camino del valle.")
    document.lines[-2].zone, document.lines[-1].box = "side", document.lines[-2].box
    found = [(paragraph.text, paragraph.zone) for paragraph in corrected(document)[0][-2:]]
    assert found == [("Hoy faltan los fondos para el camino del valle.", ""), ("Caminos", "side")]


@pytest.mark.parametrize("seed", range(25))
def test_words_are_conserved_whatever_the_lines(seed):
    chance = random.Random(seed)
    pieces = "se- sión -lo a-b-c- co- - ‐ pre‐ \uf0b7 \uf0b7x- (Risas ) DIP. ÁVILA: PRESIDENTA.- 12 de col- l· «y» . _-"
    lines = []
    for n in range(chance.randint(1, 200)):
        text, left, top = (
            " ".join(chance.choices(pieces.split(), k=chance.randint(1, 5))),
            chance.choice([70, 84]),
            n % 40 * 14,
        )
        box = (left, top, left + chance.choice([0, 100, 400]), top + chance.choice([0, 10])) if seed % 2 else None
        lines.append(Line(text, 1 + n // 40, box, chance.choice([0, 8, 10]), opens=chance.random() < 0.1))
    document = Document("pdf" if seed % 2 else "txt", [Page(n, 595, 842) for n in range(1, 7)], lines)
    found, changes = corrected(document, chance.choice(["es", "pt", "gl", "ca"]))
    kept = sorted(position for paragraph in found for position in paragraph.lines)
    before, after = " ".join(lines[position].text for position in kept), " ".join(p.text for p in found)
    assert len(kept) == len(set(kept))
    assert balance(before, after, changes).unexplained == 0


@pytest.mark.parametrize(("fault", "word"), [(lambda text: text[6:], "-"), (lambda text: f"Bravo {text}", "+Bravo")])
def test_the_ledger_catches_a_word_dropped_or_added(sample_run, sample_copy, fault, word):
    ws, sitting = Workspace(sample_copy), sample_run.sittings[0]
    assert not correct.correct_sitting(ws, sitting).balance.unexplained
    found = ws.load(REFLOWED, sitting.id)
    found[-1].text = fault(found[-1].text)
    ws.save(REFLOWED, found, sitting.id)
    assert any(example.startswith(word) for example in correct.correct_sitting(ws, sitting).balance.examples)
