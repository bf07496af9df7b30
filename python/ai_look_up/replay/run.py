"""Runs one recording through the engine."""

from ..engine.core import observe
from ..engine.escalation import is_final
from ..engine.journal import journal_rows
from ..engine.state import new_state
from ..engine.status import totals
from ..engine.text import excerpt, tagged
from ..engine.types import Event, Settings
from ..spec_data import LIMITS
from .readers.recording import Item, Recording, Reply
from .timeline import Timeline


class _Replay:
    def __init__(self, timeline: Timeline, began: int, settings: Settings) -> None:
        self.timeline, self.settings = timeline, settings
        self.state = new_state(began)
        self.reply: Reply | None = None

    def take(self, item: Item) -> None:
        if item["type"] == "reply":
            self.reply = item
        elif item["type"] == "said":
            self._note_message(item["text"], item["t"])
        else:
            self._feed(item)

    def _feed(self, event: Event) -> None:
        if event["type"] in ("prompt", "stop", "resume"):
            self.close_turn()
        # The disk of that time is gone, so a look at it finds nothing.
        effects = observe(self.state, event, self.settings, lambda _: False)
        for row in journal_rows(self.state, event, effects, self.settings):
            self.timeline.add(row)

    def _note_message(self, text: str, t: int) -> None:
        if tagged("continue", []) in text:
            self._feed({"type": "resume", "t": t})
        elif review := text.partition(tagged("review", []))[2]:
            self._mark("verdict", excerpt(review, 2 * LIMITS["digest_chars"]))

    def _mark(self, kind: str, text: str) -> None:
        final = is_final(self.state["stretch"], self.settings)
        row = {"type": kind, "text": text, "t": self.state["now"], "final": final}
        self.timeline.add({**row, **totals(self.state)})

    def close_turn(self) -> None:
        reply, self.reply = self.reply, None
        if reply and reply["completed"]:
            model = excerpt(reply["model"], LIMITS["key_chars"]) or "?"
            self.timeline.turns[model] += 1
            if not reply["visible"]:
                self.timeline.stalls[model] += 1
                self._mark("stall", model)


def replay(recording: Recording, settings: Settings) -> Timeline:
    project = excerpt(recording.project, LIMITS["digest_chars"])
    timeline = Timeline(recording.id, recording.host, project)
    if first := next(recording.items, None):
        # A trace counts from 0, whenever its first event comes.
        run = _Replay(timeline, 0 if recording.host == "trace" else first["t"], settings)
        run.take(first)
        for item in recording.items:
            run.take(item)
        run.close_turn()
    return timeline
