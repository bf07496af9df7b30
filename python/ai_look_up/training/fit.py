"""From measured runs to trees and thresholds."""

import hashlib
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import GradientBoostingClassifier

from ..engine.signals.trend import smoothed
from ..spec.signals import Tree, Weights
from ..spec_data import SCORE
from .runs import INPUTS, Measured

FOLDS = 5
_DEPTH = 3
_FALSE_ALARMS = {"low": 0.025, "normal": 0.04, "high": 0.1}
"""The share of healthy runs that each sensitivity may alarm, the rules' alarms included."""
_LEAST_STEP = 300
"""Between the thresholds of two sensitivities."""
_UNSEEN_CALLS = 3
"""A spin's first calls look like work, so they teach nothing."""
_DOUBTFUL = 0.3
"""The weight of a call that is only taken to be healthy: before a spin, or in everyday work."""
_SPIN_WEIGHT = 6
"""Of a spinning run's calls, over the root of their number: a long spin must not drown the rest."""


def fold_of(task: str, salt: str = "") -> int:
    return int(hashlib.sha256(f"{salt}{task}".encode()).hexdigest(), 16) % FOLDS


def _examples(each: Measured) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
    """Whether each call is spinning, and its weight."""
    spinning = np.zeros(len(each.calls), dtype=bool)
    for first, last in each.run.spans if each.run.label == "spin" else []:
        spinning |= (each.calls >= first + _UNSEEN_CALLS) & (each.calls <= last)
    if each.run.label == "spin":
        before = each.calls < min(first for first, _ in each.run.spans)
        weights = spinning * _SPIN_WEIGHT / math.sqrt(max(spinning.sum(), 1)) + before * _DOUBTFUL
    else:
        weights = np.full(len(each.calls), 1 if each.run.label == "healthy" else _DOUBTFUL)
    return spinning, weights * (each.inputs[:, INPUTS.index("calls")] >= SCORE.warm_up_calls - 1)


def _boosted(runs: list[Measured]) -> Any:
    spinning, weights = map(np.concatenate, zip(*map(_examples, runs), strict=True))
    inputs, used = np.vstack([each.inputs for each in runs]), weights > 0
    model = GradientBoostingClassifier(
        init="zero",
        n_estimators=150,
        learning_rate=0.08,
        max_depth=_DEPTH,
        max_features=0.15,
        min_samples_leaf=60,
        subsample=0.5,
        random_state=0,
    )
    return model.fit(inputs[used], spinning[used], sample_weight=weights[used])


def _as_tree(fitted: Any, rate: float) -> Tree:
    """A branch is worth the mean of its leaves, so that each step can be put down to an input."""
    branches = 2**_DEPTH - 1
    inputs, cuts, values = [""] * branches, [0] * branches, [0] * (2 * branches + 1)

    def place(node: int, at: int) -> float:
        sides = (fitted.children_left[node], fitted.children_right[node])
        value = float(fitted.value[node, 0, 0])
        if sides[0] >= 0:
            inputs[at], cuts[at] = INPUTS[fitted.feature[node]], math.floor(fitted.threshold[node])
            worth = [place(side, 2 * at + turn) for turn, side in enumerate(sides, 1)]
            value = float(np.average(worth, weights=fitted.weighted_n_node_samples[list(sides)]))
        values[at] = round(value * rate * 1000)
        return value

    place(0, 0)
    return Tree(inputs=inputs, cuts=cuts, values=values)


def _peak(model: Any, each: Measured) -> float:
    """The highest score at which the run could draw an alarm."""
    if each.alarmed or not each.ripe.any():
        return math.inf if each.alarmed else -math.inf
    scores = [SCORE.start]
    for weighed, first in zip(model.decision_function(each.inputs), each.first, strict=True):
        scores.append(smoothed(SCORE.start if first else scores[-1], round(weighed * 1000)))
    return float(np.array(scores[1:])[each.ripe].max())


def _thresholds(runs: list[Measured]) -> dict[str, int]:
    """From the peaks of healthy runs under models that were fitted without their task."""
    peaks = []
    for fold in range(FOLDS):
        model = _boosted([it for it in runs if fold_of(it.run.task, "inner") != fold])
        held = [it for it in runs if fold_of(it.run.task, "inner") == fold]
        peaks += [_peak(model, each) for each in held if each.run.label == "healthy"]
    free = sorted((peak for peak in peaks if math.isfinite(peak)), reverse=True) or [0]
    spare = {
        name: int(share * len(peaks)) - peaks.count(math.inf)
        for name, share in _FALSE_ALARMS.items()
    }
    found = {name: int(free[max(0, min(n, len(free) - 1))]) + 1 for name, n in spare.items()}
    normal = found["normal"]
    low, high = max(found["low"], normal + _LEAST_STEP), min(found["high"], normal - _LEAST_STEP)
    return {"low": low, "normal": normal, "high": high}


def fit(runs: list[Measured]) -> Weights:
    model = _boosted(runs)
    trees = [_as_tree(each.tree_, model.learning_rate) for each in model.estimators_[:, 0]]
    return Weights.model_validate({"thresholds": _thresholds(runs), "trees": trees})
