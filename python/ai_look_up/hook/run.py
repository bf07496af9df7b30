"""One agent for the life of one hook: the session's ports, on files and detached processes.

What few hooks need is imported where it is used, since every hook pays for an import.
"""

from __future__ import annotations

import sys
import time
from functools import partial

from ..engine import digest_backlog
from ..hosts import part_of
from ..portable import keep_last
from ..reviewer.access import endpoint_lack, is_keyless, refusal_in
from ..session.agent import journal_header, new_agent
from ..settings.layers import language_of
from ..settings.loading import load_settings
from ..spec_data import MEMORY, PACKAGE
from ..storage.errors import describe, log_error, read_errors
from ..storage.flags import raise_flag
from ..storage.folders import changed_since
from ..storage.formats import append_rows, journal_path, record_path, write_record
from ..storage.mailbox import discard, file_request, read_answer, request_name
from ..storage.projects import add_attempt, attempts_path, keep_dismissal, read_attempts
from ..types import (
    Callable,
    Change,
    Charge,
    Dismissal,
    Effect,
    Ending,
    Event,
    Meter,
    Notice,
    Notification,
    Pending,
    Ports,
    Received,
    Request,
    Row,
    Session,
    Settings,
    Settled,
)
from .adapter import HookAdapter, Reply


def _stamp(event: Event) -> None:
    event["zone"] = time.localtime().tm_gmtoff // 60
    # This clock is shared by all processes and stops during sleep. Windows has none in `time`.
    if sys.platform != "win32":
        clock = getattr(time, "CLOCK_UPTIME_RAW", time.CLOCK_MONOTONIC)
        event.setdefault("uptime", int(time.clock_gettime(clock) * 1000))


def _charge_meter(charge: Charge) -> Meter | None:
    from ..storage.meters import charge_meter

    return charge_meter(charge)


def machine() -> str:
    import socket

    return socket.gethostname()


def notify(session: str, command: list[str], content: Notification, language: str) -> None:
    from ..notifier import notify_detached

    notify_detached(session, command, content, language)


def _is_braked(record: Session) -> bool:
    return bool(record["state"]["stretch"]["brake"] or record["state"]["budget"]["stop"])


class Run:
    notify = staticmethod(notify)

    def __init__(
        self, key: str, record: Session, parent: Session | None, adapter: HookAdapter, reply: Reply
    ) -> None:
        self.key, self.record, self.adapter, self.reply = key, record, adapter, reply
        self.after_saving: list[Callable[[], None]] = []
        """What must not happen unless the state says that it has."""
        self.rows: list[Row] = []
        self.for_parent: list[Notice] = []
        self.reviewed: Ending | None = None
        """The ending that waits for a reviewer's verdict."""
        self._parent = parent
        self._settled: dict[str, Settled] = {}
        self._brake_notice = record["notice"] if _is_braked(record) else ""
        session, attempts = record["session"], attempts_path(record["root"])
        ports: Ports = {
            "stamp": _stamp,
            "settings": self._settings,
            "meter": _charge_meter,
            "is_headless": adapter.is_headless,
            "change_setting": self._change_setting,
            "keep_dismissal": self._keep_dismissal,
            "read_attempts": partial(read_attempts, attempts),
            "add_attempt": lambda it: self.after_saving.append(partial(add_attempt, attempts, it)),
            "changed_since": partial(changed_since, record["root"]),
            "write_rows": self.rows.extend,
            "ask": self._ask,
            "find_answer": self._find_answer,
            "forget_answer": self._forget_answer,
            "present": self._present,
            "notify": lambda *it: self.after_saving.append(partial(self.notify, session, *it)),
            "machine": machine,
            "is_first_time": partial(raise_flag, session),
            "failures": lambda: read_errors(session, record["state"]["times"]["began"]),
            "parent": lambda: parent,
            "tell_parent": self.for_parent.append,
        }
        self.agent = new_agent(key, record, adapter.host, ports)

    def _settings(self, spoken: str, own: dict[str, object]) -> Settled:
        key = f"{spoken} {own}"
        if key not in self._settled:
            settled = load_settings(self.record["root"], self.adapter.host, spoken, own)
            values, language = settled["values"], language_of(settled, spoken)
            if values["llm_review"] and (obstacle := self._obstacle(values, language)):
                values["llm_review"], settled["sources"]["llm_review"] = False, "withheld"
                settled["problems"].append(obstacle)
            self._settled[key] = settled
        return self._settled[key]

    def _obstacle(self, settings: Settings, language: str) -> str:
        """Why there can be no review. A doubt is kept, and each prompt may find it resolved."""
        if not is_keyless(settings, self.adapter.host):
            return endpoint_lack(settings, language)
        kept, moment = self.record["adapter"], self.adapter.moment
        if moment and ("doubt" not in kept or (kept["doubt"] and moment == "prompt")):
            self._check_route()
        return refusal_in(self.record, language)

    def _check_route(self) -> None:
        """The doctor's trial has no host, and nothing of a session to send."""
        adapter, route = self.adapter, part_of(self.adapter.host["id"], "route")
        is_trial = adapter.payload.get(PACKAGE.name) == "trial"
        doubt = None if is_trial else route.doubt(adapter, self._parent or self.record)
        self.record["adapter"]["doubt"] = doubt

    def _change_setting(self, change: Change, language: str) -> tuple[bool, str]:
        from ..settings.editor import in_a_session, run_change

        self._settled.clear()
        return run_change(change, in_a_session(self.record["root"], self.adapter.host, language))

    def _keep_dismissal(self, number: int, dismissal: Dismissal | None) -> None:
        keep_dismissal(self.record["root"], number, dismissal)
        self._settled.clear()

    def _ask(self, review: Request) -> str:
        from ..processes import run_module

        name, state = request_name(self.key, review["id"]), self.record["state"]
        spoken = state["goal"]["language"]
        settled, is_ours = self.agent["settled"], review["route"] == "reviewer"
        language, keyless_host = language_of(settled, spoken), ""
        if is_ours and is_keyless(settled["values"], self.adapter.host):
            # Since the last check, the session may have been resumed or a file changed.
            self._check_route()
            if refusal := refusal_in(self.record, language):
                self._settled.clear()
                return refusal
            keyless_host = self.adapter.host["id"]
        try:
            file_request(name, review, state["times"]["now"])
            if is_ours:
                root, model = self.record["root"], self.record["adapter"].get("model", "")
                run_module("reviewer.asking", name, root, language, keyless_host, model)
        except OSError as error:
            return describe(error)
        return ""

    def _find_answer(self, pending: Pending, language: str) -> Received | None:
        return read_answer(request_name(self.key, pending["id"]), language)

    def _forget_answer(self, pending: Pending) -> None:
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
            append_rows(journal_path(self.key), journal_header(self.agent), self.rows)

    def withdraw_notice_if_released(self) -> None:
        """The settings release a brake with no effect to tell of it."""
        record = self.record
        if record["notice"] == self._brake_notice and not _is_braked(record):
            record["notice"] = ""

    def save(self) -> None:
        self.withdraw_notice_if_released()
        digest_backlog(self.record["state"], self.agent["backlog"])
        write_record(record_path(self.key), self.record)
        self.after_saving.append(partial(self.adapter.after_saving, self.record))
        for chore in [self._write_journal, *self.after_saving]:
            try:
                chore()
            except OSError as error:  # it must not cost the agent its reminder
                log_error(self.record["session"], describe(error))
