"""Runs one recording through the engine."""

import time
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, cast

from ..engine import (
    adopt,
    awaits_a_job,
    bare_rows,
    call_texts,
    decide,
    excerpt,
    in_language,
    is_from_a_person,
    is_scheduled,
    mask_key,
    new_continuer,
    new_state,
    note_delivered,
    note_human,
    note_judged,
    number_of,
    observe,
    one_line,
    stall_to_resume,
    stamped,
    tagged,
    with_allowance,
)
from ..session.commands import parse_wish
from ..spec_data import CONTINUER_DEFAULTS, HOSTS, LOGS, PAGE, QUOTES
from ..types import Call, Effect, Ending, Event, Request, Row, Settings, Wish
from .explain import explain, facts_of
from .readers.recording import ModelReply, OurCommand, Recording, Said, Usage
from .record import Record
from .reviewing import Ask, Reviewing
from .said import findings_in
from .timeline import FINDINGS, About, Timeline


@dataclass
class Options:
    settings: Settings
    since: int = 0
    explained: int = 0
    """The number of a call to explain."""
    budget_source: str = "default"
    """The layer that set `max_reviews`."""
    ask: Ask | None = None
    dismissed: list[int] = field(default_factory=list)
    """The keys of the project's lasting dismissals."""
    simulates: bool = True
    """Otherwise what the plugin really did is shown, where that is known."""
    drawn: bool = True
    """Every call needs its text, for a timeline. Otherwise only those of spins do."""


