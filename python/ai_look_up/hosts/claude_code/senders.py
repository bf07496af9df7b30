"""Who sent a prompt. Only its row in the transcript tells, and that is written after the hook."""

from __future__ import annotations

import os
import time

from ...engine import blocks_text, table_of
from ...spec_data import CLAUDE_CODE
from ...types import Event, Session
from ..common.prompts import events_of
from .transcript import rows_since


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
    """False if no other session can have sent the prompt, or if no transcript will tell."""
    if not (os.environ.get(CLAUDE_CODE.inbox_variable) and os.path.isfile(transcript)):
        return False
    first = {"offset": os.path.getsize(transcript), "count": 0}
    record["adapter"].setdefault("unconfirmed", first)["count"] += 1
    return True


def confirmed_prompts(record: Session, transcript: str, may_wait: bool) -> list[Event]:
    """A prompt whose row never comes counts as the person's, who must not be locked out."""
    if not (awaited := record["adapter"].get("unconfirmed")):
        return []
    deadline = time.monotonic() + CLAUDE_CODE.row_wait_ms / 1000
    while True:
        found = list(filter(None, map(prompt_in, rows_since(transcript, awaited["offset"]))))
        if len(found) >= awaited["count"] or time.monotonic() > deadline:
            break
        if not may_wait:
            return []
        time.sleep(0.02)
    del record["adapter"]["unconfirmed"]
    times, events = record["state"]["times"], []
    for text, is_automatic in found or [("", False)]:
        wake: Event = {"type": "wake", "t": times["now"]}
        events += [wake] if is_automatic else events_of(text, times["now"])
    for event in events:
        event["uptime"] = times["uptime"]
    return events
