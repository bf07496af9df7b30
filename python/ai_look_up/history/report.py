"""Many sessions in total, with the timelines of the worst alone, so that memory stays bounded."""

import heapq
from collections import Counter
from typing import Any

from ..spec_data import PAGE
from .timeline import Timeline


class Report:
    def __init__(self, keep_timelines: bool) -> None:
        self.sessions: list[tuple[tuple[int, int, int], dict[str, Any]]] = []
        self.reminders: Counter[tuple[str, str]] = Counter()
        self.turns: Counter[str] = Counter()
        self.stalls: Counter[str] = Counter()
        self._room = PAGE.sessions if keep_timelines else 0
        self._worst: list[tuple[tuple[int, int, int], int, dict[str, Any]]] = []

    def add(self, timeline: Timeline) -> None:
        self.sessions.append((timeline.severity(), timeline.figures()))
        self.reminders.update((each["trigger"], each["level"]) for each in timeline.reminders)
        self.turns += timeline.turns
        self.stalls += timeline.stalls
        heapq.heappush(self._worst, (timeline.severity(), -len(self.sessions), timeline.view()))
        if len(self._worst) > self._room:
            heapq.heappop(self._worst)

    def worst_first(self) -> list[dict[str, Any]]:
        return [figures for _, figures in sorted(self.sessions, key=lambda it: it[0], reverse=True)]

    def views(self) -> list[dict[str, Any]]:
        return [view for *_, view in sorted(self._worst, reverse=True)]

    def totals(self) -> dict[str, float]:
        def total(key: str) -> float:
            return round(sum(float(figures[key]) for _, figures in self.sessions), 1)

        return {
            "sessions": len(self.sessions),
            "calls": int(total("calls")),
            "alarms": sum(
                count for (_, level), count in self.reminders.items() if level == "alarm"
            ),
            "spin_calls": int(total("spin_calls")),
            "spin_minutes": total("spin_minutes"),
        }
