"""One agent's state: plain JSON data of bounded size."""

from __future__ import annotations

from ..types import Settings, Settled, State, Stretch, Times
from .policy.brake import release_brake
from .policy.budget import follow_limits
from .policy.dismissal import adopt
from .policy.reviews import with_allowance
from .policy.turn import drop_turn
from .signals.goal import in_language
from .signals.times import steady
from .signals.trend import new_trend
from .text import blank


def new_stretch(times: Times) -> Stretch:
    stretch: Stretch = blank("Stretch")
    stretch["trend"] = new_trend()
    awake, now, idleness = times["awake"], steady(times), stretch["idleness"]
    stretch["idleness"] = {**idleness, "since": awake, "learned": awake, "disk_since": now}
    stretch["ticks"]["last"] = now
    return stretch


def new_state(t: int) -> State:
    state: State = blank("State")
    state["times"] = {**state["times"], "began": t, "now": t, "human_at": t, "woke_at": t}
    state["turn"]["since"] = t
    state["goal"]["language"] = "en"
    state["totals"]["stall"] = "reasoning"
    state["stretch"] = new_stretch(state["times"])
    return state


def start_afresh(state: State) -> None:
    """Ends every spin, and the brake with them."""
    state["stretch"] = new_stretch(state["times"])
    state["children"] = []
    state["causes"] = []


def follow_settings(state: State, settled: Settled, parent: State | None) -> Settings:
    """Brings the state into line with the settings as they now stand, and returns those in force.

    Settings that switch the brake off clear it, so that it does not return when they are switched
    back.
    """
    known, lasting = state["dismissals"]["lasting"], settled["dismissed"]
    if len(known) != len(lasting) or any(key != lasting[at] for at, key in enumerate(known)):
        adopt(state, state["dismissals"]["own"], lasting)
    settings: Settings = settled["values"]
    if settled["has_typo"] and state["stretch"]["brake"]:
        # A brake that holds proves that a count was set, and any count keeps it on.
        settings = {**settings, "stop_after_calls": 1}
    is_off = not (settings["enabled"] and settings["stop_after_calls"])
    # A subagent may have been idle for all the time that its parent saw the brake switched off.
    before = state["brake_offs"]
    is_meant = is_off and not (settings["enabled"] and settled["has_typo"])
    state["brake_offs"] = parent["brake_offs"] if parent else before + int(is_meant)
    if is_off or state["brake_offs"] != before or settled["released"] > state["times"]["now"]:
        release_brake(state)
    if not (settled["has_typo"] and state["budget"]["stop"]):
        follow_limits(state, settings)
    if not settings["enabled"]:
        start_afresh(state)
        drop_turn(state["turn"])
        # The time until it is switched on again is not the agent's working time.
        state["times"]["resting"] = True
    return in_language(with_allowance(settings, state, settled["sources"]["max_reviews"]), state)
