"""Finds logs, and tells their formats apart by content."""

import io
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from ..messages import tell
from .readers import claude, dsh, trace, zcode
from .readers.lines import Lines
from .readers.recording import Recording, Warn

_ENDINGS = (".jsonl", ".jsonl.gz", ".jsonl.zstd", ".jsonl.zst", ".sqlite")


class SkippedRunsError(Exception):
    """A line of a trace is a whole run, so skipping one is a failure. It has been reported."""


def _superseded(path: Path) -> bool:
    """DSH keeps a session's old log beside the upgraded one."""
    if not path.name.startswith("session."):
        return False

    def version(log: Path) -> int:
        digits = log.name.split(".")[1].removeprefix("v")
        return int(digits) if digits.isdecimal() else 0

    return any(version(other) > version(path) for other in path.parent.glob("session.v*.jsonl*"))


def log_files(places: list[Path]) -> list[Path]:
    files: list[Path] = []
    for place in places:
        if place.is_dir():
            found = (path for path in place.rglob("*") if path.name.lower().endswith(_ENDINGS))
            files += sorted(path for path in found if path.is_file() and not _superseded(path))
        else:
            files.append(place)
    return list(dict.fromkeys(files))


class _Counted(io.FileIO):
    on_read: Callable[[int], None]

    def readinto(self, buffer: Any, /) -> int:
        size = super().readinto(buffer) or 0
        self.on_read(size)
        return size


def recordings(path: Path, warn: Warn, on_read: Callable[[int], None]) -> Iterator[Recording]:
    """Each recording's items must be used up before the next is asked for."""
    raw = _Counted(path)
    raw.on_read = on_read
    with io.BufferedReader(raw, 2**16) as file:
        if file.peek(16).startswith(b"SQLite format 3"):
            yield from zcode.read(path, warn)
            return
        if not file.peek(1):
            warn(tell("log.empty", file=path))
            return
        lines = Lines(path, file)
        records = lines.records()
        first = next(records, {})
        if "events" in first or ("id" in first and "type" not in first):
            reader = trace.read
        elif first.get("type") == "session":
            reader = dsh.read
        elif first.get("type") not in (None, "call", "prompt"):
            reader = claude.read
        else:
            raise ValueError(tell("log.unknown"))
        yield from reader(lines, chain([first], records))
        lines.report(warn)
        if reader is trace.read and lines.skipped:
            raise SkippedRunsError
