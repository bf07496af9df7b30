"""Which open spin a call belongs to, and when the agent has recovered from one.

A call or message that is booked to a spin is a step of that spin. A spin ends when its failing
call succeeds, or after enough productive calls since its last step. A broad one also ends with its
piece of work.
"""

from __future__ import annotations

from ...spec_data import SPINS
from ..judges.score import is_near
from ..signals.activity import is_same_activity, keys_of_call
from ..signals.progress import is_real_edit
from ..signals.trend import began_a_piece
from .points import count_step, points_of
from .spins import current_spin, spin_of_last_call
from .waste import is_waste

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.facts import Facts
    from ..types.settings import Settings
    from ..types.state import Spin, State


def _is_same_try(earlier: Facts, facts: Facts) -> bool:
    """A refused edit is tried again with other text, so any change to its file counts."""
    same_edit = (
        earlier["role"] == "edit" and bool(facts["file"]) and earlier["file_name"] == facts["file"]
    )
    return earlier["shape"] == facts["shape"] or same_edit


def _is_mended(spin: Spin, recent: list[Facts], facts: Facts) -> bool:
    """True if the call repeats a call of the spin that failed last time, and now succeeds.

    A broad spin covers many commands, so one that has passed during it and then failed again is
    part of the circling, and its passing once more mends nothing.
    """
    same = [it for it in recent if it["n"] < facts["n"] and _is_same_try(it, facts)]
    if facts["error"] or not same or not same[-1]["error"]:
        return False
    relapsed = any(it["n"] > spin["first_call"] and not it["error"] for it in same)
    return is_same_activity(keys_of_call(same[-1]), spin["activity"]) and not (
        relapsed and spin["broad"]
    )


def _belongs(state: State, spin: Spin, facts: Facts, settings: Settings) -> bool:
    """True if the call continues the spin, which is usually because they share a key.

    A sleep goes with the call before it. A broad spin also takes any call that repeats a result
    or leaves the score near its threshold or past it. An excused call joins no spin, nor does a
    poll whose result has changed.
    """
    wait = state["stretch"]["wait"]
    if wait["excused"] or (facts["waiting"] and wait["moved"]):
        return False
    if facts["role"] == "sleep":
        return spin["id"] == spin_of_last_call(state)
    if spin["broad"] and (facts["repeats_result"] or is_near(state, settings)):
        return True
    # The same command with a new result, such as one error fewer, is other work. Such a call
    # still belongs if it has the spin's error.
    activity = [facts["error"]] if facts["has_new_lines"] else keys_of_call(facts)
    return is_same_activity(activity, spin["activity"])


def follow_call(state: State, facts: Facts, counts: bool, settings: Settings) -> list[Effect]:
    """Assigns the call to the newest spin that it continues, and ends those that are over.

    `counts` is False for a call that the triggers pass over, such as a wait.
    """
    spins, recent = state["stretch"]["spins"], state["stretch"]["memory"]["recent"]
    productive = facts["has_new_lines"] or is_real_edit(facts)
    turns_away = counts and began_a_piece(state["stretch"]["trend"])
    ended: list[int] = []
    current = 0
    for spin in reversed(spins["open"]):
        spin["since_alarm"] += counts
        if _is_mended(spin, recent, facts) or (turns_away and spin["broad"]):
            ended.append(spin["id"])
        elif not current and _belongs(state, spin, facts, settings):
            current = spin["id"]
            if counts or facts["waiting"]:
                count_step(spin, points_of(recent, facts), settings)
                spin["wasteful"] = is_waste(spin, recent, facts) or not settings["evidence"]
        else:
            spin["other_work"] += productive
            ended += [spin["id"]] if spin["other_work"] >= SPINS.recovery_calls else []
    spins["open"] = [each for each in spins["open"] if each["id"] not in ended]
    spins["current"] = current
    return [{"type": "recovered", "audience": "host", "spin": each} for each in ended]


def follow_saying(state: State, activity: list[int], settings: Settings) -> None:
    """Counts a repeated message as a step, since a host may restart turns that make no call."""
    spins = state["stretch"]["spins"]
    matching = [each for each in spins["open"] if is_same_activity(activity, each["activity"])]
    spin = matching[-1] if matching else current_spin(state)
    if spin:
        spins["current"] = spin["id"]
        spin["since_alarm"] += 1
        count_step(spin, SPINS.soft_points, settings)
        spin["wasteful"] = True
