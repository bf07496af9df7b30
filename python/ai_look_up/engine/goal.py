"""What the user asked for."""

from __future__ import annotations

from ..spec_data import LIMITS, WORDS
from .text import excerpt, lower, pattern, quote, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import State


def _only_urges_on(text: str) -> bool:
    words = [word for word in pattern("punctuation").split(lower(text)) if word]
    news = [index for index, word in enumerate(words) if word not in WORDS["acknowledgements"]]
    if not news:
        return True
    opens = any(word.startswith(tuple(WORDS["continue_words"])) for word in words[: news[0] + 1])
    return opens and len(text) <= LIMITS["continue_chars"]


def note_prompt(state: State, text: str) -> None:
    goal = excerpt(text, LIMITS["stored_goal_chars"])
    if not _only_urges_on(goal):
        state["goal"] = goal
        state["first_goal"] = state["first_goal"] or goal


def goal_sentence(state: State, language: str) -> str:
    if not state["goal"]:
        return say(language, "goal.unknown")
    return say(language, "goal", {"goal": quote(state["goal"], LIMITS["goal_chars"])})
