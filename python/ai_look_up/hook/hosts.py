"""Which host a hook serves. No variable may decide that, since a project may have set it."""

from __future__ import annotations

import os

from ..hosts import part_of
from ..spec_data import HOSTS
from ..storage.files import fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .adapter import HookAdapter, Payload

HOOKS = {name: host["hooks"] for name, host in HOSTS.items() if host["hooks"]}


def adapters_for(arguments: list[str]) -> dict[str, type[HookAdapter]]:
    """Loads those of the hosts that run a hook line with these arguments, and no other."""
    named = [name for name in arguments if name in HOOKS]
    names = named[:1] or [name for name, hooks in HOOKS.items() if hooks["payload_sign"]]
    return {name: part_of(name, "hook").Adapter for name in names}


def adapter_for(payload: Payload, arguments: list[str]) -> HookAdapter:
    """A host's own hooks file names it. Those that share hooks.json are known by their payloads."""
    for name, adapter in adapters_for(arguments).items():
        if name in arguments or HOOKS[name]["payload_sign"] in payload:
            return adapter(HOSTS[name], payload, name in arguments)
    raise ValueError(fault("no-host"))


def project_folder(adapter: HookAdapter) -> str:
    """For a session's first hook, once the project's variables are gone.

    The plugin may have been loaded after the agent moved to a subfolder, so the host's variable
    is taken, but only if it leads to where the payload says that the agent is.
    """
    cwd, named = adapter.cwd, os.environ.get(HOOKS[adapter.host["id"]]["folder_variable"], "")
    leads_there = named and (not cwd or os.path.join(cwd, "").startswith(os.path.join(named, "")))
    return named if leads_there else cwd
