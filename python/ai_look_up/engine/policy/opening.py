"""The spin of an alarm: one that is open already, or a new one dated back to its first call."""

from __future__ import annotations

from ...portable import keep_last, product
from ...spec_data import SPINS
from ..judges.finding import is_a_loop, is_broad
from ..signals.activity import calls_behind, joined
from ..signals.memory import counted_call
from ..signals.times import steady
from ..signals.totals import count_spin
from .points import count_step, points_of
from .spins import current_spin, new_spin
from .waste import is_waste

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Facts, Finding
    from ..types.settings import Settings
    from ..types.state import Spin, State


def spin_for(state: State, trigger: str) -> Spin | None:
    """Returns the spin that an alarm continues: the current one or, if broad, a recent one."""
    spins = state["stretch"]["spins"]["open"]
    if is_a_loop(trigger):
        return next((it for it in spins if it["trigger"] == trigger), None)
    at_hand = [
        it for it in spins if it["other_work"] <= SPINS.gap_calls and not is_a_loop(it["trigger"])
    ]
    return current_spin(state) or (at_hand[-1] if at_hand and is_broad(trigger) else None)


def _calls_so_far(state: State, found: Finding, activity: list[int]) -> list[Facts]:
    recent = state["stretch"]["memory"]["recent"]
    if found["trigger"] == "long-idle":
        last = counted_call(state)
        return calls_behind(recent, activity) if last and last["error"] else []
    if found["trigger"] in ("no-progress", "dense-idle", "reread", "review"):
        return recent[-max(found["count"], found["window"], 1) :]
    calls = calls_behind(recent, activity)
    # A failure that comes back after its call has passed is a spin from then on only.
    passes = [
        it["n"]
        for it in calls
        if calls[-1]["error"] and it["shape"] == calls[-1]["shape"] and not it["error"]
    ]
    return [it for it in calls if not passes or it["n"] > passes[-1]]


def _opened(state: State, found: Finding, activity: list[int], settings: Settings) -> Spin:
    recent, now = state["stretch"]["memory"]["recent"], steady(state["times"])
    calls = _calls_so_far(state, found, activity)
    first_call, began = (calls[0]["n"], calls[0]["t"]) if calls else (state["totals"]["calls"], now)
    spin = new_spin(state["totals"]["spins"] + 1, found["trigger"], first_call, began)
    for facts in calls:
        count_step(spin, points_of(recent, facts), settings)
    spin["wasteful"] = (
        any(is_waste(spin, recent, it) for it in calls[-1:]) or not settings["evidence"]
    )
    if found["trigger"] == "long-idle":
        idleness = state["stretch"]["idleness"]
        spin["first_call"] = min(idleness["learned_call"] + 1, spin["first_call"])
        spin["calls"] = state["totals"]["calls"] - spin["first_call"] + 1
        spin["began"] = min(began, now - (state["times"]["awake"] - idleness["learned"]))
    # Earlier calls earn one level's points at most, so a spin must outlast alarms to be final.
    earned = product(len(calls), SPINS.hard_points) if spin["hard"] else spin["points"]
    spin["points"] = min(earned, SPINS.level_points)
    return spin


def take_up(state: State, found: Finding, activity: list[int], settings: Settings) -> Spin:
    """Returns the spin of an alarm, opening it if it is new, and makes it the current one."""
    spins, known = state["stretch"]["spins"], spin_for(state, found["trigger"])
    spin = known or _opened(state, found, activity, settings)
    if not known:
        count_spin(state["totals"])
        spins["open"].append(spin)
        keep_last(spins["open"], SPINS.open)
    spins["current"] = spin["id"]
    spin["trigger"] = found["trigger"]
    spin["activity"] = joined(spin["activity"], activity, SPINS.activity_keys)
    spin["broad"] = spin["broad"] or is_broad(found["trigger"])
    return spin
