"""Print how many minutes each lesson takes to read and run, by the rates that docs/teaching.md states.

python tools/course_plan.py
"""

import json
import math

from diaries_nb.core.files import shipped
from diaries_nb.core.translation import LANGUAGES, PAGES, in_language, notebooks
from diaries_nb.engine.batch import EXERCISE_TAGS, without

WORDS_A_MINUTE, LINES_A_MINUTE, RESULTS_A_MINUTE, MINUTES_AN_EXERCISE = 150, 15, 2, 8


def minutes(name: str) -> int:
    """For a lesson without its exercises, in the language in which it is longest. All of its code counts."""
    lesson = without(shipped("nbs") / f"{name}.ipynb", EXERCISE_TAGS)

    def text(kind: str, language: str) -> str:
        cells = json.loads(in_language(lesson, language))["cells"]
        return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == kind)

    words = max(len(text("markdown", language).split()) for language in LANGUAGES)
    lines = sum(bool(line.strip()) and not line.startswith("#|") for line in text("code", LANGUAGES[0]).splitlines())
    results = sum(len(cell.get("outputs", ())) for cell in json.loads(lesson)["cells"])
    return math.ceil(words / WORDS_A_MINUTE + lines / LINES_A_MINUTE + results / RESULTS_A_MINUTE)


if __name__ == "__main__":
    for name in notebooks(PAGES):
        print(f"{minutes(name):3} {name}")
