"""The reviewer's part in a replay. Without a way to ask, each review goes unanswered."""

from collections.abc import Callable

from ..engine import add_to_backlog, request_for
from ..types import Answer, Effect, Event, RawCall, Request, Settings, State

Ask = Callable[[Request], tuple[str, str] | None]
"""Gives the reply and the error, or None if it sends nothing."""


class Reviewing:
    def __init__(self, state: State, ask: Ask | None) -> None:
        self._state, self._ask = state, ask
        self._backlog: list[RawCall] = []
        self._answers: list[Answer] = []

    def note(self, event: Event, effects: list[Effect], settings: Settings) -> None:
        state = self._state
        if self._ask:
            add_to_backlog(self._backlog, state, event, settings)
        for review in (each for each in effects if each["type"] == "review"):
            request = self._ask and request_for(state, self._backlog, review, settings["language"])
            if given := self._ask and request and self._ask(request):
                reply, error = given
                self._answers.append(
                    Answer(type="answer", t=event["t"], id=review["id"], reply=reply, error=error)
                )
            else:
                state["reviews"]["pending"].clear()

    def take_answers(self) -> list[Answer]:
        answers, self._answers = self._answers, []
        return answers
