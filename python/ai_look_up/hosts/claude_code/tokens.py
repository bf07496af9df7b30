"""The tokens in a transcript. A reply has a row for each block, each with the usage so far."""

from __future__ import annotations

from ...engine import table_of, text_of, token_count
from ...types import Any
from ..common.tokens import is_since, unread_rows


def tokens_in(counts: object) -> int:
    return token_count(counts, ["input_tokens", "cache_creation_input_tokens", "output_tokens"])


def unread_tokens(kept: dict[str, Any], path: str, since: int) -> int:
    """A history that is logged again, as on a resume, ends with the reply that was counted last."""
    last, replies = kept.get("reply"), {}
    counted = kept.get("tokens", 0)
    for row in unread_rows(kept, path, b'"usage"'):
        message = table_of(row.get("message"))
        name, tokens = text_of(message.get("id")), tokens_in(message.get("usage"))
        if name == last:
            replies = {name: max(0, tokens - counted)}
        elif tokens and is_since(row, since):
            replies[name] = max(tokens, replies.get(name, 0))
        if tokens:
            kept.update(reply=name, tokens=tokens)
    return sum(replies.values())
