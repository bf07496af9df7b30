"""The engine's entry points."""

from __future__ import annotations

from ..types import Call, Callable, Effect, Event, Measurement, Settings, State, Words
from .policy.brake import brake_if_due, keep_halted
from .policy.budget import apply_budget, note_spent
from .policy.closing import carry_owed_check, follow_closing
from .policy.dismissal import on_dismiss, on_undo
from .policy.escalation import note_counted_call
from .policy.family import on_child, tell_of_children
from .policy.following import follow_call
from .policy.limits import follow_waits
from .policy.no_call import on_compaction, on_say, on_streaming_loop, on_turn_end
from .policy.reminding import due, note_course, release, respond, tick
from .policy.reviews import note_human_call, on_self_review, overtake, review_unprompted
from .policy.series import end_outgrown, note_tried, on_earlier
from .policy.turn import follow_turn, is_open, on_quiet
from .policy.verdicts import on_answer
from .signals.calls import note_todos
from .signals.goal import (
    in_language,
    is_from_a_person,
    keep_whole,
    note_objective,
    note_prompt,
    note_scheduled,
)
from .signals.ledger import book, book_call
from .signals.measure import measure
from .signals.memory import (
    count_call,
    count_event,
    count_modifications,
    disown_throwaways,
    is_echo,
    note_unseen_edit,
    remember,
)
from .signals.replies import note_deed
from .signals.spins import brake_reason, is_spinning
from .signals.times import (
    advance,
    note_activity,
    note_human_time,
    note_modification,
    note_wake_time,
)
from .signals.trend import note_trend, restart_counts
from .signals.waiting import end_job, note_wait
from .signals.work import note_work
from .state import new_stretch, start_afresh
from .text import conceal
from .triggers.table import judge
from .wording.notices import exhausted_notice
from .wording.reminders import subject_of


def _take_in(state: State, call: Call, measured: Measurement, settings: Settings) -> bool:
    """Records the call in each part of the state, and returns whether the triggers count it."""
    stretch, facts = state["stretch"], measured["facts"]
    counts = not (facts["waiting"] or is_echo(stretch["memory"], call, facts))
    count_call(state["totals"], facts)
    book_call(state["ledger"], call, state["times"]["worked"])
    count_modifications(state["totals"], -disown_throwaways(stretch["memory"], measured["scripts"]))
    ticked_off = note_todos(state, call)
    if counts:
        note_trend(stretch["trend"], stretch["memory"], measured, ticked_off)
        note_counted_call(stretch["escalation"])
    note_course(state["history"], facts, state["totals"]["calls"])
    note_wait(state, call, measured)
    note_work(stretch["work"], call, measured, settings["check"])
    remember(stretch["memory"], measured, counts)
    note_activity(stretch["idleness"], state["times"], measured, counts)
    note_deed(stretch["sayings"], facts)
    note_scheduled(state, "" if call["failed"] else call["schedules"])
    return counts


def _on_call(state: State, call: Call, settings: Settings) -> list[Effect]:
    measured = measure(state, call, settings)
    facts, counts = measured["facts"], _take_in(state, call, measured, settings)
    note_tried(state["stretch"]["series"], call, facts, settings)
    if brake_reason(state, settings):
        return keep_halted(state, settings)
    effects = follow_call(state, facts, counts, settings)
    # After a recovery the triggers are skipped: they would only find the spin that just ended.
    recovered = bool(effects) and not facts["error"]
    if recovered:
        note_modification(state["stretch"]["idleness"], state["times"])
        overtake(state, by_human=False)
    effects += brake_if_due(state, settings) if counts or facts["waiting"] else []
    if brake_reason(state, settings):
        return effects
    findings = [] if recovered else judge(state, "call" if counts else "wait", settings)
    chosen = due(state, findings, facts["batch"], settings)
    if chosen:
        effects += respond(state, chosen, findings, subject_of(state, call, facts), settings)
    elif counts:
        effects += review_unprompted(state, settings)
    return effects + tell_of_children(state, settings) + tick(state, settings)


def _on_human(state: State) -> None:
    note_human_time(state["times"])
    start_afresh(state)
    overtake(state, by_human=True)
    note_human_call(state)


