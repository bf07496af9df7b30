"""What the user asked for, in which language, and which prompts the agent scheduled itself."""

from __future__ import annotations

from ...portable import find_all, fingerprint, is_ascii, lower, matches, trim, without
from ...spec_data import GOALS, MEMORY, NIGHT, PATTERNS, WORDS
from ...types import Event, Goal, Settings, State
from ..text import excerpt, one_line
from .activity import joined


def goal_text(goal: Goal) -> str:
    """Returns the task, followed by what the user has added to it."""
    return " → ".join([*goal["earlier"], goal["latest"]])


def in_language(settings: Settings, state: State) -> Settings:
    if settings["language"] != "auto":
        return settings
    return {**settings, "language": state["goal"]["language"]}


def _chinese_characters(text: str) -> int:
    return 0 if is_ascii(text) else len(find_all(PATTERNS.chinese, text))


def _is_chinese(text: str) -> bool:
    return _chinese_characters(text) >= max(
        GOALS.telling_words, len(find_all(PATTERNS.latin_word, text))
    )


def _note_language(goal: Goal, asked: str) -> None:
    """A pasted log may outweigh the user's own words, which tend to come first or last."""
    parts = [asked, asked[: GOALS.opening_chars], asked[-GOALS.closing_chars :]]
    if not is_ascii(asked) and matches(PATTERNS.kana, asked):
        goal["language"] = "en"
    elif any(_is_chinese(part) for part in parts):
        goal["language"] = "zh"
    elif len(asked.split(" ")) > GOALS.telling_words and not _only_urges_on(asked):
        goal["language"] = "en"


def _only_urges_on(text: str) -> bool:
    opens = False
    for word in find_all(PATTERNS.spoken_word, lower(text)):
        opens = opens or any(word.startswith(each) for each in WORDS.continue_words)
        if word not in WORDS.acknowledgements:
            return opens and len(text) <= GOALS.urging_chars
    return True


def _weight(text: str) -> int:
    """Returns the text's length, counting a Chinese character as three letters."""
    return len(text) + 2 * _chinese_characters(text)


def _still_standing(goal: Goal, asked: str) -> list[str]:
    """Returns the earlier messages that stay part of the goal beside the new one.

    No word tells a new task from a remark, so length decides. A long message keeps only the
    objective. A short one keeps the message before it, and the objective or the longest other.
    """
    before = [it for it in [*goal["earlier"], goal["latest"]] if it and it != asked]
    task = goal["objective"] if goal["objective"] in before else ""
    if _weight(asked) >= GOALS.whole_task_chars:
        return [task] if task else []
    if not task:
        for each in before[:-1]:
            task = each if _weight(each) >= _weight(task) else task
    return [it for it in before[:-1] if it == task] + before[-1:]


def note_prompt(goal: Goal, text: str) -> None:
    asked = excerpt(text, GOALS.stored_chars)
    _note_language(goal, asked)
    goal["urging"] = asked if _only_urges_on(asked) else ""
    if asked and not goal["urging"]:
        goal["earlier"] = _still_standing(goal, asked)
        goal["latest"] = asked
        goal["first"] = goal["first"] or asked


def keep_whole(goal: Goal, text: str) -> None:
    if len(text) > GOALS.stored_chars:
        goal["whole"] = excerpt(text, NIGHT.prompt_chars)


def is_new_objective(goal: Goal, text: str) -> bool:
    """True if the objective is new. A repeat comes from the host's checker, not a person."""
    return excerpt(text, GOALS.stored_chars) not in ("", goal["objective"])


def is_from_a_person(goal: Goal, event: Event) -> bool:
    """True for a prompt or a person's new goal. Call it before the engine records the goal."""
    if event["type"] == "goal":
        is_own = not (event.get("by_agent", False) or event.get("by_script", False))
        return is_own and is_new_objective(goal, event["text"])
    return event["type"] == "prompt" and not event.get("by_script", False)


def note_objective(goal: Goal, text: str) -> None:
    asked = excerpt(text, GOALS.stored_chars)
    if is_new_objective(goal, text):
        _note_language(goal, asked)
        goal["first"] = asked
        goal["earlier"] = []
        goal["latest"] = asked
    goal["objective"] = asked


def _fingerprint_of(prompt: str) -> int:
    return fingerprint(one_line(trim(prompt)[: GOALS.scheduled_chars]))


def note_scheduled(state: State, prompt: str) -> None:
    if prompt:
        state["last_tick"] = (
            0 if _fingerprint_of(prompt) == state["last_tick"] else state["last_tick"]
        )
        state["scheduled"] = joined(state["scheduled"], [_fingerprint_of(prompt)], MEMORY.scheduled)


def is_scheduled(state: State, prompt: str) -> bool:
    return bool(state["scheduled"]) and _fingerprint_of(prompt) in state["scheduled"]


def note_tick(state: State, prompt: str) -> None:
    state["last_tick"] = _fingerprint_of(prompt)


def note_timers(state: State, prompts: list[str]) -> None:
    """For a host that lists its timers. A prompt that has come and is not listed will not return.

    Any other that is missing may be on its way, so it is kept.
    """
    state["scheduled"] = without(state["scheduled"], [state["last_tick"]])
    for prompt in prompts:
        note_scheduled(state, prompt)
