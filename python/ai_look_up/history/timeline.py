"""Journal rows, from a replay or from a running session, as the figures and marks of a report."""

from collections import Counter, deque
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

from ..engine.types.reports import Row
from ..spec_data import JOURNAL
from .cost import Cost
from .marks import Mark, Marks
from .spins import Spins
from .standing import Standing

_NOT_DRAWN = ("stop", "clock", "spin", "turn")
_NOT_IN_JSON = ("name", "triggers", "spin_task")
_OUTCOMES = {"prompt": "human", "dismiss": "dismissed"}


@dataclass
class About:
    id: str
    host: str
    project: str
    task: str = ""
    parent: str = ""
    name: str = ""
    """A subagent's."""
    dated: bool = True


class _Call(NamedTuple):
    row: Row
    mark: Mark
    cost: Cost


class Timeline:
    def __init__(self, about: About, since: int = 0) -> None:
        """What happened before `since` counts for nothing."""
        self.about, self.since = about, since
        self.began: int | None = None
        self.last = self.minutes = self.alarms = 0
        self.total = self.spinning = self.stopped = Cost()
        self.reminders: list[dict[str, Any]] = []
        self.reached: dict[str, list[int]] = {"clock": [], "final": [], "brake": []}
        self.resumes: list[str] = []
        self.reviews: list[int] = []
        self.turns: Counter[str] = Counter()
        self.stalls: Counter[str] = Counter()
        self.standing, self.spins, self.marks = Standing(), Spins(), Marks()
        self.braked = False
        self.explanation: dict[str, Any] | None = None
        self._unclaimed: deque[_Call] = deque(maxlen=JOURNAL.unclaimed_calls)
        self._unspent = Cost()  # tokens since the last call
        self._score = 0
        self._minutes_before: int | None = None
        self._cut = False
        self._looped: dict[str, Any] | None = None
        """The alarm for a reply that looped, until it is known whether that reply made a call."""

    def add_usage(self, t: int, tokens: int, cached: int) -> None:
        if t >= self.since:
            self._unspent += Cost(tokens=tokens, cached=cached)
            self._count(Cost(tokens=tokens, cached=cached))

    def add_turn(self, t: int, model: str, stalled: bool) -> None:
        if t >= self.since:
            self.turns[model] += 1
            self.stalls.update([model] * stalled)

    def add_resume(self, t: int, kind: str) -> None:
        self.resumes += [kind] if t >= self.since else []

    def add_review(self, t: int, call: int) -> None:
        self.reviews += [call] if t >= self.since else []

    def add(self, row: Row) -> None:
        kind = row["type"]
        if kind == "prompt":
            self.about.task = row["text"] or self.about.task
        self.braked = kind == "brake" or (self.braked and kind not in _OUTCOMES)
        if row["t"] < self.since:
            self._cut = True
            return
        self._note_time(row)
        self.standing.add(row)
        self._score = 0 if kind in _OUTCOMES else row.get("score", self._score)
        mark = self._mark(row)
        if kind == "call":
            self._add_call(row, mark)
        else:
            self._add_event(row)
        if "claim" in row:
            self._add_claim(row)
        if kind not in _NOT_DRAWN:
            self.marks.add(mark)

    def add_exit(self, t: int) -> None:
        self.standing.add_exit(t)

    def carry_totals(self, row: Row) -> None:
        """A journal's oldest rows are dropped, but each row has the totals of all before it."""
        self.total = replace(self.total, calls=max(self.total.calls, row["calls"]))
        self.alarms = max(self.alarms, row.get("alarms", 0))
        calls = max(self.spinning.calls, row.get("spin_calls", 0))
        self.spinning = Cost(calls, max(self.spinning.ms, row.get("spin_ms", 0)))

    def _note_time(self, row: Row) -> None:
        if self._minutes_before is None:
            self._minutes_before = row["minutes"] if self._cut else 0
        self.minutes, self.last = row["minutes"] - self._minutes_before, row["t"]
        if self.began is None:
            self.began = row["t"] - self.minutes * 60_000

    def _mark(self, row: Row) -> Mark:
        is_call = row["type"] == "call"
        return {
            "type": row["mark"] if is_call else row["type"],
            "call": row["calls"],
            "count": int(is_call),
            "t": row["t"] / 1000,
            "score": self._score,
            "text": row["text"],
            **({"trigger": row["trigger"]} if "trigger" in row else {}),
            **({"stopped": True} if is_call and self.braked else {}),
        }

    def _count(self, cost: Cost) -> None:
        self.total += cost
        if self.braked:
            self.stopped += cost

    def _add_call(self, row: Row, mark: Mark) -> None:
        if self._looped:
            self._looped["call"], self._looped = row["calls"], None
        cost = Cost(1, row["ms"])
        self._count(cost)
        self._unclaimed.append(_Call(row, mark, cost + self._unspent))
        self._unspent = Cost()

    def _add_event(self, row: Row) -> None:
        kind, spin = row["type"], self.spins.latest
        self._looped = None if kind in ("stop", "prompt") else self._looped
        if kind in _OUTCOMES:
            self.spins.end(_OUTCOMES[kind])
            self._unclaimed.clear()
            self._unspent = Cost()
        elif kind == "recovered":
            self.spins.end(kind, row["spin"])
        elif kind in ("alarm", "check-in"):
            self.reminders.append({"call": row["calls"], "trigger": row["trigger"], "level": kind})
            self.alarms += kind == "alarm"
            self._looped = self.reminders[-1] if row["trigger"] == "looping-reply" else None
        elif kind in self.reached:
            self.reached[kind].append(row["calls"])
        if spin and kind == "alarm":
            spin.note_alarm(row)
        elif spin and kind == "final":
            spin.final = True
        elif spin and kind == "brake":
            spin.brake = row["calls"]

    def _add_claim(self, row: Row) -> None:
        claim = row["claim"]
        calls = list(self._unclaimed)[-claim["calls"] :] if claim["calls"] else []
        cost = sum((call.cost for call in calls), self._unspent)
        if len(calls) == claim["calls"]:  # else some lie before `since`
            cost = replace(cost, ms=claim["ms"])
        self._unclaimed.clear()
        self._unspent = Cost()
        first, ms = (calls[0].row, calls[0].cost.ms) if calls else (row, cost.ms)
        spin = self.spins.take_up(claim["spin"], self.about.task, first["calls"], first["t"] - ms)
        spin.cost += cost
        spin.last_call, spin.ended = row["calls"], row["t"]
        self.spinning += cost
        for call in calls:
            call.mark["type"] = "spinning"
            spin.note_step(call.row)
        if row["type"] != "call":
            spin.note_step(row)

    @property
    def _metered(self) -> bool:
        return bool(self.total.tokens or self.total.cached)

    def summary(self) -> dict[str, Any]:
        """Of bounded size, so that it can be kept for every session."""
        return {
            **asdict(self.about),
            "began": (self.began or 0) / 1000,
            "ended": self.last / 1000,
            **self.total.figures(self._metered),
            "minutes": self.minutes,
            "alarms": self.alarms,
            "triggers": dict(Counter(each["trigger"] for each in self.reminders).most_common()),
            "spin_task": self.spins.costliest_task(),
            "spin_count": self.spins.count,
            **self.spinning.figures(self._metered, "spin_"),
            "spin_seconds": self.spinning.ms / 1000,
            "brake": self.reached["brake"],
            **self.stopped.figures(self._metered, "stopped_"),
            "turns": dict(self.turns),
            "stalls": dict(self.stalls),
        }

    def entries(self) -> list[dict[str, Any]]:
        return self.spins.entries(self._metered)

    def figures(self) -> dict[str, Any]:
        """A line of `replay --json`."""
        summary = self.summary()
        return {
            "id": summary["id"],
            "calls": summary["calls"],
            "reminders": self.reminders,
            **self.reached,
            "reviews": self.reviews,
            "resumes": self.resumes,
            **{key: value for key, value in summary.items() if key not in _NOT_IN_JSON},
            "spins": self.entries(),
        }

    def view(self) -> dict[str, Any]:
        """What the page draws."""
        marks = self.marks.drawn()
        first = next((mark["call"] for mark in marks if mark["count"]), 1)
        drawn = {"marks": marks, "spins": self.entries(), "first_call": first}
        return {**self.summary(), **asdict(self.standing), **drawn}
