"""What the user has set through our commands or card, by settings file.

It lies in the state folder, so an agent that edits a project's file cannot write it.
"""

from __future__ import annotations

import json
import os

from ..spec_data import FORMATS
from .files import state_path, write_atomically
from .lock import EditLock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.layers import Choices


def choices_path() -> str:
    return state_path("choices.json")


def _stored() -> dict[str, Choices]:
    """Nothing if it is damaged: each project's values then count as the project's again."""
    try:
        with open(choices_path(), "rb") as file:
            content = json.load(file)
        files = content["files"] if content["version"] == FORMATS.choices else {}
        return {
            name: {
                "values": dict(each["values"]),
                "modified": int(each["modified"]),
                "released": int(each["released"]),
            }
            for name, each in files.items()
        }
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def time_modified(file: str) -> int:
    return os.stat(file).st_mtime_ns // 1_000_000 if os.path.exists(file) else 0


def read_choices(files: list[str]) -> list[Choices]:
    """Of each file, without the values if something else has changed it since."""
    stored, found = _stored(), []
    for file in files:
        choices = stored.get(os.path.realpath(file)) if stored else None
        choices = choices or {"values": {}, "modified": 0, "released": 0}
        if choices["values"] and choices["modified"] != time_modified(file):
            choices["values"] = {}
        found.append(choices)
    return found


def write_choices(file: str, choices: Choices) -> None:
    with EditLock(choices_path()):
        files = {**_stored(), os.path.realpath(file): choices}
        write_atomically(choices_path(), json.dumps({"version": FORMATS.choices, "files": files}))
