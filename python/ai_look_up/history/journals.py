"""Reads the activity journals back."""

import json
import os
from contextlib import suppress
from pathlib import Path

from ..engine import excerpt
from ..spec_data import HOSTS, JOURNAL, LOGS, QUOTES, TURNS
from ..storage.formats import read_journal
from ..types import Row
from .old_rows import OldRows, ending_in
from .readers.recording import MALFORMED, text
from .timeline import About, Timeline

_COUNTS = ("ms", "score", "alarms", "spin_calls", "spin_ms", "review_tokens")


def _parent_in(header: Row) -> str:
    """Before headers named it, a hook's subagent was known only by its key."""
    host = HOSTS.get(text(header["host"]))
    implied = text(header["session"]).rpartition(".")[0] if host and host["hooks"] else ""
    return text(header.get("parent") or implied)


def _about(header: Row) -> About:
    return About(
        text(header["session"]),
        text(header["host"]),
        excerpt(header["project"], QUOTES.path),
        excerpt(header["goal"], QUOTES.goal),
        _parent_in(header),
        excerpt(header.get("name") or "", QUOTES.call),
    )


def _checked(row: Row) -> Row:
    """Raises one of MALFORMED for a row that would spoil the figures or the page."""
    claim = row.get("claim") or {}
    numbers = [row["t"], *claim.values(), *(row.get(key, 0) for key in _COUNTS)]
    numbers += [row["calls"], row["minutes"]] if row["type"] != "exit" else []
    if any(type(number) is not int for number in numbers):
        raise TypeError
    if max(row.get("ms", 0), claim.get("ms", 0)) > LOGS.longest_row_ms:
        raise ValueError
    if ending_in({"turn": "idle", **row}) not in ("idle", *TURNS.endings):
        raise ValueError
    return {**row, **{key: text(row.get(key, "")) for key in ("text", "ending_why", "last_check")}}


def read_rows(path: Path) -> tuple[About, list[Row]] | None:
    """Whose journal it is, and its sound rows as today's release would have written them."""
    about, old, rows = None, OldRows(), list[Row]()
    for row in read_journal(str(path)):
        with suppress(*MALFORMED):
            if row["type"] == "session":
                about = about or _about(row)
            elif about and row["type"] != "status":
                rows += old.upgraded(_checked(row))
    has_work = any(row["type"] != "exit" for row in rows)
    return (about, rows) if about and has_work else None


def add_row(timeline: Timeline, row: Row) -> None:
    with suppress(*MALFORMED):
        timeline.add(row)


def read_timeline(path: Path) -> Timeline | None:
    if not (found := read_rows(path)):
        return None
    timeline = Timeline(found[0])
    for row in found[1]:
        add_row(timeline, row)
    timeline.carry_totals(found[1][-1])
    return timeline


def peek(folder: str, key: str) -> tuple[str, bool]:
    """From its two ends alone: a subagent's parent, and whether the agent plainly needs nobody.

    The live page asks this of every stored journal, so as little as possible is parsed.
    """
    parent = ""
    with suppress(OSError, *MALFORMED), open(f"{folder}/j-{key}.jsonl", "rb") as file:
        header = file.readline()
        if "." in key or b'"parent"' in header:
            parent = _parent_in(json.loads(header))
        file.seek(max(0, file.seek(0, os.SEEK_END) - JOURNAL.tail_bytes))
        for line in reversed(file.read().rstrip().split(b"\n")):
            row = json.loads(line.decode())
            if "turn" in row:
                return parent, ending_in(row) in ("finished", "cancelled") and not row["final"]
    return parent, False
