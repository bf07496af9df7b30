"""Which open spin a call belongs to, and when the agent has recovered from one.

A call or message that is booked to a spin is a step of that spin. A spin ends when its failing
call succeeds, or after enough productive calls since its last step. A broad one also ends with its
piece of work.
"""

from __future__ import annotations

from ...spec_data import SPINS
from ...types import Effect, Facts, Settings, Spin, State
from ..signals.activity import is_same_activity, key_of_kind, keys_of_call
from ..signals.progress import is_real_edit
from ..signals.spins import current_spin, is_a_loop, is_held, runs_on, spin_of_last_call
from ..signals.trend import began_a_piece
from ..signals.work import is_weakened
from ..triggers.no_progress import is_near
from ..triggers.table import triggers_on
from .spins import count_step, drop_spins, is_waste, points_of, recover_from


def _is_same_try(earlier: Facts, facts: Facts) -> bool:
    """A refused edit is tried again with other text, so any change to its file counts."""
    same_edit = (
        earlier["role"] == "edit" and bool(facts["file"]) and earlier["file_name"] == facts["file"]
    )
    return earlier["shape"] == facts["shape"] or same_edit


def _is_mended(spin: Spin, recent: list[Facts], facts: Facts) -> bool:
    """True if the call repeats a call of the spin that failed last time, and now succeeds."""
    same = [it for it in recent if it["n"] < facts["n"] and _is_same_try(it, facts)]
    if facts["error"] or not same or not same[-1]["error"]:
        return False
    return is_same_activity(keys_of_call(same[-1]), spin["activity"])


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
        got_out = productive and is_a_loop(spin["trigger"])
        if got_out or _is_mended(spin, recent, facts) or (turns_away and spin["broad"]):
            ended.append(spin["id"])
        elif not current and _belongs(state, spin, facts, settings):
            current = spin["id"]
            if counts or facts["waiting"]:
                count_step(spin, points_of(recent, facts), settings)
                spin["wasteful"] = is_waste(spin, recent, facts) or not settings["evidence"]
        else:
            spin["other_work"] += productive
            ended += [spin["id"]] if spin["other_work"] >= SPINS.recovery_calls else []
    spins["current"] = current
    # A failure that has only been left out of the check is still there.
    if is_weakened(state["stretch"]["work"]):
        ended = [it["id"] for it in spins["open"] if it["id"] in ended and not it["error"]]
    return recover_from(spins, ended)


def follow_no_call(state: State, trigger: str, settings: Settings) -> None:
    """Counts a message or a compaction as a step, since a host may go on and on without a call."""
    spins, key = state["stretch"]["spins"], key_of_kind(trigger)
    matching = [each for each in spins["open"] if key in each["activity"]]
    other = None if is_a_loop(trigger) else current_spin(state)
    spin = matching[-1] if matching else other
    spins["current"] = spin["id"] if spin else 0
    if spin:
        spin["since_alarm"] += 1
        is_plain = is_a_loop(trigger) or state["stretch"]["sayings"]["in_a_row"] > 1
        count_step(spin, SPINS.hard_points if is_plain else SPINS.soft_points, settings)
        # A hold lasts for some calls, which may never come.
        spins["held_until"] -= is_held(state)
        spin["wasteful"] = True


def end_looping(state: State) -> list[Effect]:
    """A reply that came to its end shows that the model has got out of its loop."""
    looping = [it for it in state["stretch"]["spins"]["open"] if runs_on(it["trigger"], "loop")]
    drop_spins(state, [key_of_kind(each) for each in triggers_on("loop")])
    return [{"type": "recovered", "audience": "host", "spin": it["id"]} for it in looping]
