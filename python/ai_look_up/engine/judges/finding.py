"""What a trigger reports."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Finding


def finding(
    count: int, window: int = 0, circling: bool = True, unless_changed: bool = False
) -> Finding:
    return {
        "trigger": "",
        "circling": circling,
        "unless_changed": unless_changed,
        "count": count,
        "window": window,
        "reasons": [],
    }


def is_idle(trigger: str) -> bool:
    return trigger in ("long-idle", "dense-idle")


def is_broad(trigger: str) -> bool:
    """True if the trigger finds a general lack of progress, and not one repeated call."""
    return is_idle(trigger) or trigger in ("no-progress", "reread", "repeated-text", "review")


def is_a_loop(trigger: str) -> bool:
    """True if the trigger finds a model that cannot act at all. Any useful call disproves that."""
    return trigger in ("looping-reply", "compaction-loop")


def needs_no_call(trigger: str) -> bool:
    return trigger == "repeated-text" or is_a_loop(trigger)
