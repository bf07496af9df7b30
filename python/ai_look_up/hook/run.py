"""One agent for the life of one hook: the session's ports, on files and detached processes.

What few hooks need is imported where it is used, since every hook pays for an import.
"""

from __future__ import annotations

import sys
import time
from functools import partial

from ..engine.wording.digest import digest_backlog
from ..engine.wording.text import say
from ..portable import keep_last
from ..reviewer.access import borrows_a_model, can_ask
from ..session.standing import journal_header
from ..settings.files import load_settings
from ..settings.layers import language_of
from ..spec_data import MEMORY, PACKAGE
from ..storage.errors import describe, log_error, read_errors
from ..storage.flags import raise_flag
from ..storage.formats import request_name
from ..storage.journal import append_rows
from ..storage.projects import add_attempt, keep_dismissal, read_attempts
from ..storage.records import record_path, write_record
from .disk import changed_since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..engine.types.dismissals import Dismissal
    from ..engine.types.effects import Effect, Notice, Notification, Request
    from ..engine.types.events import Event
    from ..engine.types.layers import Change, Settled
    from ..engine.types.reports import Row
    from ..engine.types.state import Pending
    from ..session.types import Agent, Ports, Received
    from ..storage.records import Record
    from .adapter import HookAdapter
    from .reply import Reply


def _stamp(event: Event) -> None:
    event["zone"] = time.localtime().tm_gmtoff // 60
    # This clock is shared by all processes and stops during sleep. Windows has none in `time`.
    if sys.platform != "win32":
        clock = getattr(time, "CLOCK_UPTIME_RAW", time.CLOCK_MONOTONIC)
        event.setdefault("uptime", int(time.clock_gettime(clock) * 1000))


def machine() -> str:
    import socket

    return socket.gethostname()


def notify(session: str, command: list[str], content: Notification, language: str) -> None:
    from ..notifier import notify_detached

    notify_detached(session, command, content, language)


class Run:
    def __init__(
        self, key: str, record: Record, parent: Record | None, adapter: HookAdapter, reply: Reply
    ) -> None:
        self.key, self.record, self.adapter, self.reply = key, record, adapter, reply
        self.after_saving: list[Callable[[], None]] = []
        """What must not happen unless the state says that it has."""
        self.rows: list[Row] = []
        self.for_parent: list[Notice] = []
        self._settled: dict[str, Settled] = {}
        self._brake_notice = record["notice"] if record["state"]["stretch"]["brake"] else ""
        session = record["session"]
        ports: Ports = {
            "stamp": _stamp,
            "settings": self._settings,
            "change_setting": self._change_setting,
            "keep_dismissal": self._keep_dismissal,
            "read_attempts": self._read_attempts,
            "add_attempt": lambda it: self.after_saving.append(
                partial(add_attempt, record["root"], it)
            ),
            "changed_since": partial(changed_since, record["root"]),
            "write_rows": self.rows.extend,
            "ask": self._ask,
            "find_answer": self._find_answer,
            "forget_answer": self._forget_answer,
            "present": self._present,
            "notify": lambda *given: self.after_saving.append(partial(notify, session, *given)),
            "machine": machine,
            "is_first_time": partial(raise_flag, session),
            "failures": lambda: read_errors(session, record["state"]["times"]["began"]),
            "parent": lambda: parent,
            "tell_parent": self.for_parent.append,
        }
        self.agent: Agent = {
            "id": key,
            "session": record,
            "host": adapter.host,
            "ports": ports,
            "backlog": [],
        }

    def _settings(self, spoken: str) -> Settled:
        if spoken not in self._settled:
            settled = load_settings(self.record["root"], self.adapter.host, spoken)
            values = settled["values"]
            has_a_model = can_ask(values) or borrows_a_model(values, self.adapter.host)
            if values["llm_review"] and not has_a_model:
                values["llm_review"] = False
                settled["problems"].append(say(language_of(settled, spoken), "review.no-key"))
            self._settled[spoken] = settled
        return self._settled[spoken]

    def _change_setting(self, change: Change, language: str) -> tuple[bool, str]:
        from ..settings.editor import run_change

        self._settled.clear()
        return run_change(change, self.record["root"], spoken=language)

    def _keep_dismissal(self, number: int, dismissal: Dismissal | None) -> None:
        keep_dismissal(self.record["root"], number, dismissal)
        self._settled.clear()

    def _read_attempts(self) -> str:
        try:
            return read_attempts(self.record["root"])
        except OSError as error:  # it must not cost the agent its own watch
            log_error(self.record["session"], describe(error))
            return ""

    def _ask(self, review: Request) -> str:
        from ..processes import run_module
        from ..storage.mailbox import file_request

        name, state = request_name(self.key, review["id"]), self.record["state"]
        spoken = state["goal"]["language"]
        try:
            file_request(name, review, state["times"]["now"])
            if review["route"] == "reviewer":
                language = language_of(self._settings(spoken), spoken)
                root, host = self.record["root"], self.adapter.host["id"]
                run_module("reviewer.detached", name, root, language, host)
        except OSError as error:
            return describe(error)
        return ""

    def _find_answer(self, pending: Pending, language: str) -> Received | None:
        from ..storage.mailbox import read_answer

        return read_answer(request_name(self.key, pending["id"]), language)

    def _forget_answer(self, pending: Pending) -> None:
        from ..storage.mailbox import discard

        self.after_saving.append(partial(discard, request_name(self.key, pending["id"])))

    def _show(self, text: str) -> None:
        if self.reply.shows_person:
            self.record["to_user"].append(text)
            keep_last(self.record["to_user"], MEMORY.messages)

    def _present(self, effect: Effect) -> None:
        # The text of an `unwatched` notice is shown with the other problems of the settings.
        if effect["audience"] == "person" and effect["type"] != "unwatched":
            self.record["notice"] = self.reply.to_desktop = effect["text"]
            self._show(effect["text"])
        elif effect["type"] == "verdict" and effect["awaited"]:
            self._show(f"[{PACKAGE.name}] {effect['text'].lstrip('- ')}")
        elif effect["type"] == "recovered" or (effect["type"] == "dismissed" and effect["found"]):
            self.record["notice"] = ""

    def _write_journal(self) -> None:
        if self.rows:
            append_rows(self.key, journal_header(self.agent), self.rows)

    def withdraw_notice_if_released(self) -> None:
        """The settings release a brake with no effect to tell of it."""
        record = self.record
        if record["notice"] == self._brake_notice and not record["state"]["stretch"]["brake"]:
            record["notice"] = ""

    def save(self) -> None:
        self.withdraw_notice_if_released()
        digest_backlog(self.record["state"], self.agent["backlog"])
        write_record(record_path(self.key), self.record)
        for chore in [self._write_journal, *self.after_saving]:
            try:
                chore()
            except OSError as error:  # it must not cost the agent its reminder
                log_error(self.record["session"], describe(error))
