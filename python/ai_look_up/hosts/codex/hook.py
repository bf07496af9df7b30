"""Codex's adapter. Its payloads leave much out, so each hook first reads on in the log."""

from __future__ import annotations

import os
import time
from functools import partial

from ...engine import beginning_of, is_open, one_line, say, table_of
from ...hook.adapter import Prompt, Reply
from ...reviewer.route import host_command
from ...session.agent import take_messages
from ...settings.environment import drop_our_variables, our_variables
from ...spec_data import BRAKE, CODEX, TURNS
from ...types import Agent, Ending, Event, Failure, Iterable, Iterator, Session, Settings, Signal
from ..common.calls import field
from ..common.hook import CommonAdapter, brake_message, releasing_files
from ..common.prompts import is_our_wake_up
from .calls import read_call
from .prompts import command_in, without_context
from .rollout import Rollout, new_memory
from .route import is_in_the_daemon, own_folder, providers_mark
from .transcript import entries_since, first_entry, last_failure, request_in, subagent_name


def _stamps(files: Iterable[str]) -> dict[str, float]:
    return {file: os.path.exists(file) and os.path.getmtime(file) for file in files}


def _wait_for_a_change(judged: dict[str, float], log: str) -> None:
    """Codex is first given time to log the turn's last rows."""
    deadline = time.monotonic() + BRAKE.goal_hold_sec
    while time.monotonic() < deadline and _stamps(judged) == judged:
        time.sleep(TURNS.tick_ms / 1000)
        judged = {**_stamps([log]), **judged}


