"""An activity is a list of fingerprints, called keys. Calls that share a key are one activity.

A kind of result is one error, or else success. So another command with the same error is not
covered, and nor is the same command with another error.
"""

from __future__ import annotations

from ...portable import fingerprint, without
from ...spec_data import DISMISSING, SPINS, TRIGGERS
from ...types import Facts, Finding, State, Subject, Wait


def keys_of_call(facts: Facts) -> list[int]:
    """Returns the call's keys. A sleep's shape is not one, since unrelated waits all sleep."""
    own = [
        0 if facts["role"] == "sleep" else facts["shape"],
        facts["error"],
        facts["outcome"] if facts["many_lines"] else 0,
        facts["stem"] if facts["reverted"] else 0,
    ]
    return [key for key in own if key]


def is_same_activity(activity: list[int], others: list[int]) -> bool:
    return any(key in others for key in activity)


def joined(activity: list[int], more: list[int], room: int) -> list[int]:
    """Appends `more` without duplicates, and keeps only the newest `room` keys."""
    kept = without(activity, more)
    return [*kept, *(it for at, it in enumerate(more) if it not in more[:at])][-room:]


def key_of_kind(kind: str) -> int:
    """Returns a key for a spin that no one command stands for, such as ever new scripts."""
    return fingerprint(f"\0{kind}")


def is_kind_dismissed(state: State, kind: str) -> bool:
    return key_of_kind(kind) in state["dismissals"]["activity"]


def calls_behind(recent: list[Facts], activity: list[int]) -> list[Facts]:
    """Returns the activity's latest calls, going back until too many others come in a row."""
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
    """Returns the keys of a call, and of the recent repeats and reverts that accompany it."""
    recent, activity = state["stretch"]["memory"]["recent"], keys_of_call(facts)
    if not activity:
        return [state["stretch"]["wait"]["shape"] or facts["shape"]]
    alike = calls_behind(recent[-SPINS.window_calls :], activity)
    if not alike:
        return activity
    for each in recent[-SPINS.window_calls :]:
        among = each["n"] >= alike[0]["n"] and (each["repeats_result"] or each["reverted"])
        if among or is_same_activity(keys_of_call(each), keys_of_call(facts)):
            activity = joined(keys_of_call(each), activity, SPINS.activity_keys)
    return activity


def _pair(call: int, error: int) -> int:
    return fingerprint(f"{call} gives {error}")


def cover_of_call(facts: Facts) -> list[int]:
    """A failure is also covered when the same thing is tried with other options."""
    own = _pair(facts["shape"], facts["error"])
    varied = _pair(facts["target"] + facts["program"], facts["error"])
    return [own, varied] if facts["error"] else [own]


def cover_of_wait(wait: Wait) -> list[int]:
    """A sleep stands for the poll before it, whose outcome is its error if it has one."""
    return [_pair(wait["shape"], 0), _pair(wait["shape"], wait["outcome"])]


def is_covered(facts: Facts, keys: list[int]) -> bool:
    """The dismissals of earlier releases hold a call's own keys, whatever its result."""
    if not keys:
        return False
    return is_same_activity([facts["shape"], *keys_of_call(facts), *cover_of_call(facts)], keys)


def companions(recent: list[Facts], found: Finding, subject: Subject) -> list[Facts]:
    """Returns the other calls that an alarm has counted."""
    covers, lately = TRIGGERS[found["trigger"]]["covers"], recent[-SPINS.window_calls :]
    if covers == "call" or not subject["cover"]:
        return []
    if covers in ("streak", "cycle"):
        counted = recent[-(found["count"] if covers == "streak" else found["window"]) :]
    elif covers == "outcome":
        counted = [each for each in lately if each["outcome"] == recent[-1]["outcome"]]
    else:
        counted = [each for each in lately if each["repeats_result"] or each["reverted"]]
    return [each for each in counted if cover_of_call(each)[0] != subject["cover"][0]]


def number_of(keys: list[int]) -> int:
    """The same alarm has the same number in a subagent, its parent and a later session."""
    return DISMISSING.least_number + keys[0] % (9 * DISMISSING.least_number) if keys else 0
