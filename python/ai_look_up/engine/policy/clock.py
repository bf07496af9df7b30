"""The ticks that anchor the agent to real time."""

from __future__ import annotations

from ...portable import product
from ...spec_data import TIME
from ..signals.times import steady
from ..wording.context import time_sentence
from ..wording.text import say, tagged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.settings import Settings
    from ..types.state import State, Ticks, Times


def new_ticks(times: Times) -> Ticks:
    return {"last": steady(times), "count": 0}


def tick(state: State, settings: Settings) -> list[Effect]:
    ticks, times, language = state["stretch"]["ticks"], state["times"], settings["language"]
    factor = 1
    for _doubling in range(min(ticks["count"], TIME.tick_doublings)):
        factor = product(factor, 2)
    minutes = min(settings["clock_tick_minutes"] * factor, settings["clock_tick_max_minutes"])
    if not settings["clock_tick"] or steady(times) - ticks["last"] < minutes * 60_000:
        return []
    ticks["last"] = steady(times)
    ticks["count"] += 1
    now = time_sentence(times, language, "clock.elapsed" if times["from_host"] else "time")
    text = tagged("clock", [now, say(language, "clock.advice")])
    return [{"type": "clock", "audience": "model", "text": text, "awaited": False}]
