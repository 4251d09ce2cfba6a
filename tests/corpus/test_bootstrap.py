"""learned.yaml says what was learnt, file by file, and stays small."""

import yaml
from debates import debate

from diaries_nb.corpus.marks.learned import Learned
from diaries_nb.corpus.pipeline.build import build


def learned_from(folder, *forms):
    (folder / "records").mkdir()
    for year, form in enumerate(forms, 2015):
        texts = [f"Sesión del 4 de mayo de {year}", *debate(*form)[0], "Señor Presidente: Nada más."]
        (folder / "records" / f"{year}.txt").write_text("\n\n".join(texts), encoding="utf-8")
    build(folder / "out", [folder / "records"], country="xx", roster=None, jobs=0, until="bootstrap")
    return yaml.safe_load((folder / "out" / "learned.yaml").read_text(encoding="utf-8"))


def test_each_years_convention_is_learnt_with_counts_and_examples(tmp_path):
    old = ("[EL|LA] H. {SURNAMES}", "[EL PRESIDENTE|LA PRESIDENTA]", ".- ")
    new = ("[KURAKA|KURAKA] {NAME}", "[PRESIDENTE|PRESIDENTA]", ": ")
    learned = learned_from(tmp_path, old, old, new)
    assert learned["language"] == "es"
    assert [(rule["count"], rule["files"]) for rule in learned["marks"]] == [(26, 2), (7, 1), (6, 1)]
    assert learned["marks"][0]["rule"] == "an article in capitals, with capitals, not in bold, run in, ending in a dash"
    assert "EL PRESIDENTE" in learned["marks"][0]["examples"]
    assert "'kuraka' stands in many marks" in learned["titles"][0]["rule"]
    assert ["Señor Presidente"] in [rule["examples"] for rule in learned["not_marks"]]


def test_the_samples_furniture_is_listed(sample_run):
    learned = yaml.safe_load((sample_run.root / "learned.yaml").read_text(encoding="utf-8"))
    assert learned["furniture"]
    assert all(rule["count"] and rule["examples"] for rule in learned["furniture"])


def test_the_file_does_not_grow_with_the_corpus():
    learned = Learned()
    for number in range(2000):
        learned.add("furniture", f"kind {number % 100}", 1, [f"{number} {'x' * 500}"])
    assert len(learned.as_yaml()) < 8000


def test_an_example_shows_no_identity_number():
    learned = Learned({"es": 1})
    learned.add("not_marks", "a label", 1, ["SEÑOR PAZ con cédula 4.567.890:"])
    assert "cédula [ID]:" in learned.as_yaml()
