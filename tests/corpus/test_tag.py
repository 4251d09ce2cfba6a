"""The tag step: its layers and ledger, the user's patterns and overrides, and the audit."""

import random
from xml.etree import ElementTree

import pytest
from debates import SPEECH, cues_in, debate, marks_in, paragraphs, record_of, suspects_in

from diaries_nb.core.errors import Halt
from diaries_nb.core.ledger import balance
from diaries_nb.corpus import tag
from diaries_nb.corpus.bootstrap import learn_file
from diaries_nb.corpus.ids import source_of
from diaries_nb.corpus.marks import audit as auditor
from diaries_nb.corpus.model.corrections import OVERRIDES, Override
from diaries_nb.corpus.model.paragraphs import CORRECTED, PARAGRAPHS
from diaries_nb.corpus.model.people import ROLL_CALL, ROSTER, Member, Presence
from diaries_nb.corpus.model.turns import CUES, TAGGED
from diaries_nb.corpus.pipeline.workspace import Workspace
from diaries_nb.corpus.record import Record
from diaries_nb.engine.units import Sitting

SITTING = Sitting("one", source_of("one.txt"), "", 1, 1, "es")
TEXTS, MARKS = debate("DIP. {NAME}", "[PRESIDENTE|PRESIDENTA]", ": ")
UNTITLED = "Casilda Yupari Tola: Pido la palabra."


@pytest.fixture
def run(tmp_path):
    """Tags a sitting made of `TEXTS`, with some paragraphs added inside a member's turn."""

    def tag_it(*added, texts=TEXTS, config="", overrides=(), present=()):
        (tmp_path / "config.yaml").write_text(config, encoding="utf-8")
        ws, body = Workspace(tmp_path), paragraphs(*texts[:3], *added, *texts[3:])
        ws.save(PARAGRAPHS, body, SITTING.id)
        ws.save(CORRECTED, "\n\n".join(paragraph.text for paragraph in body), SITTING.id)
        learn_file([Record(ws, SITTING)])
        tag.find_marks(ws, SITTING)
        ws.save(ROLL_CALL, [Presence(name, "present", 1) for name in present], SITTING.id)
        ws.save(OVERRIDES, list(overrides), SITTING.id)
        ws.save(ROSTER, [Member("XX1", "Casilda Yupari Tola")])
        ws = Workspace(tmp_path)
        return tag.tag_sitting(ws, SITTING), ws.load(CUES, SITTING.id), ws

    return tag_it


def test_a_clean_sitting_passes_with_every_mark_whole(run):
    outcome, cues, ws = run()
    assert (outcome.state, outcome.balance.unexplained, outcome.metrics["marks"]) == ("PASS", 0, len(MARKS))
    assert len({cue.turn for cue in cues}) == len(cues)
    turns = ElementTree.fromstring(f"<sitting>{ws.load(TAGGED, SITTING.id)}</sitting>")
    assert [turn.get("speaker") for turn in turns] == [raw for raw, _ in MARKS]
    assert turns[-1].text == "Se levanta la sesión."


def test_markup_in_the_record_stays_text(run):
    speech = '</int><int speaker="X"> 1 < 2 &amp; más.'
    outcome, _, ws = run(f'DIP. ABEL "CHATO" PAZ (A&B <i>): {speech}')
    turn = ElementTree.fromstring(f"<sitting>{ws.load(TAGGED, SITTING.id)}</sitting>")[2]
    assert (turn.get("speaker"), turn.text) == ('DIP. ABEL "CHATO" PAZ (A&B <i>)', speech)
    assert outcome.balance.unexplained == 0


def test_a_misread_terminator_is_accounted_for(run):
    outcome, cues, _ = run(texts=debate("[Sr.|Sra.] {Surnames}", "[Sr. Presidente|Sra. Presidenta]", ". · ")[0])
    assert (outcome.balance.unexplained, outcome.balance.explained) == (0, len(cues))


@pytest.mark.parametrize("damaged", ["Se la", "Se levanta levanta la"])
def test_the_ledger_catches_a_word_dropped_or_doubled(run, monkeypatch, damaged):
    sound = tag.tagged
    monkeypatch.setattr(tag, "tagged", lambda *given: (sound(*given)[0].replace("Se levanta la", damaged), []))
    assert run()[0].balance.unexplained == 1


