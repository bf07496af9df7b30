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


def _is_watched(state: State, reasons: list[Reason], settings: Settings) -> bool:
    dismissed = any(
        key_of_kind(each["kind"]) in state["dismissals"]["activity"] for each in reasons
    )
    return bool(reasons) and not dismissed and "no-progress" not in settings["disabled_triggers"]


def is_suspect(state: State, settings: Settings) -> bool:
    """Worth a reviewer's look, though not an alarm."""
    near = settings["evidence"] and is_near(state, settings)
    return near and _is_watched(state, strongest_reasons(state), settings)


def _is_going_well(state: State) -> bool:
    lately = state["stretch"]["memory"]["recent"][-SCORE.lately_calls :]
    needed = SCORE.lately_progressing + any(each["error"] for each in lately)
    mended = state["stretch"]["trend"]["inputs"]["since_mend"] < SCORE.mended_calls
    return (
        mended
        or lately[-1]["made_progress"]
        or sum(each["made_progress"] for each in lately) >= needed
    )


def may_speak(state: State) -> bool:
    """Averages lag, so the score holds its word while the latest calls have got somewhere."""
    if not (
        has_enough_calls(state, 0) and state["stretch"]["memory"]["recent"] and all_reasons(state)
    ):
        return False
    return is_sure(state) or not _is_going_well(state)


def no_progress(state: State, settings: Settings) -> Finding | None:
    if margin(state, settings) < 0 or not may_speak(state):
        return None
    reasons = strongest_reasons(state)
    if not _is_watched(state, reasons, settings):
        return None
    no_edits = reasons[0]["kind"] in SCORE.editless_kinds
    found = finding(reasons[0]["count"], reasons[0]["window"], unless_changed=no_edits)
    return {**found, "reasons": reasons}
