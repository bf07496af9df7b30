"""What opencode reports, as engine events, for the plugin inside opencode and for replay.

Its events carry messages and parts in the shape in which it stores them. Those of version 2
are first put in the shape of version 1's.
"""

from __future__ import annotations

from ...engine import (
    blocks_text,
    describe_call,
    label,
    list_of,
    one_line,
    question_in,
    table_of,
    text_of,
    token_count,
)
from ...portable import as_number, as_text, find_at_start, replace, sorted_keys, trim
from ...spec_data import OPENCODE, OPENCODE_TOOLS, QUOTES
from ...types import Call, Event, Signal, TypedDict


class Reply(TypedDict):
    """An assistant message, which is one request to the model."""

    id: str
    is_summary: bool
    is_planning: bool
    is_streaming: bool
    """The model has begun it, and it has not failed. The user's own shell command is stored as an
    assistant message too, but never begins."""
    seen: list[str]
    """A part is sent again whenever it changes, so these are the parts and states already read."""
    words: str
    has_calls: bool
    refusal: str
    """The error of its last call that failed."""
    finish: str


class Reading(TypedDict):
    reply: Reply
    is_in_turn: bool
    failure: Signal | None
    """How the turn will end, unless the host goes on by itself, as it does after an overflow."""
    questions: list[tuple[str, str]]
    """The id and the text of each approval or question that has had no answer."""


def _new_reply(info: dict[str, object]) -> Reply:
    return {
        "id": text_of(info.get("id")),
        "is_summary": info.get("summary") is True,
        "is_planning": text_of(info.get("agent")) == OPENCODE.plan_agent,
        "is_streaming": False,
        "seen": [],
        "words": "",
        "has_calls": False,
        "refusal": "",
        "finish": "",
    }


def new_reading() -> Reading:
    return {"reply": _new_reply({}), "is_in_turn": False, "failure": None, "questions": []}


def is_visible(reply: Reply) -> bool:
    return reply["has_calls"] or bool(one_line(reply["words"]))


def completes_turn(reply: Reply) -> bool:
    is_answer = reply["finish"] in OPENCODE.answer_reasons and not reply["has_calls"]
    return is_answer and reply["is_streaming"]


def tokens_in(counts: object) -> int:
    """For the report and for a budget. What was read from the cache is left out."""
    written = token_count(table_of(counts).get("cache"), ["write"])
    return token_count(counts, ["input", "output", "reasoning"]) + written


def unquoted(text: str) -> str:
    found = find_at_start(OPENCODE.quoted_prompt, text)
    return found[1].replace('\\"', '"') if found and found[0] == text else text


def _without(preface: str, text: str) -> str:
    return text[len(preface) :] if text.startswith(preface) else text


def synthetic_part(given: object) -> dict[str, object]:
    """A message of version 2 that is no prompt. The one that begins a /goal is a person's."""
    message = table_of(given)
    meta, shown = table_of(message.get("metadata")), text_of(message.get("description"))
    if meta.get("source") == "goal" and shown.startswith(OPENCODE.goal_preface):
        return {"type": "text", "text": _without(OPENCODE.goal_preface, shown)}
    return {"type": "text", "text": message.get("text"), "synthetic": True, "metadata": meta}


def tool_part(given: object) -> dict[str, object]:
    """A call of version 2."""
    call = table_of(given)
    tool, state = text_of(call.get("name")), table_of(call.get("state"))
    meta, error = {**table_of(state.get("metadata"))}, table_of(state.get("error"))
    meta["interrupted"] = meta.get("interrupted") is True or error.get("type") == OPENCODE.abort_2
    if meta.get("status") == "running":
        meta["jobId"] = text_of(meta.get("shellID")) or text_of(meta.get("sessionID"))
    elif meta.get("status") == "completed":
        meta["exit"] = meta.get("exit")
    inputs, path = table_of(state.get("input")), OPENCODE_TOOLS["tools"].get(tool, {}).get("path")
    named = {path if path and key == "path" else key: inputs[key] for key in sorted_keys(inputs)}
    result = {"output": blocks_text(state.get("content")), "error": error.get("message")}
    return {
        "type": "tool",
        "id": call.get("id"),
        "tool": tool,
        "metadata": {"providerExecuted": call.get("executed")},
        "state": {**result, "status": state.get("status"), "input": named, "metadata": meta},
    }


def read_prompt(reading: Reading, parts: object, t: int) -> list[Event]:
    """A user message. What the host or a plugin wrote is marked as synthetic or ignored."""
    every = [table_of(part) for part in list_of(parts)]
    typed = [it for it in every if not (it.get("synthetic") is True or it.get("ignored") is True)]
    if any(part.get("type") != "compaction" for part in typed):
        reading["is_in_turn"] = True
        texts = [text_of(part.get("text")) or text_of(part.get("prompt")) for part in typed]
        text = _without(OPENCODE.subagent_preface, trim("\n".join(texts)))
        return [{"type": "prompt", "t": t, "text": unquoted(text)}]
    ended = find_at_start(OPENCODE.job_end, text_of(every[0].get("text"))) if every else []
    return [{"type": "job-end", "t": t, "job": ended[1]}] if ended else []


def begin_reply(reading: Reading, info: object, t: int) -> list[Event]:
    reading["reply"] = _new_reply(table_of(info))
    reading["failure"] = None
    return [{"type": "compaction", "t": t}] if reading["reply"]["is_summary"] else []


