"""The fingerprints by which calls are known to be one activity."""

from __future__ import annotations

from ...portable import fingerprint, without
from ...spec_data import SPINS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Facts
    from ..types.state import (
        State,
    )


def keys_of_call(facts: Facts) -> list[int]:
    """Every wait has sleeps in it, so a sleep is no mark of any one."""
    own = [
        0 if facts["role"] == "sleep" else facts["shape"],
        facts["error"],
        facts["outcome"] if facts["many_lines"] else 0,
        facts["file"] if facts["reverted"] else 0,
    ]
    return [mark for mark in own if mark]


def is_same_activity(activity: list[int], others: list[int]) -> bool:
    return any(mark in others for mark in activity)


def joined(activity: list[int], more: list[int], room: int) -> list[int]:
    """Each once, and the oldest give way."""
    kept = without(activity, more)
    return [*kept, *(it for at, it in enumerate(more) if it not in more[:at])][-room:]


def key_of_kind(kind: str) -> int:
    """For a spin that no command stands for, such as a run of ever new scripts."""
    return fingerprint(f"\0{kind}")


def calls_behind(recent: list[Facts], activity: list[int]) -> list[Facts]:
    """The latest calls that bear a mark, as far back as they follow one another closely."""
    found: list[Facts] = []
    others = 0
    for facts in reversed(recent):
        if is_same_activity(keys_of_call(facts), activity):
            found = [facts, *found]
            others = 0
        else:
            others += 1
        if others > SPINS.gap_calls:
            break
    return found


def keys_of_activity(state: State, facts: Facts) -> list[int]:
    """Of a call, and of the repeats that go round with it."""
    recent, activity = state["stretch"]["memory"]["recent"], keys_of_call(facts)
    if not activity:
        return [state["stretch"]["wait"]["shape"] or facts["shape"]]
    alike = calls_behind(recent[-SPINS.window_calls :], activity)
    for each in recent[-SPINS.window_calls :] if alike else []:
        among = each["n"] >= alike[0]["n"] and (each["repeats_result"] or each["reverted"])
        if among or is_same_activity(keys_of_call(each), keys_of_call(facts)):
            activity = joined(keys_of_call(each), activity, SPINS.activity_keys)
    return activity
