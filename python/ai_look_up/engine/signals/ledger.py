"""Books calls and working time to spins, each at most once."""

from __future__ import annotations

from ...portable import keep_last
from ...spec_data import JOURNAL
from ...types import Call, Claim, Effect, Event, Ledger, Spin, State
from .spins import current_spin
from .times import steady


def _lap(ledger: Ledger, worked: int) -> int:
    since = ledger["worked"]
    ledger["worked"] = worked
    return max(0, worked - since)


def _book_human(ledger: Ledger, worked: int) -> None:
    ledger["worked"] = worked
    ledger["unclaimed"] = []


def book_call(ledger: Ledger, call: Call, worked: int) -> None:
    """Enters a call's working time before it is judged. That includes the model's time before it.

    A subagent's time is in its own ledger, and a wait for a job that then ended is no loss.
    """
    lap = _lap(ledger, worked)
    ms = 0 if call["delegates"] else lap
    ledger["latest"] = {"ms": ms, "claim": None}
    ledger["unclaimed"].append(0 if call["kind"] == "poll" and call["running"] is False else ms)
    keep_last(ledger["unclaimed"], JOURNAL.unclaimed_calls)


def _calls_claimed(ledger: Ledger, spin: Spin, calls: int) -> int:
    """Counts the unclaimed calls a spin gets: since its start if new, or across a short gap."""
    waiting = len(ledger["unclaimed"])
    if spin["id"] > ledger["newest"]:
        return max(0, min(waiting, calls - spin["first_call"] + 1))
    return waiting if waiting <= JOURNAL.bridged_calls + 1 else 1


def _claim(state: State, spin: Spin) -> Claim:
    """The latest step, along with the unclaimed calls that led up to it."""
    ledger = state["ledger"]
    count = _calls_claimed(ledger, spin, state["totals"]["calls"])
    ms = max(0, state["times"]["worked"] - ledger["worked"])
    for each in ledger["unclaimed"][len(ledger["unclaimed"]) - count :]:
        ms += each
    return {"spin": spin["id"], "calls": count, "ms": ms}


def minutes_of(state: State, spin: Spin) -> int:
    """What the spin has taken, with the step that is being judged."""
    return (spin["ms"] + _claim(state, spin)["ms"] + 30_000) // 60_000


def _book_spin(state: State, spin: Spin) -> None:
    ledger, claim = state["ledger"], _claim(state, spin)
    spin["ms"] += claim["ms"]
    ledger["worked"] = state["times"]["worked"]
    ledger["unclaimed"] = []
    ledger["spin_calls"] += claim["calls"]
    ledger["spin_ms"] += claim["ms"]
    ledger["newest"] = max(ledger["newest"], spin["id"])
    ledger["counted"] = spin["calls"]
    ledger["latest"]["claim"] = claim


def is_alarm(effect: Effect) -> bool:
    return effect["type"] == "reminder" and effect["level"] == "alarm"


def began_a_stretch(state: State, event: Event) -> bool:
    """True if the event just judged began a stretch. A goal does so only if it is new."""
    just_began = state["times"]["human_at"] == steady(state["times"])
    if event["type"] == "prompt":
        return not event.get("by_script", False)
    return event["type"] == "goal" and just_began


def book(state: State, event: Event, effects: list[Effect]) -> None:
    """Enters in the ledger an event that the engine has just judged."""
    ledger, worked, spin = state["ledger"], state["times"]["worked"], current_spin(state)
    # The answer to a look at the disk is the second half of the call that asked for it.
    if event["type"] not in ("call", "disk"):
        ms = _lap(ledger, worked) if event["type"] == "stop" else 0
        ledger["latest"] = {"ms": ms, "claim": None}
    if began_a_stretch(state, event):
        _book_human(ledger, worked)
    alarms = sum(is_alarm(effect) for effect in effects)
    ledger["alarms"] += alarms
    ends_a_call = event["type"] in ("call", "disk") and not state["stretch"]["held"]
    is_no_call = event["type"] in ("say", "loop", "compaction")
    said_again = bool(is_no_call and spin and spin["calls"] != ledger["counted"])
    if spin and (ends_a_call or alarms or said_again):
        _book_spin(state, spin)
