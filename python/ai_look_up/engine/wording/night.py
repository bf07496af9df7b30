"""A night in words: what is in force, what is missing, and what has been spent."""

from __future__ import annotations

from ...portable import as_text, replace
from ...spec_data import PATTERNS, QUOTES
from ...types import Settings, Spent
from ..signals.budget import amounts, has_budget
from ..text import quote, say
from .notices import shown_program


def _number(unit: str, amount: int) -> str:
    whole = (amount + 30_000) // 60_000 if unit == "ms" else amount
    return replace(PATTERNS.thousands, as_text(whole), ",")


def _in_unit(unit: str, amount: str, language: str) -> str:
    if unit == "calls" and amount == "1":
        return say(language, "one.call", {"count": amount})
    return say(language, f"amount.{'minutes' if unit == 'ms' else unit}", {"amount": amount})


def spending(spent: Spent, t: int, settings: Settings) -> str:
    language = settings["language"]
    parts: list[str] = []
    for unit, used, limit in amounts(spent, t, settings):
        values = {"used": _number(unit, used), "limit": _number(unit, limit)}
        amount = say(language, "amount.of", values) if limit else values["used"]
        parts.append(_in_unit(unit, amount, language))
    return say(language, "budget.spent", {"amounts": say(language, "check.comma").join(parts)})


def how_to_go_on(spent: Spent, language: str) -> str:
    return say(language, "budget.release-shared" if spent["is_shared"] else "budget.release")


def night_lines(settings: Settings) -> list[str]:
    """By day, only a budget and a check are worth a line."""
    language, command = settings["language"], settings["notify_command"]
    nothing: Spent = {"since": 0, "calls": 0, "tokens": 0, "is_shared": False}
    limits = [
        _in_unit(unit, _number(unit, limit), language)
        for unit, _used, limit in amounts(nothing, 0, settings)
        if limit
    ]
    values: dict[str, object] = {
        "stop_after_calls": settings["stop_after_calls"],
        "amounts": say(language, "check.comma").join(limits),
        "check": quote(settings["check"], QUOTES.check, "person"),
        "program": shown_program(command) if command else "",
    }
    parts = [("budget", has_budget(settings)), ("check", bool(settings["check"]))]
    if not settings["night"]:
        kept = [say(language, f"night.{name}", values) for name, is_on in parts if is_on]
        return [say(language, "night.off"), *kept]
    parts += [
        ("brake", bool(settings["stop_after_calls"])),
        ("reviewer", settings["llm_review"]),
        ("notice", bool(command)),
    ]
    return [
        say(language, "night.on"),
        *(say(language, f"night.{name}", values) for name, is_on in parts if is_on),
        *(say(language, f"night.no-{name}") for name, is_on in parts if not is_on),
    ]
