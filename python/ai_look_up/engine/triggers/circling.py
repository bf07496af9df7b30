"""The triggers that fire on evidence alone, always as an alarm."""

from __future__ import annotations

from ...portable import product
from ...spec_data import CIRCLING, LOOPS, MEMORY
from ...types import Facts, Finding, Settings, State
from ..signals.progress import is_advancing, is_real_edit
from .finding import finding, patience


def _window(state: State, size: int, settings: Settings) -> list[Facts]:
    return state["stretch"]["memory"]["recent"][-size - patience(settings) :]


def _left_to_others(facts: Facts) -> bool:
    """True if plain repeats of this call are for the five counting triggers, not short-cycle."""
    is_plain_command = facts["is_command"] and not facts["modified"]
    return facts["failed"] or facts["role"] == "move" or is_plain_command


def short_cycle(state: State, settings: Settings) -> Finding | None:
    recent, rounds = (
        state["stretch"]["memory"]["recent"],
        CIRCLING.cycle_rounds + patience(settings),
    )
    for period in range(1, CIRCLING.cycle_max_period + 1):
        size = product(period, rounds)
        tail = recent[-size:]
        if len(tail) == size and all(
            each["key"] == later["key"] and each["outcome"] == later["outcome"]
            for each, later in zip(tail, tail[period:])
        ):
            return None if period == 1 and _left_to_others(tail[-1]) else finding(rounds, period)
    return None


def _unmended(window: list[Facts]) -> list[Facts]:
    """Returns the calls whose errors still stand.

    An error is mended when a call of the same shape succeeds or, unless it came from running a
    program, when any edit succeeds.
    """
    errors: list[Facts] = []
    for facts in window:
        if facts["error"]:
            errors.append(facts)
        else:
            errors = [
                each
                for each in errors
                if each["shape"] != facts["shape"]
                and (each["role"] == "run" or not facts["modified"])
            ]
    return errors


def same_error(state: State, settings: Settings) -> Finding | None:
    window = _window(state, CIRCLING.outcome_window, settings)
    last, errors = window[-1], _unmended(window)
    alike = sum(each["error"] == last["error"] for each in errors)
    if alike < 2:
        return None
    needed = CIRCLING.same_error_count + patience(settings)
    own = [each["error"] for each in errors if each["shape"] == last["shape"]]
    # One return to an earlier error may be an undone attempt, so it takes two to be circling.
    returns = sum(own[at] != own[at - 1] and own[at] in own[:at] for at in range(1, len(own)))
    came_back = len(own) >= needed and own[-2] != own[-1] and returns >= 2
    return finding(len(errors), len(window)) if alike >= needed or came_back else None


def same_result(state: State, settings: Settings) -> Finding | None:
    """Finds a program that keeps printing the same non-success."""
    window = _window(state, CIRCLING.outcome_window, settings)
    last = window[-1]
    if last["role"] != "run" or last["error"] or last["passed"]:
        return None
    alike = sum(
        last["many_lines"] or each["shape"] == last["shape"]
        for each in window
        if each["folder"] == last["folder"] and each["verbatim"] == last["verbatim"]
    )
    plain = last["many_lines"] and not any(is_real_edit(each) for each in window)
    needed = CIRCLING.same_result_count if plain else CIRCLING.doubtful_result_count
    often = alike >= needed + patience(settings)
    return finding(alike, len(window)) if often and not is_advancing(window, last) else None


def revert_loop(state: State, settings: Settings) -> Finding | None:
    window = _window(state, CIRCLING.revert_window, settings)
    reverts = sum(each["reverted"] and each["file"] == window[-1]["file"] for each in window)
    often = reverts >= CIRCLING.revert_count + patience(settings)
    return finding(reverts) if window[-1]["reverted"] and often else None


def _is_seen_again(unedited: list[Facts], facts: Facts, after_edit: bool) -> bool:
    """After a real edit there is reason to look at everything once more.

    So there is for one closer look at a file, as when the agent cites its lines.
    """
    if not facts["repeats_result"]:
        return False
    before = [it for it in unedited if it["n"] < facts["n"]]
    looks = sum(it["file_name"] == facts["file_name"] for it in before)
    is_same = any(it["outcome"] == facts["outcome"] for it in before)
    is_closer = bool(facts["file_name"]) and looks == 1
    return is_same or not (is_closer or (after_edit and not looks))


def _may_have_edited(facts: Facts) -> bool:
    """A subagent's edits are not seen, but its report is new."""
    return is_real_edit(facts) or (facts["role"] == "other" and facts["has_new_lines"])


def reread(state: State, settings: Settings) -> Finding | None:
    recent = state["stretch"]["memory"]["recent"]
    edits = [each["n"] for each in recent if _may_have_edited(each)]
    unedited = [each for each in recent if not edits or each["n"] > edits[-1]]
    window = unedited[-CIRCLING.reread_window - patience(settings) :]
    repeats = [each for each in window if _is_seen_again(unedited, each, bool(edits))]
    if len(repeats) < CIRCLING.reread_count + patience(settings) or repeats[-1] is not recent[-1]:
        return None
    return finding(len(repeats), len(window))


def repeated_text(state: State, settings: Settings) -> Finding | None:
    sayings = state["stretch"]["sayings"]
    needed = min(CIRCLING.saying_count + patience(settings), MEMORY.sayings)
    return (
        finding(sayings["alike"], len(sayings["sketches"])) if sayings["alike"] >= needed else None
    )


def looping_reply(state: State, _settings: Settings) -> Finding | None:
    loop = state["stretch"]["sayings"]["loop"]
    return finding(loop["times"]) if loop else None


def compaction_loop(state: State, settings: Settings) -> Finding | None:
    count = state["stretch"]["sayings"]["compactions"]
    return finding(count) if count >= LOOPS.compactions + patience(settings) else None
