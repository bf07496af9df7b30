"""Ends the turn of an agent that goes on spinning after the final level, if the user chose that."""

from __future__ import annotations

from ...types import Effect, Settings, Spin, State
from ..signals.spins import brake_reason, current_spin, is_held
from ..wording.notices import spin_notice


def keep_halted(state: State, settings: Settings) -> list[Effect]:
    text = brake_reason(state, settings)
    return [{"type": "halt", "audience": "host", "text": text}] if text else []


def brake_if_due(state: State, settings: Settings) -> list[Effect]:
    """Brakes once a spin has wasted `stop_after_calls` steps past its final level.

    A step that gets somewhere makes up for one that was wasted.
    """
    spin = current_spin(state)
    if not spin or spin["level"] < settings["escalate_after_reminders"] or is_held(state):
        return []
    spin["after_final"] = max(0, spin["after_final"] + spin["wasteful"] - spin["advancing"])
    # No reviewer stops an agent by its word alone.
    if not (spin["wasteful"] and spin["measured"]):
        return []
    if not settings["stop_after_calls"] or spin["after_final"] < settings["stop_after_calls"]:
        return []
    return apply_brake(state, spin, settings)


def apply_brake(state: State, spin: Spin, settings: Settings) -> list[Effect]:
    notice = spin_notice(state, spin, "brake", settings)
    state["stretch"]["brake"] = notice["text"]
    return [notice, *keep_halted(state, settings)]


def release_brake(state: State) -> None:
    """A spin that goes on gets the whole count of calls again before it is stopped."""
    state["stretch"]["brake"] = ""
    for spin in state["stretch"]["spins"]["open"]:
        spin["after_final"] = 0
