"""Replays one file, or a share of its sessions. It may run in a process of its own."""

import gzip
import hashlib
import io
import json
import os
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ..settings.layers import layer_of
from ..settings.loading import read_layers, settle_in
from ..spec_data import HOSTS, LOGS
from ..types import Settings, Settled
from .readers.recording import MALFORMED, Recording
from .record import journal_of
from .run import Ask, Options, replay
from .sources import SkippedRunsError, Sources

AskFor = Callable[[Recording], Ask]


@dataclass(frozen=True)
class ReplayRequest:
    folder: str
    """Its settings apply to a session that names no project."""
    tried: tuple[tuple[str, str], ...] = ()
    """The keys and values of `--set`."""
    since: int = 0
    project: str = ""
    host: str = ""
    explained: int = 0
    simulates: bool = False
    reviews: bool = False
    drawn: bool = False


@dataclass(frozen=True)
class Job:
    file: Path
    request: ReplayRequest
    copied: frozenset[int] = frozenset()
    """The rows that it has from a file which was read before, as a fork has its parent's."""
    share: int = 0
    shares: int = 1


@dataclass
class Outcome:
    """What came of a job, and what that depends on."""

    sources: dict[str, list[int]]
    """The log and the journals, each with its stamp from before it was read."""
    sessions: bytes = b""
    """Gzipped lines of JSON, each with a session's place in the file and its figures."""
    notes: list[str] = field(default_factory=list)
    """What was skipped, and why."""
    failed: bool = False
    rows: list[int] = field(default_factory=list)
    earliest: int = LOGS.latest_time_ms
    """When the first session began, or 0 if `since` has cut one short."""
    settings: list[tuple[str, str, str]] = field(default_factory=list)
    """Each project and host, with the fingerprint of its settings."""


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]


def stamp_of(path: Path | str) -> list[int]:
    """It changes with the file, and with the changes that SQLite keeps beside a store."""
    found = (os.stat(each) for each in (path, f"{path}-wal") if os.path.isfile(each))
    return [number for it in found for number in (it.st_size, it.st_mtime_ns)]


class ProjectSettings:
    """Each session is judged by the settings of its own project and host."""

    def __init__(self, request: ReplayRequest) -> None:
        self._request = request
        self.settled = cache(self._settled)

    def root(self, project: str) -> str:
        return (project or self._request.folder).replace("\0", "")

    def _settled(self, project: str = "", host: str = "") -> Settled:
        root = self.root(project)
        # Tonight's settings did not hold for past sessions, so they count only if they are tried.
        tried = layer_of(
            "flag", "--set", {"night": False, "check": "", **dict(self._request.tried)}
        )
        layers = [*read_layers(root), tried]
        return settle_in(root, layers, HOSTS.get(host), "en")

    def options(self, project: str, host: str, ask: Ask | None = None) -> Options:
        request, settled = self._request, self.settled(project, host)
        settings: Settings = settled["values"]
        is_on = request.reviews or settings["llm_review"]
        settings = {**settings, "enabled": True, "llm_review": is_on, "deliver_review": False}
        source, dismissed = settled["sources"]["max_reviews"], settled["dismissed"]
        return Options(
            settings, request.since, request.explained, source, ask, dismissed, request.simulates
        )

    def fingerprint(self, project: str, host: str) -> str:
        settled = self.settled(project, host)
        return digest([settled["values"], settled["sources"], settled["dismissed"]])


def _is_wanted(recording: Recording, request: ReplayRequest) -> bool:
    """A folder's whole path means that folder, and not another whose name begins the same."""
    if os.path.isabs(request.project) and os.path.isdir(request.project):
        folder = Path(recording.project.replace("\0", "") or "/")
        in_project = folder.resolve().is_relative_to(Path(request.project).resolve())
    else:
        in_project = request.project.casefold() in recording.project.casefold()
    return in_project and request.host in ("", recording.host)


def run_job(job: Job, ask_for: AskFor | None = None) -> Outcome:
    request, settings = job.request, ProjectSettings(job.request)
    outcome, output = Outcome({os.path.realpath(job.file): stamp_of(job.file)}), io.BytesIO()
    sources = Sources(outcome.notes.append, request.since, job.copied)
    places = set()
    with gzip.open(output, "wt", compresslevel=1, encoding="ascii") as lines:
        try:
            for number, recording in enumerate(sources.recordings(job.file)):
                if number % job.shares != job.share or not _is_wanted(recording, request):
                    continue
                places.add(place := (recording.project, recording.host))
                if recording.host != "trace" and not request.simulates:
                    outcome.sources[str(journal_of(recording))] = stamp_of(journal_of(recording))
                ask = ask_for(recording) if ask_for else None
                timeline = replay(recording, settings.options(*place, ask))
                began = 0 if timeline.is_cut else timeline.began or 0
                outcome.earliest = min(began, outcome.earliest)
                if timeline.began is not None or not request.since:
                    session = timeline.view() if request.drawn else timeline.figures()
                    session["explain"] = timeline.explanation
                    print(json.dumps([number, session]), file=lines)
        except SkippedRunsError:
            outcome.failed = True
        except (OSError, sqlite3.Error, *MALFORMED) as error:
            outcome.notes.append(f"{job.file}: {getattr(error, 'strerror', None) or error}")
            outcome.failed = True
    outcome.sessions, outcome.rows = output.getvalue(), list(sources.rows)
    outcome.settings = [(*place, settings.fingerprint(*place)) for place in sorted(places)]
    return outcome
