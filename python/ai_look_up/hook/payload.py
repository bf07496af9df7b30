"""A hook's payload as an engine event."""

from __future__ import annotations

from ..engine.signals.calls import describe_call, written_text
from ..engine.signals.scripts import writes_whole
from ..engine.signals.values import flatten
from ..portable import regex
from ..spec_data import HOOK, HOOK_TOOLS, WORDS
from ..storage.files import fault
from .prompts import to_prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..engine.types.events import Call, Event

    Payload = dict[str, Any]


def field(payload: Payload, name: str, camel: str = "") -> str:
    value = payload.get(name, payload.get(camel))
    return flatten(value) if isinstance(value, str) else ""


def _table(value: object) -> Payload:
    return value if isinstance(value, dict) else {}


def _read_shell(call: Call, response: Payload) -> None:
    streams = [field(response, "stdout"), field(response, "stderr")]
    call["output"] = "\n".join(filter(None, streams))
    code = response.get("exitCode")
    call["exit_code"] = code if isinstance(code, int) else None
    call["started"] = field(response, "backgroundTaskId")
    # ZCode 3.18 reports a failed command here; 4.0 and Claude Code send PostToolUseFailure.
    status = field(response, "status")
    call["failed"] = bool(call["exit_code"]) or status in ("failed", "timed_out", "spawn_error")
    if status == "timed_out":
        call["output"] += "\n" + WORDS.timed_out


def _read_response(call: Call, given: object) -> None:
    response = _table(given)
    task, file = _table(response.get("task")), _table(response.get("file")) or response
    if call["kind"] == "shell" and response:
        _read_shell(call, response)
    elif call["kind"] == "edit":
        call["unchanged"] = writes_whole(call, None) and response.get(
            "originalFile"
        ) == written_text(call)
    elif call["kind"] == "poll" and task:
        call["output"] = field(task, "output")
        call["running"] = field(task, "status") in WORDS.live_job_states
    elif call["kind"] == "look" and isinstance(file.get("content"), str):
        call["output"] = field(file, "content")
    else:
        call["output"] = flatten(given)
        call["unchanged"] = response.get("type") == "file_unchanged"
        if response.get("status") == "async_launched":
            call["started"] = field(response, "backgroundTaskId", "agentId")
    call["failed"] = call["failed"] or response.get("isError") is True


def _read_error(call: Call, error: str) -> None:
    exit_line = regex(HOOK.exit_code).match(error)
    call["failed"] = True
    call["exit_code"] = int(exit_line[1]) if exit_line else None
    call["output"] = error[exit_line.end() :] if exit_line else error


def to_call(payload: Payload, failed: bool, t: int) -> Call:
    tool = field(payload, "tool_name", "toolName")
    if not tool:
        raise ValueError(fault("no-tool"))
    arguments = payload.get("tool_input", payload.get("toolInput"))
    call = describe_call(HOOK_TOOLS, tool, arguments, t)
    if failed:
        _read_error(call, field(payload, "error"))
    else:
        _read_response(call, payload.get("tool_response", payload.get("toolResponse")))
    took = payload.get("duration_ms")
    call["duration"] = int(took) if isinstance(took, (int, float)) and 0 <= took < t else None
    return call


def refused_call(entry: Payload, t: int) -> Call:
    """One that never ran. Whatever time it took went on asking the user."""
    error = regex(HOOK.refusal_tag).sub("", flatten(entry.get("tool_response")))
    return to_call({**entry, "error": error, "duration_ms": 0}, True, t)


def to_event(means: str, payload: Payload, t: int) -> Event | None:
    if means in ("call", "failed-call"):
        interrupted = payload.get("is_interrupt") is True
        return None if interrupted else to_call(payload, means == "failed-call", t)
    if means == "prompt":
        return to_prompt(field(payload, "prompt"), t)
    if means == "compaction":
        return {"type": "compaction", "t": t}
    return {"type": "stop", "t": t} if means == "stop" else None
