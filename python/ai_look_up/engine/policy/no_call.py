"""What follows when the agent speaks, is compacted or ends its turn, and makes no call."""

from __future__ import annotations

from ...types import Effect, Finding, Loop, Settings, State, Words
from ..signals.memory import forget_readings
from ..signals.replies import loop_in, note_compaction, note_loop, note_saying
from ..signals.spins import brake_reason, current_spin, is_final_at_once, runs_on
from ..triggers.table import judge
from ..wording.reminders import subject_without_call
from .brake import apply_brake, brake_if_due
from .following import end_looping, follow_no_call
from .reminding import due, respond
from .turn import is_open


def _respond(state: State, findings: list[Finding], text: str, settings: Settings) -> list[Effect]:
    if not findings or brake_reason(state, settings):
        return []
    trigger = findings[0]["trigger"]
    follow_no_call(state, trigger, settings)
    spin = current_spin(state)
    # A reply that loops gets one more try, since each may run to the model's output limit.
    if spin and is_final_at_once(trigger) and settings["stop_after_calls"]:
        return apply_brake(state, spin, settings)
    braking, chosen = brake_if_due(state, settings), due(state, findings, 0, settings)
    if braking or not chosen:
        return braking
    return respond(state, chosen, findings, subject_without_call(trigger, text), settings)


def _on_loop(state: State, loop: Loop, settings: Settings) -> list[Effect]:
    note_loop(state["stretch"]["sayings"], loop)
    return _respond(state, judge(state, "loop", settings), loop["sentence"], settings)


def on_streaming_loop(state: State, loop: Loop, settings: Settings) -> list[Effect]:
    effects = _on_loop(state, loop, settings)
    if settings["stop_after_calls"] and judge(state, "loop", settings):
        effects.append({"type": "cut", "audience": "host"})
    return effects


def on_say(state: State, said: Words, settings: Settings) -> list[Effect]:
    if said.get("looped", False):
        return []
    sayings, loop = state["stretch"]["sayings"], loop_in(said["text"], state["goal"]["latest"])
    if loop:
        return _on_loop(state, loop, settings)
    recovered = end_looping(state)
    note_saying(sayings, said["text"])
    # The first message after a spin's call is ignored, since that call was already its step.
    spin = current_spin(state)
    if spin and not runs_on(spin["trigger"], "reply") and sayings["in_a_row"] == 1:
        return recovered
    findings = judge(state, "reply", settings)
    return recovered + _respond(state, findings, said["text"], settings)


def on_compaction(state: State, settings: Settings) -> list[Effect]:
    """Between turns it is the person who compacts, which is no step of the agent's."""
    forget_readings(state["stretch"]["memory"])
    if not is_open(state["turn"]):
        return []
    note_compaction(state["stretch"]["sayings"])
    return _respond(state, judge(state, "compaction", settings), "", settings)


def on_turn_end(state: State, settings: Settings) -> list[Effect]:
    """For a turn that the agent itself has ended."""
    return _respond(state, judge(state, "turn-end", settings), state["turn"]["words"], settings)
