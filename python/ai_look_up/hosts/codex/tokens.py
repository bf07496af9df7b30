"""The tokens in a log."""

from __future__ import annotations

from ...engine import table_of, token_count
from ...types import Any, JsonObject
from ..common.tokens import fresh_tokens, is_since, unread_rows

_SIGNS = (b'"token_usage_record"', b'"token_count"', b'"task_started"')


def usage_in(row: JsonObject, kept: dict[str, Any]) -> tuple[int, int] | None:
    """The fresh and the cached tokens of the request that this row reports, if it reports one."""
    entry = table_of(row.get("payload"))
    info = table_of(entry.get("info")) if entry.get("type") == "token_count" else {}
    if row.get("type") == "token_usage_record":
        kept["has_records"], counts = True, entry.get("usage")
    # Older versions have only this row, which is repeated whenever a rate limit changes.
    elif info and not kept.get("has_records") and info.get("total_token_usage") != kept.get("sum"):
        kept["sum"], counts = info.get("total_token_usage"), info.get("last_token_usage")
    else:
        return None
    cached = token_count(counts, ["cached_input_tokens"])
    return fresh_tokens(counts, "input_tokens", "output_tokens", cached), cached


def unread_tokens(kept: dict[str, Any], path: str, since: int) -> int:
    """A fork begins with its parent's turns, dated anew, so a new log counts from its last turn."""
    is_new, tokens = kept.get("log") != path, 0
    for row in unread_rows(kept, path, *_SIGNS):
        if is_new and table_of(row.get("payload")).get("type") == "task_started":
            tokens = 0
        elif (used := usage_in(row, kept)) and is_since(row, since):
            tokens += used[0]
    return tokens
