"""What follows when the agent speaks or is compacted, and makes no call."""

from __future__ import annotations

from ..judges.triggers import judge
from ..signals.loops import loop_in
from ..signals.memory import forget_readings
from ..signals.sayings import note_compaction, note_loop, note_saying
from ..wording.reminders import subject_without_call
from .brake import apply_brake, brake_if_due, brake_reason
from .following import end_looping, follow_no_call
from .reminding import due, respond
from .spins import current_spin
from .turn import is_open

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.events import Words
    from ..types.facts import Finding, Loop
    from ..types.settings import Settings
    from ..types.state import State


def _respond(state: State, findings: list[Finding], text: str, settings: Settings) -> list[Effect]:
    if not findings or brake_reason(state, settings):
        return []
    trigger = findings[0]["trigger"]
    follow_no_call(state, trigger, settings)
    spin = current_spin(state)
    # A reply that loops gets one more try, since each may run to the model's output limit.
    if spin and trigger == "looping-reply" and settings["stop_after_calls"]:
        return apply_brake(state, spin, settings)
    braking, chosen = brake_if_due(state, settings), due(state, findings, 0, settings)
    if braking or not chosen:
        return braking
    return respond(state, chosen, findings, subject_without_call(trigger, text), settings)


def _on_loop(state: State, loop: Loop, settings: Settings) -> list[Effect]:
    note_loop(state["stretch"]["sayings"], loop)
    return _respond(state, judge(state, ["looping-reply"], settings), loop["sentence"], settings)


def on_streaming_loop(state: State, loop: Loop, settings: Settings) -> list[Effect]:
    effects = _on_loop(state, loop, settings)
    if settings["stop_after_calls"] and judge(state, ["looping-reply"], settings):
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
    if spin and spin["trigger"] != "repeated-text" and sayings["in_a_row"] == 1:
        return recovered
    findings = judge(state, ["repeated-text"], settings)
    return recovered + _respond(state, findings, said["text"], settings)


def on_compaction(state: State, settings: Settings) -> list[Effect]:
    """Between turns it is the person who compacts, which is no step of the agent's."""
    forget_readings(state["stretch"]["memory"])
    if not is_open(state["turn"]):
        return []
    note_compaction(state["stretch"]["sayings"])
    return _respond(state, judge(state, ["compaction-loop"], settings), "", settings)
