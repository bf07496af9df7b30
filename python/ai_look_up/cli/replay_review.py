"""`replay --review`, which really asks the user's reviewer."""

import sys
from collections import Counter
from collections.abc import Iterable

import typer

from ..engine import excerpt, parse_verdict
from ..history.readers.recording import Recording
from ..history.run import Ask
from ..history.standing import Session
from ..messages import language, tell
from ..reviewer.access import endpoint_lack
from ..reviewer.asking import ask
from ..spec_data import LOGS, QUOTES
from ..types import Received, Request, Settings
from .output import fail, warn


class Reviewer:
    """Asks the user's endpoint when a live session would, and no more often than was announced."""

    def __init__(self, settings: Settings, unreviewed: Iterable[Session]) -> None:
        self._settings: Settings = {**settings, "language": language()}
        self._left: Counter[tuple[str, str]] = Counter()
        self._outcomes: Counter[str] = Counter()
        self._errors_in_a_row = 0
        for each in unreviewed:
            self._left[each["host"], each["id"]] += len(each["reviews"])

    def announce(self) -> None:
        if lack := endpoint_lack(self._settings, language()):
            fail(f"{lack}\n{tell('review.old-logs')}")
        count = self._left.total()
        model = f"{self._settings['llm_model']} ({self._settings['llm_api_base']})"
        warn(tell("replay.will-ask", count=count, model=excerpt(model, QUOTES.path)))
        if count and sys.stdin.isatty():
            typer.confirm(tell("replay.go-on"), abort=True, err=True)

    def for_session(self, recording: Recording) -> Ask:
        def ask_once(request: Request) -> Received | None:
            if self._has_given_up:
                return None
            if not self._left[recording.host, recording.id]:
                self._outcomes["unasked"] += 1
                return None
            self._left[recording.host, recording.id] -= 1
            reply, error = ask(dict(request), self._settings, "")
            self._note(parse_verdict(reply), error)
            return {"reply": reply, "error": error}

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
