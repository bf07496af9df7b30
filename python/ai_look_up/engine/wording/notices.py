"""What the person is told, in the host and through `notify_command`."""

from __future__ import annotations

from ...portable import clip, find_all, matches, matches_whole, sorted_keys, trim, without
from ...spec_data import FORMATS, NOTIFY, PACKAGE, QUOTES, SPINS, TRIGGERS
from ...types import (
    Alert,
    AlertEvent,
    Dismissal,
    Facts,
    Finding,
    Mapping,
    Notice,
    Notification,
    Settings,
    Spin,
    State,
    Stopped,
    Subject,
    Turn,
)
from ..signals.activity import companions, cover_of_call, joined, key_of_kind, number_of
from ..signals.goal import goal_text
from ..signals.ledger import minutes_of
from ..signals.spins import calls_of, leading_spin
from ..signals.times import minutes_since, steady
from ..text import MASK, blank, excerpt, masked, one_line, quote, say, tagged, visible_part
from .checks import check_figures
from .reminders import local_time


def _calls_in_words(subject: Subject, others: list[Facts], language: str) -> str:
    shapes = joined([], [each["shape"] for each in others], SPINS.activity_keys)
    values = {
        "call": quote(subject["label"], QUOTES.call, "person"),
        "error": quote(subject["error"], QUOTES.error, "person"),
        "count": len(shapes),
    }
    key = (
        "scope.error"
        if subject["error"]
        else "scope.failure"
        if subject["failure"]
        else "scope.success"
    )
    return say(language, key, values) + (say(language, "scope.others", values) if shapes else "")


def dismissal_of(
    recent: list[Facts], found: Finding, subject: Subject, evidence: str, language: str
) -> Dismissal:
    """An alarm that no one call stands for covers its kind of alarm too."""
    kinds = [each["kind"] for each in found["reasons"]] if subject["cover"] else [found["trigger"]]
    others = companions(recent, found, subject)
    keys = [*(key_of_kind(kind) for kind in kinds), *subject["cover"]]
    for facts in others:
        keys += without(cover_of_call(facts), keys)
    # Each revert is another call, so those are known by their file.
    if TRIGGERS[found["trigger"]]["covers"] == "file" and recent[-1]["stem"]:
        keys.append(recent[-1]["stem"])
    parts = [
        say(language, "scope.kind", found) if kinds else "",
        _calls_in_words(subject, others, language) if subject["cover"] else "",
    ]
    scope = say(language, "reason.and").join(part for part in parts if part)
    return {"keys": keys[: SPINS.activity_keys], "evidence": evidence, "scope": scope}


def described(dismissal: Dismissal, language: str) -> dict[str, object]:
    scope = dismissal["scope"] or say(language, "scope.earlier")
    return {
        "number": number_of(dismissal["keys"]),
        "evidence": dismissal["evidence"],
        "scope": scope,
    }