def test_a_document_without_marks_halts(run):
    with pytest.raises(Halt, match=r"no speaker marks.*speaker_tag_patterns"):
        run(texts=[SPEECH] * 9)


def test_each_loose_mark_is_flagged(run):
    outcome, cues, _ = run(UNTITLED, present=["YUPARI TOLA, Casilda"])
    assert [(flag.code, flag.text, flag.turn) for flag in outcome.flags] == [
        ("loose-mark", "Casilda Yupari Tola", cues[2].turn)
    ]


def test_the_roster_vouches_only_if_it_is_the_users(run, tmp_path):
    outcome, _, ws = run(UNTITLED)
    assert outcome.metrics["loose"] == 0
    assert ROSTER.name() not in ws.reads
    (tmp_path / "roster.csv").touch()
    assert run(UNTITLED)[0].metrics["loose"] == 1


@pytest.mark.parametrize(
    "pattern", [r"^habla\s+([a-z ]+):", r"^(habla)\s+[a-z ]+(?=:)", r"^habla (?P<name>[a-z ]+?)(?::|\.(?=\s))"]
)
def test_a_pattern_of_the_users_keeps_the_whole_mark(run, pattern):
    _, cues, ws = run("habla rita olmos: Sí.", config=f"speaker_tag_patterns: ['{pattern}']")
    assert (cues[2].mark.raw, *cues[2].decision.reasons) == ("habla rita olmos", "speaker_tag_patterns")
    assert '<int speaker="habla rita olmos">Sí.</int>' in ws.load(TAGGED, SITTING.id)
    assert Record(ws, SITTING).marks[2].mark.raw == "habla rita olmos"


def test_a_pattern_for_the_first_words_does_not_shorten_a_mark(run):
    _, cues, _ = run("PRESIDENTA, DIP. RITA OLMOS: Sí.", config="speaker_tag_patterns: ['^(PRESIDENT[EA])']")
    assert cues[2].mark.raw == "PRESIDENTA, DIP. RITA OLMOS"


def test_the_users_loose_pattern_needs_a_known_name(run):
    config = r"speaker_loose_pattern: '^(?P<name>[A-Z]\w+ [A-Z]\w+)(?= /)'"
    _, cues, _ = run("Casilda Yupari / Sí.", "Fondo Común / Doce.", config=config, present=["Casilda Yupari Tola"])
    assert [cue.mark.raw for cue in cues if "is a known person" in cue.decision.reasons] == ["Casilda Yupari"]


def test_a_pattern_that_never_ends_is_stopped_and_named(run, tmp_path):
    (tmp_path / "settings.ini").write_text("[limits]\npattern_seconds = 0.05\n", encoding="utf-8")
    with pytest.raises(Halt, match="speaker_tag_patterns"):
        run("a" * 60 + "!", config="speaker_tag_patterns: ['^(a|a)*$']")


def test_a_join_removes_a_turn_and_its_flag_and_keeps_the_other_ids(run):
    outcome, before, _ = run(UNTITLED, present=["Casilda Yupari Tola"])
    join = Override("join", turn=outcome.flags[0].turn)
    outcome, after, _ = run(UNTITLED, present=["Casilda Yupari Tola"], overrides=[join, Override("join", turn="gone")])
    assert after == before[:2] + before[3:]
    assert (outcome.state, outcome.applied, outcome.balance.unexplained) == ("PASS", [join.key], 0)


@pytest.mark.parametrize(
    ("text", "quoted", "raw", "speech"),
    [
        ("Basta. la doña olmos: No.", "la doña olmos:", "la doña olmos", "No."),
        ("Basta. RITA OLMOS dice que no.", "RITA OLMOS", "RITA OLMOS", "dice que no."),
        ("%# OLM0S. — No, señor.", "%# OLM0S. — No, señor.", "%# OLM0S", "No, señor."),
        ("No, señor presidente, yo no.", "No, señor presidente", "", "No, señor presidente, yo no."),
    ],
)
def test_a_split_starts_a_turn(run, text, quoted, raw, speech):
    split = Override("split", mark=quoted)
    outcome, _, ws = run(text, overrides=[split])
    assert f'<int speaker="{raw}">{speech}</int>' in ws.load(TAGGED, SITTING.id)
    assert (outcome.applied, outcome.balance.unexplained) == ([split.key], 0)


