"""The hook process, from standard input to standard output."""

from __future__ import annotations

import json
import sys

from ..settings.environment import disown_project_variables
from ..spec_data import DEFAULTS, HOOK, HOOK_HOSTS
from ..storage.errors import describe, log_error
from ..storage.files import compact, fault, now
from ..storage.lock import Lock
from ..storage.records import agent_key, new_record, read_or_set_aside, record_path, write_record
from .agent import Agent
from .hosts import project_folder, recognised_host
from .payload import field, to_command, to_event
from .reply import Reply
from .resume import resume_if_stalled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .payload import Payload


def _read_payload() -> Payload:
    data = sys.stdin.buffer.read(HOOK.input_bytes + 1)
    if len(data) > HOOK.input_bytes:
        raise ValueError(fault("input-size", limit=HOOK.input_bytes))
    payload = json.loads(data.decode(errors="replace").lstrip("\ufeff"))
    if not isinstance(payload, dict):
        raise TypeError(fault("input-shape"))
    return payload


def _project_root(session: str, folder: str) -> str:
    """On ZCode the folder follows the agent's `cd`, so only the first hook's is kept."""
    parent = read_or_set_aside(record_path(agent_key(session)), session)
    return parent["root"] if parent else folder


def _handle(payload: Payload, agent: Agent) -> None:
    t, means = now(), agent.reply.means
    if command := to_command(field(payload, "prompt")):
        from .commands import run_command

        run_command(*command, agent, t)
        return
    if not agent.settings["enabled"]:
        return
    if means == "stop" and resume_if_stalled(payload, agent, t):
        return
    event = to_event(means, payload, t)
    # A prompt or a stop makes a waiting verdict stale, so the engine must hear of it first.
    if event and event["type"] != "call":
        agent.feed(event)
    agent.collect_answers(t)
    if event and event["type"] == "call":
        agent.feed(event)
    # At a stop, text for the model would start another step. A subagent's text reaches no one.
    if means != "stop" and not field(payload, "agent_id"):
        agent.report_new_problems()


def _attempt(chores: list[Callable[[], None]], session: str) -> None:
    """A chore that fails must not cost the agent its reminder."""
    for chore in chores:
        try:
            chore()
        except OSError as error:
            log_error(session, describe(error))


def _run(payload: Payload, session: str, reply: Reply) -> None:
    if not session:
        raise ValueError(fault("no-session"))
    folder = project_folder(reply.host) or field(payload, "cwd")
    disown_project_variables(folder, reply.host["variable_files"], session)
    key = agent_key(session, field(payload, "agent_id"))
    path = record_path(key)
    with Lock(f"{path}.lock"):
        known = read_or_set_aside(path, session)
        record = known or new_record(session, _project_root(session, folder))
        agent = Agent(key, record, reply)
        if not known and agent.settings["enabled"]:
            from ..storage.clean_up import clean_up

            _attempt([clean_up], session)
        _handle(payload, agent)
        write_record(path, record)
        _attempt([agent.write_journal, *agent.after_saving], session)


def main() -> None:
    """Never raises: our failure must not become the host's."""
    session = ""
    reply = Reply(HOOK_HOSTS[-1], {})
    try:
        payload = _read_payload()
        session = field(payload, "session_id", "sessionId")
        reply = Reply(recognised_host(payload) or reply.host, payload)
        _run(payload, session, reply)
    except Exception as error:
        log_error(session, describe(error))
        # What was not saved would be said again on every call.
        reply.clear()
        if reply.means == "prompt":
            reply.report(describe(error), DEFAULTS["language"])
    if output := reply.as_json():
        print(compact(output))
