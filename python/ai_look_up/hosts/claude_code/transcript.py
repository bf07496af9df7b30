"""What Claude Code tells no hook, but writes in its transcripts.

It writes them a little late, or not at all, so whatever is read here may be missing.
"""

from __future__ import annotations

import json
import os
import time
from contextlib import suppress
from itertools import takewhile

from ...engine import blocks_text, list_of, table_of, text_of, whole_of
from ...portable import regex
from ...spec_data import CLAUDE_CODE
from ...storage.files import table_in
from ...storage.formats import safe_name
from ...types import Callable, Event, Failure, Iterator, Session, Signal
from ..common.prompts import events_of

_ROLES = ("user", "assistant")


def _lines(path: str, from_end: bool) -> list[bytes]:
    try:
        if not os.path.isfile(path):
            return []
        with open(path, "rb") as file:
            if from_end:
                file.seek(max(0, os.path.getsize(path) - CLAUDE_CODE.transcript_bytes))
            return file.read(CLAUDE_CODE.transcript_bytes).split(b"\n")
    except OSError:
        return []


def rows_since(path: str, offset: int) -> Iterator[dict[str, object]]:
    with suppress(OSError), open(path, "rb") as file:
        file.seek(offset)
        yield from map(table_in, file)


def _messages(lines: list[bytes], role: str, holding: str) -> list[dict[str, object]]:
    wanted = json.dumps(holding).encode()
    rows = [table_in(line) for line in lines if wanted in line]
    return [table_of(row.get("message")) for row in rows if row.get("type") == role]


def _text(message: dict[str, object]) -> str:
    content = message.get("content")
    return text_of(content) + "".join(text_of(table_of(it).get("text")) for it in list_of(content))


def subagent_transcript(main: str, agent_id: str) -> str:
    """Each workflow has a folder for the transcripts of its own subagents."""
    if not main:
        return ""
    name = f"agent-{safe_name(agent_id)}.jsonl"
    folder = os.path.join(os.path.splitext(main)[0], "subagents")
    plain, workflows = os.path.join(folder, name), os.path.join(folder, "workflows")
    try:
        runs = [] if os.path.exists(plain) else os.listdir(workflows)
    except OSError:
        runs = []
    return next(filter(os.path.exists, (os.path.join(workflows, it, name) for it in runs)), plain)


def words_before(path: str, call_id: str) -> str | None:
    """The text of the reply that made this call, which is logged as a row for each block."""
    lines = _lines(path, from_end=True)
    for asking in _messages(lines, "assistant", call_id):
        if reply_id := text_of(asking.get("id")):
            return "\n".join(filter(None, map(_text, _messages(lines, "assistant", reply_id))))
    return None


def _latest_rows(path: str) -> Iterator[dict[str, object]]:
    rows = map(table_in, reversed(_lines(path, from_end=True)))
    return (it for it in rows if it.get("type") in _ROLES)


def _latest_messages(path: str) -> Iterator[dict[str, object]]:
    return (table_of(it.get("message")) for it in _latest_rows(path))


def ends_interrupted(path: str) -> bool:
    """Ctrl+C on `claude -p` is the one interruption that runs no Interrupt hook."""
    return _text(next(_latest_messages(path), {})).startswith(CLAUDE_CODE.interruption)


def ends_with_answer(path: str, words: str) -> bool:
    last = next(_latest_messages(path), {})
    block = _text(last).strip()
    return last.get("role") == "assistant" and bool(block) and words.strip().endswith(block)


def wait_for_row(is_written: Callable[[], bool]) -> None:
    deadline = time.monotonic() + CLAUDE_CODE.row_wait_ms / 1000
    while not is_written() and time.monotonic() < deadline:
        time.sleep(CLAUDE_CODE.row_poll_ms / 1000)


def ends_with_no_reply(path: str) -> bool:
    """True if the last reply is on record as whole and blank, or the host has said that it was."""
    messages = _latest_messages(path)
    last = next(messages, {})
    if last.get("role") != "assistant":
        return _text(last).startswith(CLAUDE_CODE.blank_reply)
    reply = [last, *takewhile(lambda it: it.get("id") == last.get("id"), messages)]
    is_whole = last.get("stop_reason") in CLAUDE_CODE.answer_reasons
    return is_whole and not any(_text(each).strip() for each in reply)


def error_in(row: dict[str, object]) -> Signal | None:
    """The stop that an API error makes, which the host logs in the place of a reply."""
    cause = "max-tokens" if row.get("error") == CLAUDE_CODE.output_limit else "error"
    what = blocks_text(table_of(row.get("message")).get("content"))
    stop: Signal = {"type": "stop", "t": 0, "cause": cause, "what": what}
    return stop if row.get("isApiErrorMessage") else None


