"""The trigger `no-progress`, which turns a high score into an alarm."""

from __future__ import annotations

from ...spec_data import SCORE
from ..signals.activity import key_of_kind
from .finding import finding
from .reasons import all_reasons, strongest_reasons
from .score import has_enough_calls, is_near, margin
from .sure import is_sure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Finding, Reason
    from ..types.settings import Settings
    from ..types.state import State


def _may_report(state: State, reasons: list[Reason], settings: Settings) -> bool:
    dismissed = any(
        key_of_kind(each["kind"]) in state["dismissals"]["activity"] for each in reasons
    )
    return bool(reasons) and not dismissed and "no-progress" not in settings["disabled_triggers"]


def is_suspect(state: State, settings: Settings) -> bool:
    """True if the score is near enough to its threshold, or past it, to ask a reviewer."""
    near = settings["evidence"] and is_near(state, settings)
    return near and _may_report(state, strongest_reasons(state), settings)


def _is_going_well(state: State) -> bool:
    """True if the latest calls show progress.

    Any one of these is enough: a failure was just mended or a new file edited, the last call
    made progress, or enough of the last few did. An error among those few asks for one more.
    """
    lately = state["stretch"]["memory"]["recent"][-SCORE.lately_calls :]
    needed = SCORE.lately_progressing + any(each["error"] for each in lately)
    mended = state["stretch"]["trend"]["inputs"]["since_mend"] < SCORE.mended_calls
    return (
        mended
        or lately[-1]["made_progress"]
        or sum(each["made_progress"] for each in lately) >= needed
    )


def may_speak(state: State) -> bool:
    """True if the score may raise an alarm now, provided that it is high enough.

    Its averages stay high for a while after the agent has recovered, so it is silent while the
    work is going well. The exception is a count, such as of identical results, that is high
    enough to show a spin by itself (`sure.py`).
    """
    if not (
        has_enough_calls(state, 0) and state["stretch"]["memory"]["recent"] and all_reasons(state)
    ):
        return False
    return is_sure(state) or not _is_going_well(state)


def no_progress(state: State, settings: Settings) -> Finding | None:
    if margin(state, settings) < 0 or not may_speak(state):
        return None
    reasons = strongest_reasons(state)
    if not _may_report(state, reasons, settings):
        return None
    no_edits = reasons[0]["kind"] in SCORE.editless_kinds
    found = finding(reasons[0]["count"], reasons[0]["window"], unless_changed=no_edits)
    return {**found, "reasons": reasons}
