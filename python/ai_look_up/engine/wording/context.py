"""The goal and the time, which most messages to a model carry."""

from __future__ import annotations

from ...portable import date_and_time, product
from ...spec_data import QUOTES
from ..signals.goal import goal_text
from ..signals.times import minutes_since
from ..signals.todos import open_todos
from .text import quote, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.state import Goal, State, Times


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
    for item in open_todos(state)[:1]:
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