class Adapter(CommonAdapter):
    read_call = staticmethod(read_call)
    _last_words = ""
    _held_until_changed: dict[str, float] | None = None
    _dropped: Iterable[str] = ()

    def drop_foreign_variables(self) -> None:
        """The daemon keeps the environment of the terminal that started it, for every session."""
        if our_variables() and is_in_the_daemon():
            self._dropped = drop_our_variables(os.path.join(own_folder(), CODEX.variable_file))

    def lacks(self, settings: Settings) -> list[str]:
        values: dict[str, object] = {"names": ", ".join(self._dropped)}
        daemon = [say(settings["language"], "codex.daemon", values)] if self._dropped else []
        return daemon + super().lacks(settings)

    def _transcript(self) -> str:
        return field(self.payload, "agent_transcript_path", "transcript_path")

    def _rollout(self, record: Session) -> Rollout:
        """A command's own hooks give its `workdir` as the folder, so the prompt's is kept."""
        kept = record["adapter"]
        if self.moment == "prompt":
            kept["cwd"] = self.cwd
        memory = kept.setdefault("rollout", new_memory())
        return Rollout(
            memory, kept.get("cwd", record["root"]), partial(request_in, self._transcript())
        )

    def describe_subagent(self) -> tuple[str, str]:
        """Most models send the task encrypted, and then the name is all that tells of it."""
        name = subagent_name(first_entry(self._transcript())) or self.subagent
        return name, field(self.payload, "prompt") or name.replace("_", " ")

    def catch_up(self, record: Session, t: int) -> Iterator[Event]:
        if self.moment == "exit":
            return
        kept, rollout, path = record["adapter"], self._rollout(record), self._transcript()
        if "providers" not in kept:
            kept["providers"] = providers_mark()
        offset = kept["offset"] if kept.get("log") == path else 0
        entries, end = entries_since(path, offset)
        kept.update(log=path, offset=end)
        events = [event for entry in entries for event in rollout.read(entry, t)]
        if self.moment == "stop" and rollout.last_words:  # they count as the turn's ending
            self._last_words = rollout.last_words
            del events[max(at for at, it in enumerate(events) if it["type"] == "say")]
        # A subagent's log may begin with a copy of its parent's goal.
        yield from (it for it in events if not (self.subagent and it["type"] == "goal"))
        if self.moment == "gate":
            yield self._call_begins(t)

    def read_tokens(self, record: Session, since: int) -> int:
        from .tokens import unread_tokens

        self.is_unlogged = not self._transcript()
        return unread_tokens(record["adapter"].setdefault("tokens", {}), self._transcript(), since)

    def _call_begins(self, t: int) -> Signal:
        arguments = self.payload.get("tool_input")
        call = read_call(field(self.payload, "tool_name"), arguments, "", False, t)
        return beginning_of(call, arguments)

    def read_prompt(self, record: Session, t: int) -> Prompt:
        """What a parent tells its subagent is no person's message, and may not run a command."""
        if self.subagent:
            return {"command": None, "events": [{"type": "wake", "t": t}]}
        text = field(self.payload, "prompt")
        command, text = command_in(text), without_context(text)
        is_ours = command or is_our_wake_up(text)
        return {
            "command": command,
            "events": [] if is_ours else [{"type": "prompt", "t": t, "text": text}],
        }

    def read_results(self, record: Session, t: int) -> Iterable[Event]:
        """A patch that was given to the shell is logged under the id of the shell's call."""
        call_id = field(self.payload, "parent_tool_use_id", "tool_use_id")
        rollout = self._rollout(record)
        if rollout.has_counted(call_id) or not (call := self.ended_call(t)):
            return []
        # In the older layout the exit code is logged after this hook, so the next one counts it.
        if field(self.payload, "tool_name") == "Bash" and request_in(self._transcript(), call_id):
            return []
        return rollout.count(call_id, call, self.payload.get("tool_response"))

    def read_ending(self, record: Session) -> Ending:
        """The payload has no words after a plan. Neither a job nor a subagent wakes the agent."""
        words = field(self.payload, "last_assistant_message") or self._last_words
        return {
            **super().read_ending(record),
            "visible": bool(one_line(words)) or "last_assistant_message" not in self.payload,
            "words": words,
            "replaces": first_entry(self._transcript()).get("source") not in CODEX.attended_sources,
            "planning": self._rollout(record).memory["planning"],
            "awaits": False,
        }

    def _error(self, record: Session, t: int) -> Signal | None:
        kept, is_working = record["adapter"], is_open(record["state"]["turn"])
        found = is_working and "log" in kept and last_failure(kept["log"], kept["offset"])
        if not found or found[0] == kept.get("failed"):
            return None
        return {"type": "stop", "t": t, "cause": "error", "what": found[1]["text"]}

    def read_failure(self, record: Session) -> Failure | None:
        """The keeper wakes no thread that has ended, since it might get other permissions."""
        kept = record["adapter"]
        kept["failed"], failure = last_failure(kept["log"], kept["offset"]) or (None, None)
        return None if self.moment == "exit" and kept["waker"] == "keeper" else failure

    def is_headless(self) -> bool:
        """The log's `source` does not change when a thread is resumed in another way."""
        return super().is_headless() or any(
            word in CODEX.headless_commands for word in host_command(CODEX.process)
        )

    def waker(self) -> str:
        """The daemon takes up a queued message at once, and a terminal by itself in seconds."""
        return super().waker() if self.is_headless() else "keeper"

    def waking(self, message: str) -> list[str]:
        return [CODEX.program, "queue", "--thread", self.session, "--message", message]

    def read_break(self, record: Session, t: int) -> Signal:
        turn = record["state"]["turn"]
        if self.moment == "exit" and turn["until"]:
            return {"type": "stop", "t": t, "cause": "error", "what": turn["what"]}
        if self.moment == "exit":
            return self._error(record, t) or {"type": "stop", "t": t, "cause": "exit"}
        return {"type": "cancel", "t": t}

    def unreported(self, record: Session, t: int) -> list[Event]:
        return [error] if (error := self._error(record, t)) else []

    def _pauses_the_goal(self) -> bool:
        status = table_of(self.payload.get("tool_input")).get("status")
        return field(self.payload, "tool_name") == "update_goal" and status in CODEX.goal_pauses

    def enforce_brake(self, agent: Agent, reply: Reply, t: int) -> None:
        denial, kept = brake_message(agent, "brake.denied"), agent["session"]["adapter"]
        if self.moment == "gate" and not denial:
            # A patch that fails has no hook after it, so its reminder goes with the next call.
            reply.to_model += take_messages(agent["session"])
        elif self.moment == "gate" and not self._pauses_the_goal():
            reply.denial = denial
        elif self.moment == "call" and denial:
            reply.to_model.append(denial)
        elif self.moment in ("prompt", "stop"):
            # A second stop with no prompt between shows that Codex goes on starting rounds.
            has_goal = bool(agent["session"]["state"]["goal"]["objective"])
            is_stopped = self.moment == "stop" and bool(denial) and has_goal
            if is_stopped and kept.get("stopped"):
                self._held_until_changed = _stamps(releasing_files(agent["session"]["root"]))
            kept["stopped"] = is_stopped

    def linger(self, record: Session) -> None:
        """No hook can end a /goal, whose every round costs requests, so the next round waits."""
        if self._held_until_changed:
            _wait_for_a_change(self._held_until_changed, self._transcript())

    def encode(self, reply: Reply) -> dict[str, object]:
        """A key that Codex does not expect at an event voids the whole reply."""
        output = super().encode(reply)
        if reply.halt:
            del output["reason"]
        if reply.to_user:
            output["systemMessage"] = "\n".join(reply.to_user)
        return output
