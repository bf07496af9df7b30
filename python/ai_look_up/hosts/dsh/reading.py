"""What DSH reports, as engine events, for the plugin inside DSH and for replay.

Results are read from their text, which is all that a log has.
"""

from __future__ import annotations

from ...engine import (
    beginning_of,
    blocks_text,
    describe_call,
    list_of,
    one_line,
    table_of,
    text_of,
    token_count,
)
from ...portable import as_text, find, matches, parse_json, parse_number, trim
from ...spec_data import DSH, DSH_TOOLS, WORDS
from ...types import Call, Event, TypedDict


class Reading(TypedDict):
    parent: str
    """The session id of a subagent's parent, whose word is a person's to it."""
    step: int
    """The number of the model reply whose calls are coming in."""
    script: str
    """The id of the last script that made calls of its own."""
    in_goal_call: bool
    """The agent is running a tool that can change the goal."""
    closing: str | None
    """The turn's last reply so far, as a stop has it."""
    is_live: bool
    """The session is running, and not being replayed."""


class Execution(TypedDict):
    name: str
    arguments: object
    root: str
    """The id of the call that the model made."""
    scripted: bool
    """That call was a script, which made this one."""


def new_reading(parent: str, is_live: bool = True) -> Reading:
    return {
        "parent": parent,
        "step": 0,
        "script": "",
        "in_goal_call": False,
        "closing": None,
        "is_live": is_live,
    }


def calls_tools(content: object) -> bool:
    return any(table_of(block).get("type") == "tool-call" for block in list_of(content))


def is_visible(content: object) -> bool:
    return calls_tools(content) or bool(one_line(blocks_text(content)))


def closing_words(content: object) -> str:
    return "" if calls_tools(content) else blocks_text(content)


def tokens_in(usage: object) -> int:
    """For the report and for a budget. What was read from the cache is left out."""
    return token_count(usage, ["inputTokens", "cacheWriteTokens", "outputTokens"])


def sender_of(message: object) -> str:
    """`user` for a person and also for a subagent's task, which is that agent's goal."""
    source = table_of(table_of(message).get("source"))
    return (text_of(source.get("plugin")) or text_of(source.get("kind"))).rpartition("plugin:")[2]


def _read_shell(call: Call, ending: str) -> None:
    code = find(DSH.exit_code, ending)
    call["exit_code"] = int(parse_number(code[1])) if code else None
    killed = matches(DSH.killed, ending)
    call["failed"] = call["failed"] or bool(call["exit_code"]) or killed
    # The marker is the host's and not the command's: it must not make silent failures alike.
    output = call["output"][: -len(code[0])] if code else call["output"]
    own = output[len(DSH.no_output) :] if output.startswith(DSH.no_output) else output
    call["output"] = own.replace(DSH.stderr_heading, "")


def _to_call(name: str, arguments: object, result: object, t: int) -> Call:
    call, given = describe_call(DSH_TOOLS, name, arguments, t), table_of(result)
    call["output"] = blocks_text(given.get("content"))
    call["failed"] = given.get("isError") is True
    ending = call["output"][-DSH.marker_chars :]
    job = find(DSH.job, ending) if call["kind"] in ("shell", "other") else []
    call["started"] = job[1] if job else ""
    if call["kind"] == "shell":
        _read_shell(call, ending)
    status = find(DSH.job_status, ending) if call["kind"] == "poll" else []
    call["running"] = status[1] in WORDS.live_job_states if status else None
    # A live result has both texts, and a log has only their differences.
    value, meta = table_of(given.get("value")), table_of(given.get("meta"))
    before, diffs = value.get("before"), meta.get("diffs")
    no_diffs = meta.get("operation") == "update" and isinstance(diffs, list) and not diffs
    same = isinstance(before, str) and before == value.get("after")
    call["unchanged"] = call["kind"] == "edit" and (same or no_diffs)
    return call


def read_result(reading: Reading, execution: Execution, result: object, t: int) -> Call | None:
    """None for a script that has been counted through the calls that it made."""
    root = execution["root"]
    if execution["scripted"]:
        reading["script"] = root
    elif root and root == reading["script"]:
        return None
    call = _to_call(execution["name"], execution["arguments"], result, t)
    call["scripted"] = execution["scripted"]
    call["batch"] = f"{reading['step']}" if reading["step"] else ""
    return call


def _instruction(content: object) -> str:
    """Without the blocks that DSH puts round what a parent tells its subagent."""
    own = [it for it in list_of(content) if not matches(DSH.boilerplate, blocks_text([it]))]
    return text_of(content) or blocks_text(own)


