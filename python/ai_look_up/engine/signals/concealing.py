"""Secrets that no pattern could know from their text, which leave an event as it comes."""

from __future__ import annotations

from ...portable import matches_whole, sorted_keys, trim
from ...spec_data import MASKING, PATTERNS
from ..wording.secrets import MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Event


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
