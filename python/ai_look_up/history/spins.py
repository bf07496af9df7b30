"""One entry for each spin."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ..portable import regex
from ..spec_data import PAGE
from ..types import Row
from .cost import Tally


class _Steps:
    """How often each call came, by some key, with the text of the first."""

    def __init__(self) -> None:
        self._counts: Counter[object] = Counter()
        self._texts: dict[object, dict[str, str]] = {}

    def add(self, key: object, row: Row) -> None:
        if key in self._counts or len(self._counts) < PAGE.tallied:
            self._counts[key] += 1
            texts = self._texts.setdefault(key, {"text": row["text"], "full": row["text"]})
            if row["text"] == texts["text"]:
                texts["full"] = row.get("full") or texts["full"]

    def commonest(self) -> list[dict[str, Any]]:
        counts = self._counts.most_common(PAGE.repeated)
        return [{**self._texts[key], "count": count} for key, count in counts]


@dataclass
class Spin:
    task: str
    first_call: int
    began: int
    cost: Tally
    last_call: int = 0
    ended: int = 0
    alarms: int = 0
    final: bool = False
    brake: int | None = None
    outcome: str = "unresolved"
    """Or `recovered`, `human` or `dismissed`."""
    reminders: list[dict[str, Any]] = field(default_factory=list)
    _same: _Steps = field(default_factory=_Steps)
    _alike: _Steps = field(default_factory=_Steps)

    def note_step(self, row: Row) -> None:
        if row["text"]:
            self._same.add(row.get("print", row["text"]), row)
            self._alike.add(
                tuple(regex(PAGE.plain_word).findall(row["text"])[: PAGE.kind_words]), row
            )

    def _repeated(self) -> list[dict[str, Any]]:
        """Many calls that are only alike, such as probes, say more than one that came twice."""
        same, alike = self._same.commonest(), self._alike.commonest()
        is_varied = bool(same) and alike[0]["count"] > 2 * same[0]["count"]
        return [{**each, "alike": is_varied} for each in (alike if is_varied else same)]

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
        return {
            "task": self.task,
            "first_call": self.first_call,
            "last_call": self.last_call,
            "began": self.began / 1000,
            "ended": self.ended / 1000,
            **self.cost.figures(metered),
            "seconds": self.cost.totals["ms"] / 1000,
            "repeated": self._repeated(),
            "alarms": self.alarms,
            "reminders": self.reminders,
            "final": self.final,
            "brake": self.brake,
            "outcome": self.outcome,
            "periods": self.cost.periods(),
        }


def _loss(spin: Spin) -> tuple[int, int]:
    return spin.cost.totals["ms"], spin.cost.totals["calls"]


class Spins:
    """All are counted, and the costliest are kept."""

    def __init__(self, session: Tally, since: int) -> None:
        """Each is counted in the session's tally where it began, and so is its recovery."""
        self._session, self._since = session, since
        self.latest: Spin | None = None
        self._open: dict[int, Spin] = {}
        self._kept: list[Spin] = []

    def take_up(self, number: int, task: str, first_call: int, began: int) -> Spin:
        if number not in self._open:
            if len(self._kept) >= PAGE.spins:
                cheapest = min(self._kept, key=_loss)
                self._kept = [spin for spin in self._kept if spin is not cheapest]
            self._open[number] = Spin(task, first_call, max(began, self._since), Tally(self._since))
            self._session.count(self._open[number].began, "spins")
            self._kept.append(self._open[number])
        self.latest = self._open[number]
        return self.latest

    def recover(self, number: int) -> None:
        if spin := self._open.pop(number, None):
            spin.outcome = "recovered"
            self._session.count(spin.began, "recoveries")

    def end(self, outcome: str, but: list[int]) -> None:
        for number in [each for each in self._open if each not in but]:
            self._open.pop(number).outcome = outcome

    def forget_alarms(self) -> None:
        for spin in self._kept:
            spin.alarms, spin.reminders, spin.final, spin.brake = 0, [], False, None

    def costliest_task(self) -> str:
        return max(self._kept, key=_loss).task if self._kept else ""

    def entries(self, metered: bool) -> list[dict[str, Any]]:
        return [spin.entry(metered) for spin in self._kept]
