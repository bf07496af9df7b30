"""The hook process, from standard input to standard output."""

from __future__ import annotations

import os
import sys

from ..spec_data import LIMITS, SETTINGS, WORDS
from ..storage.environment import disown_project_variables
from ..storage.errors import describe, log_error
from ..storage.files import fault, now
from ..storage.quick_json import dumps, loads
from .agent import Agent
from .lock import Lock
from .pattern_cache import preload_patterns
from .payload import event_name, field, to_command, to_event
from .records import agent_key, new_record, read_or_set_aside, record_path, write_record
from .reply import Reply
from .resume import resume_if_stalled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .payload import Payload


def _read_payload() -> Payload:
    data = sys.stdin.buffer.read(LIMITS["hook_input_bytes"] + 1)
    if len(data) > LIMITS["hook_input_bytes"]:
        raise ValueError(fault("input-size", limit=LIMITS["hook_input_bytes"]))
    payload = loads(data.decode(errors="replace").lstrip("\ufeff"))
    if not isinstance(payload, dict):
        raise TypeError(fault("input-shape"))
    return payload


def _project_root(payload: Payload, session: str) -> str:
    """Both sources follow the agent's `cd` on ZCode, so only the first hook's answer is kept."""
    parent = read_or_set_aside(record_path(agent_key(session)), session)
    return parent["root"] if parent else _folder(payload)


def _folder(payload: Payload) -> str:
    given = os.environ.get("ZCODE_PROJECT_DIR") or os.environ.get("CLAUDE_PROJECT_DIR")
    return given or field(payload, "cwd")


def _handle(payload: Payload, agent: Agent) -> None:
    t = now()
    if command := to_command(field(payload, "prompt")):
        from .commands import run_command

        run_command(*command, agent, t)
        return
    if not agent.settings["enabled"]:
        return
    if event_name(payload) == "Stop" and resume_if_stalled(payload, agent, t):
        return
    event = to_event(payload, t)
    # A prompt or a stop makes a waiting verdict stale, so the engine must hear of it first.
    if event and event["type"] != "call":
        agent.feed(event)
    agent.collect_answers(t)
    if event and event["type"] == "call":
        agent.feed(event)
    # At a stop, text for the model would start another step. A subagent's text reaches no one.
    if event_name(payload) != "Stop" and not field(payload, "agent_id"):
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
    key = agent_key(session, field(payload, "agent_id"))
    path = record_path(key)
    with Lock(f"{path}.lock"):
        known = read_or_set_aside(path, session)
        record = known or new_record(session, _project_root(payload, session))
        agent = Agent(key, record, reply)
        if not known and agent.settings["enabled"]:
            from ..storage.clean_up import clean_up

            _attempt([clean_up], session)
        _handle(payload, agent)
        write_record(path, record)
        _attempt([agent.write_journal, *agent.after_saving], session)


def main() -> None:
    """Never raises: our failure must not become the host's."""
    session, reply = "", Reply("", False)
    try:
        preload_patterns()
        payload = _read_payload()
        session = field(payload, "session_id", "sessionId")
        # Only ZCode sends the camelCase twins or sets its own variables.
        is_zcode = "hookEventName" in payload or "ZCODE_PLUGIN_ROOT" in os.environ
        reply = Reply(event_name(payload), has_user_channel=not is_zcode)
        files = WORDS["zcode_variable_files" if is_zcode else "claude_variable_files"]
        disown_project_variables(_folder(payload), files, session)
        _run(payload, session, reply)
    except Exception as error:
        log_error(session, describe(error))
        # What was not saved would be said again on every call.
        reply = Reply(reply.event, reply.has_user_channel)
        if reply.event == "UserPromptSubmit":
            reply.report(describe(error), SETTINGS["language"]["default"])
    if output := reply.as_json():
        print(dumps(output))
