"""A Claude Code transcript."""

import os
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from itertools import chain
from pathlib import Path

from ...engine import blocks_text, one_line, token_count
from ...history.readers.lines import Lines
from ...history.readers.recording import (
    MALFORMED,
    Item,
    LogReader,
    ModelReply,
    Record,
    Recording,
    inherited,
    stored_prompt,
    text,
    time_of,
    usage,
)
from ...messages import tell
from ...portable import regex
from ...spec_data import CLAUDE_CODE, LOGS
from ...types import Signal
from ..common.calls import read_call
from .calls import read_refusal
from .tokens import tokens_in
from .transcript import error_in, limit_wait, prompt_in, reset_time, unframed


def home() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or "~/.claude").expanduser()


def _is_message(record: Record) -> bool:
    return record.get("type") in ("user", "assistant")


class _Step:
    """One reply of the model. It is logged as a row for each block, each with the usage so far."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._spoke = self.called = False
        self._tokens = self._cached = 0
        self._reply: ModelReply | None = None

    def read(self, message: Record, t: int, planning: bool) -> Iterator[Item]:
        said, counts = blocks_text(message["content"]), message.get("usage")
        tokens = max(0, tokens_in(counts) - self._tokens)
        cached = max(0, token_count(counts, ["cache_read_input_tokens"]) - self._cached)
        self._tokens, self._cached = self._tokens + tokens, self._cached + cached
        yield from usage(t, tokens, cached)
        if one_line(said):
            self._spoke = True
            yield {"type": "say", "t": t, "text": said}
        self.called |= any(block["type"] == "tool_use" for block in message["content"])
        reason = message.get("stop_reason")
        self._reply = {
            "type": "reply",
            "t": t,
            "model": text(message.get("model", "")),
            "visible": self._spoke or self.called,
            "completed": not self.called and (not reason or reason in CLAUDE_CODE.answer_reasons),
            "planning": planning,
        }
        yield self._reply

    def close(self, t: int) -> Iterator[Item]:
        """A turn that went on after its reasoning had an answer, whose row is missing."""
        if self._reply and t - self._reply["t"] > CLAUDE_CODE.lost_row_ms:
            yield {**self._reply, "visible": True}


class _Session:
    def __init__(self, sidechain: bool, seen: set[int]) -> None:
        self._sidechain, self._seen = sidechain, seen
        self._asked: dict[str, tuple[str, object, str]] = {}
        self._step = _Step("")
        self._mode = ""
        self._awaits_task = sidechain
        self._stop: Signal | None = None
        """How the turn has ended, should no more of it follow."""
        self._reset = 0
        self._replies: set[int] = set()
        self._helpers: set[str] = set()
        """The subagents and workflows that are at work in the background."""

    def read(self, record: Record) -> Iterator[Item]:
        is_own = bool(record.get("isSidechain")) == self._sidechain
        if not (is_own and "timestamp" in record):
            if _is_message(record):
                raise ValueError(tell("log.stray"))
        elif not self._is_copy(record):
            for item in self._items(record, time_of(record)):
                self._follow_helpers(item)
                yield item
        elif record["type"] == "user":
            yield from inherited(self._user(record, 0))

    def _follow_helpers(self, item: Item) -> None:
        if item["type"] == "prompt":  # the host may have been started again, without them
            self._helpers.clear()
        elif item["type"] == "job-end" or (
            item["type"] == "call" and (item["kind"] == "kill" or item["running"] is False)
        ):
            self._helpers.discard(item["job"])
        elif item["type"] == "call" and item["started"] and item["kind"] != "shell":
            self._helpers.add(item["started"])

    def _is_copy(self, record: Record) -> bool:
        """A fork's transcript begins with its parent's rows, and nothing else marks them."""
        if "uuid" not in record:
            return False
        # A converted log may just number its rows, and then the number alone proves nothing.
        is_unique = regex(CLAUDE_CODE.uuid).fullmatch(str(record["uuid"]))
        content = "" if is_unique else str(record.get("message"))
        known = len(self._seen)
        identity = ascii((record["uuid"], record["timestamp"], content)).encode()
        self._seen.add(int.from_bytes(blake2b(identity, digest_size=7).digest()))
        return len(self._seen) == known

    def _items(self, record: Record, t: int) -> Iterator[Item]:
        attachment = record.get("attachment") or {}
        is_approved = attachment.get("type") == "plan_mode_exit"
        self._mode = "" if is_approved else record.get("permissionMode", self._mode)
        if (prompt := prompt_in(record)) and prompt[1]:
            if record["type"] == "user":
                yield from self.end_turn()
            yield {"type": "wake", "t": t}
        elif record["type"] == "assistant":
            yield from self._assistant(record, t)
        elif record["type"] == "user":
            yield from self._user(record, t)
        elif record.get("subtype") == "compact_boundary":
            yield {"type": "compaction", "t": t}
        elif record.get("subtype") in CLAUDE_CODE.turn_ends:
            hooks = max((it.get("durationMs", 0) for it in record.get("hookInfos", [])), default=0)
            yield from self._step.close(t - hooks) if self._stop else []
            yield from self.end_turn()
        elif self._stop and (waits := limit_wait(record)) is not None:
            self._stop["until"] = self._reset if waits else 0
        elif attachment.get("type") == "hook_additional_context":
            yield {"type": "said", "t": t, "text": "\n\n".join(attachment["content"])}
        elif attachment.get("type") == "hook_stopped_continuation":
            yield {"type": "said", "t": t, "text": text(attachment["message"])}
            yield from self.end_turn()
        elif attachment.get("type") == "queued_command":
            yield from stored_prompt(blocks_text(attachment["prompt"]), t)
        elif attachment.get("type") == "goal_status" and attachment.get("met"):
            yield {"type": "goal", "t": t, "text": ""}

    def end_turn(self) -> Iterator[Item]:
        """Most transcripts show a turn's end only by what comes next, which may be hours later."""
        if self._stop:
            yield {**self._stop, "delegated": bool(self._helpers)}
        self._stop = None

    def end_log(self) -> Iterator[Item]:
        """A turn whose last reply made a call is still open, or was cut off."""
        if not self._step.called:
            yield from self.end_turn()

    def _assistant(self, record: Record, t: int) -> Iterator[Item]:
        message = record["message"]
        if message.get("model") == CLAUDE_CODE.host_model:
            if error := error_in(record):
                yield ModelReply(type="reply", t=t, model="", visible=False, completed=False)
                self._stop = {**error, "t": t}
                self._step, self._reset = _Step(""), reset_time(record)
            return
        name = text(str(message.get("id") or t))
        # Some versions log the whole history again on a resume, in rows with new ids and times.
        if (mark := hash((name, str(message["content"])))) in self._replies:
            return
        self._replies.add(mark)
        if name != self._step.name:
            self._step = _Step(name)
        for block in message["content"]:
            if block["type"] == "tool_use":
                self._asked[block["id"]] = (text(block["name"]), block["input"], name)
        while len(self._asked) > LOGS.open_calls:
            del self._asked[next(iter(self._asked))]
        self._stop = {"type": "stop", "t": t}
        yield from self._step.read(message, t, self._mode == "plan")

    def _user(self, record: Record, t: int) -> Iterator[Item]:
        content = record["message"]["content"]
        blocks = [] if isinstance(content, str) else content
        results = [block for block in blocks if block["type"] == "tool_result"]
        for result in results:
            yield from self._result(result, record, t)
        if results or record.get("isCompactSummary"):
            return
        said = blocks_text(content)
        if said.startswith(CLAUDE_CODE.interruption):
            self._stop = None
            yield {"type": "cancel", "t": t}
            return
        is_typed = not record.get("isMeta") or said.startswith(CLAUDE_CODE.task_notice)
        if is_typed or said.startswith(CLAUDE_CODE.stop_feedback):
            yield from self.end_turn()
        if is_typed and self._awaits_task:  # another agent wrote it, but it is the goal
            self._awaits_task = False
            yield {"type": "prompt", "t": t, "text": unframed(said)}
        elif is_typed:
            yield from stored_prompt(unframed(said), t)
        else:
            yield {"type": "said", "t": t, "text": said}

    def _result(self, result: Record, record: Record, t: int) -> Iterator[Item]:
        asked = self._asked.pop(result["tool_use_id"], None)
        output, failed = blocks_text(result.get("content")), bool(result.get("is_error"))
        if asked and not (failed and output.startswith(CLAUDE_CODE.interruption)):
            tool, arguments, step = asked
            decision = (record.get("permissionDecision") or {}).get("decision", "accept")
            if failed and (decision != "accept" or regex(CLAUDE_CODE.refusal_tag).match(output)):
                call = read_refusal(tool, arguments, output, t)
            else:
                response = output if failed else record.get("toolUseResult", output)
                call = read_call(tool, arguments, response, failed, t)
            call["batch"], self._stop = step, {"type": "stop", "t": t}
            yield call


