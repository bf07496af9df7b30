"""Claude Code's adapter. What no payload tells is read from the transcript."""

from __future__ import annotations

import os
import time

from ...engine import excerpt, list_of, note_timers, table_of, text_of
from ...hook.adapter import Prompt, Reply
from ...session.agent import brake_of
from ...session.feeding import feed
from ...spec_data import CLAUDE_CODE, HOOK
from ...types import Agent, Ending, Event, Failure, Iterable, Payload, Session, Signal
from ..common.calls import field
from ..common.hook import CommonAdapter
from .calls import end_step, events_of_call, events_of_step
from .transcript import (
    await_sender,
    confirmed_prompts,
    ends_interrupted,
    ends_with_answer,
    ends_with_no_reply,
    goal_has_ended,
    last_error,
    last_failure,
    subagent_description,
    subagent_task,
    subagent_transcript,
    wait_for_row,
    waits_until,
    words_before,
)


class Adapter(CommonAdapter):
    def _transcript(self) -> str:
        path = field(self.payload, "transcript_path")
        return subagent_transcript(path, self.subagent) if self.subagent else path

    def begin(self) -> bool:
        """The host has unnamed subagents for its own chores, which are not watched."""
        is_chore = self.moment == "stop" and self.subagent and self.payload.get("agent_type") == ""
        # `claude -p` may end an error's hook at any point, so a wait is decided at its exit.
        is_early = self.event == "StopFailure" and not self.subagent and self.waker()
        return bool(self.moment) and not (is_chore or is_early)

    def describe_subagent(self) -> tuple[str, str]:
        name = subagent_description(self._transcript()) or field(self.payload, "agent_type")
        return name or self.subagent, subagent_task(self._transcript())

    def awaits_sender(self, record: Session) -> bool:
        """The host runs no slash command for another session, so one of those has been typed."""
        is_command = field(self.payload, "prompt").startswith("/")
        return not (is_command or self.subagent) and await_sender(record, self._transcript())

    def late_prompts(self, record: Session) -> list[Event]:
        path = field(self.payload, "transcript_path")
        return confirmed_prompts(record, path, may_wait=self.moment != "prompt")

    def read_prompt(self, record: Session, t: int) -> Prompt:
        prompt = super().read_prompt(record, t)
        # A step that the user interrupted has had no end.
        if any(event["type"] != "job-end" for event in prompt["events"]):
            end_step(record)
        if record["state"]["goal"]["objective"] and goal_has_ended(self._transcript()):
            prompt["events"].insert(0, {"type": "goal", "t": t, "text": ""})
        return prompt

    def read_results(self, record: Session, t: int) -> Iterable[Event]:
        record["adapter"]["model"] = field(self.payload, "model")
        if self.moment == "step":
            return events_of_step(record, self.payload, self._transcript(), t)
        call_id = field(self.payload, "tool_use_id")
        return events_of_call(record, self.ended_call(t), call_id, self._transcript())

    def _is_reply_logged(self) -> bool:
        if self.moment == "stop":
            return ends_with_answer(
                self._transcript(), field(self.payload, "last_assistant_message")
            )
        calls = list_of(self.payload.get("tool_calls"))[-1:]
        ids = [field(table_of(it), "tool_use_id") for it in calls]
        return all(words_before(self._transcript(), it) is not None for it in ids)

    def read_tokens(self, record: Session, since: int) -> int:
        """It waits for the reply to be logged, since no hook of this agent's need follow."""
        from .tokens import unread_tokens

        kept, path = record["adapter"].setdefault("tokens", {}), self._transcript()
        if self.moment in ("step", "stop") and not kept.get("unlogged"):
            wait_for_row(self._is_reply_logged)
            kept["unlogged"] = True
        kept["unlogged"] = bool(kept.get("unlogged")) and not os.path.isfile(path)
        self.is_unlogged = kept["unlogged"]
        # A fork's transcript begins with its parent's rows, which are older than its record.
        began = 0 if self.subagent else record["state"]["times"]["began"]
        return unread_tokens(kept, path, max(since, began))

    def read_ending(self, record: Session) -> Ending:
        # The list has the timers of subagents and of the project's own file too.
        if isinstance(timers := self.payload.get("session_crons"), list):
            note_timers(record["state"], [text_of(table_of(it).get("prompt")) for it in timers])
        end_step(record)
        ending, has_answered = super().read_ending(record), record["adapter"].pop("answered", False)
        if isinstance(jobs := self.payload.get("background_tasks"), list) and not self.subagent:
            ending["awaits"] = bool(jobs)
            ending["delegated"] = any(
                table_of(it).get("type") in CLAUDE_CODE.helpers for it in jobs
            )
        # The key is left out after an empty reply, and by older versions after any reply.
        if "last_assistant_message" not in self.payload:
            ending["visible"] = not ends_with_no_reply(self._transcript())
        # `claude -p` prints the last reply even if that is empty, so then there is nothing to lose.
        ending["replaces"] = bool(self.subagent) or (self.is_headless() and ending["visible"])
        return {**ending, "visible": ending["visible"] or has_answered}

    def read_break(self, record: Session, t: int) -> Signal:
        end_step(record)
        if self.event == "StopFailure":
            kind = field(self.payload, "error")
            what = field(self.payload, "last_assistant_message", "error_details") or kind
            cause = "max-tokens" if kind == CLAUDE_CODE.output_limit else "error"
            until = self._waits_until() if kind == CLAUDE_CODE.usage_limit else 0
            return {"type": "stop", "t": t, "cause": cause, "what": what, "until": until}
        is_lost = (
            self.moment == "exit" and field(self.payload, "reason") == CLAUDE_CODE.unasked_exit
        )
        # `claude -p` ends the hook of an API error almost at once, so that may have saved nothing.
        if self.moment == "exit" and (error := last_error(self._transcript())):
            return {**error, "t": t}
        if is_lost and not ends_interrupted(self._transcript()):
            return {"type": "stop", "t": t, "cause": "exit"}
        return {"type": "cancel", "t": t}

    def read_failure(self, record: Session) -> Failure | None:
        return last_failure(self._transcript())

    def _waits_until(self) -> int:
        """Only the transcript tells, and it may not have been written yet."""
        if self.subagent or self.is_headless():
            return 0
        time.sleep(CLAUDE_CODE.row_wait_ms / 1000)
        return waits_until(self._transcript())

    def unreported(self, record: Session, t: int) -> list[Event]:
        turn = record["state"]["turn"]
        is_hosts_wait = turn["until"] > t and not record["adapter"].get("waker")
        if is_hosts_wait and not waits_until(self._transcript()):
            return [{"type": "stop", "t": t, "cause": "error", "what": turn["what"]}]
        has_goal = record["state"]["goal"]["objective"] and turn["awaits"]
        if has_goal and goal_has_ended(self._transcript()):
            return [{"type": "goal", "t": t, "text": ""}, {"type": "quiet", "t": t}]
        return []

    def may_tell_now(self) -> bool:
        """`claude -p` may end an error's hook between saving and sending. After /clear it stays."""
        if self.moment == "exit":
            return field(self.payload, "reason") not in CLAUDE_CODE.session_changes
        return not self.is_headless()

    def is_host_alive(self) -> bool:
        from .reviewer import running_program

        return os.path.isfile(running_program())

    def keeper_payload(self) -> Payload:
        return {
            **super().keeper_payload(),
            "transcript_path": field(self.payload, "transcript_path"),
        }

    def enforce_brake(self, agent: Agent, reply: Reply, t: int) -> None:
        """A call's own hook leaves it to the step's, which comes for a failed call too."""
        if self.moment in ("step", "stop") and (brake := brake_of(agent)):
            reply.halt = brake
            if self.moment != "stop":  # no Stop hook will follow
                feed(agent, {"type": "stop", "t": t})

    def hides_notices(self) -> bool:
        """`claude -p` prints neither a hook's message nor why a hook ended the turn."""
        return self.is_headless()

    def is_headless(self) -> bool:
        return os.environ.get(CLAUDE_CODE.entry_variable) == CLAUDE_CODE.headless_entry

    def encode(self, reply: Reply) -> dict[str, object]:
        output = super().encode(reply)
        if reply.to_user:
            output["systemMessage"] = "\n".join(reply.to_user)
        if reply.to_desktop:
            # OSC 9 is a desktop notification. The bell is for a terminal that knows none.
            text = excerpt(reply.to_desktop, HOOK.desktop_chars)
            output["terminalSequence"] = f"\x1b]9;{text}\a\a"
        return output