def last_error(path: str) -> Signal | None:
    return error_in(next(_latest_rows(path), {}))


def last_failure(path: str) -> Failure | None:
    row = next(_latest_rows(path), {})
    if not (error := error_in(row)):
        return None
    known = CLAUDE_CODE.statuses.get(text_of(row.get("error")), 0)
    status = whole_of(row.get("apiErrorStatus")) or known
    return {"status": status, "text": error["what"], "reset": reset_time(row)}


def goal_has_ended(path: str) -> bool:
    """The /goal was met or cleared."""
    rows = [table_in(line) for line in _lines(path, from_end=True) if b'"goal_status"' in line]
    notes = [table_of(row.get("attachment")) for row in rows]
    return [it.get("met") for it in notes if it.get("type") == "goal_status"][-1:] == [True]


def limit_wait(row: dict[str, object]) -> bool | None:
    """Whether the host waits out a usage limit from here on. None if the row does not say."""
    note = text_of(row.get("content")) if row.get("type") == "system" else ""
    if CLAUDE_CODE.limit_wait in note:
        return True
    return False if note.startswith(CLAUDE_CODE.limit_wait_off) else None


def reset_time(row: dict[str, object]) -> int:
    return whole_of(table_of(row.get("quotaLimits")).get("resetsAt")) * 1000


def waits_until(path: str) -> int:
    """When the usage limit resets, if one ended the turn and the host is waiting it out."""
    notes: list[bool] = []
    for row in map(table_in, reversed(_lines(path, from_end=True))):
        if row.get("type") == "assistant":
            return reset_time(row) if notes[:1] == [True] else 0
        notes += [] if (waits := limit_wait(row)) is None else [waits]
    return 0


def unframed(task: str) -> str:
    frame = task.startswith("[") and regex(CLAUDE_CODE.workflow_frame).match(task)
    return task[frame.end() :] if frame else task


def subagent_task(path: str) -> str:
    texts = map(_text, _messages(_lines(path, False), "user", "user"))
    return unframed(next(filter(None, texts), ""))


def subagent_description(path: str) -> str:
    about = b"\n".join(_lines(f"{os.path.splitext(path)[0]}.meta.json", False)) if path else b""
    return text_of(table_in(about).get("description"))


def prompt_in(row: dict[str, object]) -> tuple[str, bool] | None:
    """The text of a prompt that began a turn or came during one, and whether it is automatic."""
    queued = table_of(row.get("attachment"))
    if queued.get("type") == "queued_command":
        text, about = blocks_text(queued.get("prompt")), queued
    elif row.get("type") == "user" and row.get("turnOrigin"):
        text, about = blocks_text(table_of(row.get("message")).get("content")), row
    else:
        return None
    origin = row.get("turnOrigin") or table_of(about.get("origin")).get("kind")
    is_automatic = bool(about.get("isMeta")) or origin in CLAUDE_CODE.automatic_origins
    return text, is_automatic and not text.startswith(CLAUDE_CODE.task_notice)


def await_sender(record: Session, transcript: str) -> bool:
    """Only a prompt's row tells who sent it, and that is written after the hook.

    False if no other session can have sent the prompt, or if no transcript will tell.
    """
    if not (os.environ.get(CLAUDE_CODE.inbox_variable) and os.path.isfile(transcript)):
        return False
    first = {"offset": os.path.getsize(transcript), "count": 0}
    record["adapter"].setdefault("unconfirmed", first)["count"] += 1
    return True


def confirmed_prompts(record: Session, transcript: str, may_wait: bool) -> list[Event]:
    """A prompt whose row never comes counts as the person's, who must not be locked out."""
    if not (awaited := record["adapter"].get("unconfirmed")):
        return []

    def logged() -> list[tuple[str, bool]]:
        return list(filter(None, map(prompt_in, rows_since(transcript, awaited["offset"]))))

    if may_wait:
        wait_for_row(lambda: len(logged()) >= awaited["count"])
    if len(found := logged()) < awaited["count"] and not may_wait:
        return []
    del record["adapter"]["unconfirmed"]
    times, events = record["state"]["times"], []
    for text, is_automatic in found or [("", False)]:
        wake: Event = {"type": "wake", "t": times["now"]}
        events += [wake] if is_automatic else events_of(text, times["now"])
    for event in events:
        event["uptime"] = times["uptime"]
    return events