def _to_call(tool: str, state: dict[str, object], t: int) -> Call:
    call, meta = (
        describe_call(OPENCODE_TOOLS, tool, state.get("input"), t),
        table_of(state.get("metadata")),
    )
    is_error = state.get("status") == "error"
    output = text_of(state.get("error" if is_error else "output"))
    call["output"] = replace(OPENCODE.decoration, output, "")
    call["failed"] = is_error or tool == OPENCODE.invalid_tool
    if call["kind"] == "shell" and "exit" in meta:
        # A command that was killed has no code.
        code = as_number(meta["exit"])
        call["exit_code"] = None if code is None else int(code)
        call["failed"] = is_error or code != 0
    call["started"] = text_of(meta.get("jobId"))
    return call


def _was_aborted(state: dict[str, object]) -> bool:
    is_marked = table_of(state.get("metadata")).get("interrupted") is True
    return is_marked or text_of(state.get("output")).endswith(OPENCODE.aborted_command)


def _is_new(reply: Reply, part: dict[str, object], stage: str) -> bool:
    key = f"{text_of(part.get('id'))} {stage}"
    if key in reply["seen"]:
        return False
    reply["seen"].append(key)
    return True


def _read_tool(reply: Reply, part: dict[str, object], t: int) -> list[Event]:
    tool, state = text_of(part.get("tool")), table_of(part.get("state"))
    status = text_of(state.get("status"))
    # The host makes no further request for a call that the provider ran.
    is_remote = table_of(part.get("metadata")).get("providerExecuted") is True
    reply["has_calls"] = reply["has_calls"] or not is_remote
    if (
        status in ("pending", "streaming")
        or _was_aborted(state)
        or not _is_new(reply, part, status)
    ):
        return []
    call = _to_call(tool, state, t)
    if status == "running":
        return [{"type": "busy", "t": t, "what": label(call, QUOTES.call)}]
    call["batch"] = reply["id"]
    reply["refusal"] = call["output"] if status == "error" else reply["refusal"]
    return [call]


def _read_text(reply: Reply, part: dict[str, object], t: int) -> list[Event]:
    text = text_of(part.get("text"))
    if "end" not in table_of(part.get("time")) or not trim(text) or not _is_new(reply, part, ""):
        return []
    reply["words"] = trim(f"{reply['words']}\n{text}")
    return [{"type": "say", "t": t, "text": text}]


def _still_asking(reading: Reading, t: int) -> list[Event]:
    return [{"type": "asking", "t": t, "what": each[1]} for each in reading["questions"][:1]]


def read_part(reading: Reading, given: object, t: int) -> list[Event]:
    reply, part = reading["reply"], table_of(given)
    kind = text_of(part.get("type"))
    if text_of(part.get("messageID")) != reply["id"] or reply["is_summary"]:
        return []
    if kind == "step-start" and not reading["failure"]:
        reply["is_streaming"] = True
        reading["is_in_turn"] = True
    if not reply["is_streaming"]:
        return []
    if kind == "step-finish":
        reply["finish"] = text_of(part.get("reason"))
    events = _read_tool(reply, part, t) if kind == "tool" else []
    events += _read_text(reply, part, t) if kind == "text" else []
    # One call may wait for a person while the others of its reply go on.
    return events + _still_asking(reading, t) if events else []


def read_question(reading: Reading, request: object, t: int) -> list[Event]:
    """A request for approval, or a question of the agent's."""
    given = table_of(request)
    patterns = " ".join(text_of(each) for each in list_of(given.get("patterns")))
    approval = f"{text_of(given.get('permission'))}: {patterns}".strip(": ")
    what = approval or question_in(describe_call(OPENCODE_TOOLS, "question", {}, t), given)
    reading["questions"].append((text_of(given.get("id")), what))
    return _still_asking(reading, t)


def read_answer(reading: Reading, request: str, t: int) -> list[Event]:
    reading["questions"] = [each for each in reading["questions"] if each[0] != request]
    return _still_asking(reading, t) if reading["questions"] else [{"type": "answered", "t": t}]


def note_failure(reading: Reading, error: object) -> None:
    data = {**table_of(error), **table_of(table_of(error).get("data"))}
    name = text_of(data.get("name")) or text_of(data.get("type"))
    status = as_text(data.get("statusCode")) or as_text(data.get("status"))
    what = trim(f"{status} {text_of(data.get('message'))}") or name
    is_abort = name in (OPENCODE.abort, OPENCODE.abort_2)
    stop: Signal = {"type": "stop", "t": 0, "cause": "error", "what": what}
    reading["failure"] = {"type": "cancel", "t": 0} if is_abort else stop
    reading["reply"]["is_streaming"] = False


def read_idle(reading: Reading, t: int) -> Signal | None:
    """None unless a turn ends here, since the host may say so twice."""
    reply, failure = reading["reply"], reading["failure"]
    if not reading["is_in_turn"]:
        return None
    reading["is_in_turn"] = False
    reading["questions"] = []
    if failure:
        return {**failure, "t": t}
    if reply["finish"] == OPENCODE.output_limit:
        return {"type": "stop", "t": t, "cause": "max-tokens", "what": "max-tokens"}
    if completes_turn(reply):
        return {"type": "stop", "t": t, "closing": reply["words"]}
    # A refused approval ends the turn.
    return {"type": "stop", "t": t, "cause": "other", "what": reply["refusal"]}
