"""What drove the score, as counts that are true of the calls and can be said in a reminder."""

from __future__ import annotations

from ...spec_data import SCORE, TREES
from ..signals.forest import shares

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
