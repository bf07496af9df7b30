"""The keeper. No hook runs while nothing happens, so this process tells of a wait or a silence.

It keeps nothing of its own, and ends as soon as no agent of its session could need a notice or
have to be woken.
"""

from __future__ import annotations

import json
import os
import time
from contextlib import suppress

from ..engine import blank, is_open, say
from ..session.agent import brake_of
from ..session.feeding import feed
from ..session.quiet import (
    is_out_of_time,
    may_notify,
    note_quiet,
    overdue,
    tell_of_ending,
    timed,
    turn_of,
)
from ..session.resuming import resume_message
from ..spec_data import CONTINUER_DEFAULTS, TURNS, WAITS
from ..storage.errors import describe, log_error
from ..storage.files import compact, now, state_path, time_modified
from ..storage.formats import agent_key, record_path
from ..storage.lock import Lock, LockedError
from ..storage.records import read_record
from ..types import Agent, Callable, Event, Notification, Session
from .adapter import HookAdapter, Reply, adapter_for
from .moments import feed_break, feed_late_prompts, tell_parent
from .run import Run


def keeper_path(session: str) -> str:
    """The keeper holds a lock on this file, and removes it as it ends."""
    return state_path("sessions", f"s-{agent_key(session)}.keeper")


def _is_running(session: str) -> bool:
    if not os.path.exists(keeper_path(session)):
        return False
    try:
        with Lock(keeper_path(session), wait_ms=0):
            return False
    except LockedError:
        return True


def _is_ours_to_wake(agent: Agent) -> bool:
    return agent["session"]["adapter"].get("waker") == "keeper" and is_open(turn_of(agent))


def needs_keeper(agent: Agent) -> bool:
    return may_notify(agent) or _is_ours_to_wake(agent)


def ensure_keeper(adapter: HookAdapter) -> None:
    """Call it after saving, since a keeper that is about to end looks at the records once more."""
    try:
        if not _is_running(adapter.session):
            from ..processes import run_module

            run_module("hook.keeper", adapter.host["id"], compact(adapter.keeper_payload()))
    except OSError as error:  # it must not cost the agent its reminder
        log_error(adapter.session, describe(error))


def announce_subagent(session: str) -> None:
    """Has a running keeper look for new records. Call it once the subagent's has been saved."""
    with suppress(OSError):
        os.utime(keeper_path(session))


class _LastingRun(Run):
    """It needs none of the plugin's files, which a new process for the notifier would."""

    @staticmethod
    def notify(session: str, command: list[str], content: Notification, language: str) -> None:
        from threading import Thread

        from ..notifier import deliver

        # The record is locked, and a hook may be waiting for it.
        Thread(target=deliver, args=(session, command, content, language)).start()


