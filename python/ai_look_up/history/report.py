"""Many sessions in total, with the timelines of the first alone, so that memory stays bounded."""

import heapq
from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from typing import Any

from ..spec_data import PAGE

Summary = dict[str, Any]
_DETAILS = ("marks", "spins", "reminders", "clock", "final", "reviews", "resumes", "explain")


class Order(StrEnum):
    time = "time"
    tokens = "tokens"
    calls = "calls"
    date = "date"
    project = "project"
    host = "host"


def _loss(session: Summary) -> tuple[float, ...]:
    stalls, reminders = sum(session["stalls"].values()), sum(session["triggers"].values())
    return session["spin_seconds"], session["spin_calls"], stalls, reminders


_KEYS: dict[Order, Callable[[Summary], Any]] = {
    Order.time: lambda session: 0,
    Order.tokens: lambda session: -(session["spin_tokens"] or 0),
    Order.calls: lambda session: -session["spin_calls"],
    Order.date: lambda session: -session["ended"] if session["dated"] else 0,
    Order.project: lambda session: session["project"].casefold(),
    Order.host: lambda session: session["host"],
}


def _keep(heap: list[Any], room: int, entry: tuple[Any, ...]) -> None:
    heapq.heappush(heap, entry)
    if len(heap) > room:
        heapq.heappop(heap)


class Report:
    def __init__(self) -> None:
        self.sessions: list[Summary] = []
        self.reminders: Counter[tuple[str, str]] = Counter()
        self.turns: Counter[str] = Counter()
        self.stalls: Counter[str] = Counter()
        self._views: list[tuple[tuple[float, ...], int, Summary]] = []
        self._spins: list[tuple[tuple[float, ...], Summary]] = []

    def add(self, session: Summary) -> None:
        number = len(self.sessions)
        kept = {key: it for key, it in session.items() if key not in _DETAILS}
        self.sessions.append(kept)
        self.reminders.update((each["trigger"], each["level"]) for each in session["reminders"])
        self.turns.update(session["turns"])
        self.stalls.update(session["stalls"])
        for index, spin in enumerate(session["spins"]):
            rank = (spin["seconds"], spin["calls"], -number, -index)
            _keep(self._spins, PAGE.listed_spins, (rank, {**spin, "dated": session["dated"]}))
        drawn = {key: session[key] for key in ("marks", "spins") if "marks" in session}
        _keep(self._views, PAGE.sessions, (_loss(session), -number, drawn))

    def ordered(self, order: Order) -> list[Summary]:
        """Among equals, the one that lost the most time comes first."""
        return sorted(sorted(self.sessions, key=_loss, reverse=True), key=_KEYS[order])

    def costliest_spins(self) -> list[Summary]:
        return [spin for _, spin in sorted(self._spins, reverse=True)]

    def views(self) -> list[Summary]:
        """Every session, by time lost, and the worst with their timelines."""
        drawn = {-number: view for _, number, view in self._views}
        sessions = (each | drawn.get(number, {}) for number, each in enumerate(self.sessions))
        return sorted(sessions, key=_loss, reverse=True)


def amounts_of(sessions: list[Summary]) -> Counter[str]:
    total: Counter[str] = Counter()
    for _, amounts in (period for session in sessions for period in session["periods"]):
        total.update(amounts)
    return total
