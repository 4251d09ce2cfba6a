"""Each check takes its solution, refuses each plausible wrong answer with that answer's own hint, and tells nothing."""

import json
import random

import pytest

from diaries_nb.course.exercises import check, exercise, judge, lessons, solutions


def said(name, answer, seed=0):
    right, parts = judge(name, answer, seed)
    return right, "\n".join(part.text for part in parts)


@pytest.mark.parametrize("name", solutions())
def test_a_check_takes_the_solution_and_refuses_each_mistake_with_its_hint(name):
    wanted = exercise(name)
    assert wanted["mistakes"]
    for seed in range(5):
        assert said(name, wanted[name], seed)[0]
        for hint, mistake in wanted["mistakes"].items():
            right, text = said(name, mistake, seed)
            assert (right, text.endswith(hint)) == (False, True), (seed, hint)
    assert said(name, lambda *_: "?")[1].endswith(wanted["hint"])
    assert said(name, lambda *_: None)[1].startswith("Not answered")


@pytest.mark.parametrize("name", solutions())
def test_the_answers_depend_on_the_seed(name):
    wanted = exercise(name)
    chances = random.Random(1), random.Random(2)
    one, other = ([wanted[name](*wanted["trial"](chance)) for _ in range(30)] for chance in chances)
    assert one != other


def test_every_check_cell_only_names_an_exercise_of_its_own():
    cells = [cell for path in lessons() for cell in json.loads(path.read_bytes())["cells"]]
    checks = ["".join(cell["source"]) for cell in cells if "check" in cell["metadata"].get("tags", ())]
    assert checks == [f'check("{name}", {name})' for name in solutions()]


def test_a_student_s_error_is_shown_as_text_and_the_right_result_is_not():
    def gaps(numbers):
        raise ValueError("<b>")

    shown = check("gaps", gaps)
    assert "ValueError('&lt;b&gt;')" in shown.html
    assert shown.text.count("[") == 1
