"""The trace format: one run a line."""

from collections.abc import Iterator
from typing import Literal, cast

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from ...engine.signals.calls import describe_call
from ...engine.signals.values import flatten
from ...engine.types.events import Event
from ...portable import lower, matches
from ...spec_data import HOOK_TOOLS, LOGS, PATTERNS
from .lines import Lines
from .recording import Record, Recording


class _Event(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    type: Literal["prompt", "call", "compaction", "stop"]
    t: float = Field(default=0, ge=0, lt=LOGS.latest_time_ms / 1000)
    # Left untyped because pydantic refuses text that holds half of a surrogate pair.
    text: object = ""
    tool: object = ""
    input: object = None
    output: object = ""
    ok: bool = True
    exit_code: int | None = None
    batch: object = ""
    tokens: int | None = Field(default=None, ge=0)

    @field_validator("type", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value


class _Run(BaseModel):
    id: str | int
    events: list[_Event]


def _to_event(event: _Event) -> Event:
    t = round(event.t * 1000)
    if event.type == "prompt":
        return {"type": "prompt", "t": t, "text": flatten(event.text)}
    if event.type == "say":
        return cast(Event, {"type": "say", "t": t, "text": flatten(event.text)})
    if event.type != "call":
        return {"type": event.type, "t": t}
    call = describe_call(HOOK_TOOLS, flatten(event.tool), event.input, t)
    call["output"], call["batch"] = flatten(event.output), flatten(event.batch)
    call["failed"], call["exit_code"] = not event.ok, event.exit_code
    # A trace has no job ids, but its input says that one was started.
    if isinstance(event.input, dict) and event.input.get("run_in_background") and event.ok:
        call["started"] = "background"
    if call["kind"] == "poll":
        call["running"] = True if matches(PATTERNS.pending, lower(call["output"])) else None
    return cast(Event, {**call, "tokens": event.tokens}) if event.tokens else call


def _read_run(record: Record) -> Iterator[Recording]:
    try:
        run = _Run.model_validate(record)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    yield Recording(str(run.id), "trace", map(_to_event, run.events))


def read(lines: Lines, records: Iterator[Record]) -> Iterator[Recording]:
    return lines.each(records, _read_run)
