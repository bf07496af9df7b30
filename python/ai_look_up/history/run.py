"""Runs one recording through the engine."""

from ..engine.core import observe
from ..engine.policy.spins import is_final
from ..engine.state import new_state
from ..engine.types.events import Event
from ..engine.types.settings import Settings
from ..engine.wording.journal import journal_rows
from ..engine.wording.status import figures
from ..engine.wording.text import excerpt, tagged
from ..spec_data import QUOTES
from .readers.recording import Item, ModelReply, Recording
from .timeline import Timeline


class _Replay:
    def __init__(self, timeline: Timeline, began: int, settings: Settings) -> None:
        self.timeline, self.settings = timeline, settings
        self.state = new_state(began)
        self.reply: ModelReply | None = None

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
        effects = observe(self.state, event, self.settings, lambda _since, _names: False)
        for row in journal_rows(self.state, event, effects, self.settings):
            self.timeline.add(row)

    def _note_message(self, text: str, t: int) -> None:
        if tagged("continue", []) in text:
            self._feed({"type": "resume", "t": t})
        elif review := text.partition(tagged("review", []))[2]:
            self._mark("verdict", excerpt(review, QUOTES.notice))

    def _mark(self, kind: str, text: str) -> None:
        final = is_final(self.state, self.settings)
        row = {"type": kind, "text": text, "t": self.state["times"]["now"], "final": final}
        self.timeline.add({**row, **figures(self.state)})

    def close_turn(self) -> None:
        reply, self.reply = self.reply, None
        if reply and reply["completed"]:
            model = excerpt(reply["model"], QUOTES.name) or "?"
            self.timeline.turns[model] += 1
            if not reply["visible"]:
                self.timeline.stalls[model] += 1
                self._mark("stall", model)


def replay(recording: Recording, settings: Settings) -> Timeline:
    project = excerpt(recording.project, QUOTES.path)
    timeline = Timeline(recording.id, recording.host, project)
    if first := next(recording.items, None):
        # A trace counts from 0, whenever its first event comes.
        run = _Replay(timeline, 0 if recording.host == "trace" else first["t"], settings)
        run.take(first)
        for item in recording.items:
            run.take(item)
        run.close_turn()
    return timeline
