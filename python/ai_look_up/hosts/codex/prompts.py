"""What a person typed, out of the text that Codex gives as a prompt."""

from __future__ import annotations

from ...portable import regex, trim
from ...spec_data import CODEX
from ..common.prompts import to_command


def without_context(prompt: str) -> str:
    """An editor puts its open tabs, a selection or the files that were mentioned first."""
    return regex(CODEX.request_heading).split(prompt)[-1]


def command_in(prompt: str) -> tuple[str, str] | None:
    """Codex refuses a slash command that is not its own, so ours are typed as its skills are.

    None is taken from after an editor's context, since pasted text could imitate that.
    """
    text = trim(prompt)
    skill = text.startswith("$") and regex(CODEX.skill).match(text)
    return to_command(f"/{text[skill.end() :]}" if skill else text)
