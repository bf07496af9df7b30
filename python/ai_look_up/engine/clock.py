"""Time as the events report it, and the ticks that anchor the agent to it."""

from __future__ import annotations

import time

from ..spec_data import LIMITS
from .text import say, tagged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Effect, Moment, Settings, State


def advance(state: State, moment: Moment) -> None:
    """`awake` counts working time: not sleep, clock jumps or the pause between turns."""
    gap = moment["t"] - state["now"]
    if gap < 0:
        state["began"] += gap
        state["stretch"]["began"] += gap
        state["stretch"]["last_tick"] += gap
        state["stretch"]["disk_since"] += gap
    uptime = moment.get("uptime")
    if uptime is not None and state["uptime"] is not None:
        gap = min(gap, uptime - state["uptime"])
    if 0 < gap <= LIMITS["sleep_gap_ms"] and not state["resting"]:
        state["awake"] += gap
    state["now"], state["uptime"] = moment["t"], moment.get("uptime", state["uptime"])
    state["zone"] = moment.get("zone", state["zone"])


def local_time(state: State) -> str:
    hours, minutes = divmod(abs(state["zone"]), 60)
    sign = "-" if state["zone"] < 0 else "+"
    local = time.gmtime(max(0, state["now"] // 1000 + state["zone"] * 60))
    return time.strftime("%Y-%m-%d %H:%M", local) + f" {sign}{hours:02}:{minutes:02}"


def time_sentence(state: State, language: str, key: str = "time") -> str:
    minutes = (state["now"] - state["stretch"]["began"]) // 60_000
    return say(language, key, {"now": local_time(state), "minutes": minutes})


def tick(state: State, settings: Settings) -> list[Effect]:
    stretch, language = state["stretch"], settings["language"]
    doubled = settings["clock_tick_minutes"] * 2 ** min(stretch["ticks"], 20)
    gap = min(doubled, settings["clock_tick_max_minutes"]) * 60_000
    if not settings["clock_tick"] or state["now"] - stretch["last_tick"] < gap:
        return []
    stretch["last_tick"] = state["now"]
    stretch["ticks"] += 1
    now = time_sentence(state, language, "clock.elapsed" if state["host_clock"] else "time")
    return [{"type": "clock", "text": tagged("clock", [now, say(language, "clock.advice")])}]