class Keeper:
    """`ai-look-up night` has one too, for each headless host that it starts."""

    def __init__(self, adapter: HookAdapter, run_type: type[Run] = Run) -> None:
        self._run_type = run_type
        self._adapter, self._key = adapter, agent_key(adapter.session)
        self._read: dict[str, tuple[int, Session | None]] = {}
        self._subagents: list[str] = []
        self._announced = 0
        self._installed = time_modified(__file__)

    def _list_subagents(self) -> None:
        """The folder holds every session, so it is listed only after an announcement."""
        announced = time_modified(keeper_path(self._adapter.session))
        if not announced or announced != self._announced:
            # A file's time is coarse, so a second announcement may hide behind a fresh one.
            is_fresh = abs(now() - announced) < TURNS.tick_ms
            self._announced = 0 if is_fresh else announced
            prefix, names = f"s-{self._key}.", os.listdir(state_path("sessions"))
            files = [it for it in names if it.startswith(prefix) and it.endswith(".json")]
            self._subagents = [it[len("s-") : -len(".json")] for it in files]

    def _record(self, key: str) -> Session | None:
        """A file is parsed again only when it has changed."""
        try:
            about = os.stat(record_path(key))
        except FileNotFoundError:
            return None
        stamp = about.st_mtime_ns + about.st_ino
        if key not in self._read or self._read[key][0] != stamp:
            self._read[key] = (stamp, read_record(record_path(key)))
        return self._read[key][1]

    def _run(self, key: str, record: Session) -> Run:
        parent = self._record(self._key) if key != self._key else None
        return self._run_type(key, record, parent, self._adapter, Reply(shows_person=False))

    def family(self) -> list[Agent]:
        """Empty if the session's own record has gone."""
        self._list_subagents()
        records = {key: self._record(key) for key in [self._key, *self._subagents]}
        agents = [self._run(key, record).agent for key, record in records.items() if record]
        return agents if records[self._key] else []

    def _change(self, seen: Agent, change: Callable[[Agent, int], object]) -> None:
        """Does nothing if a hook has shown a sign of life since the agent was seen."""
        path, t = record_path(seen["id"]), now()
        with Lock(f"{path}.lock"):
            record = read_record(path)
            if not record or record["state"]["turn"]["moves"] != turn_of(seen)["moves"]:
                return
            run = self._run(seen["id"], record)
            updated = say(run.agent["settings"]["language"], "keeper.updated")
            if time_modified(__file__) != self._installed and updated not in record["problems"]:
                record["problems"].append(updated)
            feed_late_prompts(run)
            change(run.agent, t)
            run.save()
        if run.for_parent:
            tell_parent(run, t)

    def feed(self, seen: Agent, event: Event) -> None:
        self._change(seen, lambda agent, _: feed(agent, event))

    def _catch_up(self, seen: Agent) -> None:
        def feed_all(agent: Agent, _t: int) -> None:
            for event in events:
                feed_break(agent, self._adapter, event)

        if events := self._adapter.unreported(seen["session"], now()):
            self._change(seen, feed_all)

    def catch_up(self, family: list[Agent]) -> None:
        for agent in family:
            self._catch_up(agent)
        if family and is_out_of_time(family[0], now()):
            self.feed(family[0], {"type": "deadline", "t": now()})

    def note_exit(self) -> None:
        """The host has gone. It may have no hook for that, or may have cut the hook short."""

        def close(agent: Agent, t: int) -> None:
            if is_open(turn_of(agent)) and not turn_of(agent)["until"]:
                event = self._adapter.read_break(agent["session"], t)
                lost: Event = {"type": "stop", "t": t, "cause": "exit"}
                feed_break(agent, self._adapter, event if event["type"] == "stop" else lost)
            tell_of_ending(agent, t)

        self._adapter.moment = "exit"
        for head in self.family()[:1]:
            self._change(head, close)

    def end_wait(self, seen: Agent) -> str:
        """The message that wakes the agent. Empty if the night or the budget has ended since."""
        messages = []

        def resume(agent: Agent, t: int) -> None:
            what = turn_of(agent)["what"]
            if agent["settings"]["night"] and not brake_of(agent):
                feed(agent, {"type": "resume", "t": t, "what": "limit"})
            if turn_of(agent)["until"] or brake_of(agent):
                feed(agent, {"type": "stop", "t": t, "cause": "error", "what": what})
            else:
                messages.append(resume_message(agent, "limit", CONTINUER_DEFAULTS))

        self._change(seen, resume)
        return "".join(messages)

    def _wake(self, head: Agent) -> None:
        """A host that has died takes the message all the same, so a hook must be seen to run."""
        from ..notifier import run_command

        language, deadline = head["settings"]["language"], now() + WAITS.waking_ms
        if not (message := self.end_wait(head)):
            return
        moves = [turn_of(it)["moves"] for it in self.family()[:1]]
        try:
            cause = run_command(self._adapter.waking(message), "", {}, language)
        except (OSError, ValueError) as error:
            cause = describe(error)
        while (family := self.family()) and turn_of(family[0])["moves"] in moves:
            if cause or now() > deadline:
                what = say(language, "keeper.unwoken", {"cause": cause})
                self.feed(family[0], {"type": "stop", "t": now(), "cause": "error", "what": what})
                return
            time.sleep(TURNS.tick_ms / 1000)

    def needed_by(self) -> list[Agent]:
        """The family, or nothing once none of it could need a keeper."""
        family = self.family()
        return family if family and any(map(needs_keeper, timed(family))) else []

    def keep(self) -> None:
        counted, last = blank("QuietTimes"), now()
        while family := self.needed_by():
            self.catch_up(family)
            if _is_ours_to_wake(family[0]) and 0 < turn_of(family[0])["until"] <= now():
                self._wake(family[0])
            elapsed, last = now() - last, now()
            for agent in overdue(counted, family, elapsed, last, self._adapter.is_host_alive()):
                self._change(agent, note_quiet)
            time.sleep(TURNS.tick_ms / 1000)


def main(host: str, payload: str) -> None:
    # An update may delete the plugin's folder, so what a hook loads late is loaded now.
    from .. import notifier  # noqa: F401

    adapter = adapter_for(json.loads(payload), [host])
    keeper, path = Keeper(adapter, _LastingRun), keeper_path(adapter.session)
    try:
        # A hook that found the lock held just before it was freed has started no other keeper.
        while keeper.needed_by():
            with Lock(path, wait_ms=0):
                keeper.keep()
            with suppress(OSError):
                os.remove(path)
    except Exception as error:
        if not (isinstance(error, LockedError) and error.path == path):  # another keeper has it
            log_error(adapter.session, describe(error))
