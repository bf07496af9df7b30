"""What a hook has to say, before the host's adapter encodes it."""

from __future__ import annotations

from ..engine.wording.text import quote, say, tagged
from ..spec_data import PACKAGE, QUOTES


class Reply:
    def __init__(self, shows_person: bool) -> None:
        self.shows_person = shows_person
        self.clear()

    def clear(self) -> None:
        self.to_model: list[str] = []
        """At a stop, it resumes the turn."""
        self.to_user: list[str] = []
        self.to_desktop = ""
        self.halt = ""
        """Why the turn ends now."""
        self.denial = ""
        """Why the call may not run."""
        self.parting = ""
        """For the person, as a host with no screen exits."""

    def report(self, problem: str, language: str) -> None:
        """Where the host shows the person nothing of a hook's, the agent has to pass it on."""
        if self.shows_person:
            self.to_user.append(f"[{PACKAGE.name}] {problem}")
        else:
            values: dict[str, object] = {"problem": quote(problem, QUOTES.notice)}
            self.to_model.append(tagged("notice", [say(language, "notice.relay", values)]))
