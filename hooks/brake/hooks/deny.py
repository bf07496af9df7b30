"""ZCode's hooks for a session that ai-look-up's brake holds: they deny calls and delay a /goal.

It is a plugin of its own so that, with the brake off, no hook runs before a call. ZCode copies only
this folder, so it goes by the marker that the main plugin writes and removes.
"""

from __future__ import annotations

import json
import os
import sys
import time
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAIN_PLUGIN = "ai-look-up"
ZCODE_HOME = "~/.zcode/cli"
# ZCode ends this hook after 10 seconds, and the denial must be printed before that.
REFRESH_SECONDS = 6


def report(error: Exception) -> None:
    print("[ai-look-up-brake]", repr(error), file=sys.stderr)


def find_marker(session: str, project: str) -> dict[str, Any] | None:
    name = "s-%08x.brake.memo" % crc32(session.encode(errors="replace"))  # noqa: UP031
    # The main plugin ignores the variable where a project set it, so both folders are tried.
    for folder in (os.environ.get("LOOKUP_STATE_DIR"), "~/.zcode/ai-look-up"):
        path = os.path.join(project, os.path.expanduser(folder or "~"), "sessions", name)
        if folder and os.path.isfile(path):
            with open(path, "rb") as file:
                marker = json.loads(file.read().decode())
            if marker["session"] == session:
                return dict(marker)
    return None


def deny_call(marker: dict[str, Any]) -> None:
    decision = {"permissionDecision": "deny", "permissionDecisionReason": marker["reason"]}
    print(json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}))


def read_table(*parts: str) -> dict[str, Any]:
    try:
        with open(os.path.join(*parts), "rb") as file:
            return dict(json.load(file))
    except (OSError, ValueError, TypeError):
        return {}


def find_main_hook() -> str:
    """By ZCode's own records. A project can forge a marker, so that must not name a program."""
    from glob import escape, glob

    home = os.path.expanduser(ZCODE_HOME)
    # The user may have moved ZCode's storage, and then this plugin has moved with it.
    storage = os.path.abspath(__file__).rpartition(os.path.join("", "plugins", "cache", ""))[0]
    storage = storage or home
    listed = read_table(storage, "plugins", "installed_plugins.json").get("plugins")
    if isinstance(listed, list):
        folders = [entry.get("installPath", "") for entry in listed]
    else:
        # The cache keeps removed versions, so the latest copy comes first.
        cached = glob(os.path.join(escape(storage), "plugins", "cache", "*", MAIN_PLUGIN, "*"))
        folders = sorted(cached, key=os.path.getmtime, reverse=True)
    folders += read_table(home, "config.json").get("plugins", {}).get("dirs", [])
    for folder in map(os.path.expanduser, folders):
        if read_table(folder, ".zcode-plugin", "plugin.json").get("name") == MAIN_PLUGIN:
            return os.path.join(folder, "hooks", "look_up.py")
    raise FileNotFoundError(f"ZCode does not list the plugin {MAIN_PLUGIN}")


def refresh_marker(session: str, project: str) -> None:
    """Has the main plugin, which alone can judge the settings, remove a released brake's marker."""
    import subprocess

    event = dict.fromkeys(("hookEventName", "hook_event_name"), "PreToolUse")
    gate = {**event, "session_id": session, "cwd": project}
    try:
        subprocess.run(
            [sys.executable, "-I", "-S", find_main_hook()],
            input=json.dumps(gate).encode(),
            stdout=subprocess.DEVNULL,
            timeout=REFRESH_SECONDS,
        )
    except Exception as error:  # no release is known of, so the marker stands
        report(error)


def is_round_of(goal: dict[str, Any], prompt: str) -> bool:
    objective = prompt.partition(f"<{goal['tag']}>")[2].partition(f"</{goal['tag']}>")[0]
    checksum = crc32(objective.strip(" \t\r\n").encode(errors="replace"))
    return prompt.lstrip().startswith("<") and checksum != 0 and checksum == goal["checksum"]


def hold_round(marker: dict[str, Any], project: str, prompt: str) -> None:
    """Each round that the main plugin blocks makes ZCode call the goal's checker and start another.

    So a round of the goal that was stopped waits here, until the time is up or the brake is
    released. Any other prompt is the user's, and goes through at once.
    """
    goal, session = marker.get("goal"), marker["session"]
    if not (goal and is_round_of(goal, prompt)):
        return
    deadline, judged_times = time.monotonic() + goal["seconds"], None
    while time.monotonic() < deadline and find_marker(session, project):
        times = [os.path.exists(file) and os.path.getmtime(file) for file in marker["settings"]]
        if times == judged_times:
            time.sleep(0.5)
        else:
            refresh_marker(session, project)
            judged_times = times


def answer(payload: dict[str, Any]) -> None:
    session, project = payload["session_id"], payload.get("cwd") or ""
    if not (marker := find_marker(session, project)):
        return
    if payload.get("hook_event_name") == "UserPromptSubmit":
        hold_round(marker, project, payload["prompt"])
        return
    refresh_marker(session, project)
    if marker := find_marker(session, project):
        deny_call(marker)


try:
    answer(json.loads(sys.stdin.buffer.read().decode("utf-8-sig", "replace")))
except Exception as error:  # our failure must not hold a call back
    report(error)
