"""Masks secrets. spec/secrets.py says how they are known."""

from __future__ import annotations

from ...portable import (
    find,
    find_all,
    has_any,
    lower,
    matches,
    matches_whole,
    replace,
    replace_each,
    sorted_keys,
    trim,
)
from ...spec_data import MASKING, PATTERNS, SECRET_FLAGS, SECRET_LINES, SECRET_PROGRAMS, SECRETS
from ...types import Event

MASK = "***"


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


def _mask_flags(match: list[str]) -> str:
    command = match[0]
    for flags in SECRET_FLAGS:
        if has_any(command, flags["programs"]) and matches(flags["flag"], command):
            command = replace_each(flags["pattern"], command, _mask_rest)
    return command


def _mask_literal(match: list[str]) -> str:
    return match[1] + match[2] + MASK


def _is_odd(word: str) -> bool:
    return matches(SECRET_LINES.odd, word) and not matches(SECRET_LINES.public, word)


def _mask_if_odd(match: list[str]) -> str:
    return MASK if _is_odd(match[1]) else match[0]


def _mask_rest_if_odd(match: list[str]) -> str:
    return match[1] + MASK if _is_odd(match[2]) else match[0]


def _mask_line(match: list[str]) -> str:
    """On a line that names a secret, masks every word that could be one."""
    line = match[0]
    if not (has_any(lower(line), SECRET_LINES.hints) and matches(SECRET_LINES.name, line)):
        return line
    sure = find(SECRET_LINES.sure_name, line)
    if sure:
        before, name, after = line.partition(sure[0])
        line = before + name + replace_each(SECRET_LINES.literal, after, _mask_literal)
    return replace_each(SECRET_LINES.word, line, _mask_if_odd)


def mask_secrets(text: str) -> str:
    lowered = lower(text)
    if "-" in text and has_any(text, SECRET_PROGRAMS):
        text = replace_each(PATTERNS.command_with_flags, text, _mask_flags)
    for secret in SECRETS:
        if has_any(lowered, secret["hints"]):
            text = replace_each(secret["pattern"], text, _mask_rest)
    if has_any(lowered, SECRET_LINES.hints):
        if has_any(lowered, SECRET_LINES.content_hints):
            text = replace_each(SECRET_LINES.labelled, text, _mask_rest)
        text = replace_each(SECRET_LINES.given, text, _mask_rest)
        text = replace_each(SECRET_LINES.line, text, _mask_line)
        if "\n" in text:
            text = replace_each(SECRET_LINES.below, text, _mask_rest_if_odd)
    return replace_each(PATTERNS.long_value, text, _mask_if_random)


def without_key(text: str, key: str) -> str:
    """Masks the user's own API key in one text."""
    return text.replace(key, MASK) if len(key) >= MASKING.least_key_chars else text


def mask_key(value: object, key: str) -> None:
    """Walks every field, so that a text which is added to an event cannot be forgotten."""
    if not key:
        return
    if isinstance(value, list):
        for at, item in enumerate(value):
            if isinstance(item, str) and key in item:
                value[at] = without_key(item, key)
            mask_key(item, key)
    elif isinstance(value, dict):
        for name in sorted_keys(value):
            field = value[name]
            if isinstance(field, str) and key in field and name != "type":
                value[name] = without_key(field, key)
            mask_key(field, key)


def conceal(event: Event, key: str) -> None:
    """Masks the user's own API key, and the output of a command that only prints a secret."""
    mask_key(event, key)
    if event["type"] != "call":
        return
    command = event["command"]
    may_print = command.startswith("echo ") or command.startswith("printenv ")
    if may_print and trim(event["output"]) and matches_whole(PATTERNS.prints_a_secret, command):
        event["output"] = MASK
