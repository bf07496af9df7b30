"""Whether `codex exec`, which takes its provider from config.toml, goes where the session goes.

The log has a provider's name, but not its address, so the command line is read as well.
Codex itself takes no provider from a project's files.
"""

from __future__ import annotations

import os
from itertools import takewhile

from ...engine import text_of
from ...hook.adapter import HookAdapter
from ...portable import find_at_start, fingerprint
from ...reviewer.route import doubting, host_command, variable_doubt, with_following
from ...spec_data import CODEX
from ...storage.files import read_text
from ...types import Doubt, Session
from ..common.calls import field
from .transcript import first_entry

_CONFIG = "config.toml"


def own_folder() -> str:
    return os.path.expanduser(os.environ.get("CODEX_HOME") or "~/.codex")


def is_in_the_daemon() -> bool:
    """Its socket is looked for first, since only Linux lists processes quickly."""
    is_running = os.path.lexists(os.path.join(own_folder(), CODEX.daemon_socket))
    return is_running and CODEX.daemon_address in host_command(CODEX.process)


def _config_lines() -> list[str]:
    """Python 3.8 has no parser for TOML."""
    return [line.strip() for line in read_text(os.path.join(own_folder(), _CONFIG)).split("\n")]


def providers_mark() -> int:
    """A running session keeps its provider when the file changes, and a review does not."""
    return fingerprint(
        "\n".join(it for it in _config_lines() if find_at_start(CODEX.route_line, it))
    )


def configured_provider() -> str:
    top = takewhile(lambda line: not line.startswith("["), _config_lines())
    named = (find_at_start(CODEX.provider_line, line) for line in top)
    return next((it[1] for it in named if it), CODEX.default_provider)


def _moving_flag(command: list[str]) -> str:
    """It is given without its value, which may be a secret."""
    for word, following in with_following(command):
        if flag := find_at_start(CODEX.route_flag, word):
            return flag[0]
        if flag := find_at_start(CODEX.override_flag, word):
            key, is_override, _ = (word[len(flag[0]) :] or following).partition("=")
            if is_override and not find_at_start(CODEX.harmless_override, key):
                return f"-c {key}"
    return ""


def doubt(adapter: HookAdapter, session: Session) -> Doubt | None:
    if not (command := host_command(CODEX.process)):
        return doubting("process")
    # Any client may give its thread an address, and the log names only the server's first client.
    if CODEX.server in command:
        return doubting("client")
    if flag := _moving_flag(command):
        return doubting("flag", flag)
    if found := variable_doubt(CODEX.route_variable, {}):
        return found
    if session["adapter"].get("providers") not in (None, providers_mark()):
        return doubting("changed", place=_CONFIG)
    # A resumed thread keeps its provider.
    about = first_entry(field(adapter.payload, "agent_transcript_path", "transcript_path"))
    name = text_of(about.get("model_provider"))
    return doubting("provider", name, _CONFIG) if name and name != configured_provider() else None
