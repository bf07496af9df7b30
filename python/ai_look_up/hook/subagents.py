"""A subagent has a record of its own beside its session's."""

from __future__ import annotations

from ..engine import excerpt, note_prompt, without_key
from ..session.agent import new_session
from ..session.feeding import feed, follow_parent, hear_of_child
from ..spec_data import QUOTES
from ..storage.files import now
from ..storage.formats import agent_key, record_path
from ..storage.lock import Lock
from ..storage.records import read_or_set_aside
from .moments import feed_late_prompts
from .run import Run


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
