"""The trigger `no-progress`, which turns a high score into an alarm and says what drove it."""

from __future__ import annotations

from ...portable import product
from ...spec_data import COUNTS, KINDS, REVIEWS, SCORE, THRESHOLDS, TREES
from ...types import Finding, Reason, Settings, State
from ..signals.activity import is_kind_dismissed
from ..signals.progress import is_advancing
from ..signals.trend import shares
from .finding import finding, patience


def threshold(settings: Settings) -> int:
    return THRESHOLDS[settings["sensitivity"]] + product(patience(settings), SCORE.patience)


def has_enough_calls(state: State, settings: Settings) -> bool:
    return state["stretch"]["trend"]["calls"] >= SCORE.least_calls + patience(settings)


def margin(state: State, settings: Settings) -> int:
    """How far the score lies above its threshold. It is not trusted in its first calls."""
    above = state["stretch"]["trend"]["score"] - threshold(settings)
    return above if has_enough_calls(state, settings) else -SCORE.scale


def score_percent(state: State, settings: Settings) -> int:
    """Returns the score on a scale of 0 to 100 for drawing, with the threshold at 50."""
    return max(0, min(100, 50 + margin(state, settings) * 50 // SCORE.scale))


def is_near(state: State, settings: Settings) -> bool:
    return margin(state, settings) >= -SCORE.near


def _reason(kind: str, count: int, window: int) -> Reason:
    return {"kind": kind, "count": count, "window": window}


def all_reasons(state: State) -> list[Reason]:
    """Returns each reason whose count is high enough to be worth giving."""
    counts = state["stretch"]["trend"]["inputs"]
    window = state["stretch"]["memory"]["recent"][-SCORE.window_calls :]
    size, file = len(window), state["stretch"]["trend"]["rewritten"]
    reasons = [
        _reason("done", counts["since_pass"], 0),
        _reason("documents", counts["documents"], 0),
        _reason("restarts", counts["restarts"], 0),
        _reason("probes", counts["probes"], counts["since_edit"]),
        _reason("failing", counts["never_passed"], 0),
        _reason("errors", sum(bool(each["error"]) for each in window), size),
        _reason(
            "rewrites",
            sum(each["modified"] and each["file"] == file for each in window) if file else 0,
            size,
        ),
        _reason("stale", sum(each["has_few_new_words"] for each in window), size),
        _reason("alike", sum(each["resembles_earlier"] for each in window), size),
        _reason("aimless", counts["since_edit"], 0),
    ]
    return [each for each in reasons if each["count"] >= SCORE.worth_saying[each["kind"]]]


def _best(reasons: list[Reason], added: dict[str, int]) -> list[Reason]:
    best = reasons[:1]
    for each in reasons:
        best = [each] if added.get(each["kind"], 0) > added.get(best[0]["kind"], 0) else best
    return best


def strongest_reasons(state: State, reasons: list[Reason]) -> list[Reason]:
    """Returns the two reasons that added most to the score, with the larger first."""
    added = shares(TREES, state["stretch"]["trend"]["inputs"])
    first = _best(reasons, added)
    return first + _best([it for it in reasons if it is not first[0]], added)


def chief_reason(reasons: list[Reason]) -> Reason:
    """Returns the reason that picks the advice: a specific one says more than a common one."""
    return next((it for it in reasons if it["kind"] not in SCORE.common_kinds), reasons[0])


def _is_wanted(state: State, reasons: list[Reason], settings: Settings) -> bool:
    """One dismissed reason is enough, since the same work can rank its reasons differently."""
    dismissed = any(is_kind_dismissed(state, each["kind"]) for each in reasons)
    return not dismissed and "no-progress" not in settings["disabled_triggers"]


def is_suspect(state: State, settings: Settings) -> bool:
    """True if the score is high enough to ask a reviewer. It needs no reason that can be said."""
    trend = state["stretch"]["trend"]
    is_high = trend["score"] > threshold(settings) - REVIEWS.doubt
    is_due = is_high and trend["calls"] >= REVIEWS.doubt_from_call
    may_ask = settings["evidence"] and not is_kind_dismissed(state, "review")
    is_doubtful = is_due or bool(reached_count(state, settings))
    return may_ask and is_doubtful and _is_wanted(state, all_reasons(state), settings)


def reached_count(state: State, settings: Settings) -> str:
    """Names the first of the plain counts that has reached its limit, or returns ""."""
    counts, extra = state["stretch"]["trend"]["inputs"], patience(settings)
    reached = [it for it in COUNTS if it in SCORE.limits and counts[it] >= SCORE.limits[it] + extra]
    return reached[0] if reached else ""


def why_silent(state: State, settings: Settings) -> str:
    """Names what would keep even a high score from raising an alarm now, or returns "".

    Its averages stay high for a while after the agent has recovered, so the call's round must
    show no progress. There must also be a reason that can be said.
    """
    if not has_enough_calls(state, settings):
        return "too-early"
    recent = state["stretch"]["memory"]["recent"]
    if any(is_advancing(recent, each) for each in recent[-1:]):
        return "progress"
    return "" if all_reasons(state) else "no-reason"


def score_obstacle(state: State, settings: Settings) -> str:
    is_low = has_enough_calls(state, settings) and margin(state, settings) < 0
    return "low-score" if is_low else why_silent(state, settings)


def no_progress(state: State, settings: Settings) -> Finding | None:
    count = reached_count(state, settings)
    if not count and score_obstacle(state, settings):
        return None
    at_hand = [each for each in all_reasons(state) if not count or each["kind"] == KINDS[count]]
    if not (at_hand and _is_wanted(state, at_hand, settings)):
        return None
    reasons = at_hand if count else strongest_reasons(state, at_hand)
    no_edits = any(each["kind"] in SCORE.editless_kinds for each in reasons)
    chief = chief_reason(reasons)
    return {**finding(chief["count"], chief["window"], unless_changed=no_edits), "reasons": reasons}
