"""Runs the triggers that spec/triggers.py lists. Each reads the state, with the new event in it."""

from __future__ import annotations

from ...spec_data import TRIGGER_ORDER, TRIGGERS
from ...types import Finding, Settings, State
from ..signals.activity import is_kind_dismissed
from .rules import RULES


def is_on(trigger: str, settings: Settings) -> bool:
    has_its_evidence = settings["evidence"] or TRIGGERS[trigger]["is_basic"]
    return has_its_evidence and trigger not in settings["disabled_triggers"]


def triggers_on(occasion: str) -> list[str]:
    return [each for each in TRIGGER_ORDER if occasion in TRIGGERS[each]["runs_on"]]


def judge(state: State, occasion: str, settings: Settings) -> list[Finding]:
    findings: list[Finding] = []
    for trigger in triggers_on(occasion):
        # No call stands for such a trigger, so it is dismissed as a kind.
        is_dismissed = occasion not in ("call", "wait") and is_kind_dismissed(state, trigger)
        is_wanted = is_on(trigger, settings) and not is_dismissed
        found = RULES[trigger](state, settings) if is_wanted else None
        if found:
            circling = found["circling"] or not settings["evidence"]
            findings.append({**found, "trigger": trigger, "circling": circling})
    return findings
