"""What replay needs of a log's format, and what every reader yields."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NotRequired, TypedDict

from ...hosts.common.prompts import events_of, is_our_wake_up, to_command
from ...messages import tell
from ...portable import well_formed
from ...spec_data import LOGS
from ...types import Event

if TYPE_CHECKING:
    from .lines import Lines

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


class LogReader:
    """Each host's `log.py` has a `Reader` of this kind."""

    rows: set[int]
    """Where nothing marks the rows that a fork has copied, the reader adds a fingerprint of each
    row to this set, and passes over those that are in it already."""

    def places(self) -> list[Path]:
        """Where the host keeps its history."""
        return []

    def is_superseded(self, path: Path) -> bool:
        """A later copy of the log lies beside it."""
        return False

    def order(self, path: Path) -> tuple[int, float]:
        """The files of a folder are read in this order."""
        return 0, 0

    def read_store(self, path: Path, warn: Warn, since: int) -> Iterator[Recording] | None:
        """None unless this SQLite file is the host's."""
        return None

    def begins_at(self, record: Record, number: int) -> bool:
        """A file of JSON lines is the host's, and is to be read from this record on."""
        return False

    def is_bookkeeping(self, record: Record) -> bool:
        """It is the host's, but holds no work. A file may have nothing else."""
        return False

    def complaint(self, record: Record) -> str:
        """Why a file with this record cannot be read, should no reader begin on it."""
        return ""

    def read_lines(self, lines: "Lines", records: Iterator[Record]) -> Iterator[Recording]:
        """`records` start with the one that it begins at."""
        return iter(())


def text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(tell("log.not-text", found=type(value).__name__))
    return well_formed(value)


def milliseconds(value: float) -> int:
    if not 0 <= value < LOGS.latest_time_ms:
        raise ValueError(tell("log.bad-time", value=value))
    return round(value)


def time_of(record: Record) -> int:
    return milliseconds(datetime.fromisoformat(record["timestamp"]).timestamp() * 1000)


def usage(t: int, tokens: int, cached: int) -> Iterator[Usage]:
    if tokens or cached:
        yield {"type": "usage", "t": t, "tokens": tokens, "cached": cached}


def inherited(copied: Iterable[Item | None]) -> Iterator[Inherited]:
    for item in copied:
        if item and (item["type"] == "prompt" or item["type"] == "goal"):
            yield {"type": "inherited", "text": item["text"]}


def stored_prompt(typed: str, t: int) -> Iterator[Event | OurCommand]:
    """Reads a prompt in a log as the hooks read it."""
    if command := to_command(typed):
        yield {"type": "command", "t": t, "name": command[0], "line": command[1]}
    elif is_our_wake_up(typed):
        yield {"type": "resume", "t": t, "what": "limit"}
    else:
        yield from events_of(typed, t)
