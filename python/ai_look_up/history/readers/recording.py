"""What every reader yields."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

from ...messages import tell
from ...portable import well_formed
from ...spec_data import LOGS
from ...types import Event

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
    planning: NotRequired[bool]


class Said(TypedDict):
    """A message that the plugin sent while the log was written."""

    type: Literal["said"]
    t: int
    text: str


class OurCommand(TypedDict):
    """One of the plugin's slash commands. On a hook host, the model then relays its output."""

    type: Literal["command"]
    t: int
    name: str
    line: str
    """What followed its name."""


class Usage(TypedDict):
    """What one request to the model took. It comes before the calls that it asked for."""

    type: Literal["usage"]
    t: int
    tokens: int
    """Output, and input that was not read from a cache."""
    cached: int


class Inherited(TypedDict):
    """A human message in the history that a fork copied. It only tells the task."""

    type: Literal["inherited"]
    text: str


Item = Event | ModelReply | Said | OurCommand | Usage | Inherited


@dataclass
class Recording:
    id: str
    host: str
    items: Iterator[Item]
    project: str = ""
    parent: str = ""
    """The session whose subagent this is."""
    dated: bool = True
    """Its times are Unix times. Otherwise they count from its start."""


def text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(tell("log.not-text", found=type(value).__name__))
    return well_formed(value)


def milliseconds(value: float) -> int:
    if not 0 <= value < LOGS.latest_time_ms:
        raise ValueError(tell("log.bad-time", value=value))
    return round(value)


def token_count(counts: object, *keys: str) -> int:
    """The sum of those that are there. A count that makes no sense must not cost us its record."""
    values = map(counts.get, keys) if isinstance(counts, dict) else []
    return sum(value for value in values if type(value) is int and 0 < value < LOGS.most_tokens)


def usage(t: int, tokens: int, cached: int) -> Iterator[Usage]:
    if tokens or cached:
        yield {"type": "usage", "t": t, "tokens": tokens, "cached": cached}


def inherited(copied: Iterable[Item | None]) -> Iterator[Inherited]:
    for item in copied:
        if item and (item["type"] == "prompt" or item["type"] == "goal"):
            yield {"type": "inherited", "text": item["text"]}
