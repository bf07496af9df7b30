"""How a turn has ended that the agent itself ended. What it claims counts for nothing."""

from __future__ import annotations

from ...spec_data import QUOTES
from ...types import Settings, Signal, Spin, State, TurnState
from ..signals.replies import closes_with_a_question, words_before_a_call
from ..signals.spins import is_a_loop, leading_spin
from ..signals.work import check_result, is_unverified, owed_check
from ..text import one_line, quote, say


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


def ending_by_facts(state: State, stop: Signal, settings: Settings) -> TurnState:
    """A subagent's question or failure is its parent's to deal with, but its spin is told."""
    work, closing = state["stretch"]["work"], stop.get("closing")
    is_stuck, to_parent = bool(blocking_spin(state)), stop.get("to_parent", False)
    is_owed = bool(owed_check(work, settings)) and not to_parent
    if is_owed or (is_unverified(work) and not (is_stuck and to_parent)):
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


def ending_of(state: State, stop: Signal, settings: Settings) -> TurnState:
    """A reviewer is heard only where the facts find nothing amiss."""
    ending, verdict = ending_by_facts(state, stop, settings), state["stretch"]["closing"]["verdict"]
    if ending != "finished" or verdict in ("", "done"):
        return ending
    if verdict == "gave-up":
        return "blocked"
    if verdict == "asks" or closes_with_a_question(stop.get("closing") or ""):
        return "waiting"
    return "stalled"


def why_ending(state: State, stop: Signal, settings: Settings) -> str:
    """For an ending that needs the person, if the required check or a reviewer has decided it."""
    closing, language = state["stretch"]["closing"], settings["language"]
    owed = "" if stop.get("to_parent", False) else owed_check(state["stretch"]["work"], settings)
    if owed:
        check = quote(settings["check"], QUOTES.call, "person")
        why = say(language, f"required.{owed}")
        return say(language, "required.owed", {"check": check, "why": why})
    if not closing["verdict"] or ending_by_facts(state, stop, settings) != "finished":
        return ""
    values = {
        "verdict": say(language, f"term.{closing['verdict']}"),
        "reason": quote(closing["reason"], QUOTES.verdict, "person"),
    }
    return say(language, "ending.found", values)
