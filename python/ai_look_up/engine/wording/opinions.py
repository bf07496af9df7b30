"""How a reviewer's reply is read, and what is said of reviews."""

from __future__ import annotations

from ...portable import as_text, lower, matches_whole, parse_json, parse_number, trim
from ...spec_data import PATTERNS, QUOTES, REVIEWS, WORDS
from ..signals.values import table_of, text_of
from .context import task_sentence, time_sentence
from .status import counted
from .text import excerpt, quote, say, tagged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.state import State, Verdict


def _unfenced(reply: str) -> str:
    if not (reply.startswith("```") and reply.endswith("```")):
        return reply
    inner = reply[3:-3]
    return inner[4:] if lower(inner[:4]) == "json" else inner


def _no_verdict(cause: str) -> dict[str, str]:
    return {"verdict": "", "reason": "", "suggestion": "", "error": f"review.error-{cause}"}


def is_sure(probability: str) -> bool:
    """A model may give its probability as a fraction. With none, its verdict stands."""
    if not probability:
        return True
    number = parse_number(probability)
    return (number * 100 if number <= 1 else number) >= REVIEWS.least_probability


def parse_verdict(reply: str) -> dict[str, str]:
    """Returns the reply's fields. If it is no verdict, `error` is the key of a message."""
    text = trim(reply)
    if not text:
        return _no_verdict("empty")
    if len(text) > REVIEWS.reply_chars:
        return _no_verdict("size")
    if sum(letter in "[{" for letter in text) > REVIEWS.reply_brackets:
        return _no_verdict("size")
    given, keys = table_of(parse_json(_unfenced(text))), ["verdict", "reason", "suggestion"]
    complete = all(isinstance(given.get(key), str) for key in keys)
    if not complete or text_of(given["verdict"]) not in WORDS.verdicts:
        return _no_verdict("invalid")
    fields = {key: excerpt(text_of(given[key]), QUOTES.verdict) for key in keys}
    probability = trim(as_text(given.get("probability"))[: QUOTES.name]).rstrip("%")
    is_given = matches_whole(PATTERNS.decimal, probability)
    return (
        {**fields, "probability": probability, "error": ""} if is_given else {**fields, "error": ""}
    )


def opinion_sentence(verdict: Verdict, language: str) -> str:
    reason = quote(verdict["reason"], QUOTES.verdict)
    suggestion = quote(verdict["suggestion"], QUOTES.verdict)
    return say(language, "review.verdict", {**verdict, "reason": reason, "suggestion": suggestion})


def verdict_evidence(verdict: Verdict, language: str, audience: str) -> str:
    reason = quote(verdict["reason"], QUOTES.verdict, audience)
    suggestion = quote(verdict["suggestion"], QUOTES.verdict, audience)
    return say(language, "review.person", {"reason": reason, "suggestion": suggestion})


def self_review_text(state: State, is_spent: bool, language: str) -> str:
    values = {
        "calls": counted(state["totals"]["calls"], "call", language),
        "modifications": counted(state["totals"]["modifications"], "modification", language),
        "failures": counted(state["totals"]["failures"], "failure", language),
        "goal": task_sentence(state, language),
        "time": time_sentence(state["times"], language),
        "reminders": counted(state["history"]["count"], "reminder", language),
    }
    spent = say(language, "review.spent") if is_spent else ""
    return tagged("review", [say(language, "review.self", values), spent])
