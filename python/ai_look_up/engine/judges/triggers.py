"""Runs the triggers. Each is one function that reads the state, which includes the new call."""

from __future__ import annotations

from ...spec_data import TRIGGERS
from .circling import reread, revert_loop, same_error, same_result, short_cycle
from .counted import dense_idle, exact_repeat, failure_loop, long_idle, similar_repeat
from .finding import needs_no_call
from .no_call import compaction_loop, looping_reply, repeated_text
from .no_progress import no_progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..types.facts import Finding
    from ..types.settings import Settings
    from ..types.state import State


_BY_COUNT: dict[str, Callable[[State, Settings], Finding | None]] = {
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
    "no-progress": no_progress,
    "repeated-text": repeated_text,
    "looping-reply": looping_reply,
    "compaction-loop": compaction_loop,
}


_FOR_A_CALL = [each for each in TRIGGERS if not needs_no_call(each) and each in _ALL]


def triggers_for_call(counts: bool) -> list[str]:
    """Lists the triggers to run, in order. An uncounted call, like a wait, gets only long-idle."""
    return _FOR_A_CALL if counts else ["long-idle"]


def judge(state: State, triggers: list[str], settings: Settings) -> list[Finding]:
    rules = _ALL if settings["evidence"] else _BY_COUNT
    findings: list[Finding] = []
    for trigger in triggers:
        active = trigger in rules and trigger not in settings["disabled_triggers"]
        found = rules[trigger](state, settings) if active else None
        if found:
            circling = found["circling"] or not settings["evidence"]
            findings.append({**found, "trigger": trigger, "circling": circling})
    return findings
