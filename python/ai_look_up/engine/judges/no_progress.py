"""The trigger `no-progress`, which turns a high score, or a plain count, into an alarm."""

from __future__ import annotations

from ...spec_data import COUNTS, KINDS, REVIEWS, SCORE
from ..signals.activity import is_kind_dismissed
from ..signals.rounds import is_advancing
from .circling import patience
from .finding import finding
from .reasons import all_reasons, chief_reason, strongest_reasons
from .score import has_enough_calls, margin, threshold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Finding, Reason
    from ..types.settings import Settings
    from ..types.state import State


def _is_wanted(state: State, reasons: list[Reason], settings: Settings) -> bool:
    """One dismissed reason is enough, since the same work can rank its reasons differently."""
    dismissed = any(is_kind_dismissed(state, each["kind"]) for each in reasons)
    return not dismissed and "no-progress" not in settings["disabled_triggers"]


def is_suspect(state: State, settings: Settings) -> bool:
    """True if the score is high enough to ask a reviewer. It needs no reason that can be said."""
    trend = state["stretch"]["trend"]
    is_high = trend["score"] > threshold(settings) - REVIEWS.doubt
    may_ask = settings["evidence"] and trend["calls"] >= REVIEWS.doubt_from_call
    is_dismissed = is_kind_dismissed(state, "review")
    return (
        is_high and may_ask and not is_dismissed and _is_wanted(state, all_reasons(state), settings)
    )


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
