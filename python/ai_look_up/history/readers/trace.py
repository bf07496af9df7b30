"""The trace format: one run a line."""

from collections.abc import Iterable, Iterator
from typing import Literal, cast

from pydantic import BaseModel, ConfigDict, Field, InstanceOf, ValidationError, field_validator

from ...engine import describe_call, flatten
from ...portable import lower, matches
from ...spec_data import COMMON_TOOLS, LOGS, PATTERNS
from ...types import Call, Event
from .lines import Lines, StreamedEvents
from .recording import LogReader, Record, Recording


class _Event(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    type: Literal["prompt", "call", "say", "compaction", "stop"]
    t: float = Field(default=0, ge=0, lt=LOGS.latest_time_ms / 1000)
    # Left untyped because pydantic refuses text that holds half of a surrogate pair.
    text: object = ""
    tool: object = ""
    input: object = None
    output: object = ""
    ok: bool = True
    exit_code: int | None = None
    batch: object = ""
    tokens: int | None = Field(default=None, ge=0, lt=LOGS.most_tokens)
    cached_tokens: int | None = Field(default=None, ge=0, lt=LOGS.most_tokens)

    @field_validator("type", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value


class _Run(BaseModel):
    id: str | int
    # Tried as a list first, streamed events would be read whole.
    events: InstanceOf[StreamedEvents] | list[object] = Field(union_mode="left_to_right")
    project: object = ""


def _complaint(error: ValidationError, *place: object) -> ValueError:
    first = next(each for each in error.errors() if each["type"] != "is_instance_of")
    return ValueError(f"{'.'.join(map(str, (*place, *first['loc'][:1])))}: {first['msg']}")


def _checked(events: Iterable[object]) -> Iterator[_Event]:
    for index, event in enumerate(events):
        try:
            yield _Event.model_validate(event)
        except ValidationError as error:
            raise _complaint(error, "events", index) from None


def _to_call(event: _Event, t: int) -> Call:
    call = describe_call(COMMON_TOOLS, flatten(event.tool), event.input, t)
    call["output"], call["batch"] = flatten(event.output), flatten(event.batch)
    call["failed"], call["exit_code"] = not event.ok, event.exit_code
    # A trace has no job ids, but its input says that one was started.
    if isinstance(event.input, dict) and event.input.get("run_in_background") and event.ok:
        call["started"] = "background"
    if call["kind"] == "poll":
        call["running"] = True if matches(PATTERNS.pending, lower(call["output"])) else None
    return call


def _to_event(event: _Event, t: int) -> Event:
    if event.type == "call":
        return _to_call(event, t)
    if event.type == "prompt" or event.type == "say":
        return {"type": event.type, "t": t, "text": flatten(event.text)}
    return {"type": event.type, "t": t}


def _events(events: Iterable[object], began: int) -> Iterator[Event]:
    """Only engine events, so that they can be fed as they are. Tokens ride along as extra keys."""
    t = began
    for event in _checked(events):
        given = round(event.t * 1000)
        if "t" in event.model_fields_set and (not began or given >= LOGS.earliest_date_ms):
            t = given
        found = _to_event(event, t)
        if event.tokens or event.cached_tokens:
            counts = {"tokens": event.tokens or 0, "cached": event.cached_tokens or 0}
            cast(dict[str, object], found).update(counts)
        yield found


def _read_run(record: Record) -> Iterator[Recording]:
    try:
        run = _Run.model_validate(record)
    except ValidationError as error:
        raise _complaint(error) from None
    # Every event is checked first, so that a bad run is skipped whole.
    times = (round(event.t * 1000) for event in _checked(run.events))
    began = min((t for t in times if t >= LOGS.earliest_date_ms), default=0)
    items = _events(run.events, began)
    yield Recording(str(run.id), "trace", items, flatten(run.project), dated=bool(began))


class Reader(LogReader):
    def begins_at(self, record: Record, number: int) -> bool:
        return number == 0 and ("events" in record or ("id" in record and "type" not in record))

    def read_lines(self, lines: Lines, records: Iterator[Record]) -> Iterator[Recording]:
        return lines.each(records, _read_run)