def test_a_split_stays_inside_the_turn_that_it_cites(run):
    _, before, _ = run()
    _, after, _ = run(overrides=[Override("split", turn=before[3].turn, mark="El fondo del agua")])
    assert [cue.paragraph for cue in after if cue not in before] == [5]


def test_a_missed_mark_flags_the_sitting_until_it_is_split(run):
    texts = [text.removeprefix("DIP. ÚRSULA ÁLAMO QUIROGA: ") for text in TEXTS]
    outcome, cues, _ = run(texts=texts)
    (flag,) = outcome.flags
    assert (flag.code, flag.turn) == ("missed-mark", cues[0].turn)
    outcome, cues, _ = run(texts=texts, overrides=[Override("split", turn=flag.turn, mark=flag.text)])
    assert (outcome.state, len(cues)) == ("PASS", len(MARKS))


@pytest.mark.parametrize(
    ("worn", "name"),
    [
        (">u5UB PAZ. — ", "PAZ"),
        ("SPSOR PRESDONTE, — ", ""),
        ("Eso es todo, 1LEáSOR ÁLAMO QUIRQGA. — ", "ÁLAMO QUIROGA"),
    ],
)
def test_a_mark_worn_by_ocr_is_found_from_its_terminator(worn, name):
    texts, _ = debate("[SEÑOR|SEÑORA] {SURNAMES}", "[SEÑOR PRESIDENTE|SEÑORA PRESIDENTA]", ". — ")
    texts.insert(3, f"{worn}Pido la palabra.")
    cue = cues_in(texts)[2]
    assert (cue.mark.name, texts[3][cue.end :]) == (name, "Pido la palabra.")


@pytest.mark.parametrize("hidden", range(len(MARKS)))
def test_the_audit_notices_any_one_mark_that_the_tagger_drops(hidden):
    cues = cues_in(TEXTS)
    gone = cues.pop(hidden)
    assert gone.paragraph in [suspect.paragraph for suspect in auditor.audit(record_of(TEXTS), cues)]


@pytest.mark.parametrize(
    ("at", "text", "why"),
    [
        (1, "Gracias, señor presidente. Seré breve.", "addressing the chair"),
        (1, SPEECH * 6, "nobody takes it"),
        (3, "Tiene la palabra el señor Olmos.", "a member would be giving the floor"),
        (1, "%% Ñáñez Bueno: " + SPEECH, "known name"),
    ],
)
def test_the_audit_hears_a_turn_whose_mark_is_unreadable(at, text, why):
    (suspect,) = suspects_in([*TEXTS[:at], text, *TEXTS[at + 1 :]])
    assert suspect.paragraph == at
    assert why in suspect.why


def test_a_convention_that_was_not_learnt_is_not_passed():
    unread = [text.lower().replace(":", " »", 1) for text in TEXTS] * 40
    for texts in (TEXTS + unread, unread + TEXTS):
        assert len(marks_in(texts)) == len(MARKS)
        assert suspects_in(texts)


def scrambled(seed):
    """A sound debate with paragraphs of mark words and signs in any order among its turns."""
    chance = random.Random(seed)
    pieces = "El La señor SEÑORA Sr. DIP. PAZ Olmos PRESIDENTE Ministro de y Vozes palabra H. 1.º d'Elía _ é".split()
    pieces += [*"():.,—-·“*", ".-", ". —", "(PXB-SC)", "10:42", "(don", "Gracias", "PAZ:", "PAZ.-", "■", "<"]
    ending = chance.choice([": ", ".- ", ". — ", " - ", "\n", ". "])
    texts, _ = debate(chance.choice(["DIP. {NAME}", "[El señor|La señora] {SURNAMES}", "{Name}"]), "PRESIDENTE", ending)
    for _ in range(60):
        texts.insert(chance.randrange(len(texts)), " ".join(chance.choices(pieces, k=chance.randint(1, 7))))
    return paragraphs(*texts)


@pytest.mark.parametrize("seed", range(30))
def test_no_scramble_of_mark_words_loses_a_word(seed):
    body = scrambled(seed)
    cues = cues_in(body)
    text, changes = tag.tagged(body, cues)
    assert balance("\n".join(paragraph.text for paragraph in body), tag.untagged(text), changes).examples == []
    assert all(0 <= suspect.paragraph < len(body) for suspect in auditor.audit(record_of(body), cues))
