"""One agent for the life of one hook: feeds the engine and carries out its effects.

What few hooks need is imported where it is used, since every hook pays for an import.
"""

from __future__ import annotations

import sys
import time

from ..engine.continuer import note_human
from ..engine.core import observe
from ..engine.journal import journal_rows
from ..engine.text import fingerprint, say
from ..spec_data import LIMITS
from ..storage.disk import changed_since
from ..storage.journal import append_rows
from ..storage.settings_files import load_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..engine.types import Effect, Event, Row
    from .records import Record
    from .reply import Reply


def _uptime() -> int | None:
    """A clock that all processes share and that stops during sleep. Windows has none in `time`."""
    if sys.platform == "win32":
        return None
    clock = getattr(time, "CLOCK_UPTIME_RAW", time.CLOCK_MONOTONIC)
    return int(time.clock_gettime(clock) * 1000)


class Agent:
    def __init__(self, key: str, record: Record, reply: Reply) -> None:
        self.key, self.record, self.reply = key, record, reply
        self.state = record["state"]
        self.resolved = load_settings(record["root"])
        self.settings = dict(self.resolved["values"])
        self.after_saving: list[Callable[[], None]] = []
        self._rows: list[Row] = []
        if self.settings["llm_review"] and not self.settings["llm_api_key"]:
            self.settings["llm_review"] = False
            self.resolved["problems"].append(say(self.settings["language"], "review.no-key"))

    def feed(self, event: Event) -> None:
        event["zone"] = time.localtime().tm_gmtoff // 60
        event["uptime"] = _uptime()
        if event["type"] == "prompt":
            note_human(self.record["continuer"])
        root = self.record["root"]
        effects = observe(self.state, event, self.settings, lambda t: changed_since(root, t))
        if self.settings["enabled"] and self.settings["journal"]:
            self._rows += journal_rows(self.state, event, effects, self.settings)
        for effect in effects:
            self._carry_out(effect)

    def _carry_out(self, effect: Effect) -> None:
        if effect["type"] == "final":
            self.reply.to_user.append(effect["text"])
        elif effect["type"] == "review":
            from .reviews import start_review

            start_review(self, effect)
        elif "text" in effect:
            self.reply.to_model.append(effect["text"])

    def collect_answers(self, t: int) -> None:
        if self.state["review"]["pending"]:
            from .reviews import collect_answers

            collect_answers(self, t)

    def write_journal(self) -> None:
        if self._rows:
            host = "claude-code" if self.reply.has_user_channel else "zcode"
            about = {"host": host, "session": self.key, "project": self.record["root"]}
            append_rows(self.key, {**about, "goal": self.state["goal"]}, self._rows)

    def report_new_problems(self) -> None:
        problems = self.resolved["problems"][: LIMITS["history"]]
        new = [problem for problem in problems if fingerprint(problem) not in self.record["said"]]
        if new:
            self.reply.report(" ".join(new), self.settings["language"])
        self.record["said"] = [fingerprint(problem) for problem in problems]
