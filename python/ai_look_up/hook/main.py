"""The hook process, from standard input to standard output."""

from __future__ import annotations

import json
import os
import sys
import time
from functools import partial

from ..session.agent import new_session
from ..session.feeding import collect_answers, feed
from ..settings.environment import disown_project_variables
from ..spec_data import DEFAULTS, HOOK, NIGHT, PACKAGE
from ..storage.errors import describe, log_error
from ..storage.files import compact, fault, now
from ..storage.flags import UNSAVED_MESSAGE, is_raised, lower_flag
from ..storage.folders import clean_up
from ..storage.formats import agent_key, record_path
from ..storage.lock import Lock
from ..storage.records import read_or_set_aside
from ..types import Payload
from .adapter import HOOKS, HookAdapter, Reply, adapter_for, project_folder
from .keeper import announce_subagent, ensure_keeper, needs_keeper
from .moments import brief, close_turn, handle, tell_parent
from .run import Run

_ENDINGS = ("error", "exit")
_UNSEEN = (*_ENDINGS, "asking")
"""What these hooks print may not be shown."""


def _read_payload() -> Payload:
    data = sys.stdin.buffer.read(HOOK.input_bytes + 1)
    if len(data) > HOOK.input_bytes:
        raise ValueError(fault("input-size", limit=HOOK.input_bytes))
    payload = json.loads(data.decode(errors="replace").lstrip("\ufeff"))
    if not isinstance(payload, dict):
        raise TypeError(fault("input-shape"))
    return payload


def _clean_up(session: str) -> None:
    try:
        clean_up()
    except OSError as error:
        log_error(session, describe(error))


def _open(adapter: HookAdapter, folder: str, reply: Reply) -> Run:
    """The folder may follow the agent's `cd`, so only the first hook's is kept."""
    session, parent = adapter.session, None
    if adapter.subagent:
        parent = read_or_set_aside(record_path(agent_key(session)), session)
        parent = parent or new_session(adapter.host["id"], session, folder, now())
    key = agent_key(session, adapter.subagent)
    known = read_or_set_aside(record_path(key), session)
    run = Run(
        key,
        known
        or new_session(adapter.host["id"], session, parent["root"] if parent else folder, now()),
        parent,
        adapter,
        reply,
    )
    run.record["host"] = adapter.host["id"]
    if not known and run.agent["settings"]["enabled"]:
        _clean_up(session)
    return run


def _conclude(run: Run, t: int) -> None:
    adapter, reply = run.adapter, run.reply
    adapter.enforce_brake(run.agent, reply, t)
    kept, is_night = run.record["adapter"], run.agent["settings"]["night"]
    # Each prompt may come through another process of the host's.
    if adapter.moment == "prompt":
        kept.pop("waker", None)
    if is_night and not adapter.subagent and "waker" not in kept:
        kept["waker"] = adapter.waker()
    if not adapter.subagent and adapter.moment not in _UNSEEN:
        reply.to_user += run.record["to_user"]
        run.record["to_user"] = []
    run.save()


def _await_verdict(run: Run) -> None:
    """With the record unlocked, since a subagent or the keeper may need it meanwhile."""
    pending = run.record["state"]["reviews"]["pending"][-1]
    deadline = time.monotonic() + NIGHT.verdict_ms / 1000
    while time.monotonic() < deadline and not run.agent["ports"]["find_answer"](pending, "en"):
        time.sleep(NIGHT.verdict_poll_ms / 1000)


def _serve(adapter: HookAdapter, folder: str, reply: Reply) -> None:
    path = record_path(agent_key(adapter.session, adapter.subagent))
    is_new = not os.path.exists(path)
    # A host may end a session that never began.
    if not adapter.begin() or (adapter.moment in _ENDINGS and is_new):
        return
    with Lock(f"{path}.lock"):
        run, t = _open(adapter, folder, reply), now()
        if adapter.subagent:
            brief(run, t)
        elif is_raised(adapter.session, UNSAVED_MESSAGE):
            feed(run.agent, {"type": "prompt", "t": t, "text": ""})
            run.after_saving.append(partial(lower_flag, adapter.session, UNSAVED_MESSAGE))
        handle(run, t)
        _conclude(run, t)
    if ending := run.reviewed:
        _await_verdict(run)
        with Lock(f"{path}.lock"):
            run, t = _open(adapter, folder, reply), now()
            collect_answers(run.agent, t)
            close_turn(run, ending, t)
            _conclude(run, t)
    if is_new and adapter.subagent:
        announce_subagent(adapter.session)
    if run.for_parent:
        tell_parent(run, t)
    if needs_keeper(run.agent):
        ensure_keeper(adapter)
    adapter.linger(run.record)


def _settle_environment(adapter: HookAdapter) -> str:
    """Leaves the user's variables alone in it, and gives the project's folder."""
    adapter.drop_foreign_variables()
    disown_project_variables(adapter.cwd, adapter.session)
    folder = project_folder(adapter)
    if chosen := os.environ.get(PACKAGE.state_env):
        # A relative path starts in the project, which the hook line has left.
        path = os.path.join(folder, os.path.expanduser(chosen))
        os.environ[PACKAGE.state_env] = os.path.abspath(path)
    return folder


def _answer(adapter: HookAdapter) -> Reply:
    reply, folder = Reply(HOOKS[adapter.host["id"]]["shows_person"]), None
    try:
        if not adapter.session:
            raise ValueError(fault("no-session"))
        folder = _settle_environment(adapter)
        _serve(adapter, folder, reply)
    except Exception as error:
        from .failures import make_up_for

        log_error(adapter.session, describe(error))
        # What was not saved would be said again on every call.
        reply.clear()
        if adapter.moment == "prompt":
            reply.report(describe(error), DEFAULTS["language"])
        # Until the environment is settled, the settings in it may be a project's.
        if folder is not None:
            make_up_for(error, folder, adapter, reply)
    return reply


def main() -> int:
    """The exit status. Never raises: our failure must not become the host's."""
    try:
        adapter = adapter_for(_read_payload(), sys.argv[1:])
        reply = _answer(adapter)
        output = adapter.encode(reply)
    except Exception as error:
        log_error("", describe(error))
        return 0
    if output:
        print(compact(output))
    if reply.parting:
        sys.stderr.buffer.write(f"\n{reply.parting}\n".encode(errors="replace"))
        sys.stderr.flush()
    return HOOK.show_stderr_status if reply.parting else 0
