"""A Claude Code transcript, cut down to what its hooks are told."""

from collections.abc import Iterator
from datetime import datetime
from itertools import chain, dropwhile

from ...dsh.reading import blocks_text
from ...engine.wording.text import one_line
from ...hook.payload import to_command, to_event
from ...portable import has_any
from ...spec_data import LOGS
from .lines import Lines
from .recording import Item, Record, Recording, milliseconds, text
from .stored_call import stored_call


class _Session:
    def __init__(self, sidechain: object) -> None:
        self._sidechain = sidechain
        self._asked: dict[str, tuple[str, object]] = {}
        self._visible_message: object = None

    def read(self, record: Record) -> Iterator[Item]:
        if "timestamp" not in record or record.get("isSidechain") != self._sidechain:
            return
        t = milliseconds(datetime.fromisoformat(record["timestamp"]).timestamp() * 1000)
        attachment = record.get("attachment") or {}
        if record["type"] == "assistant":
            yield from self._assistant(record["message"], t)
        elif record["type"] == "user":
            yield from self._user(record, t)
        elif record.get("subtype") == "compact_boundary":
            yield {"type": "compaction", "t": t}
        elif attachment.get("type") == "hook_additional_context":
            yield {"type": "said", "t": t, "text": "\n\n".join(attachment["content"])}
        elif attachment.get("type") == "queued_command":
            yield from self._prompt(blocks_text(attachment["prompt"]), t)

    def _assistant(self, message: Record, t: int) -> Iterator[Item]:
        """One message is logged as a row for each of its blocks."""
        calls = [block for block in message["content"] if block["type"] == "tool_use"]
        for block in calls:
            self._asked[block["id"]] = (text(block["name"]), block["input"])
        while len(self._asked) > LOGS.open_calls:
            del self._asked[next(iter(self._asked))]
        shown = bool(calls or one_line(blocks_text(message["content"])))
        if shown:
            self._visible_message = message.get("id")
        yield {
            "type": "reply",
            "t": t,
            "model": text(message.get("model", "")),
            "visible": shown or self._visible_message == message.get("id", ""),
            "completed": message.get("stop_reason") == "end_turn",
        }

    def _user(self, record: Record, t: int) -> Iterator[Item]:
        content = record["message"]["content"]
        blocks = [] if isinstance(content, str) else content
        results = [block for block in blocks if block["type"] == "tool_result"]
        refused = (record.get("permissionDecision") or {}).get("decision", "accept") != "accept"
        for result in results:
            asked = self._asked.pop(result["tool_use_id"], None)
            output, failed = blocks_text(result.get("content")), bool(result.get("is_error"))
            if asked and not (failed and (refused or has_any(output, LOGS.unseen_results))):
                response = output if failed else record.get("toolUseResult", output)
                yield stored_call(*asked, response, failed, t)
        if results or record.get("isCompactSummary"):
            return
        if record.get("isMeta"):
            yield {"type": "said", "t": t, "text": blocks_text(content)}
        else:
            yield from self._prompt(blocks_text(content), t)

    @staticmethod
    def _prompt(prompt: str, t: int) -> Iterator[Item]:
        typed = prompt.partition("<command-name>")[2] or prompt
        if prompt.startswith(tuple(LOGS.unseen_prompts)) or to_command(typed):
            return
        if event := to_event("prompt", {"prompt": prompt}, t):
            yield event


def read(lines: Lines, records: Iterator[Record]) -> Iterator[Recording]:
    messages = dropwhile(lambda record: record.get("type") not in ("user", "assistant"), records)
    if first := next(messages, None):
        session = str(first.get("sessionId", lines.path.stem))
        agent = first.get("agentId") if first.get("isSidechain") else None
        items = lines.each(chain([first], messages), _Session(first.get("isSidechain")).read)
        name = f"{session}.{agent}" if agent else session
        yield Recording(name, "claude-code", items, str(first.get("cwd", "")))
