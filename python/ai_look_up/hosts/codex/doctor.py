"""Where Codex has the plugin, and whether it will run the hooks."""

import json
import os
import subprocess
import threading
import tomllib
from collections.abc import Iterator
from typing import Any

from ...doctor.check import Check, Installation
from ...engine import table_of
from ...messages import tell
from ...notifier import command_line, end_with_children
from ...spec_data import CODEX, HOSTS, PACKAGE
from ...storage.errors import describe
from ...types import Settings
from .log import home
from .reviewer import program

_QUESTIONS = [
    {
        "id": 1,
        "method": "initialize",
        "params": {"clientInfo": {"name": PACKAGE.name, "version": PACKAGE.version}},
    },
    {"id": 2, "method": "hooks/list", "params": {}},
]


def installations() -> Iterator[Installation]:
    """A file of its own that is missing or broken is not ours to report."""
    try:
        listed = table_of(tomllib.loads((home() / "config.toml").read_text("utf-8")).get("plugins"))
    except (OSError, ValueError):
        return
    for folder in home().glob(f"plugins/cache/*/{PACKAGE.name}/*"):
        plugin = f"{PACKAGE.name}@{folder.parts[-3]}"
        if plugin in listed:
            is_off = table_of(listed[plugin]).get("enabled") is False
            yield Installation(folder, f"codex plugin add {plugin}" if is_off else "")


def _listed_hooks(codex: str) -> list[dict[str, Any]]:
    """Only Codex can tell whether the hash that it stored is still that of the plugin."""
    with subprocess.Popen(
        command_line([codex, "app-server"]),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="utf-8",
        # npm's codex.cmd runs `node`, which cmd would look for in the project first.
        env={**os.environ, "NoDefaultCurrentDirectoryInExePath": "1"},
        start_new_session=True,
    ) as server:
        limit = threading.Timer(CODEX.answer_sec, end_with_children, [server])
        limit.start()
        try:
            print(*map(json.dumps, _QUESTIONS), sep="\n", file=server.stdin, flush=True)
            for answer in map(json.loads, server.stdout or []):
                if answer.get("id") == _QUESTIONS[-1]["id"]:
                    return list(answer["result"]["data"][0]["hooks"])
            raise ChildProcessError(f"exit {server.wait()}")
        finally:
            limit.cancel()
            end_with_children(server)


def _check_trust() -> Check:
    fix = tell("codex.trust")
    try:
        if not (codex := program()):
            raise LookupError(tell("review.error-no-host", host=HOSTS["codex"]["title"]))
        hooks = [
            (it["eventName"], it["enabled"] and it["trustStatus"] in ("trusted", "managed"))
            for it in _listed_hooks(codex)
            if str(it.get("pluginId")).startswith(f"{PACKAGE.name}@")
        ]
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        return Check("trust", "warning", tell("codex.unasked", cause=describe(error)), fix)
    if skipped := [event for event, runs in hooks if not runs]:
        return Check("trust", "failed", tell("codex.untrusted", events=", ".join(skipped)), fix)
    if not hooks:
        return Check("trust", "failed", tell("codex.no-hooks"), fix)
    return Check("trust", "ok", tell("codex.trusted"))


def checks(settings: Settings, found: list[Installation]) -> list[Check]:
    return [_check_trust()] if any(not it.enable for it in found) else []
