"""The project's memory of agents that ended on a failure, so that a spin can outlive its agent."""

from __future__ import annotations

from ..engine import (
    counted_call,
    flatten,
    has_acted,
    is_first_meeting,
    likeness,
    list_of,
    runs_on,
    table_of,
    text_of,
    whole_of,
    words_of,
)
from ..portable import fingerprint, lower, parse_json, replace
from ..spec_data import ATTEMPTS, FORMATS, LIKENESS, PATTERNS
from ..types import Agent, Attempt, Call, Earlier, Effect, Event, Facts, Spin


def _gauge(recent: list[Facts], failure: int) -> int:
    met = [each for each in recent if each["error"] == failure][-1:]
    return fingerprint(flatten([each["progress"]["gauge"] for each in met]))


def _attempt(agent: Agent, standing: str, failure: int, shape: int, t: int) -> Attempt:
    state = agent["session"]["state"]
    task, series = lower(state["goal"]["latest"]), state["stretch"]["series"]
    return {
        "version": FORMATS.attempts,
        "t": t,
        "standing": standing,
        "agent": agent["id"],
        "parent": agent["session"]["parent"],
        "task": fingerprint(task),
        "words": words_of(replace(PATTERNS.number, task, ""))[: LIKENESS.saying_words],
        "failure": failure,
        "shape": shape,
        "gauge": _gauge(state["stretch"]["memory"]["recent"], failure),
        "level": 0,
        "wasted": 0,
        "tried": series["tried"][:],
        "told": series["told"],
        "told_brake": series["told_brake"],
    }


def _read(agent: Agent, key: int) -> list[Attempt]:
    """Returns the lines that hold the key. A killed writer may have left half of one."""
    found: list[Attempt] = []
    for line in [it for it in agent["ports"]["read_attempts"]().split("\n") if f":{key}," in it]:
        row = table_of(parse_json(line))
        attempt: Attempt = {
            "version": whole_of(row.get("version")),
            "t": whole_of(row.get("t")),
            "standing": text_of(row.get("standing")),
            "agent": text_of(row.get("agent")),
            "parent": text_of(row.get("parent")),
            "task": whole_of(row.get("task")),
            "words": [whole_of(each) for each in list_of(row.get("words"))],
            "failure": whole_of(row.get("failure")),
            "shape": whole_of(row.get("shape")),
            "gauge": whole_of(row.get("gauge")),
            "level": whole_of(row.get("level")),
            "wasted": whole_of(row.get("wasted")),
            "tried": [text_of(each) for each in list_of(row.get("tried"))],
            "told": row.get("told") is True,
            "told_brake": row.get("told_brake") is True,
        }
        found += [attempt] if attempt["version"] == FORMATS.attempts else []
    return found


def _still_stuck(attempts: list[Attempt], failure: int, t: int) -> list[Attempt]:
    """Returns each agent's last word on the failure, since it was last over or long unmet."""
    stuck: list[Attempt] = []
    for attempt in [each for each in attempts if each["failure"] == failure]:
        is_cold = any(attempt["t"] - it["t"] > ATTEMPTS.soon_ms for it in stuck[-1:])
        if is_cold or attempt["standing"] == "over":
            stuck = []
        stuck = [each for each in stuck if each["agent"] != attempt["agent"]]
        stuck += [attempt] if attempt["standing"] == "stuck" else []
    return stuck if any(t - each["t"] <= ATTEMPTS.soon_ms for each in stuck) else []


def _is_same_task(own: Attempt, other: Attempt) -> bool:
    """A parent words the same task a little differently for each subagent."""
    are_siblings = bool(own["parent"]) and own["parent"] == other["parent"]
    is_alike = likeness(own["words"], other["words"]) >= LIKENESS.saying_percent
    return own["task"] == other["task"] or (are_siblings and is_alike)


