"""A round is what the agent does from one try of a call to the next."""

from __future__ import annotations

from ...spec_data import SPINS
from .activity import is_same_activity, keys_of_call
from .progress import is_real_edit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Facts


def calls_before(recent: list[Facts], facts: Facts) -> list[Facts]:
    return [it for it in recent if it["n"] < facts["n"]]


def round_of(recent: list[Facts], facts: Facts) -> list[Facts]:
    """Returns the calls since this one was last tried, or none if it has not been tried lately."""
    earlier = calls_before(recent, facts)[-SPINS.window_calls :]
    tries = [it["n"] for it in earlier if is_same_activity(keys_of_call(it), keys_of_call(facts))]
    return [it for it in earlier if tries and it["n"] > tries[-1]]


def _judged_by(recent: list[Facts], facts: Facts) -> Facts:
    """An edit has no result of its own, so it is judged by the call whose result it answers."""
    if facts["error"] or not is_real_edit(facts):
        return facts
    before = calls_before(recent, facts)[-SPINS.gap_calls :]
    return next((it for it in reversed(before) if it["error"] or not is_real_edit(it)), facts)


def is_advancing(recent: list[Facts], facts: Facts) -> bool:
    """True if the call, or another in its round, got somewhere.

    So does a check that passes again after an edit, unless another keeps failing beside it. Trying
    other targets in between says nothing for a failure that stays.
    """
    judged = _judged_by(recent, facts)
    between = round_of(recent, judged)
    holds = judged["passed"] and not any(it["error"] and it["repeats_result"] for it in between)
    idle = ["", "new-target"] if judged["error"] else [""]
    return bool(facts["progress"]["kind"] or judged["progress"]["kind"]) or any(
        each["progress"]["kind"] not in idle or (holds and is_real_edit(each)) for each in between
    )
