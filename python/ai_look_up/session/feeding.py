"""Gives an event to the engine, carries out the effects, and passes news within a family."""

from __future__ import annotations

from ..engine import (
    add_to_backlog,
    inherit,
    is_from_a_person,
    is_released_by_message,
    journal_rows,
    mask_key,
    note_human,
    note_judged,
    note_told,
    observe,
    request_for,
    say,
    tell_of_children,
)
from ..spec_data import REVIEWS
from ..types import (
    Agent,
    Answer,
    Effect,
    Event,
    Message,
    Notice,
    Pending,
    Received,
    Review,
    Settings,
)
from .agent import apply_settings, drop_outdated, hold_message
from .attempts import recall, remember
from .metering import charge, is_first_to_tell, note_refusal, restart_meter
from .telling import sends_notice, tell_person


def _ask(agent: Agent, review: Review, language: str) -> None:
    """If the review cannot be started, that is its answer."""
    state = agent["session"]["state"]
    error = agent["ports"]["ask"](request_for(state, agent["backlog"], review, language))
    t = state["times"]["now"]
    if error:
        feed(agent, {"type": "answer", "t": t, "id": review["id"], "reply": "", "error": error})


def carry_out(agent: Agent, effect: Effect, settings: Settings, lasts: bool = False) -> None:
    ports = agent["ports"]
    if effect["audience"] == "person":
        is_sent = sends_notice(settings, effect["type"])
        if is_sent and effect["alert"]["dismissal"] and not effect["alert"]["subagent"]:
            note_told(agent["session"]["state"]["stretch"]["series"], effect["type"])
        if ports["parent"]():
            ports["tell_parent"](effect)
        else:
            if effect["type"] == "budget":
                effect["alert"]["is_repeat"] = not is_first_to_tell(agent)
            tell_person(agent, effect, settings["notify_command"], settings)
        return
    if effect["audience"] == "model":
        message: Message = {"text": effect["text"], "wakes": effect["awaited"], "lasts": lasts}
        hold_message(agent["session"], message)
    elif effect["type"] == "review":
        _ask(agent, effect, settings["language"])
    ports["present"](effect)


def is_scripted(agent: Agent) -> bool:
    """True if the agent's prompts come from a command that `ai-look-up night` has started."""
    session = agent["session"]
    return (
        bool(session["night"]["run"]) and not session["parent"] and agent["ports"]["is_headless"]()
    )


def _complete(agent: Agent, event: Event) -> None:
    """Adds what the session knows of the event, and its adapter need not."""
    session, settings = agent["session"], agent["settings"]
    agent["ports"]["stamp"](event)
    if event["type"] == "goal":  # it is compared with the stored one, which is masked
        mask_key(event, settings["llm_api_key"])
    if event["type"] == "stop":
        event["to_parent"] = bool(session["parent"])
        # An answer that came with the last call is an answer, although an empty reply follows.
        if session["continuer"]["answer_calls"] and not event.get("closing"):
            event["closing"] = None
    if (event["type"] == "prompt" or event["type"] == "goal") and is_scripted(agent):
        event["by_script"] = True
    if event["type"] == "call" and settings["check"]:
        event["root"] = session["root"]


def feed(agent: Agent, event: Event) -> list[Effect]:
    apply_settings(agent)
    session, ports, before = agent["session"], agent["ports"], agent["settings"]
    state = session["state"]
    _complete(agent, event)
    is_human = is_from_a_person(state["goal"], event)
    if is_human:
        note_human(session["continuer"])
    if is_human and not session["parent"]:
        restart_meter(agent, event["t"])
    is_active = event["type"] in ("prompt", "goal", "wake", "stop")
    spent = charge(agent, int(event["type"] == "call"), 0, is_active)
    if spent:
        event["spent"] = spent
    if is_human or event["type"] in ("cancel", "dismiss"):
        drop_outdated(session)
    open_before = state["stretch"]["spins"]["open"][:]
    effects = observe(state, event, before, ports["changed_since"])
    is_request = event["type"] in ("prompt", "goal")
    if is_request and any(it["type"] == "halt" for it in effects) and is_scripted(agent):
        note_refusal(agent)
    note_judged(session["continuer"], state, event)
    add_to_backlog(agent["backlog"], state, event, before)
    if is_request:  # it may have changed the language
        apply_settings(agent)
    settings = agent["settings"]
    if before["enabled"] and before["journal"]:
        ports["write_rows"](journal_rows(state, event, effects, settings))
    for effect in effects:
        carry_out(agent, effect, settings, event["type"] == "dismiss")
    if not (before["enabled"] and before["journal"]):
        return effects
    remember(agent, event, effects, open_before)
    earlier = recall(agent, event) if event["type"] == "call" else None
    return effects + feed(agent, earlier) if earlier else effects


def answer_to(pending: Pending, found: Received | None, t: int, language: str) -> Answer | None:
    """None while it may still come."""
    answer: Answer = {"type": "answer", "t": t, "id": pending["id"], "reply": "", "error": ""}
    if found:
        return {**answer, "reply": found["reply"], "error": found["error"]}
    given_up = t - pending["t"] >= REVIEWS.stale_ms
    return {**answer, "error": say(language, "review.error-unanswered")} if given_up else None


def collect_answers(agent: Agent, t: int) -> None:
    for pending in agent["session"]["state"]["reviews"]["pending"][:]:
        settings = agent["settings"]
        found = agent["ports"]["find_answer"](pending, settings["language"])
        answer = answer_to(pending, found, t, settings["language"])
        if answer and settings["enabled"]:
            feed(agent, answer)
            agent["ports"]["forget_answer"](pending)


def follow_parent(child: Agent, t: int) -> None:
    """The user speaks to the parent alone, so their dismissals and messages count for it too."""
    state, parent = child["session"]["state"], child["ports"]["parent"]()
    if not parent:
        return
    if is_released_by_message(state, parent["state"]):
        feed(child, {"type": "prompt", "t": t, "text": ""})
    inherit(state, parent["state"])
    apply_settings(child)


def hear_of_child(parent: Agent, name: str, notice: Notice, t: int) -> None:
    now = max(t, parent["session"]["state"]["times"]["now"])
    feed(parent, {"type": "child", "t": now, "name": name, "alert": notice["alert"]})


def tell_of_stuck_children(parent: Agent) -> None:
    """For when no call need follow, as when a subagent in the background has ended."""
    settings = parent["settings"]
    for effect in tell_of_children(parent["session"]["state"], settings):
        carry_out(parent, effect, settings)
