"""Codex refuses a slash command that is not its own, so ours are typed as its skills are."""

from __future__ import annotations

from ...portable import regex, trim
from ...spec_data import CODEX
from ..common.prompts import to_command


def command_in(prompt: str) -> tuple[str, str] | None:
    text = trim(prompt)
    skill = text.startswith("$") and regex(CODEX.skill).match(text)
    return to_command(f"/{text[skill.end() :]}" if skill else text)