def _alert(state: State, event: AlertEvent, what: str, began: int) -> Alert:
    times = state["times"]
    fresh: Alert = blank("Alert")
    return {
        **fresh,
        "event": event,
        "task": excerpt(goal_text(state["goal"]), QUOTES.goal),
        "what": what,
        "since": began - times["set_back"],
        "zone": times["zone"],
        "minutes": minutes_since(times, began),
        "words": state["turn"]["words"],
        "work": {**state["stretch"]["work"]},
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
    if turn["until"]:
        return say(
            language, f"stop.limit-{state}", {**what, "time": local_time(turn["until"], zone)}
        )
    if state == "error":
        return say(language, f"stop.{turn['cause']}", what)
    if state == "finished" and turn["awaits"]:
        return say(language, "stop.awaits")
    if turn["patient"]:
        error = say(language, "person.quoted", {"error": what["what"]}) if turn["what"] else ""
        return trim(f"{turn['because'] or say(language, f'stop.{state}')} {error}")
    if state not in ("waiting", "silent"):
        return turn["what"] if state in ("blocked", "unverified") else ""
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
        say(language, "person.told", alert) if of_a_spin or dismissal else alert["what"],
        _error_sentence(alert, language),
        say(language, "person.attempts", alert) if alert["attempts"] else "",
        check_figures(alert["work"], language)["last_check"],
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
    is_told = series["told_brake"] if alert["event"] == "brake" else series["told"]
    return {
        **alert,
        "calls": calls_of(spin),
        "error": spin["error"],
        "dismissal": next((it for it in shown if it["keys"][0] in spin["cover"][:1]), None),
        "attempts": attempts,
        "is_repeat": attempts > 0 and is_told,
    }


def spin_notice(state: State, spin: Spin, event: AlertEvent, settings: Settings) -> Notice:
    alert = _alert(state, event, spin["evidence"], spin["began"])
    alert["minutes"] = minutes_of(state, spin)
    return notice_of(_about_spin(alert, state, spin), settings["language"])


def exhausted_notice(state: State, language: str) -> Notice:
    what = say(language, f"stalls.{state['totals']['stall']}")
    return plain_notice(state, "exhausted", what, language)


def stop_notice(state: State, event: Stopped, t: int, language: str) -> Notice:
    turn, times = state["turn"], state["times"]
    alert = _alert(state, event, why_stopped(turn, times["zone"], language), steady(times))
    alert["since"] = turn["since"]
    alert["minutes"] = max(0, t - turn["since"]) // 60_000
    alert["error"] = turn["what"] if turn["cause"] == "error" else ""
    is_stuck = event in ("blocked", "unverified") and not turn["patient"]
    spin = leading_spin(state) if is_stuck else None
    return notice_of(_about_spin(alert, state, spin) if spin else alert, language)


def plain_notice(state: State, event: AlertEvent, what: str, language: str) -> Notice:
    return notice_of(_alert(state, event, what, steady(state["times"])), language)


def child_note(alert: Alert, language: str) -> str:
    values = {
        "headline": _headline(alert, language, "model"),
        "what": quote(alert["what"], QUOTES.failure),
    }
    return tagged("subagent", [say(language, "subagent.model", values)])


def notification(notice: Notice, about: Mapping[str, str], language: str) -> Notification:
    """`about` holds host, machine, session, project and resume."""
    alert = notice["alert"]
    event: dict[str, object] = {
        "version": FORMATS.notice,
        "event": alert["event"],
        "host": about["host"],
        # These two are no secrets, however random they look.
        "machine": clip(one_line(about["machine"]), QUOTES.path),
        "session": clip(one_line(about["session"]), QUOTES.path),
        "project": excerpt(about["project"], QUOTES.path),
        "resume": about["resume"],
        "subagent": alert["subagent"],
        "task": alert["task"],
        "what": alert["what"],
        "error": alert["error"],
        "last_words": alert["words"],
        **check_figures(alert["work"], language),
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
        say(language, "person.session", event) if about["session"] else "",
        say(language, "person.resume", event) if about["resume"] else "",
    ]
    return {"message": "\n".join(line for line in lines if line), "event": event}


def shown_program(words: list[str]) -> str:
    """All that may be shown of the command, even if it was written as one word."""
    return excerpt(trim(words[0]).partition(" ")[0], QUOTES.path)


def _private_texts(words: list[str], environment: dict[str, str]) -> list[str]:
    """The arguments and the secret variables. An argument with spaces is a script or a title, of
    which only the addresses and assignments are private.
    """
    private: list[str] = []
    for word in words[1:]:
        private += [it for it in word.split(" ") if it == word or "://" in it or "=" in it]
    for name in [each for each in sorted_keys(environment) if each != NOTIFY.variable]:
        entry = f"{name}={environment[name]}"
        private += [environment[name]] if "://" in entry or masked(entry) != entry else []
    return [each for each in private if matches(NOTIFY.word, each)]


def last_words(output: str, words: list[str], environment: dict[str, str]) -> str:
    """The last line of the output. A command may echo a token in part, or in a new address."""
    line = trim(visible_part(output)).rpartition("\n")[2]
    texts = _private_texts(words, environment)
    for text in texts:
        line = line.replace(text, MASK)
    private = find_all(NOTIFY.word, " ".join(texts))
    for piece in find_all(NOTIFY.word, line):
        is_private = any(piece in each or each in piece for each in private)
        if is_private or matches_whole(NOTIFY.token, piece):
            line = line.replace(piece, MASK)
    return excerpt(line, NOTIFY.cause_chars)
