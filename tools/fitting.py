"""Fit the weights of a decision to examples, and store them beside their comments."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from diaries_nb.core.decision import Features, Weights


class Example(NamedTuple):
    """One decision: the features of each candidate, the position of the right one, and how much it counts."""

    candidates: Sequence[Features]
    right: int
    weight: float = 1.0


def fit(examples: Sequence[Example], prior: Weights, pull: float = 0.1) -> dict[str, float]:
    """The weights under which the right candidates are likeliest, each pulled towards its prior and keeping its sign.

    A feature whose prior is 0 may take either sign.
    """
    names, start = list(prior), np.array(list(prior.values()), dtype=float)
    columns, rows = {name: at for at, name in enumerate(names)}, [own for e in examples for own in e.candidates]
    cells = [(value, at, columns[name]) for at, own in enumerate(rows) for name, value in own.items() if value]
    numbers, *places = np.array(cells, float).T
    values = csr_array((numbers, np.array(places, int)), shape=(len(rows), len(names)))
    sizes, counts = np.array([len(e.candidates) for e in examples]), np.array([e.weight for e in examples])
    firsts = np.cumsum(sizes) - sizes
    rights = firsts + np.array([e.right for e in examples])

    def loss(weights: Any) -> tuple[float, Any]:
        scores = values @ weights
        totals = np.logaddexp.reduceat(scores, firsts)
        chances = np.exp(scores - np.repeat(totals, sizes)) * np.repeat(counts, sizes)
        slope = chances @ values - counts @ values[rights] + pull * (weights - start)
        return counts @ (totals - scores[rights]) + pull * ((weights - start) ** 2).sum() / 2, slope

    bounds = [(0.01 if weight > 0 else None, -0.01 if weight < 0 else None) for weight in start]
    best = minimize(loss, start, jac=True, bounds=bounds, method="L-BFGS-B").x
    return {name: round(float(weight), 2) for name, weight in zip(names, best, strict=True)}


def write_weights(weights: Mapping[str, float], model: Path, target: Path | None = None) -> None:
    """Write the file `model` again, or a copy of it at `target`, with these numbers in place of its own."""
    text = model.read_text(encoding="utf-8")
    for name, weight in weights.items():
        text = re.sub(rf"(?m)^({re.escape(name)}: )-?[\d.]+", rf"\g<1>{weight}", text)
    (target or model).parent.mkdir(parents=True, exist_ok=True)
    (target or model).write_text(text, encoding="utf-8")
