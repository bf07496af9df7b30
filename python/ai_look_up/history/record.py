"""A watched session as its journal has it, with the tokens that only the host's log knows."""

from collections import deque
from dataclasses import replace
from pathlib import Path

from ..spec_data import LOGS
from ..storage.formats import journal_path, safe_name
from .journals import add_row, read_rows
from .readers.recording import Item, Recording
from .timeline import Timeline


def journal_of(recording: Recording) -> Path:
    """A hook host's subagent is known by its parent's id and its own."""
    parent, own = recording.parent, recording.id.removeprefix(f"{recording.parent}.")
    is_joined = bool(parent) and own != recording.id
    return Path(
        journal_path(f"{safe_name(parent)}.{safe_name(own)}" if is_joined else safe_name(own))
    )


class Record:
    """It is shown the items of the log while they are replayed."""

    def __init__(self, recording: Recording, replayed: Timeline) -> None:
        about, rows = read_rows(journal_of(recording)) or (replayed.about, [])
        self._replayed, self._name, self._rows = replayed, about.name, deque(rows)
        self._timeline = Timeline(replace(replayed.about, basis="journal"), replayed.since)
        # A journal that has dropped its oldest rows begins at a later call.
        self._is_whole = bool(rows) and rows[0]["calls"] <= 1 and about.host == recording.host
        slack = LOGS.journal_slack_ms
        self._span = range(rows[0]["t"] - slack, rows[-1]["t"] + slack) if rows else range(0)

    def _advance(self, t: float) -> None:
        while self._rows and self._rows[0]["t"] <= t:
            row = self._rows.popleft()
            add_row(self._timeline, row)
            if row["type"] == "resume":
                self._timeline.add_resume(row["t"], row["text"])

    def take(self, item: Item) -> None:
        if item["type"] == "call":
            self._is_whole = self._is_whole and item["t"] in self._span
        elif item["type"] == "usage" and self._is_whole:
            self._advance(item["t"])
            self._timeline.add_usage(item["t"], item["tokens"], item["cached"])

    def timeline(self) -> Timeline | None:
        """None unless the journal tells of the whole session."""
        if not self._is_whole:
            return None
        self._advance(float("inf"))
        timeline, replayed = self._timeline, self._replayed
        timeline.turns, timeline.stalls = replayed.turns, replayed.stalls
        timeline.about.name = self._name
        timeline.about.task = timeline.about.task or replayed.about.task
        return timeline
