"""Finds logs, and tells their formats apart by content."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from ..hosts import FOLDERS, part_of
from ..messages import tell
from ..spec_data import LOGS
from .readers import trace
from .readers.lines import Lines
from .readers.recording import LogReader, Record, Recording, Warn

_ENDINGS = (".jsonl", ".jsonl.gz", ".jsonl.zstd", ".jsonl.zst", ".sqlite")


class SkippedRunsError(Exception):
    """A line of a trace is a whole run, so skipping one is a failure. It has been reported."""


def _readers() -> list[LogReader]:
    return [trace.Reader(), *(part_of(folder, "log").Reader() for folder in FOLDERS)]


def histories() -> list[Path]:
    return [place for reader in _readers() for place in reader.places()]


def _logs_under(folder: Path, visited: set[Path]) -> Iterator[Path]:
    """It follows links. A folder that cannot be listed is given too, so that it gets named."""
    visited.add(folder.resolve())
    try:
        for path in sorted(folder.iterdir()):
            if path.is_dir() and path.resolve() not in visited:
                yield from _logs_under(path, visited)
            elif path.name.lower().endswith(_ENDINGS) and path.is_file():
                yield path
    except OSError:
        yield folder


def log_files(places: list[Path]) -> list[Path]:
    """Folder by folder, with a session before its forks."""
    readers = _readers()
    folders: dict[Path, list[Path]] = {}
    for place in places:
        found = [place]
        if place.is_dir():
            found = sorted(_logs_under(place, set()))
            found = [it for it in found if not any(each.is_superseded(it) for each in readers)]
        for path in found:
            folders.setdefault(path.parent, []).append(path)
    files = (
        path
        for paths in folders.values()
        for path in sorted(paths, key=lambda path: [each.order(path) for each in readers])
    )
    return list({os.path.realpath(path): path for path in files}.values())


class Sources:
    """Reads logs. The rows in `copied`, which a fork has from its parent, are not read again."""

    def __init__(self, warn: Warn, since: int = 0, copied: Iterable[int] = ()) -> None:
        self._warn, self._since = warn, since
        self.rows = set(copied)
        self._readers = _readers()
        for reader in self._readers:
            reader.rows = self.rows

    def recordings(self, path: Path) -> Iterator[Recording]:
        """Each recording's items must be used up before the next is asked for."""
        with open(path, "rb") as file:
            if file.peek(16).startswith(b"SQLite format 3"):
                yield from self._from_store(path)
            elif path.is_file() and path.stat().st_mtime * 1000 < self._since:
                return
            elif file.peek(1):
                yield from self._from_lines(Lines(path, file))
            else:
                self._warn(tell("log.empty", file=path))

    def _from_store(self, path: Path) -> Iterator[Recording]:
        for reader in self._readers:
            if found := reader.read_store(path, self._warn, self._since):
                return found
        raise ValueError(tell("log.unknown"))

    def _reader_of(self, records: Iterator[Record]) -> tuple[LogReader, Record] | None:
        """With the record that it begins at. None for a host's file that holds no work."""
        is_known, complaint = False, ""
        for number, record in enumerate(records):
            for reader in self._readers:
                if reader.begins_at(record, number):
                    return reader, record
                is_known = is_known or reader.is_bookkeeping(record)
                complaint = complaint or reader.complaint(record)
            if not is_known and number >= LOGS.opening_records:
                break
        if complaint or not is_known:
            raise ValueError(complaint or tell("log.unknown"))
        return None

    def _from_lines(self, lines: Lines) -> Iterator[Recording]:
        records = lines.records()
        found = self._reader_of(records)
        if found:
            yield from found[0].read_lines(lines, chain([found[1]], records))
        lines.report(self._warn)
        if found and isinstance(found[0], trace.Reader) and lines.skipped:
            raise SkippedRunsError
