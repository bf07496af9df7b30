"""What a dismissal covers: calls, each with one kind of result.

A kind of result is one error, or else success. So another command with the same error is not
covered, and nor is the same command with another error.
"""

from __future__ import annotations

from ...portable import fingerprint
from ...spec_data import DISMISSING, SPINS
from .activity import is_same_activity, keys_of_call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Facts, Finding, Subject, Wait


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
    trigger, lately = found["trigger"], recent[-SPINS.window_calls :]
    if trigger in DISMISSING.one_call_triggers or not subject["cover"]:
        counted: list[Facts] = []
    elif trigger == "failure-loop":
        counted = recent[-found["count"] :]
    elif trigger == "short-cycle":
        counted = recent[-found["window"] :]
    elif trigger in ("same-error", "same-result"):
        counted = [each for each in lately if each["outcome"] == recent[-1]["outcome"]]
    else:
        counted = [each for each in lately if each["repeats_result"] or each["reverted"]]
    return [each for each in counted if cover_of_call(each)[0] != subject["cover"][0]]


def number_of(keys: list[int]) -> int:
    """The same alarm has the same number in a subagent, its parent and a later session."""
    return DISMISSING.least_number + keys[0] % (9 * DISMISSING.least_number) if keys else 0
