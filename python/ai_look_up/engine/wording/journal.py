"""What happened, as the rows of the activity journal. All text in them is masked."""

from __future__ import annotations

from ...spec_data import QUOTES
from ..policy.spins import is_final
from .reminders import label
from .status import figures, verdict_line
from .text import excerpt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.events import Event
    from ..types.reports import Row
    from ..types.settings import Settings
    from ..types.state import State


def journal_rows(
    state: State, event: Event, effects: list[Effect], settings: Settings
) -> list[Row]:
    rows: list[Row] = []
    if event["type"] == "call":
        mark = state["totals"]["last_mark"]
        rows.append({"type": "call", "mark": mark, "text": label(event, QUOTES.call)})
    elif event["type"] == "prompt":
        rows.append({"type": "prompt", "text": excerpt(state["goal"]["latest"], QUOTES.goal)})
    elif event["type"] in ("stop", "resume", "exhausted"):
        rows.append({"type": event["type"], "text": ""})
    for effect in effects:
        if effect["type"] == "reminder":
            rows.append(
                {"type": effect["level"], "trigger": effect["trigger"], "text": effect["evidence"]}
            )
        elif effect["type"] == "verdict":
            text = verdict_line(effect["verdict"], settings["language"])
            rows.append({"type": "verdict", "text": text})
        elif effect["type"] == "final" or effect["type"] == "clock":
            rows.append({"type": effect["type"], "text": effect["text"]})
    final = is_final(state, settings)
    return [{**row, "t": state["times"]["now"], **figures(state), "final": final} for row in rows]
