"""A DSH session log, of any format version."""

import json
from collections.abc import Iterator
from contextlib import suppress

from ...dsh.reading import blocks_text, is_in_goal_call, is_visible, sender_of, to_call, to_event
from ...engine.types.events import Call
from ...spec_data import PACKAGE, WORDS
from .lines import Lines
from .recording import (
    Item,
    ModelReply,
    Record,
    Recording,
    inherited,
    milliseconds,
    text,
    token_count,
    usage,
)

_NESTED = ("tool/ptc-dispatch", "tool/code-dispatch")


class _Session:
    def __init__(self, header: Record, parent: str) -> None:
        self._parent = parent
        self._created = header.get("createdAt", 0) if header.get("parentSession") else 0
        self._asked: dict[str, tuple[str, object]] = {}
        self._batch = 0
        self._in_goal_call = False
        self._script_with_calls = ""
        self._reply: ModelReply | None = None

    def read(self, record: Record) -> Iterator[Item]:
        kind, data = record["type"], record.get("data", {})
        if "time" not in record:  # old logs pack their stream chunks in such rows
            return
        t = milliseconds(record["time"])
        self._in_goal_call = is_in_goal_call(self._in_goal_call, kind, data)
        event = to_event(kind, data, t, self._parent, self._in_goal_call)
        if t < self._created:  # a fork's log begins with a copy of its parent's
            yield from inherited([event])
            return
        yield from self._beyond_events(kind, data, t)
        if event:
            yield event

    def _beyond_events(self, kind: str, data: Record, t: int) -> Iterator[Item]:
        """What the plugin learns by other routes than the session's events, or does not need."""
        if kind == "step/start":
            self._batch += 1
            self._asked.clear()
        elif kind == "tool/call":
            arguments = data["arguments"]
            with suppress(ValueError, TypeError):
                arguments = json.loads(arguments)
            self._asked[data["callId"]] = (text(data["name"]), arguments)
        elif kind == "tool/result" or kind in _NESTED:
            yield from self._result(data, kind in _NESTED, t)
        elif kind == "user/message":
            yield from self._message(data, t)
        elif kind == "assistant/message":
            message = data["message"]
            model = text(message.get("source", {}).get("model", ""))
            visible = is_visible(message["content"])
            self._reply = {
                "type": "reply",
                "t": t,
                "model": model,
                "visible": visible,
                "completed": True,
            }
            yield self._reply
            counts = data.get("usage")
            fresh = token_count(counts, "inputTokens", "cacheWriteTokens", "outputTokens")
            yield from usage(t, fresh, token_count(counts, "cacheReadTokens"))
        elif kind == "turn/end":
            if self._reply and data["reason"]["kind"] not in WORDS.resumable_reasons:
                yield {**self._reply, "completed": False}
            self._reply = None
        elif kind == "command/run" and data["name"] == "lookup-dismiss":
            yield {"type": "dismiss", "t": t}

    def _result(self, data: Record, nested: bool, t: int) -> Iterator[Call]:
        if str((data.get("error") or {}).get("code")).startswith("ABORTED"):
            return
        if nested:
            name, arguments, result = text(data["name"]), data["arguments"], data
            self._script_with_calls = data.get("rootCallId") or data["parentCallId"]
        else:
            result = data["message"]
            call_id = result["source"]["callId"]
            # A result that compaction rewrites is logged again, with no call before it.
            if call_id not in self._asked or call_id == self._script_with_calls:
                return
            name, arguments = self._asked.pop(call_id)
            if result["role"] != "tool":  # before format 4
                result = result["content"][0]
        call = to_call(name, arguments, {**result, "meta": data.get("meta")}, t)
        call["batch"], call["scripted"] = str(self._batch or ""), nested
        yield call

    @staticmethod
    def _message(data: Record, t: int) -> Iterator[Item]:
        sender = sender_of(data)
        if sender.endswith(PACKAGE.continuer):
            yield {"type": "resume", "t": t}
        elif sender == PACKAGE.name:
            yield {"type": "said", "t": t, "text": blocks_text(data["content"])}


def is_header(record: Record) -> bool:
    return record.get("type") == "session" and "createdAt" in record


def is_event(record: Record) -> bool:
    return "/" in str(record.get("type")) and "time" in record and "data" in record


def read(lines: Lines, records: Iterator[Record]) -> Iterator[Recording]:
    header = next(records)
    parent = str(header.get("parentSession", "")) if header.get("origin") == "subagent" else ""
    items = lines.each(records, _Session(header, parent).read)
    name, project = str(header.get("id", lines.path)), str(header.get("cwd", ""))
    yield Recording(name, "dsh", items, project, parent)
