"""The engine's entry points."""

from __future__ import annotations

from .clock import advance, tick
from .detector import on_call, on_compaction, on_disk
from .goal import note_prompt
from .review import follow_up, on_answer, on_self_review, overtake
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
        effects = on_call(state, event, settings)
        return effects + follow_up(state, effects, settings) + tick(state, settings)
    if event["type"] == "disk":
        effects = on_disk(state, event["changed"], settings)
        return effects + follow_up(state, effects, settings)
    if event["type"] == "answer":
        return on_answer(state, event, settings)
    if event["type"] == "self-review":
        return on_self_review(state, settings)
    if event["type"] == "prompt":
        state["resting"] = state["out_of_resumes"] = False
        state["stretch"] = new_stretch(state["now"], state["awake"], state["calls"])
        overtake(state, True)
        note_prompt(state, event["text"])
    elif event["type"] == "stop":
        state["resting"] = True
        overtake(state, False)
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
