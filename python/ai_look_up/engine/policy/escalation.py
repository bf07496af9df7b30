"""Whether a finding may become a reminder now, and how the level of a spin rises.

An alarm says that the agent is circling, and belongs to a spin. A check-in only asks it to take
stock. Either is a reminder once it is sent.
"""

from __future__ import annotations

from ...portable import product
from ...spec_data import ESCALATION, REVIEWS, TRIGGERS
from ...types import Escalation, Finding, Settings, Spin, State
from ..signals.spins import is_final_at_once, is_held, is_idle, is_timed, needs_no_call
from .reviews import decides_the_score
from .spins import final_points, hold, spin_for


def _gap_has_passed(calls: int | None, gap: int) -> bool:
    return calls is None or calls >= gap


def _doubled(gap: int, times: int, most: int) -> int:
    # Doubling more than `most` times could add nothing, so the loop stays short all night.
    for _doubling in range(min(times, most)):
        gap = min(product(gap, 2), most)
    return gap


def _gap(spin: Spin, settings: Settings) -> int:
    """Returns how many calls the agent gets to act on the spin's last alarm before the next."""
    final = settings["escalate_after_reminders"]
    if spin["level"] >= final:
        return _doubled(ESCALATION.final_gap_calls, spin["alarms"] - final, ESCALATION.widest_gap)
    if spin["hard"] and spin["alarms"] < final:
        return ESCALATION.alarm_gap_calls
    return _doubled(ESCALATION.soft_gap_calls, spin["alarms"] - 1, ESCALATION.widest_soft_gap)


def _alarm_is_due(state: State, trigger: str, spin: Spin | None, settings: Settings) -> bool:
    since = state["stretch"]["escalation"]["since_alarm"]
    if is_final_at_once(trigger) or (is_idle(trigger) and not spin):
        return True
    # Waits and slow calls would never fill a gap that is measured in calls. So long-idle keeps to
    # the gap only at the final level, and only if the agent has made a counted call since.
    if is_timed(trigger) and spin:
        return (
            spin["level"] < settings["escalate_after_reminders"]
            or not spin["since_alarm"]
            or spin["since_alarm"] >= _gap(spin, settings)
        )
    # The score's averages take time to forget, even once the agent has done as it was asked. A
    # failure that stays shows that it has not, and in a broad spin no other trigger says so.
    stays = spin and spin["broad"] and spin["wasteful"] and spin["error"]
    is_scored = TRIGGERS[trigger]["measure"] == "score" and not stays
    if is_scored and not _gap_has_passed(since, ESCALATION.score_gap_calls):
        return False
    if spin:
        return spin["since_alarm"] >= _gap(spin, settings)
    # A spin that makes no call cannot wait for a gap either.
    return needs_no_call(trigger) or _gap_has_passed(since, ESCALATION.alarm_gap_calls)


def _check_in_is_due(state: State, trigger: str, settings: Settings) -> bool:
    escalation, awake = state["stretch"]["escalation"], state["times"]["awake"]
    paced_by_itself = is_idle(trigger)
    if not (
        paced_by_itself or _gap_has_passed(escalation["since_alarm"], ESCALATION.alarm_gap_calls)
    ):
        return False
    if trigger not in escalation["fired"]:
        return True
    last = escalation["last_check_in"]
    cooled = last is None or awake - last >= settings["cooldown_sec"] * 1000
    gap = ESCALATION.check_in_gap_calls
    return cooled and (paced_by_itself or _gap_has_passed(escalation["since_reminder"], gap))


def obstacle(state: State, found: Finding, settings: Settings) -> str:
    """Names what keeps a finding from becoming a reminder now, or returns "" if nothing does."""
    trigger = found["trigger"]
    if not found["circling"]:
        if state["times"]["awake"] < state["stretch"]["escalation"]["quiet_until"]:
            return "on-track"
        return "" if _check_in_is_due(state, trigger, settings) else "too-soon"
    if TRIGGERS[trigger]["measure"] == "score" and decides_the_score(state, settings):
        return "referred"
    spin = spin_for(state, trigger)
    # Work that gets somewhere may be asked once, and is then left alone.
    if spin and spin["advancing"]:
        return "advancing"
    return "" if _alarm_is_due(state, trigger, spin, settings) else "too-soon"


def choose(state: State, findings: list[Finding], settings: Settings) -> Finding | None:
    """Returns the first alarm that is due or, if no finding is an alarm, the first due check-in."""
    alarms = [each for each in findings if each["circling"]]
    candidates = alarms if alarms else findings
    return next((it for it in candidates if not obstacle(state, it, settings)), None)


def raise_level(state: State, spin: Spin, points: int, settings: Settings) -> bool:
    """Books an alarm and its `points`, and returns whether it first reaches the final level."""
    final = settings["escalate_after_reminders"]
    was_final = spin["level"] >= final
    spin["points"] += points
    earned = was_final or (spin["points"] >= final_points(settings) and not is_held(state))
    level = min(spin["level"] + 1, final if earned else final - 1)
    spin["level"] = final if is_final_at_once(spin["trigger"]) else level
    spin["alarms"] += 1
    spin["since_alarm"] = 0
    state["stretch"]["escalation"]["since_alarm"] = 0
    return spin["level"] >= final and not was_final


def is_within_cap(spin: Spin, settings: Settings) -> bool:
    """True if the agent gets the alarm just booked. Later ones only raise the level."""
    return spin["alarms"] <= settings["max_reminders"]


def note_reminder(state: State, chosen: Finding, findings: list[Finding], batch: int) -> None:
    escalation = state["stretch"]["escalation"]
    # Every trigger that matched counts as fired, so that its next check-in must wait too.
    escalation["fired"] += [
        it["trigger"] for it in findings if it["trigger"] not in escalation["fired"]
    ]
    if not chosen["circling"]:
        escalation["last_check_in"] = state["times"]["awake"]
    escalation["since_reminder"] = 0
    escalation["reminded_batch"] = batch


def note_counted_call(escalation: Escalation) -> None:
    if escalation["since_alarm"] is not None:
        escalation["since_alarm"] += 1
    if escalation["since_reminder"] is not None:
        escalation["since_reminder"] += 1


def note_on_track(state: State) -> None:
    """A reviewer found the agent on track: check-ins pause, and the final level is held back."""
    state["stretch"]["escalation"]["quiet_until"] = state["times"]["awake"] + REVIEWS.quiet_ms
    hold(state)
