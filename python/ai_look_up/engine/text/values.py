"""Any JSON value, read safely or flattened to text."""

from __future__ import annotations

from ...portable import (
    as_number,
    as_text,
    find_at_start,
    first_keys,
    has_any,
    lower,
    matches,
    parse_json,
    well_formed,
)
from ...spec_data import ARGUMENTS, BLANKS, LOGS, PATTERNS, SHELL, WORDS
from ...types import Any


def table_of(value: object) -> dict[str, object]:
    return value if isinstance(value, dict) else {}


def list_of(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def text_of(value: object) -> str:
    return well_formed(value) if isinstance(value, str) else ""


def blocks_text(content: object) -> str:
    """A message's content is either text or a list of blocks."""
    blocks = [table_of(block) for block in list_of(content)]
    texts = [text_of(block.get("text")) for block in blocks if block.get("type") == "text"]
    return text_of(content) or "\n".join(texts)


def _pair(key: str, value: str) -> str:
    """Writes `key=value`. A secret's value becomes one quoted line, so that all of it is masked."""
    if has_any(lower(key), WORDS.secret_names) and matches(PATTERNS.telling_key, key):
        line = value.replace("\n", " ").replace('"', "'").replace("\\", "/")
        return f'{key}="{line}"'
    return f"{key}={value}"


def _as_command(table: dict[str, object], key: str) -> str:
    """Puts a list of words with a flag on one line, to be masked as a command. Else returns ""."""
    items = list_of(table[key])
    if len(items) > SHELL.tokens or not all(isinstance(item, str) for item in items):
        return ""
    words = [text_of(item) for item in items]
    if not any(find_at_start(PATTERNS.flag, word) for word in words):
        return ""
    program = [text_of(table.get("command"))] if key == "args" else []
    quoted = ['"' + word.replace('"', "'") + '"' for word in [*program, *words] if word]
    return f"[{', '.join(quoted)}]"


def _flatten(value: object, depth: int, room: list[int]) -> str:
    """`room` holds how many more values may be read."""
    if isinstance(value, list) and depth < ARGUMENTS.depth:
        items = value[: room[0]]
        room[0] -= len(items)
        return "\n".join(_flatten(item, depth + 1, room) for item in items)
    if isinstance(value, dict) and depth < ARGUMENTS.depth and room[0]:
        keys = first_keys(value, room[0])
        room[0] -= len(keys)
        texts = [_as_command(value, key) or _flatten(value[key], depth + 1, room) for key in keys]
        return "\n".join(_pair(well_formed(key), text) for key, text in zip(keys, texts))
    return well_formed(as_text(value))


def flatten(value: object) -> str:
    """Returns the value as text, which is the same whatever the order of its keys."""
    return _flatten(value, 0, [ARGUMENTS.values])


def whole_of(value: object) -> int:
    return int(as_number(value) or 0)


def token_count(counts: object, keys: list[str]) -> int:
    """The sum of those that are there. A count that makes no sense must not cost us its record."""
    values = [whole_of(table_of(counts).get(key)) for key in keys]
    return sum(value for value in values if 0 < value < LOGS.most_tokens)


def blank(name: str) -> Any:
    """A new record of the type of that name, with 0, "", False, None or nothing in each field."""
    return parse_json(BLANKS[name])
