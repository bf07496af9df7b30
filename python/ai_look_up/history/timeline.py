"""Journal rows, from a replay or from a running session, as the figures and marks of a report."""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from ..spec_data import JOURNAL, PAGE
from ..types import Row
from .cost import Cost, Tally
from .ending import Ending
from .marks import Mark, Marks
from .spins import Spins

FINDINGS = ("alarm", "check-in", "clock", "final", "brake", "review")
"""The rows that say what the plugin said or did."""
_NOT_DRAWN = ("stop", "clock", "spin", "turn", "review")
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
    basis: str = "journal"
    """Where the findings come from: the `journal`, the host's `log` or a `simulation`."""


class _Call(NamedTuple):
    row: Row
    mark: Mark
    requests: list[Cost]
    texts: Callable[[], Row]


class Timeline:
    def __init__(self, about: About, since: int = 0) -> None:
        """What happened before `since` counts for nothing."""
        self.about, self.since = about, since
        self.began: int | None = None
        self.last = self.minutes = 0
        self.tally = Tally(since)
        self.reminders: list[dict[str, Any]] = []
        self.reached: dict[str, list[int]] = {"clock": [], "final": [], "brake": [], "review": []}
        self.resumes: list[str] = []
        self.turns: Counter[str] = Counter()
        self.stalls: Counter[str] = Counter()
        self.ending = Ending()
        self.spins, self.marks = Spins(self.tally, since), Marks()
        self.braked: int | None = None
        """The call at which the brake came on, while it holds."""
        self.explanation: dict[str, Any] | None = None
        self._unclaimed: deque[_Call] = deque(maxlen=JOURNAL.unclaimed_calls)
        self._requests: list[Cost] = []  # since the last call
        self._score = self._review_tokens = 0
        self._minutes_before: int | None = None
        self.is_cut = False
        self._looped: dict[str, Any] | None = None
        """The alarm for a reply that looped, until it is known whether that reply made a call."""

    def add_usage(self, t: int, tokens: int, cached: int) -> None:
        self._count(Cost(t, 0, 0, tokens, cached))
        # Those of one period are merged, so that a long talk with no call takes no memory.
        if self._requests and self._requests[-1].t // PAGE.period_ms == t // PAGE.period_ms:
            last = self._requests.pop()
            tokens, cached = tokens + last.tokens, cached + last.cached_tokens
        if t >= self.since:
            self._requests.append(Cost(t, 0, 0, tokens, cached))

    def add_turn(self, t: int, model: str, stalled: bool) -> None:
        if t >= self.since:
            self.turns[model] += 1
            self.stalls.update([model] * stalled)

    def add_resume(self, t: int, kind: str) -> None:
        if t >= self.since:
            self.resumes.append(kind)

    def add(self, row: Row, texts: Callable[[], Row] = dict) -> None:
        """`texts` gives the words of a call whose row has none. It is asked only for a spin's."""
        kind = row["type"]
        if kind in ("prompt", "turn"):
            self.about.task = row["text"] or self.about.task
        if kind == "brake" or kind in _OUTCOMES:
            self.braked = row["calls"] if kind == "brake" else None
        self.ending.add(row, self.about.basis, self.braked)
        if kind == "exit":  # a host may stay open long after the work
            return
        spent, before = row.get("review_tokens", self._review_tokens), self._review_tokens
        self._review_tokens = spent
        self.tally.count(row["t"], "review_tokens", max(0, spent - before))
        if row["t"] < self.since:
            self.is_cut = True
            return
        self._note_time(row)
        self._score = 0 if kind in _OUTCOMES else row.get("score", self._score)
        mark = self._mark(row)
        if kind == "call":
            self._add_call(_Call(row, mark, self._requests, texts))
        else:
            self._add_event(row)
        if "claim" in row:
            self._add_claim(row)
        if kind not in _NOT_DRAWN:
            self.marks.add(mark)

    def forget_findings(self) -> None:
        """They were simulated, and the log turns out to hold the real ones."""
        self.about.basis, self.braked = "log", None
        self.reminders = []
        self.reached = {kind: [] for kind in self.reached}
        self.tally.forget("alarms", "stopped_", "review", "brakes")
        self.marks.forget(FINDINGS)
        self.spins.forget_alarms()

    def carry_totals(self, row: Row) -> None:
        """A journal's oldest rows are dropped, but each row has the totals of all before it."""
        for name in ("calls", "alarms", "spin_calls", "spin_ms"):
            self.tally.count(self.last, name, max(0, row.get(name, 0) - self.tally.totals[name]))

    def _note_time(self, row: Row) -> None:
        if self._minutes_before is None:
            self._minutes_before = row["minutes"] if self.is_cut else 0
        self.minutes, self.last = row["minutes"] - self._minutes_before, row["t"]
        if self.began is None:
            elapsed = max(self.minutes * 60_000, row.get("ms", 0))
            self.began = max(self.since, row["t"] - elapsed)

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
            **({"stopped": True} if is_call and self.braked is not None else {}),
        }

    def _count(self, cost: Cost) -> None:
        self.tally.add(cost)
        if self.braked is not None and cost.t >= self.since:
            self.tally.add(cost, "stopped_")
            if not self.reached["brake"]:  # it came on before `since`
                self.reached["brake"].append(self.braked)

    def _add_call(self, call: _Call) -> None:
        if self._looped:
            self._looped["call"], self._looped = call.row["calls"], None
        self._count(Cost(call.row["t"], 1, call.row["ms"]))
        self._unclaimed.append(call)
        self._requests = []

    def _add_event(self, row: Row) -> None:
        kind, spin = row["type"], self.spins.latest
        self._looped = None if kind in ("stop", "prompt") else self._looped
        if kind in ("alarm", "review", "brake"):
            self.tally.count(row["t"], f"{kind}s")
        if kind in _OUTCOMES:
            self.spins.end(_OUTCOMES[kind], but=row.get("open", []))
            self._unclaimed.clear()
            self._requests = []
        elif kind == "stop" and row.get("ms"):
            self._count(Cost(row["t"], 0, row["ms"]))
        elif kind == "recovered":
            self.spins.recover(row["spin"])
        elif kind in ("alarm", "check-in"):
            self.reminders.append({"call": row["calls"], "trigger": row["trigger"], "level": kind})
            self._looped = self.reminders[-1] if row["trigger"] == "looping-reply" else None
        elif kind in self.reached:
            self.reached[kind].append(row["calls"])
        if spin and kind == "alarm":
            spin.note_alarm(row)
        elif spin and kind == "final":
            spin.final = True
        elif spin and kind == "brake":
            spin.brake = row["calls"]

    def _claimed_costs(self, row: Row, calls: list[_Call]) -> list[Cost]:
        """The claim's time may leave out a wait, or add the time of a step that was no call."""
        left, costs = row["claim"]["ms"], [*self._requests]
        for call in reversed(calls):
            ms = min(left, call.row["ms"])
            costs += [Cost(call.row["t"], 1, ms), *call.requests]
            left -= ms
        if left and len(calls) == row["claim"]["calls"]:  # else it is of calls before `since`
            costs.append(Cost(row["t"], 0, left))
            self._count(costs[-1])
        return costs

    def _add_claim(self, row: Row) -> None:
        claim = row["claim"]
        calls = list(self._unclaimed)[-claim["calls"] :] if claim["calls"] else []
        costs = self._claimed_costs(row, calls)
        self._unclaimed.clear()
        self._requests = []
        began = min((each.t - each.ms for each in costs if each.calls or each.ms), default=row["t"])
        self.began = min(self.began or 0, max(self.since, began))
        first_call = (calls[0].row if calls else row)["calls"]
        spin = self.spins.take_up(claim["spin"], self.about.task, first_call, began)
        spin.last_call, spin.ended = row["calls"], row["t"]
        for cost in costs:
            spin.cost.add(cost)
            self.tally.add(cost, "spin_")
        for call in calls:
            call.mark["type"] = "spinning"
            spin.note_step({**call.row, **call.texts()})
        if row["type"] != "call":
            spin.note_step(row)

    @property
    def _metered(self) -> bool:
        return bool(self.tally.totals["tokens"] or self.tally.totals["cached_tokens"])

    def entries(self) -> list[dict[str, Any]]:
        return self.spins.entries(self._metered)

    def figures(self) -> dict[str, Any]:
        """All that is known of the session, but for its marks."""
        tally, totals = self.tally, self.tally.totals
        return {
            **asdict(self.about),
            "began": (self.began or 0) / 1000,
            "ended": self.last / 1000,
            **self.ending.figures(),
            **tally.figures(self._metered),
            "minutes": self.minutes,
            "seconds": totals["ms"] / 1000,
            "alarms": totals["alarms"],
            "reminders": self.reminders,
            "triggers": dict(Counter(each["trigger"] for each in self.reminders).most_common()),
            **{kind: self.reached[kind] for kind in ("clock", "final", "brake")},
            "reviews": self.reached["review"],
            "review_tokens": totals["review_tokens"],
            "resumes": self.resumes,
            "spin_task": self.spins.costliest_task(),
            "spin_count": totals["spins"],
            "recoveries": totals["recoveries"],
            **tally.figures(self._metered, "spin_"),
            "spin_seconds": totals["spin_ms"] / 1000,
            **tally.figures(self._metered, "stopped_"),
            "turns": dict(self.turns),
            "stalls": dict(self.stalls),
            "spins": self.entries(),
            "periods": tally.periods(),
        }

    def view(self) -> dict[str, Any]:
        """What the page draws."""
        marks = self.marks.drawn()
        first = next((mark["call"] for mark in marks if mark["count"]), 1)
        return {**self.figures(), "marks": marks, "first_call": first}
