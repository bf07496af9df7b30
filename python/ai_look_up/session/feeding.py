"""Gives an event to the engine, and carries out the effects."""

from __future__ import annotations

from ..engine.core import observe
from ..engine.policy.resuming import note_human, note_judged
from ..engine.policy.series import note_told
from ..engine.signals.concealing import mask_key
from ..engine.signals.goal import is_from_a_person
from ..engine.wording.digest import add_to_backlog, request_for
from ..engine.wording.journal import journal_rows
from ..engine.wording.text import say
from ..spec_data import REVIEWS
from .attempts import recall, remember
from .messages import drop_outdated, hold_message
from .standing import settings_of
from .telling import sends_notice, tell_person

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.effects import Effect, Review
    from ..engine.types.events import Answer, Event
    from ..engine.types.settings import Settings
    from ..engine.types.state import Pending
    from .types import Agent, Received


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
            note_told(agent["session"]["state"]["stretch"]["series"])
        if ports["parent"]():
            ports["tell_parent"](effect)
        else:
            tell_person(agent, effect, settings["notify_command"], settings)
        return
    if effect["audience"] == "model":
        wakes = effect["type"] != "reminder" and effect["awaited"]
        hold_message(agent["session"], {"text": effect["text"], "wakes": wakes, "lasts": lasts})
    elif effect["type"] == "review":
        _ask(agent, effect, settings["language"])
    ports["present"](effect)


def feed(agent: Agent, event: Event) -> list[Effect]:
    session, ports, before = agent["session"], agent["ports"], settings_of(agent)
    state = session["state"]
    ports["stamp"](event)
    if event["type"] == "goal":  # it is compared with the stored one, which is masked
        mask_key(event, before["llm_api_key"])
    is_human = is_from_a_person(state["goal"], event)
    if is_human:
        note_human(session["continuer"])
    if is_human or event["type"] in ("cancel", "dismiss"):
        drop_outdated(session)
    open_before = state["stretch"]["spins"]["open"][:]
    effects = observe(state, event, before, ports["changed_since"])
    note_judged(session["continuer"], state, event)
    add_to_backlog(agent["backlog"], state, event, before)
    # A prompt may have changed the language.
    settings = settings_of(agent) if is_human else before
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
        settings = settings_of(agent)
        found = agent["ports"]["find_answer"](pending, settings["language"])
        answer = answer_to(pending, found, t, settings["language"])
        if answer and settings["enabled"]:
            feed(agent, answer)
            agent["ports"]["forget_answer"](pending)
