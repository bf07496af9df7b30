"""Journal rows, from a replay or from a running session, as the figures and marks of a report."""

from collections import Counter, deque
from typing import Any

from ..engine.types.reports import Row
from ..spec_data import PAGE, TIME

_NOT_DRAWN = ("stop", "clock")


class Timeline:
    """A spinning stretch is a run of calls that brought nothing new, and that holds an alarm.

    It goes on across a few other calls, such as the edits between failing tests.
    """

    def __init__(self, session: str, host: str, project: str, goal: str = "") -> None:
        self.id, self.host, self.project, self.goal = session, host, project, goal
        self.calls = self.minutes = self.spin_calls = self.spin_ms = self.last = 0
        self.state = "working"
        self.reminders: list[dict[str, Any]] = []
        self.clock: list[int] = []
        self.final: list[int] = []
        self.turns: Counter[str] = Counter()
        self.stalls: Counter[str] = Counter()
        self.marks: deque[dict[str, Any]] = deque(maxlen=PAGE.marks)
        self._run: deque[dict[str, Any]] = deque(maxlen=PAGE.marks)
        self._run_calls = self._run_ms = self._others = 0
        self._alarmed = False

    def add(self, row: Row) -> None:
        kind = row["type"]
        gap = row["t"] - self.last if self.last or self.marks else 0
        self.calls, self.minutes, self.last = row["calls"], row["minutes"], row["t"]
        mark = {"type": kind, "call": self.calls, "minutes": self.minutes, "text": row["text"]}
        if kind == "call":
            mark["type"] = row["mark"]
            self._extend_run(mark, gap if 0 < gap <= TIME.sleep_gap_ms else 0)
        elif kind == "prompt":
            self.goal = row["text"]
            self._end_run()
        elif kind in ("alarm", "check-in"):
            mark["trigger"] = row["trigger"]
            self.reminders.append({"call": self.calls, "trigger": row["trigger"], "level": kind})
            if kind == "alarm" and self._others == 0:
                self._alarmed = True
                self._count_run()
        elif kind == "clock":
            self.clock.append(self.calls)
        elif kind == "final":
            self.final.append(self.calls)
        if kind not in _NOT_DRAWN:
            self.marks.append(mark)
        self._update_state(kind, row["final"])

    def _update_state(self, kind: str, final: bool) -> None:
        if kind in ("call", "prompt", "resume"):
            self.state = "working"
        elif kind == "exhausted":
            self.state = kind
        elif kind == "stop" and self.state != "exhausted":
            self.state = "idle"
        if final:
            self.state = "final"

    def _extend_run(self, mark: dict[str, Any], gap: int) -> None:
        circling = mark["type"] == "repeat"
        self._others = 0 if circling else self._others + 1
        if self._others > PAGE.spin_gap_calls:
            self._end_run()
        if mark["type"] == "failure" and not self._run and not self._alarmed:
            self._others = 0  # the error that may turn out to repeat
        if self._others == 0 or self._run or self._alarmed:
            self._run.append(mark)
            self._run_calls += 1
            self._run_ms += gap
        if circling and self._alarmed:
            self._count_run()

    def _count_run(self) -> None:
        self.spin_calls += self._run_calls
        self.spin_ms += self._run_ms
        for mark in self._run:
            mark["type"] = "spinning"
        self._run.clear()
        self._run_calls = self._run_ms = 0

    def _end_run(self) -> None:
        self._run.clear()
        self._run_calls = self._run_ms = 0
        self._alarmed = False

    def figures(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "calls": self.calls,
            "reminders": self.reminders,
            "clock": self.clock,
            "final": self.final,
            "host": self.host,
            "minutes": self.minutes,
            "spin_calls": self.spin_calls,
            "spin_minutes": round(self.spin_ms / 60_000, 1),
            "turns": dict(self.turns),
            "stalls": dict(self.stalls),
        }

    def severity(self) -> tuple[int, int, int]:
        return self.spin_calls, self.stalls.total(), len(self.reminders)

    def view(self) -> dict[str, Any]:
        """What the page draws."""
        return {
            **{
                key: value
                for key, value in self.figures().items()
                if key not in ("reminders", "clock")
            },
            "alarms": sum(each["level"] == "alarm" for each in self.reminders),
            "project": self.project,
            "goal": self.goal,
            "state": self.state,
            "last": self.last,
            "marks": list(self.marks),
            "clipped": bool(self.marks) and self.marks[0]["call"] > 1,
        }
