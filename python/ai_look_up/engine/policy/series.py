"""A spin that outlives its agent: a new one at the same task meets the same failure."""

from __future__ import annotations

from ...portable import keep_last, product
from ...spec_data import ATTEMPTS, ESCALATION, SPINS
from ...types import Call, Earlier, Effect, Facts, Finding, Series, Settings, State
from ..signals.spins import brake_reason, runs_on
from ..triggers.finding import finding
from ..triggers.table import is_on, triggers_on
from ..wording.reminders import label, subject_of
from .reminding import respond
from .spins import recover_from, take_up

_TRIGGER = triggers_on("earlier")[0]


def note_tried(series: Series, call: Call, facts: Facts, settings: Settings) -> None:
    if (facts["error"] or facts["modified"]) and _TRIGGER not in settings["disabled_triggers"]:
        tried = label(call, ATTEMPTS.tried_chars)
        series["tried"] = [*(each for each in series["tried"] if each != tried), tried]
        keep_last(series["tried"], ATTEMPTS.tried)


def is_first_meeting(series: Series, failure: int) -> bool:
    """True once for each failure in a stretch."""
    if failure in series["asked"]:
        return False
    series["asked"].append(failure)
    keep_last(series["asked"], ATTEMPTS.asked)
    return True


def has_acted(facts: Facts) -> bool:
    return facts["modified"] or facts["may_act"]


def note_told(series: Series, event: str) -> None:
    series["told"] = True
    series["told_brake"] = series["told_brake"] or event == "brake"


def end_outgrown(state: State) -> list[Effect]:
    """At a turn's end. An agent that was warned, changed something and never met the failure
    again has not ended on it."""
    spins, recent = state["stretch"]["spins"], state["stretch"]["memory"]["recent"]
    ended = [
        spin["id"]
        for spin in spins["open"]
        if runs_on(spin["trigger"], "earlier")
        and spin["calls"] <= 1
        and any(it["n"] > spin["first_call"] and has_acted(it) for it in recent)
    ]
    return recover_from(spins, ended)


def on_earlier(state: State, earlier: Earlier, settings: Settings) -> list[Effect]:
    """Warns the agent at its first failure, and opens the spin where the others left it.

    A second attempt may well begin by reproducing the failure, so only a later one raises the
    level at once. And the agent gets some calls to act on the warning before any brake.
    """
    series, facts = state["stretch"]["series"], state["stretch"]["memory"]["recent"][-1]
    final = settings["escalate_after_reminders"]
    rises = earlier["attempts"] > 1
    if not (is_on(_TRIGGER, settings) and (rises or earlier["level"])) or brake_reason(
        state, settings
    ):
        return []
    series["failure"] = facts["error"]
    series["earlier"] = earlier["attempts"]
    series["theirs"] = earlier["tried"]
    series["told"] = earlier["told"]
    series["told_brake"] = earlier["told_brake"]
    found: Finding = {**finding(earlier["attempts"]), "trigger": _TRIGGER}
    subject = subject_of(state, earlier["call"], facts)
    spin = take_up(state, found, subject["activity"], settings)
    # The alarm itself adds one level, unless the spin is final already.
    level = min(earlier["level"], final)
    spin["level"] = max(spin["level"], level if rises or level == final else level - 1)
    spin["points"] = max(spin["points"], product(SPINS.level_points, min(spin["level"] + 1, final)))
    grace = settings["stop_after_calls"] - ESCALATION.alarm_gap_calls
    spin["after_final"] = max(0, min(earlier["wasted"], grace))
    return respond(state, found, [found], subject, settings)
