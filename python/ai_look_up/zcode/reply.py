"""What a hook prints."""

from __future__ import annotations

from ..engine.text import quote, say, tagged
from ..spec_data import LIMITS, PACKAGE


class Reply:
    def __init__(self, event: str, has_user_channel: bool) -> None:
        self.event = event
        self.has_user_channel = has_user_channel
        self.to_model: list[str] = []
        self.to_user: list[str] = []

    def report(self, problem: str, language: str) -> None:
        """ZCode shows the user nothing of a hook's, so there the agent has to pass it on."""
        if self.has_user_channel:
            self.to_user.append(f"[{PACKAGE['name']}] {problem}")
        else:
            values: dict[str, object] = {"problem": quote(problem, 2 * LIMITS["digest_chars"])}
            self.to_model.append(tagged("notice", [say(language, "notice.relay", values)]))

    def as_json(self) -> dict[str, object]:
        output: dict[str, object] = {}
        context = "\n\n".join(self.to_model)
        if context and self.event == "Stop":
            output.update(decision="block", reason=context)
        elif context:
            specific = {"hookEventName": self.event, "additionalContext": context}
            output["hookSpecificOutput"] = specific
        if self.to_user and self.has_user_channel:
            output["systemMessage"] = "\n".join(self.to_user)
        return output
