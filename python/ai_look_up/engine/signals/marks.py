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


def marks_of(facts: Facts) -> list[int]:
    """Every wait has sleeps in it, so a sleep is no mark of any one."""
    own = [
        0 if facts["role"] == "sleep" else facts["shape"],
        facts["error"],
        facts["outcome"] if facts["many_lines"] else 0,
        facts["file"] if facts["reverted"] else 0,
    ]
    return [mark for mark in own if mark]


def share_a_mark(marks: list[int], others: list[int]) -> bool:
    return any(mark in others for mark in marks)


def joined(marks: list[int], more: list[int], room: int) -> list[int]:
    """Each once, and the oldest give way."""
    kept = without(marks, more)
    return [*kept, *(it for at, it in enumerate(more) if it not in more[:at])][-room:]


def kind_mark(kind: str) -> int:
    """For a spin that no command stands for, such as a run of ever new scripts."""
    return fingerprint(f"\0{kind}")


def calls_behind(recent: list[Facts], marks: list[int]) -> list[Facts]:
    """The latest calls that bear a mark, as far back as they follow one another closely."""
    found: list[Facts] = []
    others = 0
    for facts in reversed(recent):
        if share_a_mark(marks_of(facts), marks):
            found = [facts, *found]
            others = 0
        else:
            others += 1
        if others > SPINS.gap_calls:
            break
    return found


def activity_marks(state: State, facts: Facts) -> list[int]:
    """Of a call, and of the repeats that go round with it."""
    recent, marks = state["stretch"]["memory"]["recent"], marks_of(facts)
    if not marks:
        return [state["stretch"]["wait"]["shape"] or facts["shape"]]
    alike = calls_behind(recent[-SPINS.window_calls :], marks)
    for each in recent[-SPINS.window_calls :] if alike else []:
        among = each["n"] >= alike[0]["n"] and (each["seen_before"] or each["reverted"])
        if among or share_a_mark(marks_of(each), marks_of(facts)):
            marks = joined(marks_of(each), marks, SPINS.marks)
    return marks
