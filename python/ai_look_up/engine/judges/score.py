"""The trigger `no-progress`: the learned score against its threshold, and what drove it."""

from __future__ import annotations

from ...portable import product
from ...spec_data import COUNTS, KINDS, SCORE, THRESHOLDS
from ..signals.forest import shares
from ..signals.marks import kind_mark
from .circling import patience
from .finding import finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Finding, Reason
    from ..types.settings import Settings
    from ..types.state import (
        State,
    )


def _by_count(inputs: dict[str, int], name: str) -> int:
    sure = SCORE.sure_counts[name]
    return THRESHOLDS["normal"] + product(inputs[name] - sure, SCORE.sure_slope) // sure


def _surest(inputs: dict[str, int]) -> str:
    """The count that is furthest along towards a sure sign, if it is at least half way."""
    best = ""
    for name in COUNTS if inputs.get("learned/10", 0) <= SCORE.learning else []:
        far = name in SCORE.sure_counts and 2 * inputs[name] >= SCORE.sure_counts[name]
        best = (
            name
            if far and (not best or _by_count(inputs, name) > _by_count(inputs, best))
            else best
        )
    return best


def is_sure(state: State) -> bool:
    inputs = state["stretch"]["trend"]["inputs"]
    name = _surest(inputs)
    return bool(name) and inputs[name] >= SCORE.sure_counts[name]


def _margin(state: State, settings: Settings) -> int:
    """How far the score lies above its threshold. A short stretch says too little."""
    trend = state["stretch"]["trend"]
    if trend["inputs"]["calls"] < SCORE.warm_up_calls + patience(settings):
        return -SCORE.scale
    name = _surest(trend["inputs"])
    score = max(trend["score"], _by_count(trend["inputs"], name)) if name else trend["score"]
    return score - THRESHOLDS[settings["sensitivity"]] - product(patience(settings), SCORE.patience)


def score_percent(state: State, settings: Settings) -> int:
    """For drawing: the threshold lies at 50."""
    return max(0, min(100, 50 + _margin(state, settings) * 50 // SCORE.scale))


def is_near(state: State, settings: Settings) -> bool:
    return _margin(state, settings) >= -SCORE.near


def _reason(kind: str, count: int, window: int) -> Reason:
    return {"kind": kind, "count": count, "window": window}


def all_reasons(state: State) -> list[Reason]:
    """Those whose count is worth saying."""
    counts = state["stretch"]["trend"]["inputs"]
    window = state["stretch"]["memory"]["recent"][-SCORE.window_calls :]
    size, file = len(window), state["stretch"]["trend"]["rewritten"]
    reasons = [
        _reason("done", counts["since_pass"], 0),
        _reason("idling", counts["idling"], 0),
        _reason("probes", counts["probes"], counts["since_edit"]),
        _reason("failing", counts["never_passed"], 0),
        _reason("errors", sum(bool(each["error"]) for each in window), size),
        _reason(
            "rewrites",
            sum(each["modified"] and each["file"] == file for each in window) if file else 0,
            size,
        ),
        _reason("stale", sum(each["stale"] for each in window), size),
        _reason("alike", sum(each["alike"] for each in window), size),
        _reason("aimless", counts["since_edit"], 0),
    ]
    return [each for each in reasons if each["count"] >= SCORE.worth_saying[each["kind"]]]


def _strongest(state: State) -> list[Reason]:
    added, reasons = shares(state["stretch"]["trend"]["inputs"]), all_reasons(state)
    if is_sure(state):
        added[KINDS[_surest(state["stretch"]["trend"]["inputs"])]] = product(
            SCORE.scale, SCORE.scale
        )
    chosen: list[Reason] = []
    while reasons and len(chosen) < SCORE.reasons:
        best = reasons[0]
        for each in reasons:
            best = each if added.get(each["kind"], 0) > added.get(best["kind"], 0) else best
        chosen.append(best)
        reasons = [each for each in reasons if each is not best]
    return chosen


def _is_watched(state: State, reasons: list[Reason], settings: Settings) -> bool:
    dismissed = any(kind_mark(each["kind"]) in state["dismissals"]["marks"] for each in reasons)
    return bool(reasons) and not dismissed and "no-progress" not in settings["disabled_triggers"]


def is_suspect(state: State, settings: Settings) -> bool:
    """Worth a reviewer's look, though not an alarm."""
    near = settings["evidence"] and is_near(state, settings)
    return near and _is_watched(state, _strongest(state), settings)


def is_ripe(state: State) -> bool:
    """Averages lag, so the score holds its word while the latest calls have got somewhere."""
    recent, inputs = state["stretch"]["memory"]["recent"], state["stretch"]["trend"]["inputs"]
    if inputs["calls"] < SCORE.warm_up_calls or not recent or not all_reasons(state):
        return False
    fruitful = sum(each["fruitful"] for each in recent[-SCORE.lately_calls :])
    going_well = recent[-1]["fruitful"] or fruitful > SCORE.lately_fruitful
    return is_sure(state) or not (going_well or inputs["since_mend"] < SCORE.mended_calls)


def no_progress(state: State, settings: Settings) -> Finding | None:
    if _margin(state, settings) < 0 or not is_ripe(state):
        return None
    reasons = _strongest(state)
    if not _is_watched(state, reasons, settings):
        return None
    return {**finding(reasons[0]["count"], reasons[0]["window"]), "reasons": reasons}
