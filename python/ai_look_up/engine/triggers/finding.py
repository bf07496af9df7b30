"""What a trigger reports, and what every rule allows for."""

from __future__ import annotations

from ...spec_data import DEFAULTS
from ...types import Finding, Settings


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


def patience(settings: Settings) -> int:
    """Returns how far the user raised the repeat or failure threshold, whichever is more."""
    repeats = settings["repeat_cmd_count"] - DEFAULTS["repeat_cmd_count"]
    failures = settings["fail_streak_threshold"] - DEFAULTS["fail_streak_threshold"]
    return max(0, repeats, failures)
