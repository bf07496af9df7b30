"""Parses a line of JSON in little more memory than its bytes take.

One emoji makes a Python string four times as large, and a small object takes ten times its text.
So a long line loses the middle of its longest texts, which the engine does not compare anyway, and
a trace's events are parsed one at a time. Lines come as a character for each byte.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from ...spec_data import LOGS

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"')
_OUTSIDE_ESCAPE = re.compile(r"[^\\](?=\\)|[^\\]{6}")
_EVENTS = re.compile(r'"events"\s*:\s*\[')
_PUNCTUATION = re.compile(r"\s*(\S?)\s*")
_DECODER = json.JSONDecoder()


class TooManyValuesError(Exception):
    pass


def _parse(text: str) -> Any:
    return json.loads(text if text.isascii() else text.encode("latin-1").decode(errors="replace"))


def _cut_near(line: str, start: int, end: int, otherwise: int) -> int:
    found = _OUTSIDE_ESCAPE.search(line, start, end)
    return found.end() if found else otherwise


def _shortened(line: str, shared: bool) -> str:
    """With `shared`, the long texts divide the room among them. Otherwise each has all of it."""
    spans = (each.span() for each in _STRING.finditer(line))
    long = [(start + 1, end - 1) for start, end in spans if end - start > LOGS.text_bytes]
    room = max(LOGS.text_bytes, LOGS.long_line_bytes // (len(long) if shared and long else 1))
    parts, position = [], 0
    for start, end in long:
        if end - start > room:
            middle = (start + end) // 2
            parts += [line[position : _cut_near(line, start + room // 2, middle, start)], "\\n"]
            position = _cut_near(line, end - room // 2, end, end)
    return "".join([*parts, line[position:]]) if parts else line


def _punctuation(line: str, position: int, expected: str) -> tuple[str, int]:
    found = _PUNCTUATION.match(line, position)
    if not found or not found[1] or found[1] not in expected:
        raise json.JSONDecodeError(f"Expecting one of {expected}", line, position)
    return found[1], found.end()


def _value(line: str, position: int) -> tuple[Any, int]:
    value, end = _DECODER.raw_decode(line, position)
    text = line[position:end]
    return value if text.isascii() else _parse(text), end


class LazyList:
    """A JSON array that is parsed anew each time that it is read."""

    def __init__(self, line: str, start: int) -> None:
        self._line, self._start = line, start
        self.end = start

    def __iter__(self) -> Iterator[Any]:
        sign, position = _punctuation(self._line, self._start, "[")
        if self._line.startswith("]", position):
            sign, position = "]", position + 1
        while sign != "]":
            value, position = _value(self._line, position)
            yield value
            sign, position = _punctuation(self._line, position, ",]")
        self.end = position


def _with_lazy_events(line: str) -> dict[str, Any]:
    record: dict[str, Any] = {}
    sign, position = _punctuation(line, 0, "{")
    while sign != "}":
        key, position = _value(line, position)
        _, position = _punctuation(line, position, ":")
        if key == "events" and line.startswith("[", position):
            record[key] = events = LazyList(line, position)
            for _ in events:
                pass
            position = events.end
        else:
            record[str(key)], position = _value(line, position)
        sign, position = _punctuation(line, position, ",}")
    if position < len(line):
        raise json.JSONDecodeError("Extra data", line, position)
    return record


def parse_line(line: str) -> Any:
    if len(line) <= LOGS.long_line_bytes:
        return _parse(line)
    if _EVENTS.search(line):
        return _with_lazy_events(_shortened(line, shared=False))
    line = _shortened(line, shared=True)
    in_texts = sum(line.count(",", *each.span()) for each in _STRING.finditer(line))
    if line.count(",") - in_texts > LOGS.line_values:
        raise TooManyValuesError
    return _parse(line)
