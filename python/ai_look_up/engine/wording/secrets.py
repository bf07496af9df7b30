"""Masks secrets. spec/secrets.py says how they are known."""

from __future__ import annotations

from ...portable import find_all, has_any, lower, matches, replace, replace_each
from ...spec_data import MASKING, PATTERNS, SECRET_HINTS, SECRET_WORDS, SECRETS
from .command_secrets import MASK, mask_command_line


def _is_random(value: str) -> bool:
    """Names are made of long syllables, where random text keeps changing its kind of letter."""
    unknown = replace(PATTERNS.public_id, value, "")
    if not matches(PATTERNS.unbroken, unknown):
        return False
    syllables = find_all(PATTERNS.syllable, unknown)
    letters = len("".join(syllables))
    choppy = len(syllables) * 100 >= letters * MASKING.random_syllable_percent
    return letters >= MASKING.random_chars and choppy


def _mask_if_random(match: list[str]) -> str:
    """A slash may be part of a key, or of the path that a key stands in."""
    value = match[0]
    if not matches(PATTERNS.unbroken, value):
        return value
    if not matches(PATTERNS.folder_name, value) and _is_random(value):
        return MASK
    return "/".join(MASK if _is_random(part) else part for part in value.split("/"))


def _mask_rest(match: list[str]) -> str:
    return match[1] + MASK


def mask_secrets(text: str) -> str:
    lowered = lower(text)
    if has_any(lowered, SECRET_WORDS.hints):
        text = replace_each(SECRET_WORDS.line, text, mask_command_line)
    for secret in SECRETS if has_any(lowered, SECRET_HINTS) else []:
        if has_any(lowered, secret["hints"]):
            text = replace_each(secret["pattern"], text, _mask_rest)
    return replace_each(PATTERNS.long_value, text, _mask_if_random)
