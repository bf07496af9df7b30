"""ZCode's SQLite store."""

from collections.abc import Iterator
from pathlib import Path

from ...engine import one_line, table_of, text_of, token_count
from ...history.readers.recording import (
    Item,
    LogReader,
    ModelReply,
    Record,
    Recording,
    Warn,
    milliseconds,
    stored_prompt,
    text,
    usage,
)
from ...history.readers.store import StoredSession, message_columns, read_sessions
from ...portable import regex
from ...spec_data import PAYLOADS, ZCODE
from ...types import Call, Signal
from ..common.tokens import fresh_tokens
from .calls import read_call
from .store import store_path


def _call(part: Record, t: int) -> Call:
    state = part["state"]
    result = text(state.get("error") or state.get("output") or "")
    # A failed command is stored as completed, and older rows lack the flag.
    flagged = (state.get("metadata") or {}).get("providerIsError")
    exited = regex(PAYLOADS.exit_code).match(result)
    failed = bool(state["status"] == "error" or flagged or (exited and int(exited[1])))
    ended = milliseconds((state.get("time") or {}).get("end") or t)
    return read_call(text(part["tool"]), state.get("input"), result, failed, ended)


def _stop(error: Record, t: int) -> Signal:
    about = table_of(error.get("data"))
    if about.get("turnResult") == "cancelled":
        return {"type": "cancel", "t": t}
    what = text_of(about.get("message")) or text_of(error.get("name"))
    return {"type": "stop", "t": t, "cause": "error" if error else "", "what": what}


def _assistant(message: Record, parts: list[Record], words: str, t: int) -> Iterator[Item]:
    counts = message.get("tokens") or {}
    cached = token_count(counts.get("cache"), ["read"])
    yield from usage(t, fresh_tokens(counts, "input", "output", cached), cached)
    if one_line(words):
        yield {"type": "say", "t": t, "text": words}
    tools = [part for part in parts if part["type"] == "tool"]
    completed = message.get("finish") == "stop" and not message.get("error") and not tools
    model = text(message.get("modelID") or message.get("modelId") or "")
    visible = bool(tools or one_line(words))
    reply = ModelReply(type="reply", t=t, model=model, visible=visible, completed=completed)
    yield {**reply, "planning": message.get("mode") == "plan"}
    done = (part for part in tools if part["state"]["status"] in ("completed", "error"))
    for call in sorted((_call(part, t) for part in done), key=lambda call: call["t"]):
        call["batch"] = text(message["id"])
        yield call
    if completed or (message.get("error") and not tools):
        ended = (message.get("time") or {}).get("completed") or t
        yield _stop(table_of(message.get("error")), milliseconds(ended))


def _message(message: Record, parts: list[Record], t: int) -> Iterator[Item]:
    words = "\n".join(text(part["text"]) for part in parts if part["type"] == "text")
    if message["role"] == "assistant":
        yield from _assistant(message, parts, "" if message.get("summary") else words, t)
    elif any(part["type"] == "compaction" for part in parts):
        yield {"type": "compaction", "t": t}
    elif not message.get("synthetic"):
        yield from stored_prompt(words, t)
    elif message.get("source") in ZCODE.notices:
        # Whatever its wording, no person wrote it.
        wrapped = words if words.lstrip().startswith("<system-") else ZCODE.wrapper + words
        yield from (event for event in stored_prompt(wrapped, t) if event["type"] != "prompt")
    else:
        yield {"type": "said", "t": t, "text": words}


class _Session(StoredSession):
    host = "zcode"
    order = "sequence IS NULL, sequence, time_created"

    def is_wanted(self) -> bool:
        return not self.row.get("time_deleted")

    def parent(self) -> str:
        """A session that a person forked has a parent too."""
        return super().parent() if self.row.get("task_type") in ZCODE.subagent_types else ""

    def is_copied(self, message: Record, created: int) -> bool:
        forked = self.row["time_created"] if self.row.get("parent_id") else 0
        return bool(created < forked) or "forkOrigin" in (message.get("metadata") or {})

    def read(self, message: Record, parts: list[Record], t: int) -> Iterator[Item]:
        return _message(message, parts, t)


class Reader(LogReader):
    def places(self) -> list[Path]:
        return [Path(store_path())]

    def read_store(self, path: Path, warn: Warn, since: int) -> Iterator[Recording] | None:
        is_ours = "sequence" in message_columns(path)
        return read_sessions(path, _Session, warn, since) if is_ours else None
