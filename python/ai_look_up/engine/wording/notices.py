"""What the person is told, in the host and through `notify_command`."""

from __future__ import annotations

from ...spec_data import FORMATS, PACKAGE, QUOTES
from ..signals.goal import goal_text
from ..signals.times import minutes_since, steady
from .context import local_time
from .text import excerpt, quote, say, tagged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from ..types.effects import Notice, Notification
    from ..types.settings import Settings
    from ..types.state import (
        Alert,
        AlertEvent,
        Spin,
        State,
    )


def _alert(state: State, event: AlertEvent, what: str, began: int) -> Alert:
    times = state["times"]
    return {
        "event": event,
        "task": excerpt(goal_text(state["goal"]), QUOTES.goal),
        "what": what,
        "since": began - times["set_back"],
        "zone": times["zone"],
        "calls": 0,
        "minutes": minutes_since(times, began),
        "subagent": "",
        "activity": [],
    }


def _headline(alert: Alert, language: str, audience: str) -> str:
    name = quote(alert["subagent"], QUOTES.name, audience)
    who = say(language, "who.subagent" if alert["subagent"] else "who.agent", {"name": name})
    return say(language, f"person.{alert['event']}", {"who": who})


def notice_of(alert: Alert, language: str) -> Notice:
    event = alert["event"]
    of_a_spin = event in ("final", "brake")
    parts = [
        f"[{PACKAGE.name}]",
        _headline(alert, language, "person"),
        say(language, "person.told", alert) if of_a_spin else alert["what"],
        say(language, "person.totals", alert) if of_a_spin else "",
        say(language, "person.release") if event == "brake" and not alert["subagent"] else "",
        say(language, "person.dismiss") if of_a_spin else "",
    ]
    text = " ".join(part for part in parts if part)
    return {"type": event, "audience": "person", "text": text, "alert": alert}


def spin_notice(state: State, spin: Spin, event: AlertEvent, settings: Settings) -> Notice:
    alert = _alert(state, event, spin["evidence"], spin["began"])
    alert["calls"] = spin["calls"]
    alert["activity"] = spin["activity"][:]
    return notice_of(alert, settings["language"])


def exhausted_notice(state: State, settings: Settings) -> Notice:
    what = say(settings["language"], "person.stalls")
    return notice_of(_alert(state, "exhausted", what, steady(state["times"])), settings["language"])


def unwatched_notice(state: State, why: str, language: str) -> Notice:
    return notice_of(_alert(state, "unwatched", why, steady(state["times"])), language)


def child_note(alert: Alert, language: str) -> str:
    values = {
        "headline": _headline(alert, language, "model"),
        "what": quote(alert["what"], QUOTES.failure),
    }
    return tagged("subagent", [say(language, "subagent.model", values)])


def notification(notice: Notice, about: Mapping[str, str], language: str) -> Notification:
    """`about` holds host, session and project."""
    alert = notice["alert"]
    event: dict[str, object] = {
        "version": FORMATS.notice,
        "event": alert["event"],
        "host": about["host"],
        "session": excerpt(about["session"], QUOTES.path),
        "project": excerpt(about["project"], QUOTES.path),
        "subagent": alert["subagent"],
        "task": alert["task"],
        "what": alert["what"],
        "since": local_time(alert["since"], alert["zone"]),
        "calls": alert["calls"],
        "minutes": alert["minutes"],
    }
    lines = [
        notice["text"],
        say(language, "person.project", event),
        say(language, "person.task", event) if alert["task"] else "",
        say(language, "person.since", event),
    ]
    return {"message": "\n".join(line for line in lines if line), "event": event}
