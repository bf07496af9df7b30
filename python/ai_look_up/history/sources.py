"""Finds logs, and tells their formats apart by content."""

import io
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from ..messages import tell
from ..portable import regex
from ..spec_data import LOGS
from .readers import claude, dsh, trace, zcode
from .readers.lines import Lines
from .readers.recording import MALFORMED, Record, Recording, Warn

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


def _begun(path: Path) -> tuple[int, float]:
    """A fork's first row is dated after its parent's. Where it is not, it was written last."""
    first = 0
    with suppress(OSError, *MALFORMED):
        if path.is_file() and path.suffix.lower() == ".jsonl":
            with path.open("rb") as file:
                stamp = regex(LOGS.claude_time).search(file.read(2**16).decode("latin-1"))
            first = claude.time_of({"timestamp": stamp[1]}) if stamp else 0
        return first, path.stat().st_mtime if first else 0
    return 0, 0


def log_files(places: list[Path]) -> list[Path]:
    """Folder by folder, with a Claude Code session before its forks."""
    folders: dict[Path, list[Path]] = {}
    for place in places:
        found = [place]
        if place.is_dir():
            named = (path for path in place.rglob("*") if path.name.lower().endswith(_ENDINGS))
            found = sorted(path for path in named if path.is_file() and not _superseded(path))
        for path in found:
            folders.setdefault(path.parent, []).append(path)
    files = (path for paths in folders.values() for path in sorted(paths, key=_begun))
    return list({os.path.realpath(path): path for path in files}.values())


class _Counted(io.FileIO):
    on_read: Callable[[int], None]

    def readinto(self, buffer: Any, /) -> int:
        size = super().readinto(buffer) or 0
        self.on_read(size)
        return size


def _other_records(records: Iterator[Record]) -> Iterator[Record]:
    """From Claude Code's first message on. Raises ValueError if the log is not Claude Code's."""
    is_claudes = is_dshs = False
    for number, record in enumerate(records):
        if claude.is_message(record):
            return chain([record], records)
        is_claudes = is_claudes or claude.is_bookkeeping(record)
        is_dshs = is_dshs or dsh.is_event(record)
        if not is_claudes and number >= LOGS.opening_records:
            break
    if not is_claudes:
        raise ValueError(tell("log.no-header" if is_dshs else "log.unknown"))
    return records


class Sources:
    """Reads logs one after another. What a fork copied from an earlier one is not read again."""

    def __init__(self, warn: Warn, on_read: Callable[[int], None], since: int = 0) -> None:
        self._warn, self._on_read, self._since = warn, on_read, since
        self._folder: Path | None = None
        self._seen: set[int] = set()

    def recordings(self, path: Path) -> Iterator[Recording]:
        """Each recording's items must be used up before the next is asked for."""
        raw = _Counted(path)
        raw.on_read = self._on_read
        with io.BufferedReader(raw, 2**16) as file:
            if file.peek(16).startswith(b"SQLite format 3"):
                yield from zcode.read(path, self._warn, self._since)
            elif path.is_file() and path.stat().st_mtime * 1000 < self._since:
                return
            elif file.peek(1):
                yield from self._from_lines(Lines(path, file))
            else:
                self._warn(tell("log.empty", file=path))

    def _from_lines(self, lines: Lines) -> Iterator[Recording]:
        records = lines.records()
        first = next(records, {})
        is_trace, is_dsh = trace.is_run(first), dsh.is_header(first)
        records = chain([first], records)
        if is_trace or is_dsh:
            yield from (trace if is_trace else dsh).read(lines, records)
        else:
            if lines.path.parent != self._folder:  # a fork lies beside its parent
                self._folder, self._seen = lines.path.parent, set()
            yield from claude.read(lines, _other_records(records), self._seen)
        lines.report(self._warn)
        if is_trace and lines.skipped:
            raise SkippedRunsError


def recordings(path: Path, warn: Warn, on_read: Callable[[int], None]) -> Iterator[Recording]:
    """Those of one file, read alone."""
    return Sources(warn, on_read).recordings(path)
