"""The triggers that fire on evidence alone, always as an alarm."""

from __future__ import annotations

from ...spec_data import LIMITS, SETTINGS
from .finding import finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types import Entry, Finding, Settings, State


def _limit(name: str, settings: Settings) -> int:
    """Someone who raises a basic threshold wants patience from these triggers too."""
    repeats = settings["repeat_cmd_count"] - SETTINGS["repeat_cmd_count"]["default"]
    failures = settings["fail_streak_threshold"] - SETTINGS["fail_streak_threshold"]["default"]
    return LIMITS[name] + int(max(0, repeats, failures))


def _window_of(state: State, name: str, settings: Settings) -> list[Entry]:
    return state["stretch"]["recent"][-_limit(name, settings) :]


def _left_to_others(entry: Entry) -> bool:
    """A plain repeat of a failure or a command is for the basic triggers to judge."""
    command = bool(entry["place"]) and not entry["modified"]
    return entry["failed"] or entry["role"] == "move" or command


def short_cycle(state: State, settings: Settings) -> Finding | None:
    rounds = _limit("cycle_rounds", settings)
    for period in range(1, LIMITS["cycle_max_period"] + 1):
        tail = state["stretch"]["recent"][-period * rounds :]
        repeats = len(tail) == period * rounds and all(
            each["key"] == later["key"] and each["outcome"] == later["outcome"]
            for each, later in zip(tail, tail[period:])
        )
        if repeats:
            return (
                None if period == 1 and _left_to_others(tail[-1]) else finding(True, rounds, period)
            )
    return None


def _unmended(window: list[Entry]) -> list[Entry]:
    """A command's failure stands until it succeeds, and a tool's refusal until an edit lands."""
    errors: list[Entry] = []
    for entry in window:
        if entry["error"]:
            errors.append(entry)
        else:
            errors = [
                each
                for each in errors
                if each["shape"] != entry["shape"]
                and (each["role"] == "run" or not entry["modified"])
            ]
    return errors


def same_error(state: State, settings: Settings) -> Finding | None:
    window = _window_of(state, "outcome_window", settings)
    last, errors = window[-1], _unmended(window)
    alike = sum(each["error"] == last["error"] for each in errors)
    if alike < 2:
        return None
    needed = _limit("same_error_count", settings)
    own = [each["error"] for each in errors if each["shape"] == last["shape"]]
    came_back = len(own) >= needed and own[-2] != own[-1] and own[-1] in own[:-1]
    if alike >= needed or came_back:
        return finding(True, len(errors), len(window))
    return None


def _edits_without_effect(window: list[Entry], settings: Settings) -> Finding | None:
    """A shell edit reports success even when it matches nothing. Reading the file back tells."""
    last, reads, edited = window[-1], 0, True
    for each in window:
        if each["key"] == last["key"]:
            reads = reads + edited if each["outcome"] == last["outcome"] else 0
            edited = not reads
        elif each["modified"] and each["place"] and each["name"] == last["name"]:
            edited = True
    often = reads >= _limit("same_result_count", settings)
    return finding(True, reads, len(window)) if often else None


def same_result(state: State, settings: Settings) -> Finding | None:
    """Whatever is edited or varied, the program prints the same, and it is no success."""
    window = _window_of(state, "outcome_window", settings)
    last = window[-1]
    if last["role"] == "look" and not last["error"]:
        return _edits_without_effect(window, settings)
    if last["role"] != "run" or last["error"] or last["passed"]:
        return None
    alike = sum(
        each["verbatim"] == last["verbatim"] and (last["long"] or each["shape"] == last["shape"])
        for each in window
        if each["place"] == last["place"]
    )
    needed = _limit("same_result_count" if last["long"] else "short_result_count", settings)
    return finding(True, alike, len(window)) if alike >= needed else None


def revert_loop(state: State, settings: Settings) -> Finding | None:
    window = _window_of(state, "revert_window", settings)
    reverts = sum(each["reverted"] and each["file"] == window[-1]["file"] for each in window)
    if not window[-1]["reverted"] or reverts < _limit("revert_count", settings):
        return None
    return finding(True, reverts)


def reread(state: State, settings: Settings) -> Finding | None:
    window: list[Entry] = []
    for entry in _window_of(state, "reread_window", settings):
        # After a real edit there is reason to look again.
        window = [] if entry["modified"] and not entry["reverted"] else [*window, entry]
    stale = sum(each["stale"] for each in window)
    if stale < _limit("reread_count", settings) or not window[-1]["stale"]:
        return None
    return finding(True, stale, len(window))
