"""Whether `claude -p`, which loads only the user's settings, goes where the session goes.

Variables choose the address, and a hook has the session's. Settings can also choose the login.
"""

from __future__ import annotations

import json
import os

from ...engine import table_of
from ...hook.adapter import HookAdapter
from ...portable import matches_whole, parse_json
from ...reviewer.route import (
    doubting,
    host_command,
    is_route_variable,
    variable_doubt,
    with_following,
)
from ...settings.environment import disowned
from ...spec_data import CLAUDE_CODE
from ...storage.files import read_text
from ...types import Doubt, Session


def _route_in(settings: object, pattern: str) -> dict[str, str]:
    """The keys and variables that bear on it, with their values as a hook would get them."""
    top, env = table_of(settings), table_of(table_of(settings).get("env"))
    found = {key: top[key] for key in top if matches_whole(CLAUDE_CODE.route_setting, key)}
    found.update({name: env[name] for name in env if is_route_variable(name, pattern)})
    return {key: it if isinstance(it, str) else json.dumps(it) for key, it in found.items()}


def _values_of(flag: str, command: list[str]) -> list[str]:
    given = [(*word.partition("="), following) for word, following in with_following(command)]
    return [value if sign else following for name, sign, value, following in given if name == flag]


def _other_settings(adapter: HookAdapter, root: str, command: list[str]) -> dict[str, object]:
    """Those that a review does not load, by their place. None stands for unreadable ones."""
    hooks = adapter.host["hooks"]
    texts = {
        name: read_text(os.path.join(root, name)).strip() or "{}"
        for name in (hooks["variable_files"] if hooks else [])
    }
    for given in _values_of("--settings", command):
        is_inline = given.lstrip().startswith("{")
        texts["--settings"] = given if is_inline else read_text(os.path.join(root, given))
    return {place: parse_json(text) for place, text in texts.items()}


def doubt(adapter: HookAdapter, session: Session) -> Doubt | None:
    """Where the command line cannot be read, the variables still settle the address."""
    command, pattern = host_command(CLAUDE_CODE.process), CLAUDE_CODE.route_variable
    if any(name.startswith(CLAUDE_CODE.cloud_switch) for name in os.environ):
        pattern += f"|{CLAUDE_CODE.cloud_variable}"
    folder = os.environ.get("CLAUDE_CONFIG_DIR") or os.path.expanduser("~/.claude")
    own = _route_in(parse_json(read_text(os.path.join(folder, "settings.json"))), pattern)
    if own and "--restricted" in command:
        return doubting("flag", "--restricted")
    if own and any("user" not in it for it in _values_of("--setting-sources", command)):
        return doubting("flag", "--setting-sources")
    for place, settings in _other_settings(adapter, session["root"], command).items():
        if settings is None:
            return doubting("unread", place)
        for name, value in _route_in(settings, pattern).items():
            if value != own.get(name):
                return doubting("setting", name, place)
    seen = {*os.environ, *disowned}
    comparable = {
        name: value
        for name, value in own.items()
        if name in seen or not matches_whole(CLAUDE_CODE.hidden_variable, name)
    }
    return variable_doubt(pattern, comparable)
