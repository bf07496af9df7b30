"""The trigger `no-progress`: the learned score against its threshold, and what drove it."""

from __future__ import annotations

from ...portable import product
from ...spec_data import KINDS, SCORE, THRESHOLDS, TREES
from ..signals.forest import shares
from ..signals.marks import kind_mark
from .circling import patience
from .finding import finding
from .sure import is_sure, score_by_count, surest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Finding, Reason
    from ..types.settings import Settings
    from ..types.state import (
        State,
    )


def _is_warm(state: State, extra: int) -> bool:
    """A short stretch says too little."""
    return is_sure(state) or state["stretch"]["trend"]["calls"] >= SCORE.warm_up_calls + extra


def _margin(state: State, settings: Settings) -> int:
    """How far the score lies above its threshold."""
    trend, extra = state["stretch"]["trend"], patience(settings)
    if not _is_warm(state, extra):
        return -SCORE.scale
    name = surest(trend["inputs"])
    score = max(trend["score"], score_by_count(trend["inputs"], name)) if name else trend["score"]
    return score - THRESHOLDS[settings["sensitivity"]] - product(extra, SCORE.patience)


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


def _best(reasons: list[Reason], added: dict[str, int]) -> list[Reason]:
    best = reasons[:1]
    for each in reasons:
        best = [each] if added.get(each["kind"], 0) > added.get(best[0]["kind"], 0) else best
    return best


def _strongest(state: State) -> list[Reason]:
    """Two at most. The first picks the advice, so it is one that tells the kind of spin."""
    inputs = state["stretch"]["trend"]["inputs"]
    added, reasons = shares(TREES, inputs), all_reasons(state)
    sure = [it for it in reasons if is_sure(state) and it["kind"] == KINDS[surest(inputs)]]
    telling = [it for it in reasons if it["kind"] not in SCORE.common_kinds]
    first = _best(sure if sure else telling if telling else reasons, added)
    return first + _best([it for it in reasons if it is not first[0]], added)


def _is_watched(state: State, reasons: list[Reason], settings: Settings) -> bool:
    dismissed = any(kind_mark(each["kind"]) in state["dismissals"]["marks"] for each in reasons)
    return bool(reasons) and not dismissed and "no-progress" not in settings["disabled_triggers"]


def is_suspect(state: State, settings: Settings) -> bool:
    """Worth a reviewer's look, though not an alarm."""
    near = settings["evidence"] and is_near(state, settings)
    return near and _is_watched(state, _strongest(state), settings)


def _is_going_well(state: State) -> bool:
    lately = state["stretch"]["memory"]["recent"][-SCORE.lately_calls :]
    needed = SCORE.lately_fruitful + any(each["error"] for each in lately)
    mended = state["stretch"]["trend"]["inputs"]["since_mend"] < SCORE.mended_calls
    return mended or lately[-1]["fruitful"] or sum(each["fruitful"] for each in lately) >= needed


def is_ripe(state: State) -> bool:
    """Averages lag, so the score holds its word while the latest calls have got somewhere."""
    if not (_is_warm(state, 0) and state["stretch"]["memory"]["recent"] and all_reasons(state)):
        return False
    return is_sure(state) or not _is_going_well(state)


def no_progress(state: State, settings: Settings) -> Finding | None:
    if _margin(state, settings) < 0 or not is_ripe(state):
        return None
    reasons = _strongest(state)
    if not _is_watched(state, reasons, settings):
        return None
    no_edits = reasons[0]["kind"] in SCORE.editless_kinds
    found = finding(reasons[0]["count"], reasons[0]["window"], unless_changed=no_edits)
    return {**found, "reasons": reasons}
