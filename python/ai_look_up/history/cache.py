"""Keeps what a file replayed to, for as long as nothing that went into it has changed."""

import json
import os
import sqlite3
import time
import zlib
from contextlib import ExitStack, suppress
from dataclasses import astuple, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import diskcache

from ..messages import language
from ..settings.loading import load_settings
from ..spec_data import LOGS, STORAGE
from ..storage.files import compact, open_to_append, state_path
from .job import Job, Outcome, ProjectSettings, digest, stamp_of

UNUSABLE = (OSError, sqlite3.Error, diskcache.Timeout)
_DAMAGED = (zlib.error, ValueError, LookupError, TypeError)


class _WithoutPickle(diskcache.Disk):  # type: ignore[misc]
    """Keys and values are given as the database has them, so no entry can run code."""

    def get(self, key: str, raw: bool) -> str:
        return key

    def fetch(self, mode: int, filename: str, value: bytes, read: bool) -> bytes:
        return value


@cache
def _program() -> str:
    """A version number alone would not tell two builds from one checkout apart."""
    package = Path(__file__).parents[1]
    return digest([stamp_of(file) for file in sorted(package.rglob("*.py"))])


def _key(job: Job) -> str:
    asked = astuple(replace(job.request, since=0, drawn=False, folder=""))
    file = [str(job.file), os.path.realpath(job.file)]
    return digest([file, asked, sorted(job.copied), job.share, job.shares])


def _surroundings() -> str:
    return digest([_program(), language(), time.tzname, time.timezone])


class Cache(ExitStack):
    """An entry is a line of JSON and then the sessions. zlib's checksum shows damage to either."""

    def __init__(self) -> None:
        super().__init__()
        self.file = Path(state_path("replays", diskcache.core.DBNAME))
        # It goes by the settings as they stand, since `--set` must not undo an opt-out.
        self._has_journal = cache(lambda root: load_settings(root)["values"]["journal"])

    @cached_property
    def entries(self) -> Any:
        """They lie in one private file, in which what is deleted is overwritten."""
        open_to_append(str(self.file)).close()
        opened = diskcache.Cache(self.file.parent, disk=_WithoutPickle, **LOGS.cache_options)
        return self.enter_context(opened)

    def may_keep(self, header: dict[str, Any]) -> bool:
        """A source that has changed may have lost a session."""
        sources = header["outcome"]["sources"].items()
        is_current = all(stamp_of(path) == stamp for path, stamp in sources)
        return is_current and all(map(self._has_journal, ["", *header["projects"]]))

    def read(self, key: str) -> tuple[dict[str, Any], bytes] | None:
        """None for an entry that is missing, damaged or not to be kept."""
        with suppress(*_DAMAGED):
            line, _, sessions = zlib.decompress(self.entries[key]).partition(b"\n")
            if self.may_keep(header := json.loads(line)):
                return header, sessions
        return None

    def load(self, job: Job, settings: ProjectSettings) -> Outcome | None:
        with suppress(*UNUSABLE, *_DAMAGED):
            if self.file.exists() and (found := self.read(_key(job))):
                header, outcome = found[0], Outcome(**found[0]["outcome"], sessions=found[1])
                serves = (
                    header["surroundings"] == _surroundings()
                    and (header["drawn"] or not job.request.drawn)
                    and header["since"] <= job.request.since
                    and job.request.since <= max(outcome.earliest, header["since"])
                    and all(settings.fingerprint(*place) == it for *place, it in outcome.settings)
                )
                return outcome if serves else None
        return None

    def store(self, job: Job, outcome: Outcome, settings: ProjectSettings) -> None:
        """Keeps nothing where the journal is off. It may raise one of UNUSABLE."""
        header = {
            "surroundings": _surroundings(),
            "since": job.request.since,
            "drawn": job.request.drawn,
            "projects": [settings.root(project) for project, _, _ in outcome.settings],
            "outcome": {name: it for name, it in vars(outcome).items() if name != "sessions"},
        }
        if self.may_keep(header) and settings.settled()["values"]["journal"]:
            entry = zlib.compress(compact(header).encode() + b"\n" + outcome.sessions, 1)
            self.entries.set(_key(job), entry, expire=STORAGE.keep_days * 86_400)


def forget_unwanted() -> None:
    """Deletes each entry whose log has gone or changed, or for which the journal is now off."""
    with suppress(OSError), Cache() as kept:
        # Earlier releases kept a file for each entry. The folder may hold the user's files too.
        for path in kept.file.parent.glob("c-*.cache*"):
            if path.is_file() and path.read_bytes().startswith(b'{"version":1,'):
                path.unlink(missing_ok=True)
        try:
            if kept.file.exists():
                for key in [key for key in kept.entries if not kept.read(key)]:
                    kept.entries.delete(key)
                kept.entries.expire()
        except UNUSABLE:
            kept.close()
            kept.file.unlink()
