"""What a hook prints."""

from __future__ import annotations

from ..engine.wording.text import quote, say, tagged
from ..spec_data import PACKAGE, QUOTES
from .payload import field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.spec import HookHost
    from .payload import Payload


class Reply:
    def __init__(self, host: HookHost, payload: Payload) -> None:
        self.host, self.event = host, field(payload, "hook_event_name", "hookEventName")
        known = host["events"].get(self.event)
        fits = known and known["matcher"] in ("", payload.get("source"))
        self.means = known["means"] if known and fits else ""
        self.clear()

    def clear(self) -> None:
        self.to_model: list[str] = []
        self.to_user: list[str] = []

    def report(self, problem: str, language: str) -> None:
        """ZCode shows the user nothing of a hook's, so there the agent has to pass it on."""
        if self.host["shows_person"]:
            self.to_user.append(f"[{PACKAGE.name}] {problem}")
        else:
            values: dict[str, object] = {"problem": quote(problem, QUOTES.notice)}
            self.to_model.append(tagged("notice", [say(language, "notice.relay", values)]))

    def as_json(self) -> dict[str, object]:
        output: dict[str, object] = {}
        context = "\n\n".join(self.to_model)
        if context and self.means == "stop":
            output.update(decision="block", reason=context)
        elif context:
            specific = {"hookEventName": self.event, "additionalContext": context}
            output["hookSpecificOutput"] = specific
        if self.to_user and self.host["shows_person"]:
            output["systemMessage"] = "\n".join(self.to_user)
        return output
