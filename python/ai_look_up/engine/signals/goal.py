"""What the user asked for."""

from __future__ import annotations

from ...portable import find_all, lower
from ...spec_data import GOALS, PATTERNS, WORDS
from ..wording.text import excerpt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.state import Goal


def new_goal() -> Goal:
    return {"first": "", "latest": ""}


def _only_urges_on(text: str) -> bool:
    opens = False
    for word in find_all(PATTERNS.spoken_word, lower(text)):
        opens = opens or any(word.startswith(each) for each in WORDS.continue_words)
        if word not in WORDS.acknowledgements:
            return opens and len(text) <= GOALS.urging_chars
    return True


def note_prompt(goal: Goal, text: str) -> None:
    asked = excerpt(text, GOALS.stored_chars)
    if not _only_urges_on(asked):
        goal["latest"] = asked
        goal["first"] = goal["first"] or asked
