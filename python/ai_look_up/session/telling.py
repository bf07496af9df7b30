"""Tells the person what they must know, in the host and through `notify_command`."""

from __future__ import annotations

from ..engine import excerpt, notification, plain_notice
from ..portable import fingerprint, matches_whole
from ..spec_data import HOSTS, MEMORY, NOTIFY, QUOTES, TURNS
from ..types import Agent, Notice, Notification, Session, Settings
from .agent import for_person, problems_of


def sends_notice(settings: Settings, event: str) -> bool:
    return bool(settings["notify_command"]) and event in settings["notify_on"]


def _own_or_parents_id(session: Session) -> str:
    return session["parent"] or session["session"]


def resume_command(session: Session) -> str:
    """A line to paste into a shell. Empty if the folder or the id would not stay text there, or
    if the folder cannot be shown whole."""
    name, root = _own_or_parents_id(session), session["root"]
    is_plain = matches_whole(NOTIFY.plain_id, name) and matches_whole(NOTIFY.plain_folder, root)
    if not (is_plain and session["host"] in HOSTS and excerpt(root, QUOTES.path) == root):
        return ""
    words = " ".join(HOSTS[session["host"]]["resume"]).replace("{session}", name)
    return f'cd "{root}" && {words}'


def notification_for(
    session: Session, host: str, machine: str, notice: Notice, language: str
) -> Notification:
    """It says what the host lacks, since a notice of a stop may otherwise be untrue."""
    about = {
        "host": host,
        "machine": machine,
        "session": _own_or_parents_id(session),
        "project": session["root"],
        "resume": resume_command(session),
    }
    content = notification(notice, about, language)
    return {**content, "message": "\n".join([content["message"], *session["problems"]])}


def notification_of(agent: Agent, notice: Notice, language: str) -> Notification:
    host, machine = agent["host"]["id"], agent["ports"]["machine"]()
    return notification_for(agent["session"], host, machine, notice, language)


def tell_person(agent: Agent, notice: Notice, command: list[str], settings: Settings) -> None:
    worded: Notice = {**notice, "text": for_person(agent, notice["text"])}
    # Someone who looks at the host can see for themselves that a turn has stopped.
    if notice["type"] not in TURNS.stops:
        agent["ports"]["present"](worded)
    if command and notice["type"] in settings["notify_on"] and not notice["alert"]["is_repeat"]:
        language = settings["language"]
        agent["ports"]["notify"](command, notification_of(agent, worded, language), language)


def _tell_of_gap(agent: Agent) -> None:
    gap = agent["settled"]["gap"]
    if gap and agent["ports"]["is_first_time"]("told-settings"):
        settings = agent["settings"]
        notice = plain_notice(
            agent["session"]["state"], "unwatched", gap["text"], settings["language"]
        )
        tell_person(agent, notice, gap["command"], settings)


def news_of_settings(agent: Agent) -> list[str]:
    """The problems that the user has not been shown yet, for the adapter to show now.

    If the brake or the notice will not work as they expect, they are also sent a notice, once.
    """
    session = agent["session"]
    _tell_of_gap(agent)
    # What a subagent is shown reaches no one.
    problems = [] if session["parent"] else problems_of(agent)[: MEMORY.problems]
    news = [each for each in problems if fingerprint(each) not in session["said"]]
    session["said"] = [fingerprint(each) for each in problems]
    return news
