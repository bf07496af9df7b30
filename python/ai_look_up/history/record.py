"""What the plugin really did in a session: by its journal, or else by its messages in the log."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..engine import excerpt, tagged
from ..portable import has_any, regex
from ..spec_data import LOGS, QUOTES, RELEASED_WORDING, TRIGGERS
from ..storage.formats import agent_key, journal_path
from ..types import Row
from .journals import add_row, read_rows
from .readers.recording import Item, Recording
from .timeline import Timeline


def key_of(session: str, parent: str) -> str:
    """A hook host's subagent is known by its parent's id and its own."""
    own = session.removeprefix(f"{parent}.")
    return agent_key(parent, own) if parent and own != session else agent_key(session)


def journal_of(recording: Recording) -> Path:
    return Path(journal_path(key_of(recording.id, recording.parent)))


class JournalRecord:
    """It is shown the log's items while they are replayed, since only they hold the tokens."""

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


def findings_in(text: str) -> Iterator[Row]:
    """Journal rows, without their totals, for the messages that came together in this text.

    The prefix names the trigger. A reminder whose level no released wording shows is an alarm.
    """
    for kind, body in regex(LOGS.our_message).findall(text):
        said, is_final = excerpt(body, LOGS.message_chars), has_any(body, RELEASED_WORDING.final)
        is_opinion = kind == "review" and not (is_final or has_any(body, RELEASED_WORDING.alarm))
        if kind in TRIGGERS and not is_opinion:
            yield {
                "type": "check-in" if has_any(body, RELEASED_WORDING.check_in) else "alarm",
                "trigger": kind,
                "text": excerpt(body, QUOTES.notice),
                "reminder": tagged(kind, [said]),
            }
            if is_final:
                yield {"type": "final", "text": ""}
        elif kind == "clock":
            yield {"type": "clock", "text": said}
        elif kind in ("", "notice") and has_any(body, RELEASED_WORDING.brake):
            yield {"type": "brake", "text": said}
        elif kind in ("", "notice") and has_any(body, RELEASED_WORDING.budget):
            yield {"type": "budget", "text": said}
