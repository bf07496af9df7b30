"""Starts the keeper: the one process that times a session's quiet while its turn is open."""

from __future__ import annotations

import os

from ..storage.errors import describe, log_error
from ..storage.files import compact, state_path
from ..storage.formats import agent_key
from ..storage.lock import Lock, LockedError
from .adapter import HookAdapter


def keeper_path(session: str) -> str:
    """The keeper holds a lock on this file, and removes it as it ends."""
    return state_path("sessions", f"s-{agent_key(session)}.keeper")


def _is_running(session: str) -> bool:
    if not os.path.exists(keeper_path(session)):
        return False
    try:
        with Lock(keeper_path(session), wait_ms=0):
            return False
    except LockedError:
        return True


def ensure_keeper(adapter: HookAdapter) -> None:
    """Call it after saving, since a keeper that is about to end looks at the records once more."""
    try:
        if not _is_running(adapter.session):
            from ..processes import run_module

            run_module("hook.keeper", adapter.host["id"], compact(adapter.keeper_payload()))
    except OSError as error:  # it must not cost the agent its reminder
        log_error(adapter.session, describe(error))