class Reader(LogReader):
    def places(self) -> list[Path]:
        return [home() / "projects"]

    def order(self, path: Path) -> tuple[int, float]:
        """A fork's first row is dated after its parent's. Where it is not, it was written last."""
        with suppress(OSError, *MALFORMED):
            if path.is_file() and path.suffix.lower() == ".jsonl":
                with path.open("rb") as file:
                    stamp = regex(CLAUDE_CODE.time).search(file.read(2**16).decode("latin-1"))
                if stamp:
                    return time_of({"timestamp": stamp[1]}), path.stat().st_mtime
        return 0, 0

    def begins_at(self, record: Record, number: int) -> bool:
        message = record.get("message")
        has_content = isinstance(message, dict) and "content" in message
        return _is_message(record) and "timestamp" in record and has_content

    def is_bookkeeping(self, record: Record) -> bool:
        ours = any(key in record for key in CLAUDE_CODE.own_keys)
        return ours and record.get("type") not in (None, "user", "assistant")

    def complaint(self, record: Record) -> str:
        return tell("log.unknown") if _is_message(record) else ""

    def read_lines(self, lines: Lines, records: Iterator[Record]) -> Iterator[Recording]:
        first = next(records)
        name, parent = str(first.get("sessionId", lines.path.stem)), ""
        if first.get("isSidechain") and first.get("agentId"):
            name, parent = f"{name}.{first['agentId']}", name
        session = _Session(bool(first.get("isSidechain")), self.rows)
        items = chain(lines.each(chain([first], records), session.read), session.end_log())
        yield Recording(name, "claude-code", items, str(first.get("cwd", "")), parent)
