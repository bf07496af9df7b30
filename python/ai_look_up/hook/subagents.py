"""A subagent has a record of its own beside its session's."""

from __future__ import annotations

from ..engine.signals.concealing import without_key
from ..engine.signals.goal import note_prompt
from ..engine.wording.text import excerpt
from ..session.family import follow_parent, hear_of_child
from ..session.feeding import feed
from ..session.standing import settings_of
from ..spec_data import QUOTES
from ..storage.lock import Lock
from ..storage.records import agent_key, new_record, read_or_set_aside, record_path
from .moments import feed_late_prompts
from .run import Run


def brief(child: Run, t: int) -> None:
    """Gives it its task and name, and what the user has told the parent."""
    record, state = child.record, child.record["state"]
    record["parent"] = agent_key(record["session"])
    if not state["goal"]["latest"]:
        key = settings_of(child.agent)["llm_api_key"]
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
        record = read_or_set_aside(path, session) or new_record(session, child.record["root"])
        parent = Run(key, record, None, child.adapter, child.reply)
        feed_late_prompts(parent)
        for notice in child.for_parent:
            hear_of_child(parent.agent, child.record["name"], notice, t)
        parent.save()
