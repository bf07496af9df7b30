"""The beginning and the end of a turn."""

from __future__ import annotations

import os

from ..engine.policy.resuming import decide, note_delivered, resume_text
from ..engine.wording.text import one_line
from ..portable import well_formed
from ..spec_data import CONTINUER_DEFAULTS, HOOK
from .payload import field
from .prompts import is_typed_goal, to_prompt
from .steps import end_step
from .transcript import goal_has_ended

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .agent import Agent
    from .payload import Payload


def on_prompt(agent: Agent, payload: Payload, t: int) -> None:
    text = field(payload, "prompt")
    event = to_prompt(text, t)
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
