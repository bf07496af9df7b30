"""Keeps what a file replayed to, for as long as nothing that went into it has changed."""

import json
import os
import time
from binascii import crc32
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Any

from ..messages import language
from ..spec_data import FORMATS
from ..storage.files import compact, now, state_path, write_atomically
from .job import Job, Outcome, stamp_of
from .request import Judging, digest


@cache
def _program() -> str:
    """A version number alone would not tell two builds from one checkout apart."""
    package = Path(__file__).parents[1]
    return digest([stamp_of(file) for file in sorted(package.rglob("*.py"))])


class Entry:
    """A line of JSON that says what it was made from, and then the sessions as gzipped lines."""

    def __init__(self, job: Job) -> None:
        self._request = job.request
        asked = asdict(replace(job.request, since=0, drawn=False, folder=""))
        name = digest([os.path.realpath(job.file), asked, sorted(job.copied), job.share])
        self._path = Path(state_path("replays", f"c-{name}.cache"))
        zone = [time.tzname, time.timezone]
        self._key = digest(
            [str(job.file), stamp_of(job.file), _program(), language(), zone, job.shares]
        )

    def _serves(self, header: dict[str, Any], outcome: Outcome, judging: Judging) -> bool:
        since = self._request.since
        return (
            (header["version"], header["key"]) == (FORMATS.replays, self._key)
            and (header["drawn"] or not self._request.drawn)
            and header["since"] <= since <= max(outcome.earliest, header["since"])
            and all(judging.fingerprint(*place) == it for *place, it in outcome.settings)
            and all(stamp_of(journal) == it for journal, it in outcome.journals.items())
        )

    def load(self, output: Path, judging: Judging) -> Outcome | None:
        """Leaves the sessions in `output`, as a job would. A damaged entry is as good as none."""
        try:
            line, _, sessions = self._path.read_bytes().partition(b"\n")
            header = json.loads(line)
            outcome = Outcome(**header["outcome"])
            if crc32(sessions) != header["checksum"] or not self._serves(header, outcome, judging):
                return None
        except (OSError, ValueError, LookupError, TypeError):
            return None
        output.write_bytes(sessions)
        return outcome

    def store(self, outcome: Outcome, output: Path) -> None:
        sessions = output.read_bytes()
        header = {
            "version": FORMATS.replays,
            "t": now(),
            "key": self._key,
            "checksum": crc32(sessions),
            "since": self._request.since,
            "drawn": self._request.drawn,
            "outcome": vars(outcome),
        }
        write_atomically(str(self._path), compact(header).encode() + b"\n" + sessions)
