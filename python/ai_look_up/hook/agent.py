"""One agent for the life of one hook: feeds the engine and carries out its effects.

What few hooks need is imported where it is used, since every hook pays for an import.
"""

from __future__ import annotations

import sys
import time
from functools import partial

from ..engine.core import observe
from ..engine.policy.resuming import note_human
from ..engine.wording.journal import journal_rows
from ..engine.wording.text import say
from ..portable import fingerprint
from ..settings.files import load_settings
from ..spec_data import MEMORY
from ..storage.errors import log_error
from ..storage.files import fault
from ..storage.journal import append_rows
from .disk import changed_since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..engine.types.effects import Effect
    from ..engine.types.events import Event
    from ..engine.types.reports import Row
    from ..engine.types.settings import Settings
    from ..storage.records import Record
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
        self.settings: Settings = self.resolved["values"].copy()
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
        effects = observe(self.state, event, self.settings, partial(changed_since, root))
        if self.settings["enabled"] and self.settings["journal"]:
            self._rows += journal_rows(self.state, event, effects, self.settings)
        for effect in effects:
            self._carry_out(effect)

    def _carry_out(self, effect: Effect) -> None:
        if effect["audience"] == "model":
            self.reply.to_model.append(effect["text"])
        elif effect["audience"] == "person":
            self.reply.to_user.append(effect["text"])
        elif effect["type"] == "review":
            from .outbox import send

            if failure := send(self.key, self.record["root"], effect, self.state["times"]["now"]):
                self.feed(failure)
        elif effect["type"] != "verdict":
            log_error(self.record["session"], fault("effect", type=effect["type"]))

    def collect_answers(self, t: int) -> None:
        for pending in list(self.state["reviews"]["pending"]):
            from ..storage.mailbox import discard, find_answer, request_name

            name = request_name(self.key, pending["id"])
            if answer := find_answer(name, pending, t, self.settings["language"]):
                self.feed(answer)
                # Deleted only once the state holds it, so a hook that is killed loses nothing.
                self.after_saving.append(partial(discard, name))

    def write_journal(self) -> None:
        if self._rows:
            about = {
                "host": self.reply.host["id"],
                "session": self.key,
                "project": self.record["root"],
            }
            append_rows(self.key, {**about, "goal": self.state["goal"]["latest"]}, self._rows)

    def report_new_problems(self) -> None:
        problems = self.resolved["problems"][: MEMORY.problems]
        new = [problem for problem in problems if fingerprint(problem) not in self.record["said"]]
        if new:
            self.reply.report(" ".join(new), self.settings["language"])
        self.record["said"] = [fingerprint(problem) for problem in problems]
