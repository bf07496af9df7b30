"""Counts tokens for the report and for a budget. What was read from the cache is left out."""

from __future__ import annotations

import time
from contextlib import suppress

from ...engine import text_of, token_count
from ...storage.files import table_in
from ...types import Any, Iterator, JsonObject


def fresh_tokens(counts: object, input_key: str, output_key: str, cached: int) -> int:
    """On a host whose figure for the input includes what was read from the cache."""
    return max(0, token_count(counts, [input_key]) - cached) + token_count(counts, [output_key])


def unread_rows(kept: dict[str, Any], path: str, *signs: bytes) -> Iterator[JsonObject]:
    """The whole rows with one of these signs that a log has gained. `kept` holds the place."""
    with suppress(OSError), open(path, "rb") as file:
        if kept.get("log") != path or kept["offset"] > file.seek(0, 2):
            kept.update(log=path, offset=0)
        file.seek(kept["offset"])
        for line in file:
            if not line.endswith(b"\n"):
                return
            kept["offset"] += len(line)
            if any(sign in line for sign in signs):
                yield table_in(line)


def is_since(row: JsonObject, t: int) -> bool:
    """The hosts write times in UTC, which sort as text. To import `datetime` would slow a hook."""
    second = time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(t // 1000))
    return text_of(row.get("timestamp")) >= f"{second}.{t % 1000:03}"
