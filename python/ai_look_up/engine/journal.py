"""What happened, as the rows of the activity journal. All text in them is masked."""

from __future__ import annotations

from ..spec_data import LIMITS
from .escalation import is_final
from .reminders import label
from .status import totals, verdict_line
from .text import excerpt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .types import Effect, Event, Row, Settings, State

_PLAIN = ("stop", "resume", "exhausted")


def journal_rows(
    state: State, event: Event, effects: list[Effect], settings: Settings
) -> list[Row]:
    rows: list[Row] = []
    if event["type"] == "call":
        text = label(event, LIMITS["label_chars"])
        rows.append({"type": "call", "mark": state["last_mark"], "text": text})
    elif event["type"] == "prompt":
        rows.append({"type": "prompt", "text": excerpt(state["goal"], LIMITS["goal_chars"])})
    elif event["type"] in _PLAIN:
        rows.append({"type": event["type"], "text": ""})
    for effect in effects:
        if effect["type"] == "reminder":
            rows.append(
                {"type": effect["level"], "trigger": effect["trigger"], "text": effect["evidence"]}
            )
        elif effect["type"] == "verdict":
            verdict: Any = effect
            rows.append({"type": "verdict", "text": verdict_line(verdict, settings["language"])})
        elif effect["type"] in ("final", "clock"):
            rows.append({"type": effect["type"], "text": effect["text"]})
    final = is_final(state["stretch"], settings)
    return [{**row, "t": state["now"], **totals(state), "final": final} for row in rows]