def _message(message: dict[str, object], t: int, parent: str) -> Event | None:
    sender, source = sender_of(message), table_of(message.get("source"))
    from_parent = source.get("form") == "relay" and text_of(source.get("senderSessionId")) == parent
    if sender == "user" or (parent and from_parent):
        return {"type": "prompt", "t": t, "text": _instruction(message.get("content"))}
    if sender == "goal":
        quoted = find(DSH.goal_round, blocks_text(message.get("content")))
        objective = text_of(parse_json(quoted[1])) if quoted else ""
        return {"type": "goal", "t": t, "text": objective} if objective else None
    if sender == DSH.settled:
        return {"type": "job-end", "t": t, "job": text_of(source.get("senderSessionId"))}
    if sender == DSH.scheduler:
        return {"type": "wake", "t": t}
    return {"type": "host-clock", "t": t} if sender in DSH.host_clocks else None


def _is_in_goal_call(before: bool, kind: str, data: object) -> bool:
    """After this session event: whether the agent is running a tool that can change the goal."""
    if kind == "tool/call":
        return before or text_of(table_of(data).get("name")) in DSH.goal_tools
    return before and kind not in ("step/end", "step/start", "turn/end")


def _goal_change(change: dict[str, object], t: int, by_agent: bool) -> Event | None:
    operation = text_of(change.get("operation"))
    if operation in ("create", "edit"):
        objective = text_of(table_of(change.get("goal")).get("objective"))
        return {"type": "goal", "t": t, "text": objective, "by_agent": by_agent}
    if operation in ("complete", "clear"):
        return {"type": "goal", "t": t, "text": ""}
    return (
        {"type": "prompt", "t": t, "text": ""} if operation == "resume" and not by_agent else None
    )


def _call_begins(given: dict[str, object], t: int, is_live: bool) -> Event | None:
    """Only timers need to hear that an ordinary call has begun, and replay has none."""
    known = DSH_TOOLS["tools"].get(text_of(given.get("name")), {})
    if not (is_live or known.get("kind") == "ask"):
        return None
    written = given.get("arguments")
    arguments = parse_json(written) if isinstance(written, str) else written
    call = describe_call(DSH_TOOLS, text_of(given.get("name")), arguments, t)
    return beginning_of(call, arguments)


def _turn_end(reason: dict[str, object], closing: str | None, t: int) -> Event:
    kind, by = text_of(reason.get("kind")), text_of(table_of(reason.get("reason")).get("kind"))
    if by == "user":
        return {"type": "cancel", "t": t}
    if kind in ("error", "max-tokens"):
        error = table_of(reason.get("error"))
        what = f"{as_text(error.get('status'))} {text_of(error.get('message'))}"
        return {"type": "stop", "t": t, "cause": kind, "what": trim(what) or kind}
    if kind and kind not in WORDS.resumable_reasons:
        return {"type": "stop", "t": t, "cause": "exit" if by == "disposed" else "other"}
    return {"type": "stop", "t": t, "closing": "" if kind == "no-visible-output" else closing}


def read_event(reading: Reading, kind: str, data: object, t: int) -> Event | None:
    """For each of the session's events, in order."""
    given = table_of(data)
    reading["step"] += int(kind == "step/start")
    reading["in_goal_call"] = _is_in_goal_call(reading["in_goal_call"], kind, data)
    if kind == "turn/start":
        reading["closing"] = None
        return {"type": "busy", "t": t}
    if kind == "tool/call":
        return _call_begins(given, t, reading["is_live"])
    if kind == "user/message":
        return _message(given, t, reading["parent"])
    if kind == "assistant/message":
        content = table_of(given.get("message")).get("content")
        said = blocks_text(content)
        reading["closing"] = None if calls_tools(content) else trim(said)
        return {"type": "say", "t": t, "text": said} if trim(said) else None
    if kind == "goal/change":
        return _goal_change(given, t, reading["in_goal_call"])
    if kind == "approval/asked":
        what = f"{text_of(given.get('toolName'))}: {text_of(given.get('reason'))}"
        return {"type": "asking", "t": t, "what": what.strip(": ")}
    if kind == "approval/decided":
        return {"type": "answered", "t": t}
    if kind == "job/settled":
        return {"type": "job-end", "t": t, "job": text_of(given.get("jobId"))}
    if kind == "compaction/summary":
        return {"type": "compaction", "t": t}
    reason = table_of(given.get("reason"))
    return _turn_end(reason, reading["closing"], t) if kind == "turn/end" else None
