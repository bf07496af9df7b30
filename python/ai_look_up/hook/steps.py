"""The calls of one model reply, on a host that reports the end of each such step.

A call that ran has a hook of its own, with the fuller result. The step's hook adds those that the
host refused or the user denied, of which nothing else tells.
"""

from __future__ import annotations

import os

from ..engine.signals.values import list_of, table_of
from ..portable import fingerprint, keep_last
from ..spec_data import FORMATS, HOOK, STORAGE
from ..storage.files import compact, now, safe_name, state_path, write_atomically
from .payload import field, refused_call, to_event
from .transcript import subagent_transcript, words_before

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.events import Call
    from .agent import Agent
    from .payload import Payload


def _memo(session: str) -> str:
    return state_path("sessions", f"s-{safe_name(session)}.steps.memo")


def reports_steps(session: str) -> bool:
    """Where it does not, a step would never end, and all calls would count as one."""
    return os.path.exists(_memo(session))


def note_reports_steps(session: str) -> None:
    if not reports_steps(session):
        write_atomically(_memo(session), compact({"version": FORMATS.variables, "t": now()}))


def end_step(agent: Agent, unheard: str = "") -> None:
    number = agent.record["step"]["number"] + 1
    agent.record["step"] = {"number": number, "calls": [], "said": False, "unheard": unheard}


def _hear(agent: Agent, payload: Payload, call_id: str) -> bool:
    """False if the transcript does not hold the call yet."""
    path, times = field(payload, "transcript_path"), agent.state["times"]
    if agent_id := field(payload, "agent_id"):
        path = subagent_transcript(path, agent_id)
    words = words_before(path, call_id) if call_id else None
    if words:
        # Dated now, they would take the call's time, of which a wait for approval must not count.
        agent.feed({"type": "say", "t": times["now"], "uptime": times["uptime"], "text": words})
    return words is not None


def _hear_words(agent: Agent, payload: Payload, call_id: str) -> None:
    step = agent.record["step"]
    _hear(agent, payload, step["unheard"])
    step["unheard"] = ""
    step["said"] = step["said"] or _hear(agent, payload, call_id)


def _count(agent: Agent, call: Call, in_step: bool) -> None:
    step = agent.record["step"]
    if in_step:
        call["batch"] = f"step {step['number']}"
    agent.record["answered"] = call["tool"] in HOOK.answer_tools and not call["failed"]
    agent.feed(call)


def on_call(agent: Agent, payload: Payload, t: int) -> None:
    step, call_id = agent.record["step"], field(payload, "tool_use_id")
    in_step = bool(call_id) and reports_steps(agent.record["session"])
    if call_id:
        step["calls"].append(fingerprint(call_id))
        keep_last(step["calls"], HOOK.remembered_calls)
    call = to_event(agent.reply.means, payload, t)
    if call and call["type"] == "call":
        if in_step:
            _hear_words(agent, payload, call_id)
        # Should the step's end never come after all, detection must go on.
        _count(agent, call, in_step and len(step["calls"]) <= HOOK.step_calls)


def on_step(agent: Agent, payload: Payload, t: int) -> None:
    entries = [table_of(each) for each in list_of(payload.get("tool_calls"))]
    entries, seen = entries[-HOOK.remembered_calls :], agent.record["step"]["calls"]
    last = field(entries[-1], "tool_use_id")[: STORAGE.file_name_chars] if entries else ""
    _hear_words(agent, payload, last)
    for entry in entries:
        if fingerprint(field(entry, "tool_use_id")) not in seen:
            _count(agent, refused_call(entry, t), True)
    end_step(agent, "" if agent.record["step"]["said"] else last)
