"""What passes between an agent and its subagents."""

from __future__ import annotations

from ...portable import keep_last, without
from ...spec_data import MEMORY, QUOTES
from ..wording.notices import child_note, notice_of
from ..wording.text import excerpt
from .dismissal import leave_alone, note_dismissible

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.events import Child
    from ..types.settings import Settings
    from ..types.state import (
        Alert,
        State,
    )


def inherit(child: State, parent: State) -> None:
    """Gives a subagent its parent's language and dismissals: the user writes only to the parent."""
    child["goal"]["language"] = parent["goal"]["language"]
    activity = without(parent["dismissals"]["activity"], child["dismissals"]["activity"])
    if activity:
        leave_alone(child, activity)


def is_released_by_message(child: State, parent: State) -> bool:
    """True if the subagent is braked and the user has written to its parent since."""
    return bool(child["stretch"]["brake"]) and parent["times"]["human_at"] > child["times"]["now"]


def on_child(state: State, child: Child, settings: Settings) -> list[Effect]:
    name = child["alert"]["subagent"] or excerpt(child["name"], QUOTES.name) or "?"
    alert: Alert = {**child["alert"], "subagent": name}
    told = any(each["name"] == name and each["told"] for each in state["children"])
    state["children"] = [each for each in state["children"] if each["name"] != name]
    state["children"].append({"name": name, "alert": alert, "told": told})
    keep_last(state["children"], MEMORY.children)
    if alert["activity"]:
        note_dismissible(state, alert["activity"], alert["what"])
    return [notice_of(alert, settings["language"])]


def tell_of_children(state: State, settings: Settings) -> list[Effect]:
    notes: list[Effect] = []
    for child in [each for each in state["children"] if not each["told"]]:
        child["told"] = True
        text = child_note(child["alert"], settings["language"])
        notes.append({"type": "notice", "audience": "model", "text": text, "awaited": False})
    return notes
