"""The plugin that Codex installs. It finds it in the marketplace that the other hosts read."""

from typing import Any

from ...spec.hosts import HookEvent
from ..common.manifests import PLUGIN, common_files, hooks_for, posix_line
from ..common.spec import Brake
from .spec import EVENTS, HOST, Codex


def _hooks(name: str, event: HookEvent) -> dict[str, Any]:
    arguments, codex = f"look_up.py {HOST.id}", Codex()
    hooks = hooks_for({name: event}, arguments, Brake().goal_hold_sec if name == "Stop" else 0)
    entry = hooks[name][0]["hooks"][0]
    # Codex gives the line to the user's own shell, and neither zsh nor fish reads it as sh does.
    entry |= {"command": f"sh -c '{posix_line(arguments)}'", "commandWindows": entry["command"]}
    if event.means in ("error", "exit"):
        entry["timeout"] = codex.closing_sec
    if event.means == "prompt":
        entry["additionalContextLimit"] = codex.command_tokens
    return hooks


def files() -> dict[str, dict[str, Any]]:
    file = f"hooks/{HOST.id}.json"
    return {
        **common_files(),
        ".codex-plugin/plugin.json": {**PLUGIN, "hooks": f"./{file}"},
        file: {"hooks": {name: _hooks(name, event)[name] for name, event in EVENTS.items()}},
    }
