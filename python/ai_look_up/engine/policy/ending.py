"""How a turn has ended that the agent itself ended. What it claims counts for nothing."""

from __future__ import annotations

from ...types import Signal, Spin, State, TurnState
from ..signals.replies import closes_with_a_question, words_before_a_call
from ..signals.spins import is_a_loop, leading_spin
from ..signals.work import check_result, is_unverified
from ..text import one_line


def blocking_spin(state: State) -> Spin | None:
    """Calls that only repeated a success block nothing, once the last check has passed."""
    spins = state["stretch"]["spins"]["open"]
    is_harmless = not any(each["error"] or is_a_loop(each["trigger"]) for each in spins)
    has_passed = check_result(state["stretch"]["work"]) == "passed"
    return None if is_harmless and has_passed else leading_spin(state)


def _is_no_answer(state: State, closing: str) -> bool:
    """With no call in the turn, a call's markup may well be the answer."""
    is_markup = words_before_a_call(closing, state["goal"]["latest"]) is not None
    return not one_line(closing) or (is_markup and bool(state["stretch"]["memory"]["recent"]))


def ending_by_facts(state: State, stop: Signal) -> TurnState:
    """A subagent's question or failure is its parent's to deal with, but its spin is told."""
    work, closing = state["stretch"]["work"], stop.get("closing")
    is_stuck, to_parent = bool(blocking_spin(state)), stop.get("to_parent", False)
    if is_unverified(work) and not (is_stuck and to_parent):
        return "unverified"
    if is_stuck:
        return "blocked"
    if closing is not None and _is_no_answer(state, closing):
        return "stalled"
    if work["changed"] or to_parent:
        return "finished"
    if closing and closes_with_a_question(closing):
        return "waiting"
    return "blocked" if work["failed"] else "finished"
