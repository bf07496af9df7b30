"""What a person asked for, out of the text that a host gives as a prompt. Replay reads it too."""

from __future__ import annotations

from ...engine import resume_text, tagged
from ...portable import lower, regex, trim
from ...spec_data import COMMANDS, CONTINUER_DEFAULTS, PROMPTS, TEXTS
from ...types import Event

_ENTITIES = {"&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'", "&#39;": "'", "&amp;": "&"}


def _inside(tag: str, text: str) -> str:
    return trim(text.partition(f"<{tag}>")[2].partition(f"</{tag}>")[0])


def _opening_tag(text: str) -> str:
    return lower(regex(PROMPTS.tag).findall(text[:40])[0]) if text.startswith("<") else ""


def _without_context(text: str) -> str:
    """A host may put blocks of its own before what was typed."""
    for _ in range(PROMPTS.context_blocks):
        tag = _opening_tag(text)
        if tag not in PROMPTS.context_tags:
            break
        text = trim(text.partition(f"</{tag}>")[2])
    return text


def _as_typed(text: str) -> tuple[str, str]:
    """With a command's markup undone, and apart from that the body that ZCode put in its place."""
    text = _without_context(text)
    if _opening_tag(text) in PROMPTS.command_tags:
        name, arguments = _inside("command-name", text), _inside("command-args", text)
        return trim(f"/{name.lstrip('/')} {arguments}"), ""
    expanded = text.startswith(PROMPTS.expansion_opening) and regex(PROMPTS.expansion).match(text)
    if not expanded:
        return text, ""
    body, _, arguments = text[expanded.end() :].partition(PROMPTS.arguments_heading)
    return trim(f"{expanded[1]} {trim(arguments)}"), "" if trim(arguments) else trim(body)


def as_typed(prompt: str) -> str:
    return _as_typed(_trimmed(prompt))[0]


def marked_objective(prompt: str) -> str:
    """ZCode's /goal as it is escaped, in the first turn and in each that its checker starts."""
    text = _trimmed(prompt)
    return _inside(PROMPTS.objective_tag, text) if _opening_tag(text) == "system-reminder" else ""


def _objective(text: str) -> str:
    found = marked_objective(text)
    for entity, sign in _ENTITIES.items():
        found = found.replace(entity, sign)
    return found


def _trimmed(text: str) -> str:
    return trim(text.lstrip("\ufeff"))


def to_command(prompt: str) -> tuple[str, str] | None:
    """The name and arguments of one of our own commands."""
    typed = as_typed(prompt) if "lookup-" in lower(prompt) else ""
    match = typed.startswith("/") and regex(PROMPTS.our_command).match(lower(typed))
    return (match[1], typed[match.end() :]) if match and match[1] in COMMANDS else None


def is_our_wake_up(prompt: str) -> bool:
    """After a wait, a host can be given our message only as if a person had written it."""
    text = _trimmed(prompt)
    ours = (resume_text(CONTINUER_DEFAULTS, "limit", language) for language in TEXTS)
    return text.startswith(tagged("continue", [])) and text in ours


def _is_typed_goal(prompt: str) -> bool:
    return lower(as_typed(prompt)[:20]).split()[:1] == [PROMPTS.goal_command]


def ended_jobs(notice: str, t: int) -> list[Event]:
    return [{"type": "job-end", "t": t, "job": job} for job in regex(PROMPTS.job).findall(notice)]


def to_prompt(text: str, t: int) -> Event | None:
    """None for what changes nothing: a host's notice, its own commands, and ours."""
    text = _trimmed(text)
    if objective := _objective(text):
        return {"type": "goal", "t": t, "text": objective}
    typed, body = _as_typed(text)
    if _opening_tag(typed) in PROMPTS.notice_tags or (text and not typed):
        return next(iter(ended_jobs(text, t)), None)
    if _opening_tag(typed) in PROMPTS.agent_tags or regex(PROMPTS.automatic).match(typed):
        return {"type": "wake", "t": t}
    if _is_typed_goal(text):
        objective = trim(typed[len(PROMPTS.goal_command) :])
        cleared = lower(objective) in PROMPTS.goal_endings
        return {"type": "goal", "t": t, "text": "" if cleared else objective} if objective else None
    # Claude Code logs the name first for a command that it answers itself, such as /model.
    if _opening_tag(text) == "command-name" or to_command(text) or is_our_wake_up(typed):
        return None
    return {"type": "prompt", "t": t, "text": trim(f"{typed} {body}")}


def events_of(prompt: str, t: int) -> list[Event]:
    """A /goal that a person typed is a human message, even if the objective is the same."""
    event = to_prompt(prompt, t)
    if event and event["type"] == "job-end":  # one notice may tell of several
        return ended_jobs(prompt, t)
    if event and event["type"] == "goal" and event["text"] and _is_typed_goal(prompt):
        return [{"type": "prompt", "t": t, "text": ""}, event]
    return [event] if event else []
