# Generated from python/ai_look_up/build/templates/rules.py.j2 and the spec. Do not edit.
"""Each trigger's function."""

from __future__ import annotations

from ...types import Callable, Finding, Settings, State
from .circling import short_cycle, same_error, same_result, revert_loop, reread, repeated_text, looping_reply, compaction_loop
from .counted import exact_repeat, similar_repeat, failure_loop, long_idle, dense_idle
from .no_progress import no_progress

RULES: dict[str, Callable[[State, Settings], Finding | None]] = {
    "exact-repeat": exact_repeat,
    "similar-repeat": similar_repeat,
    "failure-loop": failure_loop,
    "long-idle": long_idle,
    "dense-idle": dense_idle,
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
