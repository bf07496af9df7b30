"""The hook process, from standard input to standard output."""

from __future__ import annotations

import json
import os
import sys

from ..settings.environment import disown_project_variables
from ..spec_data import DEFAULTS, HOOK, HOOK_HOSTS, PACKAGE
from ..storage.errors import describe, log_error
from ..storage.files import compact, fault, now
from ..storage.lock import Lock
from ..storage.records import agent_key, new_record, read_or_set_aside, record_path
from .agent import Agent
from .brake import apply_brake, check_means
from .hosts import project_folder, recognised_host
from .payload import field
from .prompts import to_command
from .reply import Reply
from .steps import note_reports_steps, on_call, on_step
from .subagents import brief, tell_parent
from .turns import is_from_a_timer, make_up_unsaved_message, on_cancel, on_exit, on_prompt, on_stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .payload import Payload


def _read_payload() -> Payload:
    data = sys.stdin.buffer.read(HOOK.input_bytes + 1)
    if len(data) > HOOK.input_bytes:
        raise ValueError(fault("input-size", limit=HOOK.input_bytes))
    payload = json.loads(data.decode(errors="replace").lstrip("\ufeff"))
    if not isinstance(payload, dict):
        raise TypeError(fault("input-shape"))
    return payload


def _on_compaction(agent: Agent, _: Payload, t: int) -> None:
    agent.feed({"type": "compaction", "t": t})


_HANDLERS = {
    "prompt": on_prompt,
    "call": on_call,
    "failed-call": on_call,
    "step": on_step,
    "stop": on_stop,
    "cancel": on_cancel,
    "compaction": _on_compaction,
    "exit": on_exit,
}
_WITH_RESULTS = ("call", "failed-call", "step")


def _handle(payload: Payload, agent: Agent, t: int) -> None:
    means = agent.reply.means
    prompt = field(payload, "prompt")
    command = to_command(prompt)
    if command and is_from_a_timer(agent.state, prompt) and (command[0] != "status" or agent.brake):
        command = None
    if command or means == "prompt":
        agent.record["relaying"] = bool(command)
    if command:
        from .commands import run_command

        check_means(agent)
        run_command(*command, agent, t)
        return
    if agent.settings["enabled"] and means in _HANDLERS:
        if means in _WITH_RESULTS:
            agent.collect_answers(t)
        _HANDLERS[means](agent, payload, t)
        check_means(agent)
    elif not agent.resolved["gaps"]:
        return
    if means in (*_WITH_RESULTS, "prompt", "compaction"):
        agent.speak_to_model()
        if not agent.record["parent"]:  # a subagent's text reaches no one
            agent.report_new_problems()
        agent.tell_of_gaps()


def _concerns_us(payload: Payload, means: str, is_known: bool) -> bool:
    """Claude Code ends sessions that never began, and has unnamed subagents for its own chores."""
    if means == "stop" and field(payload, "agent_id"):
        return payload.get("agent_type") != ""
    return is_known or means not in ("cancel", "exit")


def _clean_up(session: str) -> None:
    from ..storage.clean_up import clean_up

    try:
        clean_up()
    except OSError as error:
        log_error(session, describe(error))


def _serve(payload: Payload, session: str, folder: str, reply: Reply) -> None:
    agent_id = field(payload, "agent_id")
    key = agent_key(session, agent_id)
    path = record_path(key)
    if not _concerns_us(payload, reply.means, os.path.exists(path)):
        return
    with Lock(f"{path}.lock"):
        known, t = read_or_set_aside(path, session), now()
        parent = read_or_set_aside(record_path(agent_key(session)), session) if agent_id else None
        # On ZCode the folder follows the agent's `cd`, so only the first hook's is kept.
        agent = Agent(
            key, known or new_record(session, parent["root"] if parent else folder), reply, parent
        )
        if not known and agent.settings["enabled"]:
            _clean_up(session)
        if agent_id:
            brief(agent, parent, payload, t)
        else:
            make_up_unsaved_message(agent, t)
        _handle(payload, agent, t)
        apply_brake(agent, t)
        if not agent_id and reply.means not in ("cancel", "exit"):
            agent.speak_to_user()
        agent.save()
    if agent.for_parent:
        tell_parent(agent, t)


def _settle_environment(cwd: str, session: str, reply: Reply) -> str:
    """Leaves the user's variables alone in it, and gives the project's folder."""
    disown_project_variables(cwd, session)
    folder = project_folder(reply.host, cwd)
    if chosen := os.environ.get(PACKAGE.state_env):
        # A relative path starts in the project, which the hook line has left.
        os.environ[PACKAGE.state_env] = os.path.abspath(
            os.path.join(folder, os.path.expanduser(chosen))
        )
    return folder


def _note_failure(error: Exception, session: str, reply: Reply) -> None:
    log_error(session, describe(error))
    # What was not saved would be said again on every call.
    reply.clear()
    if reply.means == "prompt":
        reply.report(describe(error), DEFAULTS["language"])


def _run(payload: Payload, session: str, reply: Reply) -> None:
    if not session:
        raise ValueError(fault("no-session"))
    folder = _settle_environment(field(payload, "cwd"), session, reply)
    try:
        announces_steps = HOOK.steps_flag in sys.argv[1:]
        if announces_steps or reply.means == "step":
            note_reports_steps(session)
        if reply.means or not announces_steps:
            _serve(payload, session, folder, reply)
    except Exception as error:
        from .failures import make_up_for

        _note_failure(error, session, reply)
        make_up_for(error, payload, session, folder, reply)


def main() -> int:
    """The exit status. Never raises: our failure must not become the host's."""
    session = ""
    reply = Reply(HOOK_HOSTS[-1], {})
    try:
        payload = _read_payload()
        session = field(payload, "session_id", "sessionId")
        reply = Reply(recognised_host(payload) or reply.host, payload)
        _run(payload, session, reply)
    except Exception as error:
        _note_failure(error, session, reply)
    if output := reply.as_json():
        print(compact(output))
    if reply.parting:
        sys.stderr.buffer.write(f"\n{reply.parting}\n".encode(errors="replace"))
        sys.stderr.flush()
    return HOOK.show_stderr_status if reply.parting else 0
