"""How a spin opens, and what each of its steps counts towards the final level and the brake.

Stopping good work costs a night, so the brake takes more evidence than the final level does. The
score is never enough.
"""

from __future__ import annotations

from ...portable import keep_last, product
from ...spec_data import SPINS
from ...types import Effect, Facts, Finding, Settings, Spin, Spins, State
from ..signals.activity import calls_behind, is_same_activity, joined
from ..signals.memory import count_spin, counted_call
from ..signals.progress import calls_before, is_advancing, is_real_edit, round_of
from ..signals.spins import current_spin, is_a_loop, is_broad, is_timed, needs_no_call
from ..signals.times import steady
from ..text import blank


def _reaches_another_file(recent: list[Facts], edit: Facts) -> bool:
    """True for the first change to a file that was there before, as in a migration."""
    return not edit["whole"] and not any(
        it["n"] < edit["n"]
        and (it["file"] == edit["file"] if edit["file"] else it["shape"] == edit["shape"])
        for it in recent
    )


def points_of(recent: list[Facts], facts: Facts) -> int:
    """Returns what a step adds towards the final level, which is less if it may be wanted.

    A failure with no edit since the last try adds most. One that stays adds for the edits that
    did not help, too. A step that gets somewhere takes points away. A wait adds nothing. Nor does
    a try after an edit to one more existing file, since work may go through a project beside a
    failure that is known.
    """
    if is_advancing(recent, facts):
        return SPINS.advance_points
    edits = [each for each in [*round_of(recent, facts), facts] if is_real_edit(each)]
    if facts["waiting"] or any(_reaches_another_file(recent, edit) for edit in edits):
        return 0
    stays = bool(facts["error"]) and facts["repeats_result"]
    if stays and not edits:
        return SPINS.hard_points
    return min(product(len(edits) + 1 if stays else 1, SPINS.soft_points), SPINS.round_points)


def count_step(spin: Spin, points: int, settings: Settings) -> None:
    earned = points if settings["evidence"] else SPINS.hard_points
    spin["calls"] += 1
    spin["hard"] = earned == SPINS.hard_points
    spin["advancing"] = earned < 0
    # Points stop at the final level's worth, so that old steps cannot outweigh recent progress.
    most = product(SPINS.level_points, settings["escalate_after_reminders"])
    spin["points"] = max(0, min(most, spin["points"] + earned))
    spin["other_work"] = 0


def final_points(settings: Settings) -> int:
    """Returns the points that the final level needs, which is three hard steps for each level.

    One step's worth is taken off, so that a single try that earned less does not delay the final
    level by a whole alarm: three levels need 80, not 90.
    """
    return product(SPINS.level_points, settings["escalate_after_reminders"]) - SPINS.hard_points


def _may_matter(facts: Facts) -> bool:
    acts = facts["may_act"] and not facts["reverted"]
    return acts or is_real_edit(facts) or facts["pending"] or bool(facts["progress"]["kind"])


def _changes_nothing(recent: list[Facts], facts: Facts) -> bool:
    """True for a repeat among calls that only look, idle or undo each other.

    A check that passes again is left out, since the user may have asked for many runs. So is a
    first look at something, however alike its result.
    """
    before = calls_before(recent, facts)
    is_first_look = facts["role"] == "look" and all(
        it["target"] != facts["target"] for it in before
    )
    lately = [*before, facts][-SPINS.window_calls :]
    return not (facts["checks"] or is_first_look or any(_may_matter(each) for each in lately))


def _stays(spin: Spin, recent: list[Facts], facts: Facts) -> bool:
    """True for a failure met before in the same words, of a call that never succeeded in the spin.

    If a new command that may have effects came since the last try, even its ids must be the same,
    since the agent may be dealing with one record after another.
    """
    before = calls_before(recent, facts)
    tries = [it for it in before if it["shape"] == facts["shape"] and it["n"] > spin["first_call"]]
    acted = any(
        it["may_act"] and not it["probe"] and it["progress"]["kind"] == "new-target"
        for it in round_of(recent, facts)
    )
    same = [it for it in before if it["progress"]["outline"] == facts["progress"]["outline"]]
    is_known = any(not acted or it["verbatim"] == facts["verbatim"] for it in same)
    return facts["repeats_result"] and is_known and all(each["error"] for each in tries)


def is_waste(spin: Spin, recent: list[Facts], facts: Facts) -> bool:
    """True for a failure that stays, a call that changes nothing, or a confirmed spin's step.

    A wait never is, nor a command that succeeds and may have effects. A reviewer's word makes an
    exception only of the agent's own new scripts.
    """
    calls = [*round_of(recent, facts), facts]
    waits = any(it["pending"] for it in calls) and not any(is_real_edit(it) for it in calls)
    if waits or points_of(recent, facts) <= 0:
        return False
    if spin["confirmed"]:
        return not facts["may_act"] or (facts["probe"] and not facts["repeats_result"])
    return _stays(spin, recent, facts) if facts["error"] else _changes_nothing(recent, facts)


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
    if is_timed(found["trigger"]):
        last = counted_call(state)
        return calls_behind(recent, activity) if last and last["error"] else []
    if is_broad(found["trigger"]) and not needs_no_call(found["trigger"]):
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
    if is_timed(found["trigger"]):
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


def hold(state: State) -> None:
    """Holds back the final level and the brake for some calls, after an on-track verdict.

    Plain waste is excused only once, since a weak reviewer finds nearly anything on track.
    """
    spins = state["stretch"]["spins"]
    if spins["open"] and not any(it["excused"] and it["wasteful"] for it in spins["open"]):
        spins["held_until"] = state["totals"]["calls"] + SPINS.hold_calls
    for spin in spins["open"]:
        spin["excused"] = True


def recover_from(spins: Spins, ids: list[int]) -> list[Effect]:
    """Ends the spins that the agent has got out of."""
    spins["open"] = [each for each in spins["open"] if each["id"] not in ids]
    return [{"type": "recovered", "audience": "host", "spin": each} for each in ids]


def drop_spins(state: State, activity: list[int]) -> bool:
    """Ends the open spins that have one of these keys, and returns whether any did."""
    spins = state["stretch"]["spins"]
    kept = [
        each
        for each in spins["open"]
        if not is_same_activity(each["activity"] + each["cover"], activity)
    ]
    dropped = len(kept) < len(spins["open"])
    spins["open"] = kept
    spins["current"] = spins["current"] if current_spin(state) else 0
    return dropped


def new_spin(number: int, trigger: str, first_call: int, began: int) -> Spin:
    fresh: Spin = blank("Spin")
    return {
        **fresh,
        "id": number,
        "trigger": trigger,
        "first_call": first_call,
        "began": began,
    }
