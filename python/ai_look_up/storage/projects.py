"""What is kept for a project in the user's state folder, where its repository cannot reach."""

from __future__ import annotations

import json
import os

from ..spec_data import ATTEMPTS
from .files import append_bounded, compact, now, remove, state_path, write_atomically
from .formats import dismissals_content, parse_dismissals, project_name
from .lock import EditLock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.dismissals import Dismissal, Lasting
    from ..session.types import Attempt


def dismissals_path(root: str) -> str:
    return state_path("dismissals", f"d-{project_name(os.path.realpath(root))}.json")


def read_dismissals(root: str) -> Lasting:
    path = ""
    try:
        path = dismissals_path(root) if root else ""
        with open(path, encoding="utf-8", errors="replace") as file:
            return parse_dismissals(file.read(), path)
    except OSError:
        return {"dismissals": [], "damaged": path if os.path.exists(path) else ""}


def keep_dismissal(root: str, number: int, dismissal: Dismissal | None) -> None:
    """Replaces the project's dismissal of that number, or with None takes it away."""
    path = dismissals_path(root)
    with EditLock(path):
        content = dismissals_content(
            os.path.realpath(root), read_dismissals(root), number, dismissal
        )
        if content["dismissals"]:
            write_atomically(path, json.dumps(content, indent=1, ensure_ascii=False))
        else:
            remove(path)


def _attempts_path(root: str) -> str:
    return state_path("attempts", f"a-{project_name(os.path.realpath(root))}.jsonl")


def read_attempts(root: str) -> str:
    """Nothing if the last of them is too old to matter."""
    path, text = _attempts_path(root), ""
    if not os.path.isfile(path) or now() - os.path.getmtime(path) * 1000 > ATTEMPTS.soon_ms:
        return text
    for part in filter(os.path.isfile, (f"{path}.old", path)):
        with open(part, encoding="utf-8", errors="replace") as file:
            text += file.read()
    return text


def add_attempt(root: str, attempt: Attempt) -> None:
    """Sessions only ever append whole lines, so they need no lock."""
    append_bounded(_attempts_path(root), compact(attempt) + "\n", limit=ATTEMPTS.file_bytes)
