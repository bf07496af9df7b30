"""Tells the person what they must know, in the host and through `notify_command`."""

from __future__ import annotations

from ..engine.wording.notices import notification, unwatched_notice
from ..portable import fingerprint
from ..spec_data import MEMORY
from .standing import for_person, problems_of, settings_of, settled_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.effects import Notice, Notification
    from .types import Agent, Session


def notification_for(session: Session, host: str, notice: Notice, language: str) -> Notification:
    """It says what the host lacks, since a notice of a stop may otherwise be untrue."""
    about = {"host": host, "session": session["session"], "project": session["root"]}
    content = notification(notice, about, language)
    return {**content, "message": "\n".join([content["message"], *session["problems"]])}


def tell_person(agent: Agent, notice: Notice, command: list[str], language: str) -> None:
    worded: Notice = {**notice, "text": for_person(agent, notice["text"])}
    agent["ports"]["present"](worded)
    if command:
        content = notification_for(agent["session"], agent["host"]["id"], worded, language)
        agent["ports"]["notify"](command, content, language)


def _tell_of_gaps(agent: Agent) -> None:
    for gap in settled_for(agent)["gaps"]:
        if agent["ports"]["is_first_time"](f"told-{gap['cause']}"):
            language = settings_of(agent)["language"]
            notice = unwatched_notice(agent["session"]["state"], gap["text"], language)
            tell_person(agent, notice, gap["command"], language)


def news_of_settings(agent: Agent) -> list[str]:
    """The problems that the user has not been shown yet, for the adapter to show now.

    If the brake or the notice will not work as they expect, they are also sent a notice, once.
    """
    session = agent["session"]
    _tell_of_gaps(agent)
    # What a subagent is shown reaches no one.
    problems = [] if session["parent"] else problems_of(agent)[: MEMORY.problems]
    news = [each for each in problems if fingerprint(each) not in session["said"]]
    session["said"] = [fingerprint(each) for each in problems]
    return news
