"""From measured runs to trees and thresholds."""

import hashlib
import math
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier
from threadpoolctl import threadpool_limits

from ..engine import smoothed, weigh
from ..spec.signals import AMBIGUOUS, SIGNS_OF_WORK, Tree, Weights
from ..spec_data import SCORE
from .runs import INPUTS, Measured

FOLDS = 5
_SPLITS = ("inner", "again")
"""A threshold rests on a few runs, so they are split into folds more than once."""
_DEPTH = 3
_FALSE_ALARMS = {"low": 0.02, "normal": 0.036, "high": 0.1}
"""The share of healthy runs that each sensitivity may alarm, the rules' alarms included.
It is set on models that have seen fewer runs, so the share that results is a little lower."""
_QUANTILES = [*(step / 14 for step in range(14)), 0.965, 0.985]
"""Where a tree may cut an input. Few places leave less room to fit noise."""
_SUBTLE_WEIGHT = 2.5
_CAUGHT_WEIGHT = 0.2
"""The score is for what the rules miss: subtle spins count more, and those they catch less."""
_LEAST_STEP = 300
"""Between the thresholds of two sensitivities."""
_UNSEEN_CALLS = 4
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
    if each.run.label == "spin":
        for span in each.run.spans:
            spinning |= (each.calls >= span.first + _UNSEEN_CALLS) & (each.calls <= span.last)
        before = each.calls < min(span.first for span in each.run.spans)
        weight = _SPIN_WEIGHT * (_SUBTLE_WEIGHT if each.run.subtle else 1)
        weight *= _CAUGHT_WEIGHT if each.alarmed else 1
        weights = spinning * weight / math.sqrt(max(spinning.sum(), 1)) + before * _DOUBTFUL
    else:
        weights = np.full(len(each.calls), 1 if each.run.label == "healthy" else _DOUBTFUL)
    return spinning, weights * (each.calls > _UNSEEN_CALLS)


def _direction(signal: str) -> int:
    return -1 if signal in SIGNS_OF_WORK else 0 if signal in AMBIGUOUS else 1


class _Model:
    def __init__(self, runs: list[Measured]) -> None:
        spinning, weights = map(np.concatenate, zip(*map(_examples, runs), strict=True))
        inputs, used = np.vstack([each.inputs for each in runs]), weights > 0
        self.cuts = [
            np.unique(
                np.quantile(column[column > 0] if column.any() else column, _QUANTILES).astype(int)
            )
            for column in inputs.T
        ]
        self.boosted = HistGradientBoostingClassifier(
            max_iter=120,
            learning_rate=0.1,
            max_depth=_DEPTH,
            max_features=0.15,
            monotonic_cst=[_direction(name.partition("/")[0]) for name in INPUTS],
            min_samples_leaf=250,
            l2_regularization=100,
            early_stopping=False,
            random_state=0,
        ).fit(self._binned(inputs[used]), spinning[used], sample_weight=weights[used])

    def _binned(self, inputs: NDArray[np.int64]) -> NDArray[np.int64]:
        pairs = zip(self.cuts, inputs.T, strict=True)
        return np.stack([np.searchsorted(cuts, column) for cuts, column in pairs], axis=1)

    def weigh(self, inputs: NDArray[np.int64]) -> list[int]:
        return [round(each * 1000) for each in self.boosted.decision_function(self._binned(inputs))]

    def _tree(self, nodes: Any, base: float) -> Tree:
        """A branch is worth the mean of its leaves, so that a step can be put down to an input."""
        branches = 2**_DEPTH - 1
        inputs, cuts, values = [""] * branches, [0] * branches, [0] * (2 * branches + 1)

        def place(node: Any, at: int) -> float:
            value = float(node["value"])
            if not node["is_leaf"]:
                column, sides = node["feature_idx"], nodes[[node["left"], node["right"]]]
                inputs[at] = INPUTS[column]
                cuts[at] = int(self.cuts[column][math.floor(node["num_threshold"])])
                worth = [place(side, 2 * at + turn) for turn, side in enumerate(sides, 1)]
                value = float(np.average(worth, weights=sides["count"]))
            values[at] = round((base + value) * 1000)
            return value

        place(nodes[0], 0)
        return Tree(inputs=inputs, cuts=cuts, values=values)

    def trees(self) -> list[Tree]:
        """scikit-learn has no public way to read these trees, so `fit` checks the copy."""
        base = float(self.boosted._baseline_prediction.item())
        fitted = enumerate(self.boosted._predictors)
        return [self._tree(tree.nodes, 0 if at else base) for at, (tree,) in fitted]


def _peak(model: _Model, each: Measured) -> float:
    """The highest score at which the run could draw an alarm."""
    if each.alarmed or not each.may_speak.any():
        return math.inf if each.alarmed else -math.inf
    scores = [SCORE.start]
    for weighed, first in zip(model.weigh(each.inputs), each.first, strict=True):
        scores.append(smoothed(SCORE.start if first else scores[-1], weighed))
    return float(np.array(scores[1:])[each.may_speak].max())


def _exceeded_by(share: float, peaks: list[float]) -> int:
    """Takes the top fifth of the peaks as an exponential tail, which is steadier than one rank."""
    tail = sorted(filter(math.isfinite, peaks), reverse=True)[: len(peaks) // 5 + 1] or [0]
    spare = max(share * len(peaks) - peaks.count(math.inf), 0.5)
    return int(tail[-1] + (np.mean(tail) - tail[-1]) * math.log(len(tail) / spare)) + 1


def _thresholds(runs: list[Measured]) -> dict[str, int]:
    """From the peaks of healthy runs under models that were fitted without their task."""
    peaks = []
    for salt, fold in product(_SPLITS, range(FOLDS)):
        model = _Model([it for it in runs if fold_of(it.run.task, salt) != fold])
        held = [it for it in runs if fold_of(it.run.task, salt) == fold and not it.in_night]
        peaks += [_peak(model, each) for each in held if each.run.label == "healthy"]
    found = {name: _exceeded_by(share, peaks) for name, share in _FALSE_ALARMS.items()}
    normal = found["normal"]
    low, high = max(found["low"], normal + _LEAST_STEP), min(found["high"], normal - _LEAST_STEP)
    return {"low": low, "normal": normal, "high": high}


@threadpool_limits.wrap(1)  # type: ignore[untyped-decorator]
def fit(runs: list[Measured]) -> Weights:
    """On one thread: with so little data, more of them only wait for each other."""
    model = _Model(runs)
    weights = Weights.model_validate({"thresholds": _thresholds(runs), "trees": model.trees()})
    trees, rows = weights.model_dump()["trees"], np.vstack([each.inputs[-1:] for each in runs])
    for row, wanted in zip(rows, model.weigh(rows), strict=True):
        # Each leaf is rounded by half a thousandth at most.
        if abs(weigh(trees, dict(zip(INPUTS, row, strict=True))) - wanted) > len(trees) / 2 + 1:
            raise ValueError("the engine does not read the trees as scikit-learn does")
    return weights
