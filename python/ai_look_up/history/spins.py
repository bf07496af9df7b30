"""One entry for each spin."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ..engine.types.reports import Row
from ..spec_data import PAGE
from .cost import Cost


@dataclass
class Spin:
    task: str
    first_call: int
    began: int
    last_call: int = 0
    ended: int = 0
    cost: Cost = field(default_factory=Cost)
    alarms: int = 0
    final: bool = False
    brake: int | None = None
    outcome: str = "unresolved"
    """Or `recovered`, `human` or `dismissed`."""
    reminders: list[dict[str, Any]] = field(default_factory=list)
    _tally: Counter[object] = field(default_factory=Counter)
    _texts: dict[object, dict[str, str]] = field(default_factory=dict)

    def note_step(self, row: Row) -> None:
        key = row.get("print", row["text"])
        if row["text"] and (key in self._tally or len(self._tally) < PAGE.tallied):
            self._tally[key] += 1
            texts = self._texts.setdefault(key, {"text": row["text"], "full": row["text"]})
            texts["full"] = row.get("full") or texts["full"]

    def note_alarm(self, row: Row) -> None:
        """The first reminders are kept, and the latest."""
        self.alarms += 1
        self.reminders[PAGE.reminders - 1 :] = [
            {
                "call": row["calls"],
                "trigger": row["trigger"],
                "evidence": row["text"],
                "text": row.get("reminder", row["text"]),
            }
        ]

    def entry(self, metered: bool) -> dict[str, Any]:
        commonest = self._tally.most_common(PAGE.repeated)
        return {
            "task": self.task,
            "first_call": self.first_call,
            "last_call": self.last_call,
            "began": self.began / 1000,
            "ended": self.ended / 1000,
            **self.cost.figures(metered),
            "seconds": self.cost.ms / 1000,
            "repeated": [{**self._texts[key], "count": count} for key, count in commonest],
            "alarms": self.alarms,
            "reminders": self.reminders,
            "final": self.final,
            "brake": self.brake,
            "outcome": self.outcome,
        }


def _loss(spin: Spin) -> tuple[int, int]:
    return spin.cost.ms, spin.cost.calls


class Spins:
    """All are counted, and the costliest are kept."""

    def __init__(self) -> None:
        self.count = 0
        self.latest: Spin | None = None
        self._open: dict[int, Spin] = {}
        self._kept: list[Spin] = []

    def take_up(self, number: int, task: str, first_call: int, began: int) -> Spin:
        if number not in self._open:
            if len(self._kept) >= PAGE.spins:
                cheapest = min(self._kept, key=_loss)
                self._kept = [spin for spin in self._kept if spin is not cheapest]
            self.count += 1
            self._open[number] = Spin(task, first_call, began)
            self._kept.append(self._open[number])
        self.latest = self._open[number]
        return self.latest

    def end(self, outcome: str, number: int | None = None) -> None:
        """Without a number, every spin ends."""
        for each in [each for each in self._open if number in (None, each)]:
            self._open.pop(each).outcome = outcome

    def costliest_task(self) -> str:
        return max(self._kept, key=_loss).task if self._kept else ""

    def entries(self, metered: bool) -> list[dict[str, Any]]:
        return [spin.entry(metered) for spin in self._kept]
