"""Reads the activity journals back."""

import os
from pathlib import Path
from typing import Any

from ..engine.state import new_state
from ..engine.types.reports import Row, Summary
from ..engine.types.settings import Settings
from ..engine.wording.status import figures, summarise
from ..engine.wording.text import excerpt
from ..spec_data import FORMATS, PAGE, QUOTES
from ..storage.errors import read_lines
from ..storage.files import now, state_path
from .readers.recording import MALFORMED
from .timeline import Timeline


def _rows(path: Path) -> list[Row]:
    """None of a journal in another format: a guess could mislead."""
    rows: list[Row] = read_lines(str(path))
    headers = [row for row in rows if row.get("type") == "session"]
    known = headers and all(row.get("version") == FORMATS.journal for row in headers)
    return rows if known else []


def read_timeline(path: Path) -> Timeline | None:
    timeline = None
    for row in _rows(path):
        try:
            if row["type"] == "session":
                project = excerpt(row["project"], QUOTES.path)
                goal = excerpt(row["goal"], QUOTES.goal)
                timeline = timeline or Timeline(row["session"], row["host"], project, goal)
            elif timeline and row["type"] != "status":
                timeline.add(row)
        except MALFORMED:
            continue
    return timeline


def read_summary(path: Path, settings: Settings) -> Summary | None:
    """For DSH, whose state is in memory: its last status, with the totals of any later row."""
    rows, blank = _rows(path), new_state(0)
    summary: Any = summarise(blank, settings, [])
    for row in rows:
        keys = summary if row.get("type") in ("status", "session") else figures(blank)
        summary.update({key: row[key] for key in keys if key in row})
    return summary if rows else None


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
                self._ids[path] = timeline.id
                sessions.append(timeline.view())
        gone = [self._ids.pop(path) for path in list(self._ids) if path not in self._stamps]
        return {"sessions": sessions, "gone": gone}
