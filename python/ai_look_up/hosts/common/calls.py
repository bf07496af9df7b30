"""A tool's input and result as a call. The hooks and replay both read them here."""

from __future__ import annotations

from ...engine import describe_call, flatten, table_of, text_of, writes_whole, written_text
from ...portable import regex
from ...spec_data import COMMON_TOOLS, PAYLOADS, WORDS
from ...storage.files import fault
from ...types import Call, Payload


def field(payload: Payload, name: str, otherwise: str = "") -> str:
    value = payload.get(name, payload.get(otherwise))
    return flatten(value) if isinstance(value, str) else ""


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
    response = table_of(given)
    task, file = table_of(response.get("task")), table_of(response.get("file")) or response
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
            call["started"] = field(response, "backgroundTaskId", "agentId") or field(
                response, "taskId"
            )
    call["failed"] = call["failed"] or response.get("isError") is True


def _read_error(call: Call, error: str) -> None:
    exit_line = regex(PAYLOADS.exit_code).match(error)
    call["failed"] = True
    call["exit_code"] = int(exit_line[1]) if exit_line else None
    call["output"] = error[exit_line.end() :] if exit_line else error


def read_call(tool: str, arguments: object, result: object, failed: bool, t: int) -> Call:
    """`result` is the error's text if it failed, and otherwise the tool's response."""
    if not tool:
        raise ValueError(fault("no-tool"))
    call = describe_call(COMMON_TOOLS, tool, arguments, t)
    if failed:
        _read_error(call, text_of(result))
    else:
        _read_response(call, result)
    return call
