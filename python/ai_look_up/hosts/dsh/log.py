"""A DSH session log, of any format version."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ...engine import blocks_text, table_of, text_of, token_count
from ...history.readers.lines import Lines
from ...history.readers.recording import (
    Item,
    LogReader,
    ModelReply,
    Record,
    Recording,
    inherited,
    milliseconds,
    text,
    usage,
)
from ...messages import tell
from ...spec_data import PACKAGE, WORDS
from ...types import Call
from .reading import (
    Execution,
    is_visible,
    new_reading,
    read_event,
    read_result,
    sender_of,
    tokens_in,
)

_NESTED = ("tool/ptc-dispatch", "tool/code-dispatch")


def home() -> Path:
    return Path(os.environ.get("DSH_HOME") or "~/.dsh").expanduser()


def _version(log: Path) -> int:
    digits = log.name.split(".")[1].removeprefix("v")
    return int(digits) if digits.isdecimal() else 0


class _Session:
    def __init__(self, header: Record, parent: str) -> None:
        self._reading = new_reading(parent, is_live=False)
        self._created = header.get("createdAt", 0) if header.get("parentSession") else 0
        self._asked: dict[str, tuple[str, object]] = {}
        self._reply: ModelReply | None = None
        self._planning = False

    def read(self, record: Record) -> Iterator[Item]:
        kind, data = record["type"], record.get("data", {})
        if (
            "time" not in record and "/" not in kind
        ):  # old logs pack their stream chunks in such rows
            return
        t = milliseconds(record["time"])
        event = read_event(self._reading, kind, data, t)
        if t < self._created:  # a fork's log begins with a copy of its parent's
            yield from inherited([event])
            return
        yield from self._beyond_events(kind, data, t)
        if event and event["type"] != "busy":  # only timers need it
            yield event

    def _beyond_events(self, kind: str, data: Record, t: int) -> Iterator[Item]:
        """What the plugin learns by other routes than the session's events, or does not need."""
        if kind == "step/start":
            self._asked.clear()
        elif kind == "plan/mode":
            self._planning = data.get("active") is True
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
                "planning": self._planning,
            }
            yield self._reply
            counts = data.get("usage")
            yield from usage(t, tokens_in(counts), token_count(counts, ["cacheReadTokens"]))
        elif kind == "turn/end":
            if why := text_of(table_of(data["reason"].get("reason")).get("reason")):
                yield {"type": "said", "t": t, "text": why}
            if self._reply and data["reason"]["kind"] not in WORDS.resumable_reasons:
                yield {**self._reply, "completed": False}
            self._reply = None
        elif kind == "command/run" and data["name"] == "lookup-dismiss":
            yield {"type": "command", "t": t, "name": "dismiss", "line": text(data.get("args", ""))}

    def _result(self, data: Record, nested: bool, t: int) -> Iterator[Call]:
        if str((data.get("error") or {}).get("code")).startswith("ABORTED"):
            return
        if nested:
            name, arguments, result = text(data["name"]), data["arguments"], data
            call_id = data.get("rootCallId") or data["parentCallId"]
        else:
            result = data["message"]
            call_id = result["source"]["callId"]
            # A result that compaction rewrites is logged again, with no call before it.
            if call_id not in self._asked:
                return
            name, arguments = self._asked.pop(call_id)
            if result["role"] != "tool":  # before format 4
                result = result["content"][0]
        ran = Execution(name=name, arguments=arguments, root=call_id, scripted=nested)
        if call := read_result(self._reading, ran, {**result, "meta": data.get("meta")}, t):
            yield call

    @staticmethod
    def _message(data: Record, t: int) -> Iterator[Item]:
        sender = sender_of(data)
        if sender.endswith(PACKAGE.continuer):
            yield {"type": "resume", "t": t}
        elif sender == PACKAGE.name:
            yield {"type": "said", "t": t, "text": blocks_text(data["content"])}


class Reader(LogReader):
    def places(self) -> list[Path]:
        return [home() / "sessions"]

    def is_superseded(self, path: Path) -> bool:
        """DSH keeps a session's old log beside the upgraded one."""
        others = path.parent.glob("session.v*.jsonl*") if path.name.startswith("session.") else []
        return any(_version(other) > _version(path) for other in others)

    def begins_at(self, record: Record, number: int) -> bool:
        return number == 0 and record.get("type") == "session" and "createdAt" in record

    def complaint(self, record: Record) -> str:
        is_event = "/" in str(record.get("type")) and "time" in record and "data" in record
        return tell("log.no-header") if is_event else ""

    def read_lines(self, lines: Lines, records: Iterator[Record]) -> Iterator[Recording]:
        header = next(records)
        parent = str(header.get("parentSession", "")) if header.get("origin") == "subagent" else ""
        items = lines.each(records, _Session(header, parent).read)
        name, project = str(header.get("id", lines.path)), str(header.get("cwd", ""))
        yield Recording(name, "dsh", items, project, parent)
