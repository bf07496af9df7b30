"""One agent for the life of one hook: feeds the engine and carries out its effects.

What few hooks need is imported where it is used, since every hook pays for an import.
"""

from __future__ import annotations

import sys
import time
from functools import partial

from ..engine.core import observe
from ..engine.policy.brake import brake_reason
from ..engine.policy.family import tell_of_children
from ..engine.policy.resuming import note_human
from ..engine.signals.goal import goal_text, in_language, is_from_a_person
from ..engine.wording.journal import journal_rows
from ..engine.wording.notices import unwatched_notice
from ..engine.wording.text import say
from ..portable import fingerprint, keep_last
from ..reviewer.access import can_ask
from ..settings.files import load_settings
from ..settings.night import apply_settings
from ..spec_data import HOOK, MEMORY, PACKAGE
from ..storage.errors import describe, log_error
from ..storage.files import fault
from ..storage.flags import raise_flag
from ..storage.journal import append_rows
from ..storage.records import record_path, write_record
from .disk import changed_since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..engine.types.effects import Effect, Notice
    from ..engine.types.events import Event
    from ..engine.types.reports import Row
    from ..storage.records import Record
    from .reply import Reply


def _uptime() -> int | None:
    """A clock that all processes share and that stops during sleep. Windows has none in `time`."""
    if sys.platform == "win32":
        return None
    clock = getattr(time, "CLOCK_UPTIME_RAW", time.CLOCK_MONOTONIC)
    return int(time.clock_gettime(clock) * 1000)


