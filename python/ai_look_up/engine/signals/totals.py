"""The session's counts."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Event
    from ..types.facts import Facts
    from ..types.state import Totals


def new_totals() -> Totals:
    return {
        "calls": 0,
        "modifications": 0,
        "failures": 0,
        "resumes": 0,
        "spins": 0,
        "out_of_resumes": False,
        "stall": "reasoning",
        "last_mark": "",
    }


def _journal_mark(facts: Facts) -> str:
    if facts["waiting"]:
        return "waiting"
    if facts["repeats_result"] or facts["reverted"]:
        return "repeat"
    return "failure" if facts["error"] else "progress"


def count_call(totals: Totals, facts: Facts) -> None:
    totals["calls"] += 1
    totals["failures"] += facts["failed"]
    totals["modifications"] += facts["modified"]
    totals["last_mark"] = _journal_mark(facts)


def count_modifications(totals: Totals, more: int) -> None:
    totals["modifications"] += more


def count_spin(totals: Totals) -> None:
    totals["spins"] += 1


def count_event(totals: Totals, event: Event) -> None:
    if event["type"] == "exhausted":
        totals["out_of_resumes"] = True
        totals["stall"] = event.get("what", "reasoning")
    elif event["type"] in ("call", "prompt"):
        totals["out_of_resumes"] = False
    elif event["type"] == "resume":
        totals["resumes"] += 1
