"""The engine's entry points."""

from __future__ import annotations

from .clock import advance, tick
from .detector import on_call, on_compaction, on_disk
from .goal import note_prompt
from .state import new_stretch
from .waiting import end_job

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .types import Effect, Event, Settings, State


def step(state: State, event: Event, settings: Settings) -> list[Effect]:
    """Updates `state` in place."""
    if not settings["enabled"]:
        return []
    advance(state, event)
    if event["type"] == "call":
        state["resting"] = state["out_of_resumes"] = False
        return on_call(state, event, settings) + tick(state, settings)
    if event["type"] == "disk":
        return on_disk(state, event["changed"], settings)
    if event["type"] == "prompt":
        state["resting"] = state["out_of_resumes"] = False
        state["stretch"] = new_stretch(state["now"], state["awake"])
        note_prompt(state, event["text"])
    elif event["type"] == "stop":
        state["resting"] = True
    elif event["type"] == "resume":
        state["resumes"] += 1
    elif event["type"] == "exhausted":
        state["out_of_resumes"] = True
    elif event["type"] == "compaction":
        on_compaction(state)
    elif event["type"] == "job-end":
        end_job(state, event["job"])
    elif event["type"] == "host-clock":
        state["host_clock"] = True
    return []


def observe(
    state: State, event: Event, settings: Settings, changed_since: Callable[[int], bool]
) -> list[Effect]:
    """`step`, with each request for a look at the disk answered on the spot."""
    effects = []
    for effect in step(state, event, settings):
        if effect["type"] == "look":
            changed = changed_since(effect["since"])
            effects += step(
                state, {"type": "disk", "t": state["now"], "changed": changed}, settings
            )
        else:
            effects.append(effect)
    return effects
