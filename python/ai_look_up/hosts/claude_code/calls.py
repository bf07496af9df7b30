"""Claude Code's calls, step by step, with those that it refused or the user denied.

A call that ran has a hook of its own, with the fuller result. The step's hook adds those that the
host refused or the user denied, of which nothing else tells.
"""

from __future__ import annotations

from ...engine import flatten, list_of, table_of
from ...portable import fingerprint, keep_last, regex
from ...spec_data import CLAUDE_CODE, STORAGE
from ...types import Call, Event, Iterator, Payload, Session, TypedDict
from ..common.calls import field, read_call
from .transcript import words_before


def read_refusal(tool: str, arguments: object, error: object, t: int) -> Call:
    call = read_call(
        tool, arguments, regex(CLAUDE_CODE.refusal_tag).sub("", flatten(error)), True, t
    )
    call["duration"] = 0  # it never ran, so whatever time it took went on asking the user
    return call


class Step(TypedDict):
    """The model reply whose calls are coming in."""

    number: int
    calls: list[int]
    """Fingerprints of the ids of those that have been counted."""
    said: bool
    """Its text has been read."""
    unheard: str
    """A call of the step before, whose text was not in the transcript in time."""


def _step(record: Session) -> Step:
    first: Step = {"number": 0, "calls": [], "said": False, "unheard": ""}
    step: Step = record["adapter"].setdefault("step", first)
    return step


def end_step(record: Session, unheard: str = "") -> None:
    number = _step(record)["number"] + 1
    record["adapter"]["step"] = {"number": number, "calls": [], "said": False, "unheard": unheard}


def _unheard_words(record: Session, transcript: str, call_id: str) -> Iterator[Event]:
    """What the model said before this call, and before the last step's if that came too late."""
    step, times = _step(record), record["state"]["times"]
    late = words_before(transcript, step["unheard"]) if step["unheard"] else None
    own = words_before(transcript, call_id) if call_id and not step["said"] else None
    step["unheard"], step["said"] = "", step["said"] or own is not None
    for words in filter(None, (late, own)):
        # Dated now, they would take the call's time, of which a wait for approval must not count.
        yield {"type": "say", "t": times["now"], "uptime": times["uptime"], "text": words}


def _counted(record: Session, call: Call, in_step: bool) -> Call:
    if in_step:
        call["batch"] = f"step {_step(record)['number']}"
    record["adapter"]["answered"] = call["tool"] in CLAUDE_CODE.answer_tools and not call["failed"]
    return call


def events_of_call(
    record: Session, call: Call | None, call_id: str, transcript: str
) -> Iterator[Event]:
    step = _step(record)
    if call_id:
        step["calls"].append(fingerprint(call_id))
        keep_last(step["calls"], CLAUDE_CODE.remembered_calls)
    if call:
        if call_id:
            yield from _unheard_words(record, transcript, call_id)
        # Should the step's end never come after all, detection must go on.
        yield _counted(record, call, bool(call_id) and len(step["calls"]) <= CLAUDE_CODE.step_calls)


def events_of_step(record: Session, payload: Payload, transcript: str, t: int) -> Iterator[Event]:
    entries = [table_of(each) for each in list_of(payload.get("tool_calls"))]
    entries, step = entries[-CLAUDE_CODE.remembered_calls :], _step(record)
    last = field(entries[-1], "tool_use_id")[: STORAGE.file_name_chars] if entries else ""
    yield from _unheard_words(record, transcript, last)
    for entry in entries:
        if fingerprint(field(entry, "tool_use_id")) not in step["calls"]:
            tool, error = field(entry, "tool_name"), entry.get("tool_response")
            yield _counted(record, read_refusal(tool, entry.get("tool_input"), error, t), True)
    end_step(record, "" if step["said"] else last)
