"""What every reader yields."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from ...engine.types.events import Event
from ...messages import tell
from ...spec_data import LOGS

Record = dict[str, Any]
Warn = Callable[[str], None]
MALFORMED = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
"""What reading a record of the wrong shape can raise."""


class ModelReply(TypedDict):
    """An assistant message. The last one of a turn says whether the turn stalled."""

    type: Literal["reply"]
    t: int
    model: str
    visible: bool
    completed: bool


class Said(TypedDict):
    """A message that the plugin sent while the log was written."""

    type: Literal["said"]
    t: int
    text: str


Item = Event | ModelReply | Said


@dataclass
class Recording:
    id: str
    host: str
    items: Iterator[Item]
    project: str = ""


def text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(tell("log.not-text", found=type(value).__name__))
    return value


def milliseconds(value: float) -> int:
    if not 0 <= value < LOGS.latest_time_ms:
        raise ValueError(tell("log.bad-time", value=value))
    return round(value)
