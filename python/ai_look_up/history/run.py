"""Feeds one recording to a session, and gathers the session's journal rows in a timeline."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, cast

from ..engine import (
    awaits_a_job,
    call_texts,
    excerpt,
    is_scheduled,
    mask_key,
    note_delivered,
    one_line,
    stamped,
    tagged,
)
from ..hosts import STAND_IN
from ..session.agent import new_agent, new_session
from ..session.commands import grant, parse_wish
from ..session.feeding import collect_answers, feed
from ..session.resuming import judge_ending
from ..settings.loading import settle
from ..spec_data import CONTINUER_DEFAULTS, HOSTS, LOGS, QUOTES
from ..types import Agent, Effect, Ending, Event, Received, Request, Row, Settings, Settled
from .explain import explain, facts_of
from .ports import idle_ports
from .readers.recording import ModelReply, OurCommand, Recording, Said, Usage
from .record import JournalRecord, findings_in
from .timeline import FINDINGS, About, Timeline

Ask = Callable[[Request], Received | None]
"""Asks a reviewer, or gives None if it sends nothing."""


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


@cache
def _defaults() -> Settled:
    return settle([], [], {"dismissals": [], "damaged": ""}, None, "en")


def idle_agent(options: Options, host: str = "trace", began: int = 0) -> Agent:
    """An agent for past events, which today's typos and releases of the brake do not reach."""
    # It has no memory of other sessions, so it need not note what this one tried.
    unused = [*options.settings["disabled_triggers"], "earlier-attempts"]
    settled: Settled = {
        **_defaults(),
        "values": {**options.settings, "disabled_triggers": unused},
        "sources": {**_defaults()["sources"], "max_reviews": options.budget_source},
        "dismissed": options.dismissed,
    }
    traits = HOSTS.get(host, HOSTS[STAND_IN])
    return new_agent("", new_session(host, "", "", began), traits, idle_ports(settled))


def feed_past(agent: Agent, event: Event) -> list[Effect]:
    """A review is answered at once or never, so one without an answer does not hold up the next."""
    effects = feed(agent, event)
    collect_answers(agent, event["t"])
    agent["session"]["state"]["reviews"]["pending"].clear()
    return effects


