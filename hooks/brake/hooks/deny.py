"""ZCode's PreToolUse hook: denies a call while ai-look-up's brake holds the session.

It is a plugin of its own so that, with the brake off, no hook runs before a call. ZCode copies only
this folder, so it knows nothing but the marker that the main plugin writes and removes.
"""

import json
import os
import sys
from binascii import crc32


def reason_to_deny(session: str, project: str) -> str:
    name = "s-%08x.brake.memo" % crc32(session.encode(errors="replace"))  # noqa: UP031
    # The main plugin ignores the variable where a project set it, so both folders are tried.
    for folder in (os.environ.get("LOOKUP_STATE_DIR"), "~/.zcode/ai-look-up"):
        path = os.path.join(project, os.path.expanduser(folder or "~"), "sessions", name)
        if folder and os.path.isfile(path):
            with open(path, "rb") as file:
                marker = json.loads(file.read().decode())
            if marker["session"] == session:
                return str(marker["reason"])
    return ""


try:
    payload = json.loads(sys.stdin.buffer.read().decode("utf-8-sig", "replace"))
    reason = reason_to_deny(payload["session_id"], payload.get("cwd") or "")
except Exception as error:  # our failure must not hold a call back
    print("[ai-look-up-brake]", repr(error), file=sys.stderr)
else:
    if reason:
        decision = {"permissionDecision": "deny", "permissionDecisionReason": reason}
        print(json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}))
