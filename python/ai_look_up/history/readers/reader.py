"""What replay needs of a log's format. Each host's `log.py` has such a `Reader`."""

from collections.abc import Iterator
from pathlib import Path

from .lines import Lines
from .recording import Record, Recording, Warn


class LogReader:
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

    def read_lines(self, lines: Lines, records: Iterator[Record]) -> Iterator[Recording]:
        """`records` start with the one that it begins at."""
        return iter(())