class Agent:
    """What it has to say waits in its record, until a hook comes that can carry it."""

    def __init__(
        self, key: str, record: Record, reply: Reply, parent: Record | None = None
    ) -> None:
        self._parent = parent["state"] if parent else None
        self.key, self.record, self.reply = key, record, reply
        self.state = record["state"]
        self.after_saving: list[Callable[[], None]] = []
        self.rows: list[Row] = []
        self.for_parent: list[Notice] = []
        self.has_awaited_note = False
        self.load_settings()

    def load_settings(self) -> None:
        self._spoken = self.state["goal"]["language"]
        self.resolved = load_settings(self.record["root"], spoken=self._spoken)
        self.settings = apply_settings(self.state, self.resolved, self._parent)
        if self.settings["llm_review"] and not can_ask(self.settings):
            self.settings["llm_review"] = False
            self.resolved["problems"].append(say(self.language, "review.no-key"))

    @property
    def language(self) -> str:
        return in_language(self.settings, self.state)["language"]

    @property
    def brake(self) -> str:
        """Why the brake holds, if it does."""
        reason = brake_reason(self.state, self.settings)
        return reason and f"{self.reply.for_person(reason)} {self.goal_advice}".strip()

    @property
    def goal_advice(self) -> str:
        """A host that cannot end a turn cannot end a /goal either, so the person has to."""
        goes_on = self.state["goal"]["objective"] and not self.reply.host["ends_turns"]
        is_stopped = brake_reason(self.state, self.settings)
        return say(self.language, "brake.pause-goal") if goes_on and is_stopped else ""

    @property
    def problems(self) -> list[str]:
        return self.resolved["problems"] + self.record["problems"]

    def feed(self, event: Event) -> list[Effect]:
        event["zone"] = time.localtime().tm_gmtoff // 60
        event.setdefault("uptime", _uptime())
        if is_from_a_person(self.state["goal"], event):
            note_human(self.record["continuer"])
            self.record["to_model"].clear()
            self.record["notice"] = ""
        look = partial(changed_since, self.record["root"])
        effects = observe(self.state, event, self.settings, look)
        if self.settings["enabled"] and self.settings["journal"]:
            settings = in_language(self.settings, self.state)
            self.rows += journal_rows(self.state, event, effects, settings)
        for effect in effects:
            self._carry_out(effect)
        return effects

    def _carry_out(self, effect: Effect) -> None:
        if effect["audience"] == "model":
            self.record["to_model"].append(effect["text"])
            keep_last(self.record["to_model"], HOOK.waiting_messages)
            self.has_awaited_note |= effect["type"] != "reminder" and effect["awaited"]
        elif effect["audience"] == "person":
            self._alert(effect)
        elif effect["type"] == "verdict":
            if effect["awaited"]:
                self.show(f"[{PACKAGE.name}] {effect['text'].lstrip('- ')}")
        elif effect["type"] == "review":
            from .outbox import send

            if failure := send(self, effect):
                self.feed(failure)
        elif effect["type"] in ("dismissed", "recovered"):
            self.record["notice"] = ""
        elif effect["type"] != "halt":
            log_error(self.record["session"], fault("effect", type=effect["type"]))

    def show(self, text: str) -> None:
        if self.reply.host["shows_person"]:
            self.record["to_user"].append(text)
            keep_last(self.record["to_user"], HOOK.waiting_messages)

    def _alert(self, notice: Notice) -> None:
        if self.record["parent"]:
            self.for_parent.append(notice)
            return
        notice = notice.copy()
        text = f"{self.reply.for_person(notice['text'])} {self.goal_advice}".strip()
        notice["text"] = self.record["notice"] = text
        self.show(notice["text"])
        self.reply.to_desktop = notice["text"]
        self._notify(self.settings["notify_command"], notice)

    def _notify(self, command: list[str], notice: Notice) -> None:
        if command:
            from .outbox import notify

            # Had it run and the state then not been saved, it would run again on every call.
            host = self.reply.host["id"]
            self.after_saving.append(
                partial(notify, command, notice, self.record, host, self.language)
            )

    def tell_of_gaps(self) -> None:
        """Once a session, that the brake or the notice will not work as the user expects."""
        for gap in self.resolved["gaps"]:
            if raise_flag(self.record["session"], f"told-{gap['cause']}"):
                self._notify(
                    gap["command"], unwatched_notice(self.state, gap["text"], self.language)
                )

    def collect_answers(self, t: int) -> None:
        for pending in list(self.state["reviews"]["pending"]):
            from ..storage.mailbox import discard, find_answer, request_name

            name = request_name(self.key, pending["id"])
            if answer := find_answer(name, pending, t, self.language):
                self.feed(answer)
                # Deleted only once the state holds it, so a hook that is killed loses nothing.
                self.after_saving.append(partial(discard, name))

    def speak_to_model(self) -> None:
        self.reply.to_model += self.record["to_model"]
        self.record["to_model"] = []

    def speak_to_user(self) -> None:
        self.reply.to_user += self.record["to_user"]
        self.record["to_user"] = []

    def hear_of_subagents(self) -> None:
        """One that ran in the background ends with a notice, which no call need follow."""
        for effect in tell_of_children(self.state, in_language(self.settings, self.state)):
            self._carry_out(effect)

    def report_new_problems(self) -> None:
        if self._spoken != self.state["goal"]["language"]:
            self.load_settings()
        problems = self.problems[: MEMORY.problems]
        new = [problem for problem in problems if fingerprint(problem) not in self.record["said"]]
        if new:
            self.reply.report(" ".join(new), self.language)
        self.record["said"] = [fingerprint(problem) for problem in problems]

    def _write_journal(self) -> None:
        if self.rows:
            record = self.record
            about: Row = {
                "host": self.reply.host["id"],
                "session": self.key,
                "project": record["root"],
                "goal": goal_text(self.state["goal"]),
                **(
                    {"parent": record["parent"], "name": record["name"]} if record["parent"] else {}
                ),
            }
            append_rows(self.key, about, self.rows)

    def save(self) -> None:
        write_record(record_path(self.key), self.record)
        for chore in [self._write_journal, *self.after_saving]:
            try:
                chore()
            except OSError as error:  # it must not cost the agent its reminder
                log_error(self.record["session"], describe(error))
