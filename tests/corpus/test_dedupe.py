import random

import pytest

from diaries_nb.corpus.pipeline.build import build

WORDS = "los pueblos del norte y las escuelas piden más caminos que leyes para sus hijos en este año".split()


def record(seed, turns=30, number=12, hour="diez", day="martes 26"):
    chance = random.Random(seed)
    title = f"Sesión ordinaria{f' número {number}' if number else ''} del {day} de marzo de 2024"
    paragraphs = [title, f"El señor PRESIDENTE: Se abre la sesión a las {hour} horas."]
    for turn in range(turns):
        mark = ("El señor ARCE", "La señora PEÑA", "El señor PRESIDENTE")[turn % 3]
        paragraphs.append(f"{mark}: Gracias, {' '.join(chance.choices(WORDS, k=90))}.")
    return paragraphs


@pytest.fixture
def dedupe(tmp_path):
    def run(files, **own_files):
        for name, paragraphs in files.items():
            html = "<html><body>" + "".join(f"<p>{text}</p>" for text in paragraphs)
            (tmp_path / name).write_text(html if name.endswith("html") else "\n\n".join(paragraphs), "utf-8")
        for name, text in own_files.items():
            (tmp_path / "out" / name.replace("_", ".")).write_text(text, "utf-8")
        done = build(tmp_path / "out", [tmp_path / name for name in files], country="xx", jobs=0, until="dedupe")
        return sorted(sitting.source.name for sitting in done.sittings), [f.code for f in done.outcomes[-1].flags]

    return run


def test_the_fullest_of_several_copies_is_kept_and_the_others_can_come_back(dedupe, tmp_path):
    edition = [text.replace("leyes para", "leyes por") for text in record(1)[:-2]]
    files = {"a-half.txt": record(1)[:9], "b.html": edition, "c.txt": record(1), "c (1).txt": record(1)}
    assert dedupe(files) == (["c.txt"], [])
    assert (tmp_path / "out/quarantine/duplicates.csv").read_text("utf-8").count("quarantined") == 3
    assert dedupe({}, config_yaml="keep_duplicates: [b.html]") == (["b.html", "c.txt"], [])
    assert dedupe({}, config_yaml="keep_duplicates: [z.html]") == (["c.txt"], ["unused-keep-duplicates"])


def test_the_copy_that_has_corrections_is_kept(dedupe):
    assert dedupe({"a.txt": record(1), "b.html": record(1)})[0] == ["a.txt"]
    assert dedupe({}, overrides_csv="what,session,value\nchair,b.html,Blas Paz")[0] == ["b.html"]


def test_two_sittings_of_a_day_stay_though_both_read_the_same_bill(dedupe):
    files = {"am.txt": record(1), "pm.txt": record(2, 8, number=13) + record(1)[2:20]}
    assert dedupe(files) == (["am.txt", "pm.txt"], [])


def test_short_sittings_that_differ_only_in_the_hour_stay_and_are_flagged(dedupe):
    files = {"am.txt": record(1, 6, number=0), "pm.txt": record(1, 6, number=0, hour="cuatro")}
    assert dedupe(files) == (["am.txt", "pm.txt"], ["possible-duplicate"])


def test_copies_under_two_dates_are_flagged(dedupe):
    assert dedupe({"2024-03-26.txt": record(1)[1:], "2024-03-27.txt": record(1)[1:]}) == (
        ["2024-03-26.txt"],
        ["date-of-copy"],
    )
    files = {"a.txt": record(2), "b.txt": record(2, day="lunes 25")}
    assert "possible-duplicate" in dedupe(files)[1]


@pytest.mark.parametrize(("letters", "space"), [("".join(map(chr, range(0x4E00, 0x4F00))), ""), ("абвгдежзик", " ")])
def test_copies_are_found_in_any_script(dedupe, letters, space):
    def sitting(seed):
        chance = random.Random(seed)
        words = ["".join(chance.choices(letters, k=3)) for _ in range(200)]
        return ["2024-03-26", *(f"{words[n % 3]}: {space.join(chance.choices(words, k=90))}." for n in range(30))]

    files = {"a.txt": sitting(1), "b.txt": sitting(1)[:-4], "c.txt": sitting(2)}
    assert dedupe(files) == (["a.txt", "c.txt"], [])
