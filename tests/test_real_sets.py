"""The real digital records beside the checkout, built with no config and judged by their own scorer."""

import json
import subprocess
import sys

import pytest

from diaries_nb.corpus.pipeline.build import build

IBERIAN = "br-senado es-congreso es-ct-parlament es-ga-parlamento mx-aldf mx-diputados pe-congreso pt-assembleia"
# The least turn_f1, the least speaker_right and the most speaker_wrong.
BARS = {
    **dict.fromkeys([*IBERIAN.split(), "uy-representantes"], (0.995, 0.99, 0.002)),
    "co-medellin": (0.96, 0.99, 0.002),
    **dict.fromkeys(["us-senate", "fr-assemblee", "de-bundestag-txt", "be-kamer"], (0.99, 0.97, 0.005)),
    **dict.fromkeys(
        ["pl-sejm", "tr-tbmm", "my-dewan-rakyat", "mk-sobranie", "il-knesset", "hk-legco"], (0.97, 0.8, 0.02)
    ),
}


@pytest.mark.parametrize("name", BARS)
def test_turns_speakers_and_dates(name, shared, tmp_path):
    folder = shared / "benchmark" / name
    roster = next(folder.glob("roster.csv"), None)
    build(tmp_path / "out", [folder / "records"], country=name[:2], roster=roster, jobs=0)
    scorer = [sys.executable, "-B", shared / "benchmark" / "score.py", folder, tmp_path / "out", "--json"]
    figures, (turns, right, wrong) = json.loads(subprocess.check_output(scorer)), BARS[name]
    assert figures["turn_f1"] >= turns, figures
    assert figures["speaker_right"] >= right, figures
    assert figures["speaker_wrong"] <= wrong, figures
    assert figures["dates_right"] == 1, figures
