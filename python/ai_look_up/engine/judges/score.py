"""The trigger `no-progress`: the learned score against its threshold, and what drove it."""

from __future__ import annotations

from ...spec_data import SCORE, THRESHOLDS
from ..signals.forest import shares
from ..signals.marks import kind_mark
from .finding import finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Finding, Reason
    from ..types.settings import Settings
    from ..types.state import (
        State,
    )


def _margin(state: State, settings: Settings) -> int:
    """How far the score lies above its threshold. A short stretch says too little."""
    trend = state["stretch"]["trend"]
    if trend["inputs"]["calls"] < SCORE.warm_up_calls:
        return -SCORE.scale
    return trend["score"] - THRESHOLDS[settings["sensitivity"]]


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
        _reason("done", counts["since_pass"] - 1, 0),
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


def no_progress(state: State, settings: Settings) -> Finding | None:
    if _margin(state, settings) < 0:
        return None
    reasons = _strongest(state)
    if not _is_watched(state, reasons, settings):
        return None
    return {**finding(reasons[0]["count"], reasons[0]["window"]), "reasons": reasons}
