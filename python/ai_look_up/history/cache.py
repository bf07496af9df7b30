"""Keeps what a file replayed to, for as long as nothing that went into it has changed."""

import json
import os
import time
from binascii import crc32
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Any

from ..messages import language
from ..settings.loading import load_settings
from ..spec_data import FORMATS
from ..storage.files import compact, now, state_path, write_atomically
from .job import Job, Outcome, stamp_of
from .request import Judging, digest


@cache
def _program() -> str:
    """A version number alone would not tell two builds from one checkout apart."""
    package = Path(__file__).parents[1]
    return digest([stamp_of(file) for file in sorted(package.rglob("*.py"))])


def _keeps_journals(projects: list[str]) -> bool:
    """It goes by the settings as they stand, since `--set` must not undo an opt-out."""
    return all(load_settings(root)["values"]["journal"] for root in ["", *projects])


def _may_stay(header: dict[str, Any]) -> bool:
    """A source that has changed may have lost a session. An entry that names none is an old one."""
    sources = header.get("sources")
    return (
        isinstance(sources, dict)
        and all(stamp_of(path) == stamp for path, stamp in sources.items())
        and _keeps_journals(header["projects"])
    )


def forget_unwanted() -> None:
    """Deletes each entry whose log has gone or changed, or for which the journal is now off."""
    for path in Path(state_path("replays")).glob("c-*.cache"):
        with suppress(OSError, ValueError, LookupError, TypeError):
            with path.open("rb") as file:
                header = json.loads(file.readline())
            # The state folder may hold the user's files too, so the header must be one of ours.
            if {"version", "checksum", "outcome"} <= set(header) and not _may_stay(header):
                path.unlink()


class Entry:
    """A line of JSON that says what it was made from, and then the sessions as gzipped lines."""

    def __init__(self, job: Job) -> None:
        self._request = job.request
        asked = asdict(replace(job.request, since=0, drawn=False, folder=""))
        name = digest([os.path.realpath(job.file), asked, sorted(job.copied), job.share])
        self._path = Path(state_path("replays", f"c-{name}.cache"))
        zone = [time.tzname, time.timezone]
        self._log = {os.path.realpath(job.file): stamp_of(job.file)}
        self._key = digest([str(job.file), self._log, _program(), language(), zone, job.shares])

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
        """Keeps nothing where the journal is off."""
        roots = (project or self._request.folder for project, _, _ in outcome.settings)
        projects = sorted({root.replace("\0", "") for root in roots})
        if not _keeps_journals(projects):
            return
        sessions = output.read_bytes()
        header = {
            "version": FORMATS.replays,
            "t": now(),
            "key": self._key,
            "checksum": crc32(sessions),
            "since": self._request.since,
            "drawn": self._request.drawn,
            "sources": {**outcome.journals, **self._log},
            "projects": projects,
            "outcome": vars(outcome),
        }
        write_atomically(str(self._path), compact(header).encode() + b"\n" + sessions)
