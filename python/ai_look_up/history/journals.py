"""Reads the activity journals back."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..engine.signals.values import list_of, table_of, text_of
from ..engine.state import new_state
from ..engine.types.dismissals import Dismissal
from ..engine.types.reports import Row
from ..engine.types.settings import Settings
from ..engine.types.spec import Host
from ..engine.wording.status import figures, summarise
from ..engine.wording.text import excerpt
from ..messages import tell
from ..spec_data import FORMATS, HOSTS, LOGS, QUOTES
from ..storage.errors import read_lines
from ..storage.formats import parse_dismissals
from .old_rows import OldRows
from .readers.recording import MALFORMED, text
from .timeline import About, Timeline

_COUNTS = ("ms", "score", "alarms", "spin_calls", "spin_ms", "review_tokens")


def _rows(path: Path) -> list[Row]:
    """None of a journal in another format: a guess could mislead."""
    rows: list[Row] = read_lines(str(path))
    headers = [row for row in rows if row.get("type") == "session"]
    known = headers and all(row.get("version") == FORMATS.journal for row in headers)
    return rows if known else []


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
    for row in _rows(path):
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
    headers = (row for row in _rows(path) if row.get("type") == "session")
    return next((HOSTS.get(str(row.get("host"))) for row in headers), None)


def read_summary(path: Path, settings: Settings) -> dict[str, Any] | None:
    """For a host whose state is in memory: its last status, with the totals of any later row."""
    rows, blank = _rows(path), new_state(0)
    family = {"project": "", "parent": "", "name": ""}
    summary: dict[str, Any] = {**summarise(blank, settings, []), **family}
    for row in rows:
        keys = summary if row.get("type") in ("status", "session") else figures(blank)
        summary.update({key: row[key] for key in keys if key in row})
    if rows and rows[-1].get("type") == "exit" and summary["turn"] in ("working", "waiting"):
        summary.update(turn="silent", stopped=tell("stop.exit"))
    return {**summary, "project": excerpt(str(summary["project"]), QUOTES.path)} if rows else None


def read_dismissible(path: Path) -> tuple[str, list[Dismissal]]:
    """For a host whose state is in memory: its project, and the reminders of its last status."""
    rows = _rows(path)
    kept = next((table_of(row["kept"]) for row in reversed(rows) if "kept" in row), {})
    listed = {
        "version": FORMATS.dismissals,
        "dismissals": [*list_of(kept.get("own")), *list_of(kept.get("shown"))],
    }
    project = next((text_of(row.get("project")) for row in rows), "")
    return project, parse_dismissals(json.dumps(listed), "")["dismissals"]