class _Replay:
    def __init__(self, timeline: Timeline, began: int, options: Options) -> None:
        self._timeline, self._options = timeline, options
        self._agent = agent = idle_agent(options, timeline.about.host, began)
        self._state, agent["session"]["parent"] = agent["session"]["state"], timeline.about.parent
        agent["session"]["root"] = timeline.about.project
        # The timeline is made of the journal's rows, even where the user keeps no journal.
        given: Settings = agent["settled"]["values"]
        values: Settings = {**given, "journal": True}
        self._braking: Settled = {**agent["settled"], "values": values}
        self._unbraked: Settled = {**self._braking, "values": {**values, "stop_after_calls": 0}}
        self._answers: dict[str, Received | None] = {}
        ports = agent["ports"]
        ports["stamp"], ports["settings"] = self._stamp, self._settled
        ports["write_rows"], ports["ask"] = self._add_rows, self._ask
        ports["find_answer"] = lambda pending, _: self._answers.pop(pending["id"], None)
        self._call_texts: Callable[[], Row] = dict
        self._told: set[str] = set()
        """Which of `final` and `brake` the log has shown since a person last wrote."""
        self._reply: ModelReply | None = None
        self._words: str | None = None
        """The agent's message, while nothing has followed it."""
        self._relaying = False

    def _settled(self, *_: object) -> Settled:
        """The log goes on where the brake would have ended it, so the session must go on too."""
        goes_on = self._timeline.about.basis == "log" or self._timeline.braked is not None
        return self._unbraked if goes_on else self._braking

    def _stamp(self, event: Event) -> None:
        if self._timeline.about.dated:
            event["zone"] = time.localtime(event["t"] // 1000).tm_gmtoff // 60
        if event["type"] == "call":
            # A spin that claims the call wants its whole text, and may do so much later.
            kept = event.copy()
            kept["command"] = event["command"][: LOGS.kept_call_chars]
            kept["arguments"] = event["arguments"][: LOGS.kept_call_chars]
            kept["output"], kept["edits"] = "", []
            self._call_texts = partial(call_texts, kept, True)

    def _add_rows(self, rows: list[Row]) -> None:
        for row in rows:
            if row["type"] == "prompt":
                self._told.clear()
            if not (self._timeline.about.basis == "log" and row["type"] in FINDINGS):
                self._timeline.add(row, self._call_texts if "print" in row else dict)

    def _ask(self, request: Request) -> str:
        """What lies before `since` counts for nothing, so it must cost nothing."""
        if self._options.ask and self._state["times"]["now"] >= self._timeline.since:
            self._answers[request["id"]] = self._options.ask(request)
        return ""

    def take(self, item: Event | ModelReply | Said | OurCommand | Usage) -> None:
        if "tokens" in item:  # a trace has them on its events
            counts = cast(dict[str, Any], item)
            self._timeline.add_usage(item["t"], counts["tokens"], counts["cached"])
        if item["type"] == "reply":
            self._reply = item
        elif item["type"] == "said":
            self._note_message(item["text"], item["t"])
        elif item["type"] == "command":
            self._relaying = bool(self._agent["host"]["hooks"])
            if item["name"] == "dismiss" and (wish := parse_wish(item["line"])):
                # What was dismissed for the project counts for this session.
                action = "dismiss" if wish["action"] == "always" else wish["action"]
                grant(self._agent, {**wish, "action": action}, item["t"])
        elif item["type"] != "usage" and not (item["type"] == "say" and self._relaying):
            self._relaying &= item["type"] not in ("call", "prompt", "goal")
            self._feed(item)

    def _feed(self, event: Event) -> None:
        agent, state = self._agent, self._state
        if event["type"] == "prompt" and is_scheduled(state, event["text"]):
            event = {"type": "wake", "t": event["t"]}
        if event["type"] == "stop" and self._relaying and not event.get("cause"):
            event, self._reply = {**event, "cause": "relay"}, None
        if event["type"] == "stop" and "closing" not in event:
            is_blank = self._reply and self._reply["completed"] and not self._reply["visible"]
            event = {**event, "closing": "" if is_blank else self._words}
        if event["type"] == "cancel":
            self._reply = None
        elif event["type"] in ("prompt", "wake", "stop", "resume"):
            self.close_turn(event["type"] == "stop")
        if event["type"] in ("say", "call", "cancel"):
            self._words = event["text"] if event["type"] == "say" else None
        if event["type"] == "call" and state["totals"]["calls"] + 1 == self._options.explained:
            facts, effects = facts_of(state, event, agent["settings"]), feed_past(agent, event)
            self._timeline.explanation = explain(state, event, facts, effects, agent["settings"])
        else:
            feed_past(agent, event)
        if not self._options.ask:  # masking calls for a review that is never sent is slow
            agent["backlog"].clear()

    def _add_own_row(self, row: Row, t: int) -> None:
        self._timeline.add(stamped(row, self._state, t, self._agent["settings"]))

    def _note_findings(self, text: str, t: int) -> None:
        for row in findings_in(text):
            if self._timeline.about.basis != "log":
                self._timeline.forget_findings()
            # Each call that is denied tells of a spent budget again.
            if row["type"] not in (*self._told, self._timeline.ending.name):
                self._add_own_row(row, t)
                self._told |= {row["type"]} & {"final", "brake"}

    def _note_message(self, text: str, t: int) -> None:
        if not self._options.simulates:
            self._note_findings(text, t)
        if tagged("continue", []) in text:
            self._feed({"type": "resume", "t": t})
        elif review := text.partition(tagged("review", []))[2]:
            self._add_own_row({"type": "verdict", "text": excerpt(review, QUOTES.notice)}, t)

    def _judge_ending(self, visible: bool, words: str, planning: bool) -> None:
        """A resume is only counted, since the log goes on as it really did."""
        ending: Ending = {
            "reason": "completed",
            "visible": visible,
            "words": words,
            "replaces": bool(self._timeline.about.parent),
            "planning": planning,
            "awaits": awaits_a_job(self._state),
            "delegated": False,
        }
        t = self._state["times"]["now"]
        kind, decision = judge_ending(self._agent, ending, t, CONTINUER_DEFAULTS)
        if decision["action"] == "resume" and self._timeline.braked is None:
            note_delivered(self._agent["session"]["continuer"], kind, t)
            self._timeline.add_resume(t, kind)
        elif decision["action"] == "exhausted" and self._state["totals"]["resumes"]:
            feed_past(self._agent, {"type": "exhausted", "t": t, "what": kind})

    def close_turn(self, by_a_stop: bool = False) -> None:
        reply, words, self._reply, self._words = self._reply, self._words, None, None
        # A trace has no replies, so its stop is judged by the message just before it.
        if by_a_stop and words is not None and self._timeline.about.host == "trace":
            self._judge_ending(bool(one_line(words)), words, planning=False)
        if reply and reply["completed"]:
            self._judge_ending(reply["visible"], words or "", reply.get("planning", False))
            model = excerpt(reply["model"], QUOTES.name) or "?"
            self._timeline.add_turn(reply["t"], model, stalled=not reply["visible"])
            if not reply["visible"]:
                self._add_own_row({"type": "stall", "text": model}, reply["t"])


def replay(recording: Recording, options: Options) -> Timeline:
    project = excerpt(recording.project, QUOTES.path)
    about = About(recording.id, recording.host, project, parent=recording.parent)
    about.dated, about.basis = recording.dated, "simulation"
    timeline, run = Timeline(about, options.since if recording.dated else 0), None
    record = None if options.simulates else JournalRecord(recording, timeline)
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
