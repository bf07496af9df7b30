"""Stored sessions, seen from outside their hosts. Each is opened as a copy that is never saved."""

import os
import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from ..engine import drop_turn, excerpt, has_gone, is_open, needs_person, numbered, state_of
from ..hosts import STAND_IN
from ..portable import regex
from ..reviewer.access import names_an_endpoint, refusal_in
from ..session.agent import new_agent, new_session, summary_of
from ..session.feeding import collect_answers, follow_parent
from ..session.quiet import turn_of
from ..settings.layers import layer_of
from ..settings.loading import read_layers, settle_in
from ..spec_data import HOSTS, PAGE, QUOTES
from ..storage.errors import describe, read_errors
from ..storage.files import state_path
from ..storage.formats import journal_path, read_journal, record_path, safe_name
from ..storage.mailbox import read_answer, request_name
from ..storage.meters import read_meter
from ..storage.old_journals import session_in_journal
from ..storage.records import NewerFormatError, read_record
from ..types import Agent, Dismissal, Host, Session, Settled
from .ending import as_of_now
from .ports import idle_ports

Status = dict[str, Any]
Times = dict[str, float]
"""When each agent was last active, by its key."""
STANDING = ("ending", "ending_why", "state", "urgent", "check", "weakened", "last_check")
"""What the report and the live page take from a session's status."""


def _times_in(folder: str, prefix: str, suffix: str) -> Times:
    times = {}
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(state_path(folder)) as entries:
        for entry in entries:
            if entry.name.startswith(prefix) and entry.name.endswith(suffix):
                with suppress(FileNotFoundError):
                    times[entry.name[len(prefix) : -len(suffix)]] = entry.stat().st_mtime
    return times


def journal_times() -> Times:
    return _times_in("journal", "j-", ".jsonl")


def known_sessions() -> Times:
    return journal_times() | _times_in("sessions", "s-", ".json")


def _stored(key: str) -> Session:
    try:
        record = read_record(record_path(key))
    except (ValueError, NewerFormatError) as error:
        return {**new_session("", key, "", 0), "problems": [describe(error)]}
    rows = [] if record else read_journal(journal_path(key))
    return record or (session_in_journal(rows) if rows else new_session("", key, "", 0))


def _host_of(key: str, record: Session) -> Host:
    """An earlier release named the host in the journal alone."""
    rows = [] if record["host"] else read_journal(journal_path(key))
    return HOSTS.get(str(rows[0].get("host")) if rows else record["host"], HOSTS[STAND_IN])


def _settings_of(record: Session, host: Host) -> Settled:
    """Our own variables are not the host's, and count only if the record cannot say what it had."""
    root, spoken = record["root"], record["state"]["goal"]["language"]
    found = read_layers(root, host)
    layers = [each for each in found if each["name"] != "env" or not record["host"]]
    layers.append(layer_of("row", host["title"], record["overrides"]))
    return {**settle_in(root, layers, host, spoken), "run": record["night"]["run"]}


def _opened(key: str, record: Session, parent: Agent | None) -> Agent:
    """As the host would next find it: a finished subagent, say, misses what the user did since."""
    host, clock = _host_of(key, record), record["state"]["times"]
    ports = idle_ports(_settings_of(record, host), parent["session"] if parent else None)
    ports["find_answer"] = lambda it, language: read_answer(request_name(key, it["id"]), language)
    ports["meter"] = lambda it: read_meter(it["name"], it["since"])
    ports["failures"] = partial(read_errors, record["session"], clock["began"])
    agent = new_agent(key, record, host, ports)
    follow_parent(agent, clock["now"])
    collect_answers(agent, clock["now"])
    if parent and is_open(turn_of(agent)) and has_gone(turn_of(agent), turn_of(parent)):
        drop_turn(turn_of(agent))
    settings = agent["settings"]
    refusal = refusal_in(record, settings["language"])
    if refusal and settings["llm_review"] and not names_an_endpoint(settings):
        record["problems"].append(refusal)
    return agent


