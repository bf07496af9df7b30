"""The payloads and replies that the hosts share, and a brake that denies each call."""

from __future__ import annotations

from ...engine import (
    awaits_a_job,
    is_scheduled,
    note_tick,
    one_line,
    question_in,
    quote,
    say,
    tagged,
    text_of,
)
from ...hook.adapter import HookAdapter, Prompt, Reply
from ...session.agent import brake_of
from ...settings.files import settings_path
from ...spec_data import QUOTES
from ...storage.launches import claim_launch
from ...storage.projects import choices_path, dismissals_path
from ...types import Agent, Call, Ending, Event, Host, Iterable, Payload, Session, Settings
from .calls import field, read_call
from .prompts import as_typed, events_of, to_command


class CommonAdapter(HookAdapter):
    read_call = staticmethod(read_call)
    is_unlogged = False
    """`read_tokens` has found that the host keeps no log of this session."""

    def __init__(self, host: Host, payload: Payload) -> None:
        super().__init__(host, payload)
        self.session = field(payload, "session_id")
        self.subagent, self.cwd = field(payload, "agent_id"), field(payload, "cwd")
        self.event = field(payload, "hook_event_name")
        known = host["hooks"]["events"].get(self.event) if host["hooks"] else None
        if known and known["matcher"] in ("", payload.get("source")):
            self.moment = known["means"]

    def read_prompt(self, record: Session, t: int) -> Prompt:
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
        tool, result = (
            field(payload, "tool_name"),
            payload.get("error" if failed else "tool_response"),
        )
        call = self.read_call(tool, payload.get("tool_input"), result, failed, t)
        took = payload.get("duration_ms")
        call["duration"] = int(took) if isinstance(took, (int, float)) and 0 <= took < t else None
        return call

    def read_results(self, record: Session, t: int) -> Iterable[Event]:
        return [self.ended_call(t) or {"type": "cancel", "t": t}]

    def lacks(self, settings: Settings) -> list[str]:
        is_unbounded = self.is_unlogged and settings["budget_tokens"]
        return [say(settings["language"], "budget.no-log")] if is_unbounded else []

    def read_question(self, t: int) -> str:
        tool = field(self.payload, "tool_name")
        arguments = self.payload.get("tool_input")
        return question_in(self.read_call(tool, arguments, "", False, t), arguments)

    def keeper_payload(self) -> Payload:
        return {"session_id": self.session, "cwd": self.cwd}

    def is_headless(self) -> bool:
        launch = claim_launch(self.keeper_payload())
        return bool(launch and launch["is_headless"])

    def waker(self) -> str:
        launch = claim_launch(self.keeper_payload())
        return "runner" if launch and launch["is_resumable"] else ""

    def read_ending(self, record: Session) -> Ending:
        """An empty message shows an empty reply. A payload that has none shows nothing."""
        answer = self.payload.get("last_assistant_message")
        words = text_of(answer)
        return {
            "reason": "completed",
            "visible": bool(one_line(words)) or not isinstance(answer, str),
            "words": words,
            # No payload says whether the run is headless.
            "replaces": True,
            "planning": field(self.payload, "permission_mode") == "plan",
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


def brake_message(agent: Agent, key: str) -> str:
    """That text for the model, with why the brake holds. Empty if it does not."""
    if not (brake := brake_of(agent)):
        return ""
    reason = {"reason": quote(brake.partition("] ")[2], QUOTES.brake)}
    return tagged("notice", [say(agent["settings"]["language"], key, reason)])


def releasing_files(root: str) -> list[str]:
    """A change to one of these may release the brake, though no hook runs."""
    return [settings_path("~"), choices_path(), dismissals_path(root)]
