"""Reads the activity journals back."""

import json
import os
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
from ..spec_data import FORMATS, HOSTS, PAGE, QUOTES
from ..storage.errors import read_lines
from ..storage.files import now, state_path
from ..storage.formats import parse_dismissals
from .old_rows import OldRows
from .readers.recording import MALFORMED, text
from .timeline import About, Timeline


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
    numbers += [row.get(key, 0) for key in ("ms", "score", "alarms", "spin_calls", "spin_ms")]
    if any(type(number) is not int for number in numbers):
        raise TypeError
    texts = {"text": text(row["text"]), "turn": text(row.get("turn", ""))}
    return {**row, **texts, "level": row.get("level", 0)}


def read_timeline(path: Path) -> Timeline | None:
    timeline, old, latest = None, OldRows(), None
    for row in _rows(path):
        with suppress(*MALFORMED):
            if row["type"] == "session":
                timeline = timeline or Timeline(_about(row))
            elif timeline and row["type"] == "exit":
                timeline.add_exit(int(row["t"]))
            elif timeline and row["type"] != "status":
                latest = _checked(row)
                for each in old.upgraded(latest):
                    timeline.add(each)
    if timeline and latest:
        timeline.carry_totals(latest)
    return timeline if latest else None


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


class Follower:
    """Says which recent journals have changed since it was last asked."""

    def __init__(self) -> None:
        self._stamps: dict[Path, tuple[int, int]] = {}
        self._ids: dict[Path, str] = {}

    @staticmethod
    def _recent() -> dict[Path, tuple[int, int]]:
        stamps = {}
        for path in Path(state_path("journal")).glob("*.jsonl"):
            try:
                file = os.stat(path)
            except FileNotFoundError:
                continue
            if now() - file.st_mtime * 1000 < PAGE.recent_ms:
                stamps[path] = (file.st_mtime_ns, file.st_size)
        return stamps

    def update(self) -> dict[str, list[Any]]:
        before, self._stamps = self._stamps, self._recent()
        sessions = []
        for path, stamp in self._stamps.items():
            if stamp != before.get(path) and (timeline := read_timeline(path)):
                self._ids[path] = timeline.about.id
                sessions.append(timeline.view())
        gone = [self._ids.pop(path) for path in list(self._ids) if path not in self._stamps]
        return {"sessions": sessions, "gone": gone}
