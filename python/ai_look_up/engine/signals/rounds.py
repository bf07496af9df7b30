"""A round is what the agent does from one try of a call to the next."""

from __future__ import annotations

from ...spec_data import SPINS
from .activity import is_same_activity, keys_of_call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Facts


def round_of(recent: list[Facts], facts: Facts) -> list[Facts]:
    """Returns the calls since this one was last tried, or none if it has not been tried lately."""
    earlier = [it for it in recent if it["n"] < facts["n"]][-SPINS.window_calls :]
    tries = [it["n"] for it in earlier if is_same_activity(keys_of_call(it), keys_of_call(facts))]
    return [it for it in earlier if tries and it["n"] > tries[-1]]


def is_advancing(recent: list[Facts], facts: Facts) -> bool:
    """True if the call, or another in its round, got somewhere.

    Trying other targets in between says nothing for a failure that stays.
    """
    idle = ["", "new-target"] if facts["error"] else [""]
    return bool(facts["progress"]["kind"]) or any(
        each["progress"]["kind"] not in idle for each in round_of(recent, facts)
    )
