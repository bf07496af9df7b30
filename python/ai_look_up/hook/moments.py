"""What the session is given at each moment that a host reports."""

from __future__ import annotations

from ..engine import (
    closing_of,
    cut_off,
    excerpt,
    is_from_a_person,
    is_open,
    is_spinning,
    note_prompt,
    one_line,
    overtake,
    say,
    without_key,
)
from ..session.agent import (
    brake_of,
    drop_outdated,
    exit_row,
    is_awaited,
    new_session,
    take_messages,
)
from ..session.closing import retry_time, review_ending, send_back
from ..session.feeding import (
    collect_answers,
    feed,
    follow_parent,
    hear_of_child,
    is_scripted,
    tell_of_stuck_children,
)
from ..session.metering import charge
from ..session.quiet import is_patient, tell_of_ending, turn_of
from ..session.resuming import note_resumed, resume_for, resume_message
from ..session.telling import news_of_settings
from ..spec_data import CONTINUER_DEFAULTS, QUOTES
from ..storage.files import now
from ..storage.formats import agent_key, record_path
from ..storage.lock import Lock
from ..storage.records import read_or_set_aside
from ..types import Agent, Ending, Event, Iterable, Signal, State
from .adapter import HookAdapter, Prompt
from .run import Run

_RESULTS = ("call", "failed-call", "step")
_CARRIERS = ("prompt", *_RESULTS, "compaction")
"""After these the model is called anyway, so text for it can go along."""


def command_in(prompt: Prompt, state: State, by_script: bool = False) -> tuple[str, str] | None:
    """A timer or a script may send what the agent wrote, so they may only ask for the status."""
    command, by_timer = prompt["command"], any(it["type"] == "wake" for it in prompt["events"])
    is_harmless = command and command[0] == "status" and not state["stretch"]["brake"]
    return command if is_harmless or not (by_timer or by_script) else None


def _feed_prompts(run: Run, events: list[Event]) -> Event | None:
    """Returns the prompt that the brake refuses, if there is one."""
    refused = None
    for event in events:
        if is_from_a_person(run.record["state"]["goal"], event):
            run.record["notice"] = ""
        refused = event if any(it["type"] == "halt" for it in feed(run.agent, event)) else None
    return refused


def feed_late_prompts(run: Run) -> None:
    """Call it before anything else is fed, since they came first."""
    _feed_prompts(run, run.adapter.late_prompts(run.record))


def _on_prompt(run: Run, prompt: Prompt, t: int) -> None:
    events = prompt["events"]
    may_be_human = any(it["type"] == "prompt" for it in events) and not is_scripted(run.agent)
    is_late = may_be_human and run.adapter.awaits_sender(run.record)
    if is_late:
        events = [*(it for it in events if it["type"] != "prompt"), {"type": "glance", "t": t}]
        drop_outdated(run.record)
        overtake(run.record["state"], by_human=True)
    # A human message makes a waiting verdict stale, so the engine must hear of it first.
    if refused := _feed_prompts(run, events):
        key = "brake.scripted" if is_scripted(run.agent) else "brake.scheduled"
        why = say(run.agent["settings"]["language"], key)
        is_puzzling = refused["type"] == "wake" or is_scripted(run.agent)
        is_puzzling = is_puzzling and not run.record["state"]["budget"]["stop"]
        run.reply.halt = brake_of(run.agent) + f" {why}" * is_puzzling
    # A goal, a timer or a job's end begins a turn too.
    if turn_of(run.agent)["since"] != t and not run.reply.halt:
        feed(run.agent, {"type": "busy", "t": t})
    collect_answers(run.agent, t)
    if not is_late:
        tell_of_stuck_children(run.agent)


def _feed_work(run: Run, events: Iterable[Event]) -> None:
    for event in events:
        run.record["relaying"] &= event["type"] != "call"
        feed(run.agent, event)


def _on_results(run: Run, t: int) -> None:
    _feed_work(run, run.adapter.read_results(run.record, t))


def _on_asking(run: Run, t: int) -> None:
    feed(run.agent, {"type": "asking", "t": t, "what": run.adapter.read_question(t)})


def _resume(run: Run, text: str) -> None:
    run.reply.to_model += [text, *take_messages(run.record)]


def _end_turn(run: Run, ending: Ending, t: int, is_relay: bool = False) -> None:
    """Text for the model would start another step, so it waits unless that is wanted."""
    agent, record = run.agent, run.record
    # The host's checker may have a /goal go on, so it is not finished. It may be blocked.
    may_go_on = bool(record["state"]["goal"]["objective"]) and not is_spinning(record["state"])
    awaits = ending["awaits"] or may_go_on
    stop: Signal = {"type": "stop", "t": t, "awaits": awaits, "delegated": ending["delegated"]}
    stop["closing"] = closing_of(ending["visible"], ending["words"])
    feed(agent, {**stop, "cause": "relay"} if is_relay else stop)
    collect_answers(agent, t)
    if is_awaited(record) and not brake_of(agent):
        run.reply.to_model += take_messages(record)
    elif record["parent"] or not (turn_of(agent)["awaits"] or is_patient(agent)):
        tell_of_ending(agent, t)


def close_turn(run: Run, ending: Ending, t: int) -> None:
    """Once any verdict on the ending has had its time to come."""
    if text := send_back(run.agent, ending, t, CONTINUER_DEFAULTS["maxConsecutive"]):
        _resume(run, text)
    else:
        _end_turn(run, ending, t)