@lru_cache(maxsize=1)
def _zone(period: int) -> int:
    """The minutes by which local time was ahead of UTC in that period."""
    return time.localtime(period * PAGE.period_ms // 1000).tm_gmtoff // 60


class _Replay:
    def __init__(self, timeline: Timeline, began: int, options: Options) -> None:
        # Replay has no memory of other sessions, so it need not note what this one tried.
        unused = [*options.settings["disabled_triggers"], "earlier-attempts"]
        settings: Settings = {**options.settings, "disabled_triggers": unused}
        self.timeline, self.settings, self._options = timeline, settings, options
        self._unbraked: Settings = {**settings, "stop_after_calls": 0}
        self.state = new_state(began)
        adopt(self.state, [], options.dismissed)
        self._told: set[str] = set()
        """Which of `final` and `brake` the log has shown since a person last wrote."""
        self.reply: ModelReply | None = None
        self._words: str | None = None
        """The agent's message, while nothing has followed it."""
        self._continuer = new_continuer()
        self._relaying = False
        self._reviewing = Reviewing(self.state, options.ask and self._ask)

    def _ask(self, request: Request) -> tuple[str, str] | None:
        """What lies before `since` counts for nothing, so it must cost nothing."""
        ask, since = self._options.ask, self.timeline.since
        return ask(request) if ask and self.state["times"]["now"] >= since else None

    def take(self, item: Event | ModelReply | Said | OurCommand | Usage) -> None:
        if "tokens" in item:  # a trace has them on its events
            counts = cast(dict[str, Any], item)
            self.timeline.add_usage(item["t"], counts["tokens"], counts["cached"])
        if item["type"] == "reply":
            self.reply = item
        elif item["type"] == "said":
            self._note_message(item["text"], item["t"])
        elif item["type"] == "command":
            host = HOSTS.get(self.timeline.about.host)
            self._relaying = bool(host and host["hooks"])
            wish = parse_wish(item["line"]) if item["name"] == "dismiss" else None
            if wish and wish["action"] != "list":
                self._grant(wish, item["t"])
        elif item["type"] != "usage" and not (item["type"] == "say" and self._relaying):
            self._relaying &= item["type"] not in ("call", "prompt", "goal")
            self._feed(item)

    def _grant(self, wish: Wish, t: int) -> None:
        """What was dismissed for the project counts for this session."""
        number, own = wish["number"], self.state["dismissals"]["own"]
        if wish["action"] != "undo":
            self._feed({"type": "dismiss", "t": t, "number": number, "lasts": False})
        elif own:
            number = number or number_of(own[-1]["keys"])
            self._feed({"type": "undo", "t": t, "number": number, "lasts": False})

    def _feed(self, event: Event) -> None:
        if event["type"] == "prompt" and is_scheduled(self.state, event["text"]):
            event = {"type": "wake", "t": event["t"]}
        if event["type"] == "stop" and self._relaying and not event.get("cause"):
            event, self.reply = {**event, "cause": "relay"}, None
        if event["type"] == "cancel":
            self.reply = None
        elif event["type"] in ("prompt", "wake", "stop", "resume"):
            self.close_turn(event["type"] == "stop")
        if event["type"] in ("say", "call", "cancel"):
            self._words = event["text"] if event["type"] == "say" else None
        if is_from_a_person(self.state["goal"], event):
            note_human(self._continuer)
            self._told.clear()
        if self.timeline.about.dated:
            event["zone"] = _zone(event["t"] // PAGE.period_ms)
        # The log goes on where the brake would have ended it, so the engine must go on too.
        is_real = self.timeline.about.basis == "log"
        goes_on = is_real or self.timeline.braked is not None
        settings = self._unbraked if goes_on else self.settings
        settings = with_allowance(settings, self.state, self._options.budget_source)
        effects = self._judged(event, settings)
        self._reviewing.note(event, effects, in_language(settings, self.state))
        note_judged(self._continuer, self.state, event)
        for row in bare_rows(self.state, event, effects, settings):
            if event["type"] == "call" and row["type"] == "call":
                self._add_call(row, event)
            elif not (is_real and row["type"] in FINDINGS):
                self.timeline.add(row)
        # Live, an answer is taken in just before the next call, which comes to the same.
        for answer in self._reviewing.take_answers():
            self._feed(answer)

    def _add_call(self, row: Row, call: Call) -> None:
        """A call may wait long for a spin to claim it, so a large one is not kept."""
        size = len(call["command"]) + len(call["arguments"])
        if self._options.drawn or size > LOGS.kept_call_chars:
            self.timeline.add({**row, **call_texts(call, True)})
        else:
            self.timeline.add(row, partial(call_texts, {**call, "output": ""}, True))

    def _judged(self, event: Event, settings: Settings) -> list[Effect]:
        facts = None
        if event["type"] == "call" and self.state["totals"]["calls"] + 1 == self._options.explained:
            facts = facts_of(self.state, event, settings)
        # The disk of that time is gone, so a look at it finds nothing.
        effects = observe(self.state, event, settings, lambda *_: False)
        if facts and event["type"] == "call":
            self.timeline.explanation = explain(self.state, event, facts, effects, settings)
        return effects

    def _note_findings(self, text: str, t: int) -> None:
        for row in findings_in(text):
            if self.timeline.about.basis != "log":
                self.timeline.forget_findings()
            if row["type"] not in self._told:
                self.timeline.add(stamped(row, self.state, t, self.settings))
                self._told |= {row["type"]} & {"final", "brake"}

    def _note_message(self, text: str, t: int) -> None:
        if not self._options.simulates:
            self._note_findings(text, t)
        if tagged("continue", []) in text:
            self._feed({"type": "resume", "t": t})
        elif review := text.partition(tagged("review", []))[2]:
            self._mark("verdict", excerpt(review, QUOTES.notice), t)

    def _mark(self, kind: str, text: str, t: int) -> None:
        self.timeline.add(stamped({"type": kind, "text": text}, self.state, t, self.settings))

    def _judge_ending(self, visible: bool, words: str, planning: bool) -> None:
        """As the continuer would, though the log goes on as it really did."""
        awaits, t = awaits_a_job(self.state), self.state["times"]["now"]
        ending: Ending = {
            "reason": "completed",
            "visible": visible,
            "words": words,
            "replaces": bool(self.timeline.about.parent),
            "planning": planning,
            "awaits": awaits,
            "delegated": False,
        }
        kind = stall_to_resume(self._continuer, ending, self.state["goal"]["latest"], self.settings)
        action = decide(self._continuer, "completed", kind, t, CONTINUER_DEFAULTS)["action"]
        if action == "resume" and self.settings["auto_continue"] and self.timeline.braked is None:
            note_delivered(self._continuer, kind, t)
            self.timeline.add_resume(t, kind)

    def close_turn(self, by_a_stop: bool = False) -> None:
        reply, words, self.reply, self._words = self.reply, self._words, None, None
        # A trace has no replies, so its stop is judged by the message just before it.
        if by_a_stop and words is not None and self.timeline.about.host == "trace":
            self._judge_ending(bool(one_line(words)), words, planning=False)
        if reply and reply["completed"]:
            self._judge_ending(reply["visible"], words or "", reply.get("planning", False))
            model = excerpt(reply["model"], QUOTES.name) or "?"
            self.timeline.add_turn(reply["t"], model, stalled=not reply["visible"])
            if not reply["visible"]:
                self._mark("stall", model, reply["t"])


def replay(recording: Recording, options: Options) -> Timeline:
    project = excerpt(recording.project, QUOTES.path)
    about = About(recording.id, recording.host, project, parent=recording.parent)
    about.dated, about.basis = recording.dated, "simulation"
    timeline, run = Timeline(about, options.since if recording.dated else 0), None
    record = None if options.simulates else Record(recording, timeline)
    for item in recording.items:
        # A log's items are read before the engine sees them, and not all of them are events.
        mask_key(item, options.settings["llm_api_key"])
        if record:
            record.take(item)
        if item["type"] == "inherited":
            about.task = excerpt(item["text"], QUOTES.goal) or about.task
        else:
            run = run or _Replay(timeline, item["t"] if recording.dated else 0, options)
            run.take(item)
    if run:
        run.close_turn()
    return (record and record.timeline()) or timeline
