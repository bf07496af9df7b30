"""A prompt in a log, read as the hooks read it."""

from collections.abc import Iterator

from ...history.readers.recording import OurCommand
from ...types import Event
from .prompts import events_of, to_command


def stored_prompt(text: str, t: int) -> Iterator[Event | OurCommand]:
    if command := to_command(text):
        yield {"type": "command", "t": t, "name": command[0], "line": command[1]}
    else:
        yield from events_of(text, t)
