"""What a hook prints."""

from __future__ import annotations

from ..engine.wording.text import excerpt, quote, say, tagged
from ..spec_data import HOOK, PACKAGE, QUOTES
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
        self.to_desktop = ""
        self.halt = ""
        """Why the turn ends now."""
        self.denial = ""
        """Why the call may not run."""
        self.parting = ""
        """For the person, as a host with no screen exits."""

    def for_person(self, notice: str) -> str:
        """With the command that it names as that is typed on this host."""
        return notice.replace("/lookup-dismiss", f"/{self.host['command_prefix']}lookup-dismiss")

    def report(self, problem: str, language: str) -> None:
        """ZCode shows the user nothing of a hook's, so there the agent has to pass it on."""
        if self.host["shows_person"]:
            self.to_user.append(f"[{PACKAGE.name}] {problem}")
        else:
            values: dict[str, object] = {"problem": quote(problem, QUOTES.notice)}
            self.to_model.append(tagged("notice", [say(language, "notice.relay", values)]))

    def _for_model(self) -> dict[str, object]:
        context = "\n\n".join(self.to_model)
        if self.halt:  # ZCode and Claude Code read the reason from different keys
            return {"continue": False, "stopReason": self.halt, "reason": self.halt}
        if self.denial:
            specific = {"permissionDecision": "deny", "permissionDecisionReason": self.denial}
        elif not context:
            return {}
        elif self.means == "stop":
            return {"decision": "block", "reason": context}
        else:
            specific = {"additionalContext": context}
        return {"hookSpecificOutput": {"hookEventName": self.event, **specific}}

    def as_json(self) -> dict[str, object]:
        output = self._for_model()
        if self.to_user and self.host["shows_person"]:
            output["systemMessage"] = "\n".join(self.to_user)
        if self.to_desktop and self.host["shows_person"]:
            # OSC 9 is a desktop notification. The bell is for a terminal that knows none.
            output["terminalSequence"] = (
                f"\x1b]9;{excerpt(self.to_desktop, HOOK.desktop_chars)}\a\a"
            )
        return output
