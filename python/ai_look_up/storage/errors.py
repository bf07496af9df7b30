"""The log of the plugin's own failures, which status reads back."""

from __future__ import annotations

import sys

from ..engine import excerpt
from ..spec_data import MEMORY, PACKAGE, QUOTES
from .files import append_bounded, compact, now, state_path
from .formats import read_lines


def describe(error: BaseException) -> str:
    return excerpt(f"{type(error).__name__}: {error}", QUOTES.failure)


def log_error(session: str, text: str) -> None:
    print(f"[{PACKAGE.name}] {text}", file=sys.stderr)
    line = compact({"t": now(), "session": session, "text": text})
    try:
        append_bounded(state_path("errors.log"), line + "\n")
    except OSError:
        return  # the disk itself is the failure, and stderr has said so


def read_errors(session: str, since: int) -> list[str]:
    """This session's failures, and those since it began that had no session to name."""
    texts = [
        str(row.get("text"))
        for row in read_lines(state_path("errors.log"))
        if row.get("session") == session
        or (not row.get("session") and isinstance(t := row.get("t"), int) and t >= since)
    ]
    return list(dict.fromkeys(texts))[-MEMORY.problems :]
