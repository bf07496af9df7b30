"""Reads the activity journals back."""

from contextlib import suppress
from pathlib import Path

from ..engine import excerpt
from ..spec_data import HOSTS, LOGS, QUOTES
from ..storage.formats import read_journal
from ..types import Host, Row
from .old_rows import OldRows
from .readers.recording import MALFORMED, text
from .timeline import About, Timeline

_COUNTS = ("ms", "score", "alarms", "spin_calls", "spin_ms", "review_tokens")


def _about(header: Row) -> About:
    session, host = text(header["session"]), text(header["host"])
    # Before headers named it, a hook's subagent was known only by its key.
    implied = session.rpartition(".")[0] if host in HOSTS and HOSTS[host]["hooks"] else ""
    return About(
        session,
        host,
        excerpt(header["project"], QUOTES.path),
        excerpt(header["goal"], QUOTES.goal),
        text(header.get("parent") or implied),
        excerpt(header.get("name") or "", QUOTES.call),
    )


def _checked(row: Row) -> Row:
    """Raises one of MALFORMED for a row that would spoil the figures or the page."""
    numbers = [row["t"], row["calls"], row["minutes"], *(row.get("claim") or {}).values()]
    numbers += [row.get(key, 0) for key in _COUNTS]
    if any(type(number) is not int for number in numbers):
        raise TypeError
    if max(row.get("ms", 0), (row.get("claim") or {}).get("ms", 0)) > LOGS.longest_row_ms:
        raise ValueError
    texts = {"text": text(row["text"]), "turn": text(row.get("turn", ""))}
    return {**row, **texts, "level": row.get("level", 0)}


def read_rows(path: Path) -> tuple[About, list[Row]] | None:
    """Whose journal it is, and its sound rows as today's release would have written them."""
    about, old, rows = None, OldRows(), list[Row]()
    for row in read_journal(str(path)):
        with suppress(*MALFORMED):
            if row["type"] == "session":
                about = about or _about(row)
            elif rows and row["type"] == "exit":
                rows.append({**rows[-1], "type": "exit", "t": int(row["t"])})
            elif about and row["type"] not in ("status", "exit"):
                rows += old.upgraded(_checked(row))
    return (about, rows) if about and rows else None


def add_row(timeline: Timeline, row: Row) -> None:
    with suppress(*MALFORMED):
        if row["type"] == "exit":
            timeline.add_exit(row["t"])
        else:
            timeline.add(row)


def read_timeline(path: Path) -> Timeline | None:
    if not (found := read_rows(path)):
        return None
    timeline = Timeline(found[0])
    for row in found[1]:
        add_row(timeline, row)
    timeline.carry_totals(found[1][-1])
    return timeline


def read_host(path: Path) -> Host | None:
    headers = (row for row in read_journal(str(path)) if row.get("type") == "session")
    return next((HOSTS.get(str(row.get("host"))) for row in headers), None)