def open_agents(keys: Iterable[str], times: Times) -> dict[str, Agent]:
    """With those that they descend from, each before its subagents."""
    agents: dict[str, Agent] = {}
    begun = set[str]()

    def opened(key: str) -> Agent | None:
        if key in times and key not in begun:
            begun.add(key)
            record = _stored(key)
            agents[key] = _opened(key, record, opened(record["parent"]))
        return agents.get(key)

    for key in keys:
        opened(key)
    return agents


def _status(agent: Agent, active: float) -> Status:
    record, turn, summary = agent["session"], turn_of(agent), summary_of(agent)
    silence = agent["settings"]["silence_minutes"]
    if (
        as_of_now(summary["ending"], max(active, turn["until"] / 1000), silence)
        != summary["ending"]
    ):
        turn["state"], turn["since"] = "silent", int(active * 1000)
        summary = summary_of(agent)
    state = state_of(summary)
    return {
        "session": agent["id"],
        **summary,
        "problems": list(dict.fromkeys(summary["problems"])),
        "parent": record["parent"],
        "name": record["name"],
        "project": excerpt(record["root"], QUOTES.path),
        "state": state,
        "urgent": needs_person(state, bool(record["parent"])),
        "last_seen": active,
    }


def statuses(agents: dict[str, Agent], times: Times) -> list[Status]:
    """Each under its parent. The families that need a person come first, and then the newest.

    A subagent's work counts as its parent's.
    """
    under: dict[str, list[str]] = defaultdict(list)
    for key, agent in agents.items():
        parent = agent["session"]["parent"]
        under[parent if parent in agents else ""].append(key)

    def family(key: str) -> list[Status]:
        below = families(key)
        return [_status(agents[key], max([times[key], *(it["last_seen"] for it in below)])), *below]

    def families(parent: str) -> list[Status]:
        found = [family(key) for key in under[parent]]
        found.sort(key=lambda it: (not any(each["urgent"] for each in it), -it[0]["last_seen"]))
        return [each for members in found for each in members]

    return families("")


def statuses_since(since: float) -> list[Status]:
    times = known_sessions()
    return statuses(open_agents((key for key in times if times[key] >= since), times), times)


def status_among(agents: dict[str, Agent], key: str, times: Times) -> Status:
    """A subagent that has been active lately keeps it from being silent, so those are read too."""
    if turn_of(agents[key])["state"] == "working":
        lately = time.time() - agents[key]["settings"]["silence_minutes"] * 60
        later = (each for each in times if times[each] > max(times[key], lately))
        agents = open_agents([key, *later], times)
    return next(it for it in statuses(agents, times) if it["session"] == key)


def status_of(key: str, times: Times) -> tuple[Status, Host]:
    agents = open_agents([key], times)
    return status_among(agents, key, times), agents[key]["host"]


def dismissible_in(root: str, number: int) -> Dismissal | None:
    """With no number, it is the one that status leads with in the project's latest such session."""
    times = known_sessions()
    for key in sorted(times, key=times.__getitem__, reverse=True):
        record = _stored(key)
        alarms = record["state"]["dismissals"]["own"] + record["state"]["dismissals"]["shown"]
        is_here = alarms and os.path.realpath(record["root"]) == os.path.realpath(root)
        if is_here and (
            meant := numbered(alarms, number or status_of(key, times)[0]["dismissible"])
        ):
            return meant
    return None


def _begins(key: str, given: str) -> bool:
    """Each part of a subagent's key may be cut short, and an opening like `session-` left out."""
    parts, starts = key.lower().split("."), given.strip().lower().split(".")
    return len(parts) == len(starts) and all(
        start and (part.startswith(start) or regex(PAGE.id_opening).sub("", part).startswith(start))
        for part, start in zip(parts, starts, strict=True)
    )


def matching_keys(given: str, keys: Times) -> list[str]:
    """`given` is a host's own id, a key from `known_sessions`, or the beginning of one."""
    if exact := [key for key in (given, safe_name(given)) if key in keys]:
        return exact[:1]
    # A parent's id is also the beginning of its subagents' keys.
    return [key for key in keys if _begins(key, given)] or [
        key for key in keys if _begins(key.partition(".")[0], given)
    ]
