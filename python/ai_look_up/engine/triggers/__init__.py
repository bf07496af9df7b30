"""One function a trigger. Each reads the recent entries, of which the last is the new call."""

from __future__ import annotations

from ...spec_data import TRIGGERS
from .circling import reread, revert_loop, same_error, same_result, short_cycle
from .counted import dense_idle, exact_repeat, failure_loop, long_idle, similar_repeat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types import Finding, Settings, State

_BY_COUNT = {
    "exact-repeat": exact_repeat,
    "similar-repeat": similar_repeat,
    "failure-loop": failure_loop,
    "long-idle": long_idle,
    "dense-idle": dense_idle,
}
_ALL = {
    **_BY_COUNT,
    "short-cycle": short_cycle,
    "same-error": same_error,
    "same-result": same_result,
    "revert-loop": revert_loop,
    "reread": reread,
}


def find_all(state: State, settings: Settings, counted: bool) -> list[Finding]:
    """In the spec's order. A call that was not counted, such as a wait, is judged by time alone."""
    rules = _ALL if settings["evidence"] else _BY_COUNT
    findings = []
    for trigger in TRIGGERS if counted else ["long-idle"]:
        active = trigger in rules and trigger not in settings["disabled_triggers"]
        finding = rules[trigger](state, settings) if active else None
        if finding:
            finding["trigger"] = trigger
            finding["circling"] = finding["circling"] or not settings["evidence"]
            findings.append(finding)
    return findings