def _on_wake(state: State, settings: Settings) -> list[Effect]:
    """Handles a prompt sent by a timer, which never ends a spin.

    If there is no spin and no call has failed since the last such prompt, the agent is on a watch
    that is meant to repeat. The stretch is then reset, so one round does not count against another.
    """
    recent, since = state["stretch"]["memory"]["recent"], state["times"]["woke_at"]
    if not (is_spinning(state) or any(each["error"] and each["t"] >= since for each in recent)):
        state["stretch"] = new_stretch(state["times"])
    note_wake_time(state["times"])
    return keep_halted(state, settings)


def _on_words(state: State, words: Words, settings: Settings) -> list[Effect]:
    if words["type"] == "say":
        return on_say(state, words, settings)
    closing = state["stretch"]["closing"]
    if is_from_a_person(state["goal"], words):
        _on_human(state)
    if words["type"] == "prompt":
        note_prompt(state["goal"], words["text"])
        keep_whole(state["goal"], words["text"] if settings["night"] else "")
        carry_owed_check(state, closing, settings)
    else:
        note_objective(state["goal"], words["text"])
    return keep_halted(state, settings) if words["text"] else []


def _on_disk(state: State, changed: bool, settings: Settings) -> list[Effect]:
    if changed and state["stretch"]["held"]:
        count_modifications(state["totals"], 1)
        note_modification(state["stretch"]["idleness"], state["times"])
        note_unseen_edit(state["stretch"]["memory"])
        restart_counts(state["stretch"]["trend"]["inputs"])
    return release(state, changed, settings)


def _on_signal(state: State, signal: str, settings: Settings) -> list[Effect]:
    if signal == "self-review":
        return on_self_review(state, settings)
    if signal == "wake":
        return _on_wake(state, settings)
    if signal == "exhausted":
        return [exhausted_notice(state, settings["language"])]
    if signal == "compaction":
        return on_compaction(state, settings)
    if signal in ("stop", "cancel"):
        overtake(state, by_human=signal == "cancel")
    return end_outgrown(state) if signal == "stop" else []


def _on_event(state: State, event: Event, settings: Settings) -> list[Effect]:
    if event["type"] == "exhausted" and state["totals"]["out_of_resumes"]:
        return []  # the person has been told already
    # These two leave the clocks alone, or the next call would be given only a part of its time.
    if event["type"] in ("busy", "quiet"):
        return on_quiet(state, event["t"], settings) if event["type"] == "quiet" else []
    count_event(state["totals"], event)
    if event["type"] == "call":
        return _on_call(state, event, settings)
    advance(state["times"], event, -1)
    if event["type"] == "prompt" or event["type"] == "goal" or event["type"] == "say":
        return _on_words(state, event, settings)
    if event["type"] == "disk":
        return _on_disk(state, event["changed"], settings)
    if event["type"] == "answer":
        return on_answer(state, event, settings)
    if event["type"] == "child":
        return on_child(state, event, settings)
    if event["type"] == "loop":
        return on_streaming_loop(state, event["loop"], settings)
    if event["type"] == "earlier":
        return on_earlier(state, event, settings)
    if event["type"] == "dismiss":
        return on_dismiss(state, event["number"], event["lasts"], settings)
    if event["type"] == "undo":
        on_undo(state, event["number"])
    elif event["type"] == "job-end":
        end_job(state, event["job"])
    is_an_answer = event["type"] == "stop" and not event.get("cause", "") and is_open(state["turn"])
    effects = _on_signal(state, event["type"], settings)
    return effects + on_turn_end(state, settings) if is_an_answer else effects


def step(state: State, event: Event, settings: Settings) -> list[Effect]:
    """Judges one event, and updates `state` in place."""
    if not settings["enabled"]:
        return []
    conceal(event, settings["llm_api_key"])
    if "spent" in event:
        note_spent(state, event["spent"])
    spoken = in_language(settings, state)
    effects = _on_event(state, event, spoken)
    spoken = in_language(settings, state) if event["type"] in ("prompt", "goal") else spoken
    effects += apply_budget(state, event, spoken)
    follow_turn(state, event, spoken)
    effects += follow_waits(state, event, spoken)
    follow_closing(state, event, spoken)
    book(state, event, effects)
    return effects


def observe(
    state: State, event: Event, settings: Settings, changed_since: Callable[[int, list[int]], bool]
) -> list[Effect]:
    """Runs `step`, and answers each request for a look at the disk with `changed_since`."""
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
