"""The words of a reminder, with the goal and the time that most messages to a model carry."""

from __future__ import annotations

from ...portable import date_and_time, has_any, lower, matches, product
from ...spec_data import ATTEMPTS, PATTERNS, QUOTES, TEXTS, TRIGGERS, WAITING, WORDS
from ...types import Call, Facts, Finding, Goal, Settings, Signal, Spin, State, Subject, Times
from ..signals.activity import cover_of_call, cover_of_wait, key_of_kind, keys_of_activity
from ..signals.calls import open_todos
from ..signals.goal import goal_text
from ..signals.ledger import minutes_of
from ..signals.results import TIMEOUT, bounded, error_line
from ..signals.spins import calls_of, is_final_at_once, runs_on
from ..signals.times import minutes_since
from ..text import blank, excerpt, list_of, quote, say, short_command, table_of, tagged, text_of
from ..triggers.no_progress import chief_reason


def _goal_sentence(goal: Goal, language: str) -> str:
    if not goal["latest"]:
        return say(language, "goal.unknown")
    if not goal["earlier"]:
        return say(language, "goal", {"goal": quote(goal["latest"], QUOTES.goal)})
    task = QUOTES.goal - product(len(goal["earlier"]), QUOTES.remark)
    since = [quote(each, QUOTES.remark) for each in [*goal["earlier"][1:], goal["latest"]]]
    values = {"goal": quote(goal["earlier"][0], task), "since": ", ".join(since)}
    return say(language, "goal.since", values)


def task_sentence(state: State, language: str) -> str:
    """Quotes the to-do item at hand if there is one, and the goal if not or if it is short."""
    goal, todos = state["goal"], state["todos"]
    if open_todos(state):
        item = open_todos(state)[0]
        number = next((at + 1 for at, each in enumerate(todos) if each is item), 0)
        values = {"item": quote(item["text"], QUOTES.todo), "number": number, "count": len(todos)}
        at_hand = say(language, "goal.todo", values)
        is_short = bool(goal["latest"]) and len(goal_text(goal)) <= QUOTES.goal_beside_todo
        return f"{_goal_sentence(goal, language)} {at_hand}" if is_short else at_hand
    return _goal_sentence(goal, language)


def _two_digits(number: int) -> str:
    return f"0{number}"[-2:]


def local_time(t: int, zone: int) -> str:
    sign = "-" if zone < 0 else "+"
    offset = f"{sign}{_two_digits(abs(zone) // 60)}:{_two_digits(abs(zone) % 60)}"
    return f"{date_and_time(max(0, t // 1000 + zone * 60))} {offset}"


def time_sentence(times: Times, language: str, key: str = "time") -> str:
    now = local_time(times["now"], times["zone"])
    return say(language, key, {"now": now, "minutes": minutes_since(times, times["human_at"])})


def label(call: Call, size: int) -> str:
    if call["kind"] == "shell":
        return short_command(excerpt(call["command"], QUOTES.command), size)
    return excerpt(f"{call['tool']} {call['path'] or call['arguments']}", size)


def question_in(call: Call, arguments: object) -> str:
    """What a person is asked: a tool's own questions, or else the call that needs approval."""
    asked = [table_of(it).get("question") for it in list_of(table_of(arguments).get("questions"))]
    return " ".join(text_of(each) for each in asked) or label(call, QUOTES.failure)


def beginning_of(call: Call, arguments: object) -> Signal:
    """The event for a call that has not ended yet."""
    if call["kind"] == "ask":
        return {"type": "asking", "t": call["t"], "what": question_in(call, arguments)}
    return {"type": "busy", "t": call["t"], "what": label(call, QUOTES.call)}


def _advice(facts: Facts, output: str) -> str:
    if facts["error"] and has_any(lower(output), WORDS.denial_signs):
        return "advice.denied"
    is_status = not facts["error"] and len(output) <= WAITING.brief_status_chars
    pending = is_status and matches(PATTERNS.pending, lower(output))
    return (
        "advice.wait" if facts["waiting"] or facts["role"] in ("sleep", "poll") or pending else ""
    )


