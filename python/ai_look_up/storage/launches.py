"""A file for each host that `ai-look-up night` is running, through which its hooks know of that."""

from __future__ import annotations

import os

from ..engine import table_of
from ..spec_data import NIGHT
from ..types import Launch
from .files import compact, read_table, state_path, write_atomically
from .formats import safe_name


def night_path(*names: str) -> str:
    """In the folder of the night that this process belongs to, which lasts as long as that."""
    return state_path("nights", safe_name(os.environ.get(NIGHT.variable, "")), *names)


def launch_path(name: str) -> str:
    return night_path(f"{safe_name(name)}.launch")


def read_launch(name: str) -> Launch | None:
    if not (stored := name and read_table(launch_path(name))):
        return None
    return {
        "is_headless": stored.get("is_headless") is True,
        "is_resumable": stored.get("is_resumable") is True,
        "payload": table_of(stored.get("payload")),
    }


def write_launch(name: str, launch: Launch) -> None:
    write_atomically(launch_path(name), compact(launch))


def claim_launch(payload: dict[str, object]) -> Launch | None:
    """It is the first session's. A host that the agent starts inherits the variable too."""
    name = os.environ.get(NIGHT.launch_variable, "")
    launch = read_launch(name)
    if launch and not launch["payload"]:
        launch["payload"] = payload
        write_launch(name, launch)
    return launch if launch and launch["payload"]["session_id"] == payload["session_id"] else None
