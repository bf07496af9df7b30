"""The beginning and the end of a turn."""

from __future__ import annotations

import os
from binascii import crc32
from functools import partial

from ..engine.policy.resuming import decide, note_delivered, resume_text
from ..engine.signals.goal import is_from_a_person
from ..engine.signals.schedule import is_scheduled, note_tick, note_timers
from ..engine.signals.values import table_of, text_of
from ..engine.wording.text import one_line, say
from ..portable import well_formed
from ..spec_data import CONTINUER_DEFAULTS, HOOK, PROMPTS
from ..storage.flags import is_raised, lower_flag
from .payload import field
from .prompts import as_typed, is_typed_goal, marked_objective, to_command, to_prompt
from .steps import end_step
from .transcript import goal_has_ended

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.state import State
    from .agent import Agent
    from .payload import Payload


UNSAVED_MESSAGE = "unsaved-message"
"""A flag: the user has written, and that hook failed."""


def is_from_a_timer(state: State, prompt: str) -> bool:
    """The agent wrote it, so it is not run as a command or taken for a goal either."""
    opens_so = prompt.startswith(tuple(PROMPTS.timer_openings))
    return opens_so or is_scheduled(state, prompt) or is_scheduled(state, as_typed(prompt))


def releases_the_brake(state: State, prompt: str) -> bool:
    if is_from_a_timer(state, prompt):
        return False
    if command := to_command(prompt):
        return command[0] == "dismiss"
    event = to_prompt(prompt, 0)
    return bool(event and (is_typed_goal(prompt) or is_from_a_person(state["goal"], event)))


def make_up_unsaved_message(agent: Agent, t: int) -> None:
    session = agent.record["session"]
    if is_raised(session, UNSAVED_MESSAGE):
        agent.feed({"type": "prompt", "t": t, "text": ""})
        agent.after_saving.append(partial(lower_flag, session, UNSAVED_MESSAGE))


def on_wake(agent: Agent, t: int) -> None:
    if any(effect["type"] == "halt" for effect in agent.feed({"type": "wake", "t": t})):
        agent.reply.halt = f"{agent.brake} {say(agent.language, 'brake.scheduled')}"


def on_prompt(agent: Agent, payload: Payload, t: int) -> None:
    text = field(payload, "prompt")
    if is_from_a_timer(agent.state, text):
        note_tick(agent.state, text)
        on_wake(agent, t)
        return
    event = to_prompt(text, t)
    if objective := marked_objective(text):
        agent.record["round"] = crc32(objective.encode(errors="replace"))
    if agent.state["goal"]["objective"] and goal_has_ended(field(payload, "transcript_path")):
        agent.feed({"type": "goal", "t": t, "text": ""})
    # A human message makes a waiting verdict stale, so the engine must hear of it first.
    if event:
        if event["type"] != "job-end":  # a step that the user interrupted has had no end
            end_step(agent)
        if event["type"] == "goal" and event["text"] and is_typed_goal(text):
            agent.feed({"type": "prompt", "t": t, "text": ""})
        if any(effect["type"] == "halt" for effect in agent.feed(event)):
            agent.reply.halt = agent.brake
    agent.collect_answers(t)
    agent.hear_of_subagents()


def _resume_if_stalled(agent: Agent, visible: bool, t: int) -> bool:
    """A hook never sleeps, so grace and cooldown do not apply."""
    if not agent.settings["auto_continue"] or agent.brake:
        return False
    continuer = agent.record["continuer"]
    action = decide(continuer, "completed", visible, t, CONTINUER_DEFAULTS)["action"]
    if action == "resume":
        agent.reply.to_model.append(resume_text(CONTINUER_DEFAULTS, agent.language))
        note_delivered(continuer, t)
        agent.feed({"type": "resume", "t": t})
    elif action == "exhausted":
        agent.feed({"type": "exhausted", "t": t})
    return action == "resume"


def _last_words(payload: Payload) -> str | None:
    """After reasoning alone, ZCode sends "" and Claude Code no key. None if it is unreadable."""
    answer = payload.get("last_assistant_message", payload.get("responseText", ""))
    return well_formed(answer) if isinstance(answer, str) else None


def on_stop(agent: Agent, payload: Payload, t: int) -> None:
    """Text for the model would start another step, so it waits unless that is wanted."""
    # Claude Code lists its timers, those of a subagent and of the project's own file included.
    if isinstance(timers := payload.get("session_crons"), list):
        note_timers(agent.state, [text_of(table_of(each).get("prompt")) for each in timers])
    words = _last_words(payload)
    spoke = bool(words and one_line(words))
    if words and spoke and not agent.record["relaying"]:
        agent.feed({"type": "say", "t": t, "text": words})
    visible = spoke or words is None or agent.record["answered"]
    agent.record["answered"] = agent.record["relaying"] = False
    end_step(agent)
    resumed = _resume_if_stalled(agent, visible, t)
    if not resumed:
        agent.feed({"type": "stop", "t": t})
        agent.collect_answers(t)
    if resumed or (agent.has_awaited_note and not agent.brake):
        agent.speak_to_model()


def on_cancel(agent: Agent, _: Payload, t: int) -> None:
    end_step(agent)
    if not agent.state["times"]["resting"]:
        agent.feed({"type": "cancel", "t": t})


def on_exit(agent: Agent, payload: Payload, t: int) -> None:
    on_cancel(agent, payload, t)
    if agent.settings["journal"]:
        agent.rows.append({"type": "exit", "t": t})
    # `claude -p` prints neither a hook's message nor why a hook ended the turn.
    if os.environ.get(HOOK.entry_variable) == HOOK.headless_entry:
        agent.reply.parting, agent.record["notice"] = agent.record["notice"], ""