def subject_of(state: State, call: Call, facts: Facts) -> Subject:
    output = bounded(call["output"])
    error = error_line(call, output) if facts["error"] else ""
    return {
        "label": label(call, QUOTES.call),
        "error": WORDS.timed_out if facts["error"] == TIMEOUT else excerpt(error, QUOTES.error),
        "advice": _advice(facts, output),
        "shape": facts["shape"],
        "failure": facts["error"],
        "batch": facts["batch"],
        "cover": cover_of_wait(state["stretch"]["wait"])
        if facts["role"] == "sleep"
        else cover_of_call(facts),
        "activity": keys_of_activity(state, facts),
    }


def subject_without_call(trigger: str, text: str) -> Subject:
    label = excerpt(text, QUOTES.call)
    fresh: Subject = blank("Subject")
    return {**fresh, "label": label, "activity": [key_of_kind(trigger)]}


def evidence_sentence(found: Finding, subject: Subject, settings: Settings, audience: str) -> str:
    language, trigger = settings["language"], found["trigger"]
    call = quote(subject["label"], QUOTES.call, audience)
    told = [say(language, f"reason.{it['kind']}", it) for it in found["reasons"]]
    reasons = say(language, "reason.and").join(told)
    is_reworded = audience == "person" and f"seen.{trigger}" in TEXTS["en"]
    finding = f"seen.{trigger}" if is_reworded else f"found.{trigger}"
    counted = say(language, finding, {**found, "call": call, "reasons": reasons})
    adds = TRIGGERS[trigger]["adds"] if found["circling"] and settings["evidence"] else "none"
    if adds == "result":
        adds = "error" if subject["error"] else "same"
    error = quote(subject["error"], QUOTES.error, audience)
    return say(language, f"evidence.{adds}", {"found": counted, "error": error})


def _totals(state: State, spin: Spin, language: str) -> str:
    values = {"calls": calls_of(spin), "minutes": minutes_of(state, spin), "alarms": spin["alarms"]}
    return say(language, "alarm.totals" if calls_of(spin) else "alarm.number", values)


def _what_they_tried(state: State, language: str) -> str:
    tried = [quote(each, ATTEMPTS.tried_chars) for each in state["stretch"]["series"]["theirs"]]
    return say(language, "alarm.they-tried", {"tried": ", ".join(tried)}) if tried else ""


def _final_demand(state: State, spin: Spin, kind: str, language: str) -> str:
    """Tells the agent to stop only if the calls are plainly wasted or a check has passed."""
    if kind != "done" and not (spin["measured"] and (spin["wasteful"] or spin["confirmed"])):
        return say(language, "alarm.final-unsure")
    left = len(open_todos(state)) - 1
    if left > 0:
        return say(language, "alarm.final-move-on", {"left": left})
    return say(language, "alarm.final-done" if kind == "done" else "alarm.final")


def demand(state: State, spin: Spin, kind: str, settings: Settings) -> list[str]:
    """What an alarm asks for at the spin's level. Some kinds of spin have advice of their own."""
    language = settings["language"]
    if spin["level"] >= settings["escalate_after_reminders"] and not is_final_at_once(
        spin["trigger"]
    ):
        return [_final_demand(state, spin, kind, language)]
    key = f"ask.{kind}" if kind else "alarm.again" if spin["alarms"] > 1 else "alarm.first"
    return [say(language, key), say(language, "alarm.mention") if settings["show_to_user"] else ""]


def _kind(found: Finding) -> str:
    if found["reasons"]:
        return chief_reason(found["reasons"])["kind"]
    return found["trigger"] if f"ask.{found['trigger']}" in TEXTS["en"] else ""


def reminder_text(
    state: State, found: Finding, subject: Subject, spin: Spin | None, settings: Settings
) -> str:
    """Returns the whole reminder as the model reads it. `spin` is None for a check-in."""
    language, advice = settings["language"], subject["advice"]
    parts = [evidence_sentence(found, subject, settings, "model")]
    again = bool(spin and spin["alarms"] > 1)
    parts += [_totals(state, spin, language)] if spin and again else []
    is_inherited = runs_on(found["trigger"], "earlier")
    parts += [_what_they_tried(state, language)] if is_inherited else []
    parts.append(task_sentence(state, language))
    if spin:
        parts += [] if again or is_inherited else [time_sentence(state["times"], language)]
        parts += demand(state, spin, _kind(found), settings)
    else:
        parts.append(say(language, "check-in"))
    return tagged(found["trigger"], [*parts, advice and say(language, advice)])
