"""What the user asked for."""

from __future__ import annotations

from ..spec_data import LIMITS, WORDS
from .text import excerpt, lower, pattern, quote, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import State


def note_prompt(state: State, text: str) -> None:
    goal = excerpt(text, LIMITS["stored_goal_chars"])
    words = pattern("punctuation").split(lower(goal))
    if any(word and word not in WORDS["acknowledgements"] for word in words):
        state["goal"] = goal
        state["first_goal"] = state["first_goal"] or goal


def goal_sentence(state: State, language: str) -> str:
    if not state["goal"]:
        return say(language, "goal.unknown")
    return say(language, "goal", {"goal": quote(state["goal"], LIMITS["goal_chars"])})
