"""When to ask for a second opinion, and what its verdict does."""

from __future__ import annotations

from ..spec_data import LIMITS
from .clock import time_sentence
from .digest import parse_verdict, review_prompt
from .escalation import may_alarm, raise_level
from .goal import goal_sentence
from .reminders import demand, final_effect
from .text import excerpt, quote, say, tagged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Answer, Effect, Pending, Settings, State, Verdict


def _request(state: State, route: str, cause: str, why: str, settings: Settings) -> list[Effect]:
    review, language = state["review"], settings["language"]
    if any(each["route"] == route for each in review["pending"]):
        return []
    review["requests"] += 1
    name = f"{state['now']}-{review['requests']}"
    review["pending"].append(
        {
            "id": name,
            "route": route,
            "cause": cause,
            "call": state["calls"],
            "t": state["now"],
            "overtaken": False,
        }
    )
    system, prompt = say(language, "review.system"), review_prompt(state, why, language)
    return [{"type": "review", "id": name, "route": route, "system": system, "prompt": prompt}]


def _ask_reviewer(state: State, cause: str, why: str, settings: Settings) -> list[Effect]:
    review = state["review"]
    if (
        not settings["llm_review"]
        or review["pending"]
        or review["spent"] >= settings["max_reviews"]
    ):
        return []
    review["spent"] += 1
    return _request(state, "reviewer", cause, why, settings)


def follow_up(state: State, effects: list[Effect], settings: Settings) -> list[Effect]:
    """The reviews that a call's effects, or a long lack of them, call for."""
    stretch = state["stretch"]
    by_type = {effect["type"]: effect for effect in effects}
    if "reminder" in by_type:
        reminder = by_type["reminder"]
        stretch["calm_since"] = [state["awake"], state["calls"]]
        if "final" in by_type and settings["deliver_review"]:
            return _request(state, "watcher", "alarm", reminder["why"], settings)
        return _ask_reviewer(state, reminder["level"], reminder["why"], settings)
    awake, calls = stretch["calm_since"]
    long = state["awake"] - awake >= LIMITS["drift_ms"]
    busy = state["calls"] - calls >= LIMITS["drift_calls"]
    if not (settings["drift_check"] and long and busy) or "look" in by_type:
        return []
    stretch["calm_since"] = [state["awake"], state["calls"]]
    return _ask_reviewer(state, "drift", say(settings["language"], "review.why-drift"), settings)


def on_self_review(state: State, settings: Settings) -> list[Effect]:
    language = settings["language"]
    values = {
        "goal": goal_sentence(state, language),
        "time": time_sentence(state, language),
        "calls": state["calls"],
        "modifications": state["modifications"],
        "failures": state["failures"],
        "reminders": state["reminded"],
    }
    text = tagged("review", [say(language, "review.self", values)])
    # A review that is already on its way serves, and is now awaited.
    for pending in state["review"]["pending"]:
        if not pending["overtaken"]:
            pending["cause"] = "asked"
    asking = _ask_reviewer(state, "asked", say(language, "review.why-asked"), settings)
    return [{"type": "self-review", "text": text}, *asking]


def overtake(state: State, by_human: bool) -> None:
    """A verdict that the user asked for is still wanted after the turn has ended."""
    for pending in state["review"]["pending"]:
        pending["overtaken"] = pending["overtaken"] or by_human or pending["cause"] != "asked"


def _is_stale(state: State, pending: Pending) -> bool:
    late = state["now"] - pending["t"] >= LIMITS["review_stale_ms"]
    passed = state["calls"] - pending["call"] >= LIMITS["review_stale_calls"]
    return pending["overtaken"] or late or passed


def _record(state: State, pending: Pending, answer: Answer, language: str) -> Verdict:
    parsed = {} if answer["error"] else parse_verdict(answer["reply"])
    error = say(language, parsed["error"]) if "error" in parsed else answer["error"]
    verdict: Verdict = {
        "call": pending["call"],
        "route": pending["route"],
        "verdict": parsed.get("verdict", ""),
        "reason": parsed.get("reason", ""),
        "suggestion": parsed.get("suggestion", ""),
        "error": excerpt(error, LIMITS["verdict_chars"]),
        "stale": _is_stale(state, pending),
    }
    state["review"]["verdicts"].append(verdict)
    del state["review"]["verdicts"][: -LIMITS["verdict_history"]]
    return verdict


def _speak(state: State, pending: Pending, verdict: Verdict, settings: Settings) -> list[Effect]:
    stretch, language = state["stretch"], settings["language"]
    reason = quote(verdict["reason"], LIMITS["verdict_chars"])
    suggestion = quote(verdict["suggestion"], LIMITS["verdict_chars"])
    parts = [
        say(language, "review.verdict", {**verdict, "reason": reason, "suggestion": suggestion})
    ]
    after: list[Effect] = []
    if pending["cause"] == "check-in" and may_alarm(stretch, settings):
        for reminder in state["reminders"]:
            if reminder["call"] == pending["call"]:
                reminder["level"] = "alarm"
        if raise_level(stretch, settings):
            typed = quote(verdict["reason"], LIMITS["verdict_chars"], "person")
            after.append(final_effect(say(language, "review.person", {"reason": typed}), language))
            evidence = say(language, "review.person", {"reason": reason})
            if settings["deliver_review"]:
                after += _request(state, "watcher", "alarm", evidence, settings)
        parts += demand(state, settings)
    asked = pending["cause"] == "asked"
    return [{"type": "opinion", "asked": asked, "text": tagged("review", parts)}, *after]


def on_answer(state: State, answer: Answer, settings: Settings) -> list[Effect]:
    review = state["review"]
    pending = next((each for each in review["pending"] if each["id"] == answer["id"]), None)
    if not pending:
        return []
    review["pending"].remove(pending)
    verdict = _record(state, pending, answer, settings["language"])
    recorded: list[Effect] = [{"type": "verdict", **verdict}]
    if verdict["error"] or verdict["stale"]:
        return recorded
    if verdict["verdict"] == "on-track":
        state["stretch"]["quiet_until"] = state["awake"] + LIMITS["review_quiet_ms"]
        if pending["cause"] != "asked":
            return recorded
    return recorded + _speak(state, pending, verdict, settings)
