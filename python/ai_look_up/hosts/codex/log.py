"""A Codex rollout, in the present layout or the older one."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from ...engine import table_of, text_of
from ...history.readers.lines import Lines
from ...history.readers.recording import Item, LogReader, Record, Recording, text, time_of, usage
from ...messages import tell
from ...portable import matches
from ...spec_data import CODEX, LOGS
from ..common.prompts import is_our_wake_up
from .calls import content_text
from .prompts import command_in, without_context
from .rollout import REQUESTS, Rollout, error_in, is_our_denial, new_memory
from .route import own_folder
from .tokens import usage_in


def home() -> Path:
    return Path(own_folder())


def _spawner(about: Record) -> str:
    """The thread whose subagent this is. Older versions name it only as the source."""
    spawn = table_of(table_of(about.get("source")).get("subagent")).get("thread_spawn")
    return text_of(about.get("parent_thread_id") or table_of(spawn).get("parent_thread_id"))


class _Thread:
    def __init__(self, about: Record, lines: Lines) -> None:
        self._about, self._lines = about, lines
        self._requests: dict[str, Record] = {}
        self._rollout = Rollout(
            new_memory(), str(about.get("cwd", "")), lambda name: self._requests.get(name, {})
        )
        self._is_old = about.get("history_mode") != "paginated"
        self._marks_turns = self._has_task = self._is_idle = False
        self._copied_at = self._replied_at = 0
        self._has_called = self._is_unanswered = False
        """A call has come since the last request's counts, and the model owes a reply."""
        self._model = ""
        self._counted: Record = {}

    def _is_copy(self, kind: str, entry: Record, t: int) -> bool:
        """A fork may begin with its parent's rows, which are all written at once."""
        begins_turn = entry.get("type") == "task_started"
        self._marks_turns |= begins_turn
        # Ids sort by the time at which they were made, except in older versions.
        is_own = begins_turn and str(entry.get("turn_id")) > str(self._about["id"])
        if kind == "session_meta" and entry["id"] != self._about["id"]:
            self._copied_at = t
        elif is_own or t > self._copied_at + CODEX.copying_ms:
            self._copied_at = 0
        else:
            self._copied_at = max(t, self._copied_at)
        return bool(self._copied_at)

    def items(self, records: Iterator[Record]) -> Iterator[Item]:
        """Rows of an unknown kind are passed over, which must not hide a whole session."""
        found = self._lines.each(records, self._read)
        if first := next(found, None):
            yield from chain([first], found, self._end_unmarked_turn())
        else:
            self._lines.skip(tell("codex.unread"))

    def _read(self, record: Record) -> Iterator[Item]:
        entry, kind, t = record["payload"], record["type"], time_of(record)
        if self._is_copy(kind, entry, t):
            return
        if kind == "turn_context":
            self._model = text(entry.get("model", ""))
            self._rollout.folder = text(entry.get("cwd", self._rollout.folder))
        elif used := usage_in(record, self._counted):
            self._replied_at, self._is_unanswered, self._has_called = t, self._has_called, False
            yield from usage(t, *used)
        elif kind == "compacted":
            self._replied_at = 0
            yield {"type": "compaction", "t": t}
        elif kind in ("event_msg", "response_item"):
            yield from self._entry(entry, t)
            # A command may end after its turn. It opens no new one, and no hook counts it.
            events = self._rollout.read(entry, t)
            yield from (it for it in events if not (self._is_idle and it["type"] == "call"))

    def _entry(self, entry: Record, t: int) -> Iterator[Item]:
        """What a running session learns from hooks, or does not need."""
        kind = entry["type"]
        if kind in ("task_started", "task_complete", "turn_aborted", *REQUESTS):
            self._is_idle = kind in ("task_complete", "turn_aborted")
        if kind in REQUESTS:
            self._note_request(entry)
        elif kind in ("reasoning", "agent_message"):
            self._is_unanswered = False
        elif kind == "user_message":
            yield from self._end_unmarked_turn()
            yield self._prompt(text(entry["message"]), t)
        elif kind == "item_completed" and entry["item"]["type"] == "UserMessage":
            yield self._prompt(content_text(entry["item"]["content"]), t)
        elif kind == "message" and entry["role"] != "assistant":
            yield from self._message(entry["role"], content_text(entry["content"]), t)
        elif is_our_denial(output := content_text(entry.get("output"))):
            yield {"type": "said", "t": t, "text": output}
        elif kind == "task_complete":
            # Older versions log no error, but only an error ends a turn before the model's reply.
            is_cut = self._is_old and self._is_unanswered and not self._rollout.last_words
            yield from self._end_turn(t, error_in(entry) or tell("codex.unanswered") * is_cut)
        elif kind == "turn_aborted":
            self._replied_at, self._has_called, self._is_unanswered = 0, False, False
            yield {"type": "cancel", "t": t}

    def _note_request(self, entry: Record) -> None:
        self._requests[entry["call_id"]] = entry
        self._has_called = self._is_unanswered = True
        while len(self._requests) > LOGS.open_calls:
            del self._requests[next(iter(self._requests))]
        if self._is_old and entry["name"] == "exec":
            self._lines.skip(tell("codex.old-script"))

    def _prompt(self, typed: str, t: int) -> Item:
        if is_our_wake_up(typed):
            return {"type": "resume", "t": t, "what": "limit"}
        is_parents = bool(_spawner(self._about))
        is_first, self._has_task, self._is_unanswered = not self._has_task, True, True
        if is_parents and not is_first:
            return {"type": "wake", "t": t}
        if not is_parents and (command := command_in(typed)):
            return {"type": "command", "t": t, "name": command[0], "line": command[1]}
        return {"type": "prompt", "t": t, "text": without_context(typed)}

    def _message(self, role: str, said: str, t: int) -> Iterator[Item]:
        resumes = role == "user" and said.startswith("<hook_prompt ")
        if resumes:
            yield from self._end_turn(t, "")
        if resumes or (role == "developer" and matches(LOGS.our_message, said)):
            yield {"type": "said", "t": t, "text": said}

    def _end_turn(self, t: int, error: str) -> Iterator[Item]:
        """A compaction, or a command that the user ran, is a turn with no reply."""
        if self._replied_at or error:
            yield {
                "type": "reply",
                "t": t,
                "model": self._model,
                "visible": bool(self._rollout.last_words),
                "completed": not error,
                "planning": self._rollout.memory["planning"],
            }
            yield {"type": "stop", "t": t, "cause": "error" if error else "", "what": error}
        self._replied_at, self._rollout.last_words = 0, ""
        self._has_called = self._is_unanswered = False

    def _end_unmarked_turn(self) -> Iterator[Item]:
        """The oldest logs show a turn's end only by what comes next, which may be hours later."""
        if not self._marks_turns:
            yield from self._end_turn(self._replied_at, "")


class Reader(LogReader):
    def places(self) -> list[Path]:
        return [home() / "sessions", home() / "archived_sessions"]

    def begins_at(self, record: Record, number: int) -> bool:
        about = record.get("payload")
        return record.get("type") == "session_meta" and isinstance(about, dict) and "id" in about

    def read_lines(self, lines: Lines, records: Iterator[Record]) -> Iterator[Recording]:
        about = next(records)["payload"]
        name, parent = str(about["id"]), ""
        if spawner := _spawner(about):
            parent = str(about.get("session_id", spawner))
            name = f"{parent}.{name}"
        thread = _Thread(about, lines)
        yield Recording(name, "codex", thread.items(records), str(about.get("cwd", "")), parent)
