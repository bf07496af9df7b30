"""What the engine made of one call, for `replay --explain`."""

from copy import deepcopy
from typing import Any

from ..engine import (
    counted_call,
    current_spin,
    judge,
    measure,
    obstacle,
    score_obstacle,
    shares,
    subject_of,
    threshold,
)
from ..spec_data import COUNTS, TREES
from ..types import Call, Effect, Facts, Settings, State

Explanation = dict[str, Any]
_SHOWN_FACTS = (
    "failed",
    "modified",
    "reverted",
    "passed",
    "repeats_result",
    "has_new_lines",
    "waiting",
    "pending",
    "probe",
    "may_act",
)
_SHOWN_OF_A_SPIN = ("first_call", "level", "points", "after_final", "advancing", "wasteful")


def facts_of(state: State, call: Call, settings: Settings) -> Facts:
    """Measures a call that the engine is about to get, and leaves `state` as it is."""
    return measure(deepcopy(state), call, settings)["facts"]


def _decisions(
    state: State, counts: bool, effects: list[Effect], settings: Settings
) -> list[dict[str, str]]:
    """A reminder changes the state, so the triggers are asked again only if there was none."""
    told = [
        {"trigger": it["trigger"], "outcome": it["level"], "evidence": it["evidence"]}
        for it in effects
        if it["type"] == "reminder"
    ]
    kinds = [it["type"] for it in effects if it["type"] in ("recovered", "final", "brake")]
    acts = [{"trigger": "", "outcome": kind} for kind in kinds]
    if told or acts:
        return [*told, *acts]
    spin = current_spin(state)
    if counts and spin and not spin["since_alarm"]:
        return [{"trigger": spin["trigger"], "outcome": "capped"}]
    findings = judge(state, "call" if counts else "wait", settings)
    held = [
        {"trigger": it["trigger"], "outcome": obstacle(state, it, settings) or "spoken-for"}
        for it in findings
    ]
    if not counts:
        return [*held, {"trigger": "", "outcome": "not-counted"}]
    if all(each["trigger"] != "no-progress" for each in findings):
        held.append({"trigger": "no-progress", "outcome": score_obstacle(state, settings) or "off"})
    return held if findings else [{"trigger": "", "outcome": "no-rule"}, *held]


def explain(
    state: State, call: Call, facts: Facts, effects: list[Effect], settings: Settings
) -> Explanation:
    """`state` and `effects` are as the engine left them after the call."""
    trend, spin = state["stretch"]["trend"], current_spin(state)
    counts, subject = counted_call(state) is not None, subject_of(state, call, facts)
    added = sorted(shares(TREES, trend["inputs"]).items(), key=lambda pair: -pair[1])
    return {
        "call": facts["n"],
        "text": subject["label"],
        "error": subject["error"],
        "role": facts["role"],
        "facts": [name for name, value in facts.items() if value and name in _SHOWN_FACTS],
        "progress": facts["progress"]["kind"],
        "counts": {name: trend["inputs"][name] for name in COUNTS},
        "score": trend["score"],
        "threshold": threshold(settings),
        "shares": {kind or "length": share for kind, share in added},
        "spin": spin and {name: it for name, it in spin.items() if name in _SHOWN_OF_A_SPIN},
        "decisions": _decisions(state, counts, effects, settings),
    }
