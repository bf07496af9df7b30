"""What the person is told, in the host and through `notify_command`."""

from __future__ import annotations

from ...spec_data import FORMATS, PACKAGE, QUOTES
from ..policy.ledger import minutes_of
from ..policy.spins import calls_of, leading_spin
from ..signals.goal import goal_text
from ..signals.times import minutes_since, steady
from .context import local_time
from .dismissals import described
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
    from ..types.turn import Stopped, Turn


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
        "dismissal": None,
        "attempts": 0,
        "is_repeat": False,
        "error": "",
        "words": "",
    }


def _headline(alert: Alert, language: str, audience: str) -> str:
    name = quote(alert["subagent"], QUOTES.name, audience)
    who = say(language, "who.subagent" if alert["subagent"] else "who.agent", {"name": name})
    return say(language, f"person.{alert['event']}", {"who": who})


def _error_sentence(alert: Alert, language: str) -> str:
    """Some alarms rest on counts alone, and the person still wants to know what fails."""
    if alert["error"] in alert["what"]:
        return ""
    return say(language, "person.quoted", {"error": quote(alert["error"], QUOTES.error, "person")})


def words_sentence(words: str, language: str) -> str:
    return words and say(language, "person.words", {"words": f"“{words}”"})


def why_stopped(turn: Turn, zone: int, language: str) -> str:
    """What is known of a turn's stop, or "" if it has not stopped or simply finished."""
    state, what = turn["state"], {"what": f"“{turn['what']}”"}
    if state == "error":
        return say(language, f"stop.{turn['cause']}", what)
    if state == "finished" and turn["awaits"]:
        return say(language, "stop.awaits")
    if state not in ("waiting", "silent"):
        return turn["what"] if state == "blocked" else ""
    quiet = say(language, "stop.quiet", {"time": local_time(turn["since"], zone)})
    has_exited = turn["cause"] == "exit"
    doing = "stop.last" if has_exited else "stop.asked" if state == "waiting" else "stop.running"
    why = say(language, "stop.exit") if has_exited else quiet
    return f"{say(language, doing, what)} {why}" if turn["what"] else why


def notice_of(alert: Alert, language: str) -> Notice:
    event = alert["event"]
    of_a_spin = event in ("final", "brake")
    dismissal = alert["dismissal"]
    parts = [
        f"[{PACKAGE.name}]",
        _headline(alert, language, "person"),
        say(language, "person.told", alert) if of_a_spin or event == "blocked" else alert["what"],
        _error_sentence(alert, language),
        say(language, "person.attempts", alert) if alert["attempts"] else "",
        words_sentence(alert["words"], language),
        say(language, "person.totals", alert) if of_a_spin and alert["calls"] else "",
        say(language, "person.release") if event == "brake" and not alert["subagent"] else "",
        say(language, "person.dismiss", described(dismissal, language)) if dismissal else "",
    ]
    text = " ".join(part for part in parts if part)
    return {"type": event, "audience": "person", "text": text, "alert": alert}


def _about_spin(alert: Alert, state: State, spin: Spin) -> Alert:
    series, shown = state["stretch"]["series"], state["dismissals"]["shown"]
    attempts = series["earlier"] if spin["failure"] == series["failure"] else 0
    return {
        **alert,
        "calls": calls_of(spin),
        "error": spin["error"],
        "dismissal": next((it for it in shown if it["keys"][0] in spin["cover"][:1]), None),
        "attempts": attempts,
        "is_repeat": attempts > 0 and series["told"],
    }


def spin_notice(state: State, spin: Spin, event: AlertEvent, settings: Settings) -> Notice:
    alert = _alert(state, event, spin["evidence"], spin["began"])
    alert["minutes"] = minutes_of(state, spin)
    return notice_of(_about_spin(alert, state, spin), settings["language"])


def exhausted_notice(state: State, settings: Settings) -> Notice:
    what = say(settings["language"], f"stalls.{state['totals']['stall']}")
    alert = _alert(state, "exhausted", what, steady(state["times"]))
    return notice_of({**alert, "words": state["turn"]["words"]}, settings["language"])


def stop_notice(state: State, event: Stopped, t: int, language: str) -> Notice:
    turn, times = state["turn"], state["times"]
    alert = _alert(state, event, why_stopped(turn, times["zone"], language), steady(times))
    alert["since"] = turn["since"]
    alert["minutes"] = max(0, t - turn["since"]) // 60_000
    alert["words"] = turn["words"]
    alert["error"] = turn["what"] if turn["cause"] == "error" else ""
    spin = leading_spin(state) if event == "blocked" else None
    return notice_of(_about_spin(alert, state, spin) if spin else alert, language)


def unwatched_notice(state: State, why: str, language: str) -> Notice:
    return notice_of(_alert(state, "unwatched", why, steady(state["times"])), language)


def child_note(alert: Alert, language: str) -> str:
    values = {
        "headline": _headline(alert, language, "model"),
        "what": quote(alert["what"], QUOTES.failure),
    }
    return tagged("subagent", [say(language, "subagent.model", values)])


def notification(notice: Notice, about: Mapping[str, str], language: str) -> Notification:
    """`about` holds host, machine, session and project."""
    alert = notice["alert"]
    event: dict[str, object] = {
        "version": FORMATS.notice,
        "event": alert["event"],
        "host": about["host"],
        "machine": excerpt(about["machine"], QUOTES.path),
        "session": excerpt(about["session"], QUOTES.path),
        "project": excerpt(about["project"], QUOTES.path),
        "subagent": alert["subagent"],
        "task": alert["task"],
        "what": alert["what"],
        "error": alert["error"],
        "last_words": alert["words"],
        "since": local_time(alert["since"], alert["zone"]),
        "calls": alert["calls"],
        "minutes": alert["minutes"],
        "attempts": alert["attempts"],
    }
    lines = [
        notice["text"],
        say(language, "person.machine", event),
        say(language, "person.project", event),
        say(language, "person.task", event) if alert["task"] else "",
        say(language, "person.since", event),
    ]
    return {"message": "\n".join(line for line in lines if line), "event": event}
