"""The reminders that were sent, and whether the agent then changed course."""

from __future__ import annotations

from ...portable import keep_last
from ...spec_data import COURSE, MEMORY
from ..judges.finding import is_idle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Reminder
    from ..types.facts import Facts
    from ..types.state import History


def new_history() -> History:
    return {"count": 0, "latest": [], "evidence": "", "text": ""}


def record_reminder(history: History, call: int, reminder: Reminder, shape: int) -> None:
    for earlier in history["latest"][-1:]:
        is_same_spin = reminder["spin"] and reminder["first_call"] <= earlier["call"]
        if earlier["course"] == "open" or (is_same_spin and earlier["level"] == "alarm"):
            earlier["course"] = "kept"
    history["count"] += 1
    history["evidence"] = reminder["evidence"]
    history["text"] = reminder["text"]
    history["latest"].append(
        {
            "call": call,
            "trigger": reminder["trigger"],
            "level": reminder["level"],
            "course": "open",
            "shape": shape,
            "repeats": 0,
        }
    )
    keep_last(history["latest"], MEMORY.reminders)


def note_course(history: History, facts: Facts, calls: int) -> None:
    if not history["latest"] or history["latest"][-1]["course"] != "open":
        return
    sent = history["latest"][-1]
    sent["repeats"] += facts["repeats_result"] or facts["shape"] == sent["shape"]
    if sent["repeats"] >= COURSE.repeats:
        sent["course"] = "kept"
    elif is_idle(sent["trigger"]) and facts["modified"]:
        sent["course"] = "changed"
    elif calls - sent["call"] >= COURSE.calls:
        sent["course"] = "kept" if is_idle(sent["trigger"]) else "changed"
