"""The engine's entry points."""

from __future__ import annotations

from .judges.triggers import judge
from .policy.clock import tick
from .policy.escalation import note_progress
from .policy.history import note_course
from .policy.reminding import release, respond
from .policy.reviews import digest_call, on_self_review, overtake
from .policy.verdicts import on_answer
from .signals.goal import note_prompt
from .signals.idleness import note_activity, note_modification
from .signals.measure import command_of, measure
from .signals.memory import disown_throwaways, forget_readings, is_echo, note_unseen_edit, remember
from .signals.times import advance, longest_gap
from .signals.totals import count_call, count_event, count_modifications
from .signals.waiting import end_job, note_wait
from .state import new_stretch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .types.effects import Effect
    from .types.events import Call, Event
    from .types.facts import Measurement
    from .types.settings import Settings
    from .types.state import State


def _take_in(state: State, call: Call, measured: Measurement, settings: Settings) -> bool:
    """Each owner of a part of the state hears of the call. True if it counts for the triggers."""
    stretch, facts = state["stretch"], measured["facts"]
    counts = not (facts["waiting"] or is_echo(stretch["memory"], call, facts))
    count_call(state["totals"], facts)
    count_modifications(state["totals"], -disown_throwaways(stretch["memory"], measured["scripts"]))
    note_course(state["history"], facts, state["totals"]["calls"])
    note_progress(stretch["escalation"], stretch["memory"], facts, counts)
    note_wait(state, call, measured)
    remember(stretch["memory"], measured, counts)
    note_activity(stretch["idleness"], state["times"], measured, counts)
    digest_call(state, call, facts, settings)
    return counts


def _on_call(state: State, call: Call, settings: Settings) -> list[Effect]:
    command = command_of(call)
    advance(state["times"], call, longest_gap(call, command))
    measured = measure(state, call, command, settings)
    counts = _take_in(state, call, measured, settings)
    findings = judge(state, settings, counts)
    return respond(state, findings, call, measured["facts"], settings) + tick(state, settings)


def _on_disk(state: State, changed: bool, settings: Settings) -> list[Effect]:
    if changed and state["stretch"]["held"]:
        count_modifications(state["totals"], 1)
        note_modification(state["stretch"]["idleness"], state["times"])
        note_unseen_edit(state["stretch"]["memory"])
    return release(state, changed, settings)


def step(state: State, event: Event, settings: Settings) -> list[Effect]:
    """Updates `state` in place."""
    if not settings["enabled"]:
        return []
    count_event(state["totals"], event)
    if event["type"] == "call":
        return _on_call(state, event, settings)
    advance(state["times"], event, -1)
    if event["type"] == "disk":
        return _on_disk(state, event["changed"], settings)
    if event["type"] == "answer":
        return on_answer(state, event, settings)
    if event["type"] == "self-review":
        return on_self_review(state, settings)
    if event["type"] == "prompt":
        state["stretch"] = new_stretch(state["times"])
        overtake(state, by_human=True)
        note_prompt(state["goal"], event["text"])
    elif event["type"] == "stop":
        overtake(state, by_human=False)
    elif event["type"] == "compaction":
        forget_readings(state["stretch"]["memory"])
    elif event["type"] == "job-end":
        end_job(state, event["job"])
    return []


def observe(
    state: State, event: Event, settings: Settings, changed_since: Callable[[int, list[int]], bool]
) -> list[Effect]:
    """`step`, with each request for a look at the disk answered on the spot."""
    effects: list[Effect] = []
    for effect in step(state, event, settings):
        if effect["type"] == "look":
            changed, now = (
                changed_since(effect["since"], effect["throwaways"]),
                state["times"]["now"],
            )
            effects += step(state, {"type": "disk", "t": now, "changed": changed}, settings)
        else:
            effects.append(effect)
    return effects