def _on_stop(run: Run, t: int) -> None:
    agent, record = run.agent, run.record
    ending, is_relay = run.adapter.read_ending(record), record["relaying"]
    record["relaying"] = False
    if is_relay:
        ending["words"] = ""
    if one_line(ending["words"]):
        feed(agent, {"type": "say", "t": t, "text": ending["words"]})
    # A hook does not sleep for a person's sake, so the delay is not kept.
    if resume := resume_for(agent, ending, t, CONTINUER_DEFAULTS):
        note_resumed(agent, resume["kind"], t)
        _resume(run, resume_message(agent, resume["kind"], CONTINUER_DEFAULTS))
    elif is_relay:
        _end_turn(run, ending, t, is_relay)
    elif review_ending(agent, ending, t):
        run.reviewed = ending
    else:
        close_turn(run, ending, t)


def feed_break(agent: Agent, adapter: HookAdapter, event: Event) -> None:
    """An error becomes a wait if time may mend it, and if someone can wake the agent then."""
    record = agent["session"]
    if event["type"] == "stop" and event.get("cause") == "error" and record["adapter"].get("waker"):
        failure = adapter.read_failure(record)
        event["until"] = retry_time(agent, failure, event["t"]) if failure else 0
    feed(agent, event)


def _on_break(run: Run, t: int) -> None:
    if turn_of(run.agent)["until"] and run.record["adapter"].get("waker") == "runner":
        return  # the keeper has seen the error first, and the host is expected to exit
    event = run.adapter.read_break(run.record, t)
    if is_open(turn_of(run.agent)) or not run.record["state"]["times"]["resting"]:
        feed_break(run.agent, run.adapter, event)
    if run.adapter.may_tell_now():
        tell_of_ending(run.agent, t)
    elif run.adapter.moment == "exit":
        cut_off(turn_of(run.agent))


def _on_exit(run: Run, t: int) -> None:
    _on_break(run, t)
    if run.agent["settings"]["journal"]:
        run.rows.append(exit_row(run.agent, t))
    # The host words this as a hook's failure, so `ai-look-up night` prints it instead.
    if run.adapter.hides_notices() and run.record["adapter"].get("waker") != "runner":
        run.withdraw_notice_if_released()
        run.reply.parting, run.record["notice"] = run.record["notice"], ""


def _on_compaction(run: Run, t: int) -> None:
    feed(run.agent, {"type": "compaction", "t": t})


_HANDLERS = {
    **dict.fromkeys(_RESULTS, _on_results),
    "stop": _on_stop,
    "asking": _on_asking,
    "error": _on_break,
    "compaction": _on_compaction,
    "exit": _on_exit,
}


def handle(run: Run, t: int) -> None:
    feed_late_prompts(run)
    record, moment, settings = run.record, run.adapter.moment, run.agent["settings"]
    if settings["enabled"] and moment in _RESULTS:
        collect_answers(run.agent, t)
    if spent := charge(run.agent):
        since = spent["since"]
        calls = settings["budget_calls"] and run.adapter.read_unseen_calls(record, since)
        charge(run.agent, calls, run.adapter.read_tokens(record, since))
    record["problems"] = run.adapter.lacks(settings) if settings["enabled"] else []
    _feed_work(run, run.adapter.catch_up(record, t))
    if moment == "prompt":
        prompt = run.adapter.read_prompt(record, t)
        command = command_in(prompt, record["state"], is_scripted(run.agent))
        record["relaying"] = bool(command)
        if command:
            from .commands import answer_command

            answer_command(run, *command, t)
            return
        if settings["enabled"]:
            _on_prompt(run, prompt, t)
            # The prompt may have changed the language that they are worded in.
            record["problems"] = record["problems"] and run.adapter.lacks(run.agent["settings"])
    elif settings["enabled"] and moment in _HANDLERS:
        _HANDLERS[moment](run, t)
    if moment in _CARRIERS and (settings["enabled"] or run.agent["settled"]["gap"]):
        run.reply.to_model += take_messages(record)
        if news := news_of_settings(run.agent):
            run.reply.report(" ".join(news), run.agent["settings"]["language"])


def brief(child: Run, t: int) -> None:
    """Gives it its task and name, and what the user has told the parent."""
    record, state = child.record, child.record["state"]
    record["parent"] = agent_key(record["session"])
    if not state["goal"]["latest"]:
        key = child.agent["settings"]["llm_api_key"]
        name, task = (without_key(text, key) for text in child.adapter.describe_subagent())
        record["name"] = excerpt(name, QUOTES.name)
        if task and not state["totals"]["calls"]:
            feed(child.agent, {"type": "prompt", "t": t, "text": task})
        elif task:  # it became known late, and a prompt would forget the calls so far
            note_prompt(state["goal"], task)
    follow_parent(child.agent, t)


def tell_parent(child: Run, t: int) -> None:
    key, session = child.record["parent"], child.record["session"]
    path = record_path(key)
    with Lock(f"{path}.lock"):
        record = read_or_set_aside(path, session) or new_session(
            child.adapter.host["id"], session, child.record["root"], now()
        )
        parent = type(child)(key, record, None, child.adapter, child.reply)
        feed_late_prompts(parent)
        for notice in child.for_parent:
            hear_of_child(parent.agent, child.record["name"], notice, t)
        parent.save()
