"""The agent's work, as the rows of a log tell it. The hooks and replay both read it here.

A call may be reported by an item, by the output that the model was given, and by a hook. It counts
by whichever comes first, which is also the one that says most.
"""

from __future__ import annotations

from ...engine import one_line, table_of, tagged, text_of
from ...portable import fingerprint, keep_last, regex
from ...spec_data import CODEX
from ...types import Call, Callable, Event, Iterator, JsonObject, TypedDict
from .calls import as_table, call_of_item, call_of_output, content_text, read_call, split_header


class Memory(TypedDict):
    """What one hook leaves for the next. It holds no text, since that would be unmasked."""

    counted: list[int]
    """Fingerprints of the ids of calls and jobs."""
    jobs: list[list[str]]
    """For each command that is still running, its job's id and its call's."""
    step: str
    """The id of the first call of the latest reply."""
    is_answered: bool
    """The results of that reply have begun to come, so the next call is of another."""
    planning: bool


REQUESTS = ("function_call", "custom_tool_call")
_OUTPUTS = ("function_call_output", "custom_tool_call_output")


def new_memory() -> Memory:
    return {"counted": [], "jobs": [], "step": "", "is_answered": True, "planning": False}


def error_in(entry: JsonObject) -> str:
    """What ended a turn, of its `task_complete`. A provider's JSON is reduced to its message."""
    message = text_of(table_of(entry.get("error")).get("message"))
    return text_of(table_of(as_table(message).get("error")).get("message")) or message


def is_our_denial(output: str) -> bool:
    text = split_header(output)[1]
    return f"PreToolUse hook: {tagged('notice', [])}" in text[: CODEX.denial_chars]


def _goal(goal: object, t: int, by_agent: bool) -> Event:
    """One that is paused or blocked starts no more rounds, so it is over until it is resumed."""
    given = table_of(goal)
    text = text_of(given.get("objective")) if given.get("status") == "active" else ""
    return {"type": "goal", "t": t, "text": text, "by_agent": by_agent}


class Rollout:
    def __init__(
        self, memory: Memory, folder: str, request_of: Callable[[str], JsonObject]
    ) -> None:
        """`request_of` gives the entry in which the model made a call, or else nothing."""
        self.memory, self.folder, self._request_of = memory, folder, request_of
        self.last_words = ""
        """What the agent has said since its last call."""

    def has_counted(self, name: str) -> bool:
        return fingerprint(name) in self.memory["counted"]

    def _is_new(self, name: str) -> bool:
        if self.has_counted(name):
            return False
        if name:
            self.memory["counted"].append(fingerprint(name))
            keep_last(self.memory["counted"], CODEX.remembered_calls)
        return True

    def count(self, call_id: str, call: Call, result: object = None) -> Iterator[Event]:
        if self._is_new(call_id):
            call["batch"] = self.memory["step"]
            call["scripted"] = call_id.startswith(CODEX.inner_call) or call["kind"] == "script"
            yield call
            if call["tool"].endswith("_goal") and (goal := as_table(result).get("goal")):
                yield _goal(goal, call["t"], by_agent=True)

    def _end_job(self, job: str, t: int) -> Iterator[Event]:
        self._is_new(f"job {job}")
        if any(known == job for known, _ in self.memory["jobs"]):
            self.memory["jobs"] = [it for it in self.memory["jobs"] if it[0] != job]
            yield {"type": "job-end", "t": t, "job": job}

    def _start_job(self, job: str, call_id: str, t: int) -> Iterator[Event]:
        """The command counts when it ends. Until then, other calls may be waiting for it."""
        if not self.has_counted(f"job {job}"):
            self.memory["jobs"].append([job, call_id])
            keep_last(self.memory["jobs"], CODEX.remembered_calls)
            call = read_call("exec_command", {"session_id": job}, "", False, t)
            yield from self.count(f"job {job}", {**call, "started": job, "running": True})

    def _poll(self, request: JsonObject, output: str, t: int) -> Iterator[Event]:
        """In the older layout, nothing else tells how a long command has ended."""
        job = str(as_table(request.get("arguments")).get("session_id"))
        for known, call_id in self.memory["jobs"][:]:
            if known == job and (command := self._request_of(call_id)):
                yield from self._end_job(job, t)
                yield from self.count(call_id, call_of_output(command, output, self.folder, t))

    def _output(self, call_id: str, output: str, t: int) -> Iterator[Event]:
        header, text = split_header(output)
        is_script = header.startswith("Script ")
        job = is_script and regex(CODEX.scripted_job).search(text)
        if job := job or (not is_script and regex(CODEX.job).search(header)):
            yield from self._start_job(job[1], call_id, t)
        # A script counts by the calls that it made. Its failure may be that of a patch, which is
        # logged nowhere else, or only pass on a command's exit status.
        has_failed = header.startswith("Script failed") and not regex(CODEX.thrown).search(text)
        if not has_failed and (job or is_script):
            return
        if is_our_denial(output) or regex(CODEX.abortion).match(output):
            return
        request = self._request_of(call_id)
        if request.get("name") in CODEX.polls and not is_script:
            yield from self._poll(request, output, t)
        elif request.get("name"):
            yield from self.count(call_id, call_of_output(request, output, self.folder, t), output)

    def _say(self, text: str, t: int) -> Iterator[Event]:
        if one_line(text):
            self.last_words = text
            yield {"type": "say", "t": t, "text": text}

    def _item(self, item: JsonObject, t: int) -> Iterator[Event]:
        if item.get("type") in ("AgentMessage", "Plan"):
            yield from self._say(content_text(item.get("content", item.get("text"))), t)
        elif call := call_of_item(item, self.folder, t):
            if job := text_of(item.get("process_id")):
                yield from self._end_job(job, t)
            yield from self.count(text_of(item.get("id")), call)

    def read(self, entry: JsonObject, t: int) -> Iterator[Event]:
        """`entry` is the `payload` of a row."""
        kind, memory, call_id = entry.get("type"), self.memory, text_of(entry.get("call_id"))
        if kind in REQUESTS:
            memory["step"] = call_id if memory["is_answered"] else memory["step"]
            memory["is_answered"], self.last_words = False, ""
        elif kind in _OUTPUTS and call_id:
            memory["is_answered"] = True
            if not self.has_counted(call_id):
                yield from self._output(call_id, content_text(entry.get("output")), t)
        elif kind == "item_completed":
            yield from self._item(table_of(entry.get("item")), t)
        elif kind == "agent_message":
            yield from self._say(text_of(entry.get("message")), t)
        elif kind == "task_started":
            memory["planning"] = entry.get("collaboration_mode_kind") == "plan"
            memory["is_answered"], self.last_words = True, ""
        elif kind == "thread_goal_updated":
            yield _goal(entry.get("goal"), t, by_agent=False)
        elif kind == "message" and content_text(entry.get("content")).startswith(
            CODEX.goal_cleared
        ):
            yield _goal(None, t, by_agent=False)
