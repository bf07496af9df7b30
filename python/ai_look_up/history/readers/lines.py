"""JSON lines, plain or compressed, read as far as they go."""

import gzip
import io
import json
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import zstandard

from ...messages import tell
from ...spec_data import LOGS
from ...storage.errors import describe
from .recording import MALFORMED, Record, Warn

T = TypeVar("T")
_GZIP, _ZSTD = b"\x1f\x8b", b"\x28\xb5\x2f\xfd"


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


def _as_text(file: "io.BufferedReader[Any]") -> io.TextIOWrapper:
    magic = file.peek(4)
    stream: Any = file
    if magic.startswith(_GZIP):
        stream = gzip.GzipFile(fileobj=file)
    elif magic.startswith(_ZSTD):
        stream = io.BufferedReader(_ZstdFrames(file))
    return io.TextIOWrapper(stream, "utf-8-sig", "replace")


class Lines:
    def __init__(self, path: Path, file: "io.BufferedReader[Any]") -> None:
        self.path = path
        self.skipped = 0
        self._text = _as_text(file)
        self._number = 0
        self._first_skip: dict[str, object] = {}
        self._cut = False

    def skip(self, cause: str) -> None:
        self.skipped += 1
        self._first_skip = self._first_skip or {"line": self._number, "cause": cause}

    def _lines(self) -> Iterator[str]:
        limit = LOGS.line_chars
        try:
            while line := self._text.readline(limit):
                self._number += 1
                if len(line) < limit:
                    yield line
                    continue
                self.skip(tell("log.long-line", limit=limit))
                while line and not line.endswith("\n"):
                    line = self._text.readline(2**20)
        except (EOFError, zlib.error, gzip.BadGzipFile, zstandard.ZstdError):
            self._cut = True

    def records(self) -> Iterator[Record]:
        for line in self._lines():
            if line.isspace():
                continue
            try:
                record = json.loads(line)
            except (ValueError, RecursionError) as error:
                if line.endswith("\n"):
                    self.skip(describe(error))
                else:
                    self._cut = True
                continue
            if isinstance(record, dict):
                yield record
            else:
                self.skip(tell("log.not-object"))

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
