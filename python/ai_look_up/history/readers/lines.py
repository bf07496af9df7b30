"""JSON lines, plain or compressed, read as far as they go."""

import gzip
import io
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import zstandard

from ...messages import tell
from ...spec_data import LOGS
from ...storage.errors import describe
from .long_lines import TooManyValuesError, parse_line
from .recording import MALFORMED, Record, Warn

T = TypeVar("T")
_GZIP, _ZSTD = b"\x1f\x8b", b"\x28\xb5\x2f\xfd"
_BOM = "\xef\xbb\xbf"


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

    def _next_line(self) -> str:
        """A character for each byte, which is the smallest form in which a line can be held."""
        try:
            while line := self._stream.readline(LOGS.line_bytes):
                self._number += 1
                if len(line) < LOGS.line_bytes:
                    return line.decode("latin-1").removeprefix(_BOM)
                self.skip(tell("log.long-line", limit=LOGS.line_bytes // 2**20))
                while line and not line.endswith(b"\n"):
                    line = self._stream.readline(2**20)
        except (EOFError, zlib.error, gzip.BadGzipFile, zstandard.ZstdError):
            self._cut = True
        return ""

    def _next_records(self) -> list[Record] | None:
        """None at the end. The line itself is let go before its record is used."""
        line = self._next_line()
        if not line or line.isspace():
            return [] if line else None
        try:
            record = parse_line(line)
        except TooManyValuesError:
            self.skip(tell("log.many-values", limit=LOGS.line_values))
        except (ValueError, RecursionError) as error:
            if line.endswith("\n"):
                self.skip(describe(error))
            else:
                self._cut = True
        else:
            if isinstance(record, dict):
                return [record]
            self.skip(tell("log.not-object"))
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
