"""What the user has set through our commands or card, by settings file.

It lies in the state folder, so an agent that edits a project's file cannot write it.
"""

from __future__ import annotations

import json
import os

from ..spec_data import FORMATS
from .files import state_path, write_atomically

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
            name: {"values": dict(each["values"]), "released": int(each["released"])}
            for name, each in files.items()
        }
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def read_choices(files: list[str]) -> list[Choices]:
    stored = _stored()
    names = map(os.path.realpath, files) if stored else files
    return [stored.get(name, {"values": {}, "released": 0}) for name in names]


def write_choices(file: str, choices: Choices) -> None:
    files = {**_stored(), os.path.realpath(file): choices}
    content = json.dumps({"version": FORMATS.choices, "files": files})
    write_atomically(choices_path(), content)
