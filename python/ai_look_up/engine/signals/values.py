"""Any JSON value, read safely or flattened to text."""

from __future__ import annotations

from ...portable import as_text, has_any, lower, matches, sorted_keys, well_formed
from ...spec_data import ARGUMENTS, PATTERNS, WORDS


def table_of(value: object) -> dict[str, object]:
    return value if isinstance(value, dict) else {}


def list_of(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def text_of(value: object) -> str:
    return well_formed(value) if isinstance(value, str) else ""


def _pair(key: str, value: str) -> str:
    """What a telling key holds becomes one quoted line, so that all of it is masked."""
    if has_any(lower(key), WORDS.secret_names) and matches(PATTERNS.telling_key, key):
        line = value.replace("\n", " ").replace('"', "'").replace("\\", "/")
        return f'{key}="{line}"'
    return f"{key}={value}"


def _flatten(value: object, depth: int, room: list[int]) -> str:
    if isinstance(value, list) and depth < ARGUMENTS.depth:
        items = value[: room[0]]
        room[0] -= len(items)
        return "\n".join(_flatten(item, depth + 1, room) for item in items)
    if isinstance(value, dict) and depth < ARGUMENTS.depth:
        keys = sorted_keys(value)[: room[0]]
        room[0] -= len(keys)
        pairs = [_pair(well_formed(key), _flatten(value[key], depth + 1, room)) for key in keys]
        return "\n".join(pairs)
    return well_formed(as_text(value))


def flatten(value: object) -> str:
    """The same text whatever the order of its keys."""
    return _flatten(value, 0, [ARGUMENTS.values])
