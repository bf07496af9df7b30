"""JSON lines, plain or compressed, read as far as they go."""

import codecs
import gzip
import io
import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import ijson
import zstandard

from ...messages import tell
from ...spec_data import LOGS
from ...storage.errors import describe
from .recording import MALFORMED, Record, Warn

T = TypeVar("T")
_GZIP, _ZSTD = b"\x1f\x8b", b"\x28\xb5\x2f\xfd"
_BOM = b"\xef\xbb\xbf"
_STRING = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"')
_BETWEEN_CHARACTERS = re.compile(rb"[^\\](?=\\)|[^\\]{6}(?![\x80-\xbf])")
_EVENTS = re.compile(rb'"events"\s*:\s*\[')
_HALF_A_PAIR = re.compile(
    rb"\\u(?:d[89ab]\w\w(?!\\ud[c-f])|(?<!\\ud[89ab]\w\w\\u)d[c-f]\w\w)", re.IGNORECASE
)


class _ZstdFrames(io.RawIOBase):
    """Unlike zstandard's own stream reader, this says when the last frame is cut off."""

    def __init__(self, file: BinaryIO) -> None:
        self._chunks, self._rest = self._decode(file), memoryview(b"")

    @staticmethod
    def _decode(file: BinaryIO) -> Iterator[bytes]:
        decompressor, frame, data = zstandard.ZstdDecompressor(), None, b""
        # Small reads, because a few bytes can stand for megabytes.
        while data := data or file.read(512):
            frame = frame or decompressor.decompressobj()
            if chunk := frame.decompress(data):
                yield chunk
            data, frame = (frame.unused_data, None) if frame.eof else (b"", frame)
        if frame:
            raise EOFError

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._rest = self._rest or memoryview(next(self._chunks, b""))
        size = min(len(buffer), len(self._rest))
        buffer[:size], self._rest = self._rest[:size], self._rest[size:]
        return size


def _unpacked(file: "io.BufferedReader[Any]") -> io.BufferedIOBase:
    magic = file.peek(4)
    if magic.startswith(_GZIP):
        return gzip.GzipFile(fileobj=file)
    return io.BufferedReader(_ZstdFrames(file), 2**16) if magic.startswith(_ZSTD) else file


def _cut_near(line: bytes, start: int, end: int, otherwise: int) -> int:
    found = _BETWEEN_CHARACTERS.search(line, start, end)
    return found.end() if found else otherwise


def shortened(line: bytes) -> bytes:
    """Takes the middle out of the longest texts, which the engine does not compare anyway.

    It is done before parsing, since one emoji makes a Python string four times as large. The texts
    of one record divide the room among them, but in a trace each has all of it.
    """
    spans = (each.span() for each in _STRING.finditer(line))
    long = [(start + 1, end - 1) for start, end in spans if end - start > LOGS.text_bytes]
    sharing = 1 if _EVENTS.search(line) else max(1, len(long))
    room, parts, position = max(LOGS.text_bytes, LOGS.long_line_bytes // sharing), [], 0
    for start, end in long:
        if end - start > room:
            middle = (start + end) // 2
            parts += [line[position : _cut_near(line, start + room // 2, middle, start)], b"\\n"]
            position = _cut_near(line, end - room // 2, end, end)
    return b"".join([*parts, line[position:]])


def _has_too_many_values(line: bytes) -> bool:
    in_texts = sum(line.count(b",", *each.span()) for each in _STRING.finditer(line))
    return line.count(b",") - in_texts > LOGS.line_values


class StreamedEvents:
    """A long run's events are parsed one at a time, since each takes ten times its text."""

    def __init__(self, line: bytes) -> None:
        # ijson refuses what `json` would replace: half of a surrogate pair, and broken UTF-8.
        text = _HALF_A_PAIR.sub(rb"\\ufffd", line)
        parts = (text[at : at + 2**20] for at in range(0, len(text), 2**20))
        self._line = b"".join(it.encode() for it in codecs.iterdecode(parts, "utf-8", "replace"))

    def __iter__(self) -> Iterator[object]:
        yield from ijson.items(self._line, "events.item", use_float=True)

    def run(self) -> Record | None:
        """These events, with the run's own texts and numbers. None if the line is no run."""
        kinds, found = ("string", "number", "start_array"), ijson.parse(self._line, use_float=True)
        try:
            own = {key: it for key, kind, it in found if kind in kinds and "." not in key}
        except ijson.JSONError:  # its message may quote a part of a secret
            raise ValueError(tell("log.not-object")) from None
        return {**own, "events": self} if own.get("events", "") is None else None


class Lines:
    def __init__(self, path: Path, file: "io.BufferedReader[Any]") -> None:
        self.path = path
        self.skipped = 0
        self._stream = _unpacked(file)
        self._number = 0
        self._first_skip: dict[str, object] = {}
        self._cut = False

    def skip(self, cause: str) -> None:
        self.skipped += 1
        self._first_skip = self._first_skip or {"line": self._number, "cause": cause}

    def _next_line(self) -> bytes:
        try:
            while line := self._stream.readline(LOGS.line_bytes):
                self._number += 1
                if len(line) < LOGS.line_bytes:
                    return line.removeprefix(_BOM)
                self.skip(tell("log.long-line", limit=LOGS.line_bytes // 2**20))
                while line and not line.endswith(b"\n"):
                    line = self._stream.readline(2**20)
        except (EOFError, zlib.error, gzip.BadGzipFile, zstandard.ZstdError):
            self._cut = True
        return b""

    def _next_records(self) -> list[Record] | None:
        """None at the end. The line itself is let go before its record is used."""
        line = self._next_line()
        if not line or line.isspace():
            return [] if line else None
        try:
            if len(line) > LOGS.long_line_bytes:
                line = shortened(line)
                if _EVENTS.search(line) and (run := StreamedEvents(line).run()):
                    return [run]
                if _has_too_many_values(line):
                    self.skip(tell("log.many-values", limit=LOGS.line_values))
                    return []
            if isinstance(record := json.loads(line.decode(errors="replace")), dict):
                return [record]
            self.skip(tell("log.not-object"))
        except (ValueError, RecursionError) as error:
            if line.endswith(b"\n"):
                self.skip(describe(error))
            else:
                self._cut = True
        return []

    def records(self) -> Iterator[Record]:
        while (found := self._next_records()) is not None:
            yield from found

    def each(self, records: Iterable[Record], read: Callable[[Record], Iterable[T]]) -> Iterator[T]:
        """A record of the wrong shape is skipped whole."""
        for record in records:
            try:
                items = list(read(record))
            except MALFORMED as error:
                self.skip(describe(error))
            else:
                yield from items

    def report(self, warn: Warn) -> None:
        if self.skipped:
            warn(tell("log.lines", file=self.path, count=self.skipped, **self._first_skip))
        if self._cut:
            warn(tell("log.cut", file=self.path))
