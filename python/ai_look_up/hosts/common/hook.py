"""The payloads and replies that the hosts share. ZCode spells some keys in camel case too."""

from __future__ import annotations

from ...engine.signals.schedule import is_scheduled, note_tick
from ...engine.signals.values import text_of
from ...engine.signals.waiting import awaits_a_job
from ...engine.wording.reminders import question_in
from ...engine.wording.text import one_line
from ...hook.adapter import HookAdapter
from .calls import field, read_call
from .prompts import as_typed, events_of, to_command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...engine.types.events import Call, Event
    from ...engine.types.spec import Host
    from ...engine.types.turn import Ending
    from ...hook.adapter import Payload, Prompt
    from ...hook.reply import Reply
    from ...storage.records import Record


class CommonAdapter(HookAdapter):
    read_call = staticmethod(read_call)

    def __init__(self, host: Host, payload: Payload, is_own_file: bool) -> None:
        super().__init__(host, payload, is_own_file)
        self.session = field(payload, "session_id", "sessionId")
        self.subagent, self.cwd = field(payload, "agent_id"), field(payload, "cwd")
        self.event = field(payload, "hook_event_name", "hookEventName")
        known = host["hooks"]["events"].get(self.event) if host["hooks"] else None
        if known and known["matcher"] in ("", payload.get("source")):
            self.moment = known["means"]

    def read_prompt(self, record: Record, t: int) -> Prompt:
        text, state = field(self.payload, "prompt"), record["state"]
        if is_scheduled(state, text) or is_scheduled(state, as_typed(text)):
            note_tick(state, text)
            return {"command": to_command(text), "events": [{"type": "wake", "t": t}]}
        return {"command": to_command(text), "events": events_of(text, t)}

    def ended_call(self, t: int) -> Call | None:
        """None for one that the user interrupted."""
        payload, failed = self.payload, self.moment == "failed-call"
        if payload.get("is_interrupt") is True:
            return None
        tool, response = (
            field(payload, "tool_name", "toolName"),
            payload.get("tool_response", payload.get("toolResponse")),
        )
        arguments = payload.get("tool_input", payload.get("toolInput"))
        call = self.read_call(
            tool, arguments, payload.get("error") if failed else response, failed, t
        )
        took = payload.get("duration_ms")
        call["duration"] = int(took) if isinstance(took, (int, float)) and 0 <= took < t else None
        return call

    def read_results(self, record: Record, t: int) -> Iterable[Event]:
        return [self.ended_call(t) or {"type": "cancel", "t": t}]

    def read_question(self, t: int) -> str:
        tool = field(self.payload, "tool_name", "toolName")
        arguments = self.payload.get("tool_input", self.payload.get("toolInput"))
        return question_in(self.read_call(tool, arguments, "", False, t), arguments)

    def keepsake(self) -> Payload:
        return {"session_id": self.session, "cwd": self.cwd}

    def read_ending(self, record: Record) -> Ending:
        """An empty message shows an empty reply. A payload that has none shows nothing."""
        answer = self.payload.get("last_assistant_message", self.payload.get("responseText"))
        words = text_of(answer)
        return {
            "reason": "completed",
            "visible": bool(one_line(words)) or not isinstance(answer, str),
            "words": words,
            # No payload says whether the run is headless.
            "replaces": True,
            "planning": field(self.payload, "permission_mode", "mode") == "plan",
            "awaits": awaits_a_job(record["state"]),
            "delegated": False,
        }

    def encode(self, reply: Reply) -> dict[str, object]:
        context = "\n\n".join(reply.to_model)
        if reply.halt:  # ZCode and Claude Code read the reason from different keys
            return {"continue": False, "stopReason": reply.halt, "reason": reply.halt}
        if reply.denial:
            specific = {"permissionDecision": "deny", "permissionDecisionReason": reply.denial}
        elif not context:
            return {}
        elif self.moment == "stop":
            return {"decision": "block", "reason": context}
        else:
            specific = {"additionalContext": context}
        return {"hookSpecificOutput": {"hookEventName": self.event, **specific}}
