"""`replay --review`, which really asks the user's reviewer."""

import sys
from collections import Counter
from collections.abc import Iterable

import typer

from ..engine.types.effects import Request
from ..engine.types.settings import Settings
from ..engine.wording.opinions import parse_verdict
from ..engine.wording.text import excerpt
from ..history.readers.recording import Recording
from ..history.replaying import Session
from ..history.reviewing import Ask
from ..messages import language, tell
from ..reviewer.access import borrows_a_model, can_ask
from ..reviewer.asking import ask
from ..spec_data import HOSTS, LOGS, QUOTES
from .output import fail, warn


class Reviewer:
    """Each session is reviewed as it would be live, and no more often than was announced."""

    def __init__(self, settings: Settings, unreviewed: Iterable[Session]) -> None:
        self._settings: Settings = {**settings, "language": language()}
        self._left: Counter[tuple[str, str]] = Counter()
        self._outcomes: Counter[str] = Counter()
        self._errors_in_a_row = 0
        for each in unreviewed:
            self._left[each["host"], each["id"]] += len(each["reviews"])

    def _can_review(self, host: str) -> bool:
        return can_ask(self._settings) or borrows_a_model(self._settings, HOSTS.get(host))

    def announce(self) -> None:
        wanted = self._left.total()
        self._left = Counter({it: n for it, n in self._left.items() if self._can_review(it[0])})
        count, hosts = self._left.total(), {host for host, _ in self._left}
        if count < wanted or not (hosts or can_ask(self._settings)):
            (warn if count else fail)(tell("review.no-key"))
        own = f"{self._settings['llm_model']} ({self._settings['llm_api_base']})"
        model = own if can_ask(self._settings) else ", ".join(HOSTS[it]["title"] for it in hosts)
        warn(tell("replay.will-ask", count=count, model=excerpt(model, QUOTES.path)))
        if count and sys.stdin.isatty():
            typer.confirm(tell("replay.go-on"), abort=True, err=True)

    def for_session(self, recording: Recording) -> Ask:
        def ask_once(request: Request) -> tuple[str, str] | None:
            if self._has_given_up or not self._can_review(recording.host):
                return None
            if not self._left[recording.host, recording.id]:
                self._outcomes["unasked"] += 1
                return None
            self._left[recording.host, recording.id] -= 1
            reply, error = ask(dict(request), self._settings, recording.host)
            self._note(parse_verdict(reply), error)
            return reply, error

        return ask_once

    @property
    def _has_given_up(self) -> bool:
        return self._errors_in_a_row >= LOGS.failed_reviews

    def _note(self, parsed: dict[str, str], error: str) -> None:
        cause = error or (parsed["error"] and tell(parsed["error"]))
        self._outcomes["failed" if cause else parsed["verdict"].replace("-", "_")] += 1
        self._errors_in_a_row = self._errors_in_a_row + 1 if cause else 0
        if cause:
            warn(tell("replay.no-verdict", cause=cause))

    def conclude(self) -> bool:
        """Says how it went, and returns whether every request was answered."""
        counts = {
            name: self._outcomes[name] for name in ("on_track", "drifting", "stuck", "failed")
        }
        warn(tell("replay.asked", **counts))
        if self._outcomes["unasked"]:
            warn(tell("replay.unasked", count=self._outcomes["unasked"]))
        if self._has_given_up:
            warn(tell("replay.gave-up", count=LOGS.failed_reviews))
        return not counts["failed"]
