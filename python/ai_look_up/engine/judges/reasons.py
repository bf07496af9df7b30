"""What drove the score, as counts that are true of the calls and can be said in a reminder."""

from __future__ import annotations

from ...spec_data import KINDS, SCORE, TREES
from ..signals.forest import shares
from .sure import is_sure, surest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Reason
    from ..types.state import State


def _reason(kind: str, count: int, window: int) -> Reason:
    return {"kind": kind, "count": count, "window": window}


def all_reasons(state: State) -> list[Reason]:
    """Returns each reason whose count is high enough to be worth giving."""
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


def strongest_reasons(state: State) -> list[Reason]:
    """Returns up to two reasons. The first picks the advice, so a specific kind is preferred."""
    inputs = state["stretch"]["trend"]["inputs"]
    added, reasons = shares(TREES, inputs), all_reasons(state)
    sure = [it for it in reasons if is_sure(state) and it["kind"] == KINDS[surest(inputs)]]
    telling = [it for it in reasons if it["kind"] not in SCORE.common_kinds]
    first = _best(sure if sure else telling if telling else reasons, added)
    return first + _best([it for it in reasons if it is not first[0]], added)
