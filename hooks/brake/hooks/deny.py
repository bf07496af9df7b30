"""ZCode's hooks for a session that ai-look-up's brake holds: they deny calls and delay a /goal.

It is a plugin of its own so that, with the brake off, no hook runs before a call. ZCode copies only
this folder, so it knows nothing but the marker that the main plugin writes and removes.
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


def find_marker(session: str, project: str) -> dict[str, Any] | None:
    name = "s-%08x.brake.memo" % crc32(session.encode(errors="replace"))  # noqa: UP031
    # The main plugin ignores the variable where a project set it, so both folders are tried.
    for folder in (os.environ.get("LOOKUP_STATE_DIR"), "~/.zcode/ai-look-up"):
        path = os.path.join(project, os.path.expanduser(folder or "~"), "sessions", name)
        if folder and os.path.isfile(path):
            with open(path, "rb") as file:
                marker = json.loads(file.read().decode())
            if marker["session"] == session:
                return {**marker, "path": path}
    return None


def deny_call(marker: dict[str, Any]) -> None:
    decision = {"permissionDecision": "deny", "permissionDecisionReason": marker["reason"]}
    print(json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}))


def is_current(marker: dict[str, Any]) -> bool:
    """After the user has changed a setting, only the main plugin knows whether the brake holds."""
    files = filter(os.path.exists, marker.get("settings", []))
    changed = any(
        marker["t"] < os.stat(file).st_mtime * 1000 <= time.time() * 1000 for file in files
    )
    return os.path.exists(marker["path"]) and not changed


def hold_round(marker: dict[str, Any], prompt: str) -> None:
    """Each round that the main plugin blocks makes ZCode call the goal's checker and start another.

    So a round of the goal that was stopped waits here, until the time is up, the brake is released
    or the user changes a setting. Any other prompt is the user's, and goes through at once.
    """
    goal = marker.get("goal")
    if not goal or not prompt.lstrip().startswith("<"):
        return
    objective = prompt.partition(f"<{goal['tag']}>")[2].partition(f"</{goal['tag']}>")[0]
    checksum = crc32(objective.strip(" \t\r\n").encode(errors="replace"))
    if not checksum or checksum != goal["checksum"]:
        return
    deadline = time.monotonic() + goal["seconds"]
    while time.monotonic() < deadline and is_current(marker):
        time.sleep(0.5)


try:
    payload = json.loads(sys.stdin.buffer.read().decode("utf-8-sig", "replace"))
    found = find_marker(payload["session_id"], payload.get("cwd") or "")
    if found and payload.get("hook_event_name") == "UserPromptSubmit":
        hold_round(found, payload["prompt"])
    elif found and is_current(found):
        deny_call(found)
except Exception as error:  # our failure must not hold a call back
    print("[ai-look-up-brake]", repr(error), file=sys.stderr)
