"""What passes between a Claude Code session and its subagents, each of which has its own record."""

from __future__ import annotations

from ..engine.policy.family import inherit
from ..engine.signals.goal import note_prompt
from ..engine.wording.text import excerpt
from ..spec_data import QUOTES
from ..storage.lock import Lock
from ..storage.records import agent_key, new_record, read_or_set_aside, record_path
from .agent import Agent
from .payload import field
from .transcript import subagent_description, subagent_task, subagent_transcript

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..storage.records import Record
    from .payload import Payload


def brief(child: Agent, parent: Record | None, payload: Payload, t: int) -> None:
    """Gives it its task and name, and what the user has told the parent."""
    record, state = child.record, child.state
    record["parent"] = agent_key(record["session"])
    if not state["goal"]["latest"]:
        path = subagent_transcript(field(payload, "transcript_path"), field(payload, "agent_id"))
        name = subagent_description(path) or field(payload, "agent_type")
        record["name"] = excerpt(name or field(payload, "agent_id"), QUOTES.name)
        task = subagent_task(path)
        if task and not state["totals"]["calls"]:
            child.feed({"type": "prompt", "t": t, "text": task})
        elif task:  # the transcript came late, and a prompt would forget the calls so far
            note_prompt(state["goal"], task)
    if parent:
        if child.brake and parent["state"]["times"]["human_at"] > state["times"]["now"]:
            child.feed({"type": "prompt", "t": t, "text": ""})
        inherit(state, parent["state"])


def tell_parent(child: Agent, t: int) -> None:
    key, session = child.record["parent"], child.record["session"]
    path = record_path(key)
    with Lock(f"{path}.lock"):
        record = read_or_set_aside(path, session) or new_record(session, child.record["root"])
        parent = Agent(key, record, child.reply)
        t = max(t, parent.state["times"]["now"])
        for notice in child.for_parent:
            name = child.record["name"]
            parent.feed({"type": "child", "t": t, "name": name, "alert": notice["alert"]})
        parent.save()