def _earlier(agent: Agent, call: Call, facts: Facts) -> Earlier | None:
    """Agents that run side by side with this one do not count, nor those that got less far."""
    times = agent["session"]["state"]["times"]
    own, began = (
        _attempt(agent, "", facts["error"], 0, call["t"]),
        times["human_at"] - times["set_back"],
    )
    stuck = _still_stuck(_read(agent, facts["error"]), facts["error"], call["t"])
    others = [
        it
        for it in stuck
        if it["agent"] != own["agent"] and it["t"] <= began and _is_same_task(own, it)
    ]
    others = [each for each in others if each["gauge"] == own["gauge"]]
    earlier: Earlier = {
        "type": "earlier",
        "t": call["t"],
        "call": call,
        "attempts": len(others),
        "level": 0,
        "wasted": 0,
        "tried": [],
        "told": any(each["told"] for each in others),
        "told_brake": any(each["told_brake"] for each in others),
    }
    for attempt in others:
        earlier["level"] = max(earlier["level"], attempt["level"])
        earlier["wasted"] = max(earlier["wasted"], attempt["wasted"])
        before = [each for each in earlier["tried"] if each not in attempt["tried"]]
        earlier["tried"] = (before + attempt["tried"])[-ATTEMPTS.tried :]
    return earlier if others else None


def recall(agent: Agent, call: Call) -> Earlier | None:
    """For a call that has just been judged. A success ends the series of its failures."""
    state = agent["session"]["state"]
    facts = counted_call(state)
    if not facts:
        return None
    if facts["error"]:
        is_new = is_first_meeting(state["stretch"]["series"], facts["error"])
        return _earlier(agent, call, facts) if is_new and state["goal"]["latest"] else None
    failures: list[int] = []
    for attempt in _read(agent, facts["shape"]):
        failures = [each for each in failures if each != attempt["failure"]]
        failures += [] if attempt["standing"] == "over" else [attempt["failure"]]
    for failure in failures:
        agent["ports"]["add_attempt"](_attempt(agent, "over", failure, facts["shape"], call["t"]))
    return None


def _last_failure(agent: Agent) -> Facts | None:
    """The failure that an agent has ended on with no spin, if it has changed nothing either."""
    recent = agent["session"]["state"]["stretch"]["memory"]["recent"]
    last = recent[-ATTEMPTS.last_calls :]
    failed = next((it for it in reversed(last) if it["failed"] and it["error"]), None)
    if not failed or any(has_acted(each) for each in recent):
        return None
    is_mended = any(it["shape"] == failed["shape"] and it["n"] > failed["n"] for it in last)
    return None if is_mended else failed


def _has_news(event: Event, effects: list[Effect]) -> bool:
    is_told = any(
        it["type"] in ("reminder", "recovered") or it["audience"] == "person" for it in effects
    )
    return is_told or event["type"] in ("stop", "dismiss")


def remember(agent: Agent, event: Event, effects: list[Effect], open_before: list[Spin]) -> None:
    """An agent may be killed at any time, so each alarm is written down, and not only its end."""
    state, add, t = agent["session"]["state"], agent["ports"]["add_attempt"], event["t"]
    if not (state["goal"]["latest"] and _has_news(event, effects)):
        return
    spins = [each for each in state["stretch"]["spins"]["open"] if each["failure"]]
    for spin in open_before:
        if spin["failure"] and all(each["failure"] != spin["failure"] for each in spins):
            is_outgrown = event["type"] == "stop" and runs_on(spin["trigger"], "earlier")
            standing = "over" if event["type"] == "dismiss" or is_outgrown else "left"
            add(_attempt(agent, standing, spin["failure"], spin["shape"], t))
    for spin in spins:
        attempt = _attempt(agent, "stuck", spin["failure"], spin["shape"], t)
        add({**attempt, "level": spin["level"], "wasted": spin["after_final"]})
    has_ended = event["type"] == "stop" and state["turn"]["state"] == "finished"
    facts = _last_failure(agent) if has_ended else None
    if facts:
        add(_attempt(agent, "stuck", facts["error"], facts["shape"], t))
