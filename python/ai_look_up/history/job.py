"""Replays one file, or a share of its sessions. It may run in a process of its own."""

import gzip
import json
import os
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..spec_data import LOGS
from .readers.recording import MALFORMED, Recording
from .record import journal_of
from .request import Judging, Request
from .run import Ask, replay
from .sources import SkippedRunsError, Sources


@dataclass(frozen=True)
class Job:
    file: Path
    request: Request
    copied: frozenset[int] = frozenset()
    """The rows that it has from a file which was read before, as a fork has its parent's."""
    share: int = 0
    shares: int = 1


@dataclass
class Outcome:
    """What came of a job beside its sessions, and what they depend on beside the file."""

    notes: list[str] = field(default_factory=list)
    """What was skipped, and why."""
    failed: bool = False
    rows: list[int] = field(default_factory=list)
    earliest: int = LOGS.latest_time_ms
    """When the first session began, or 0 if `since` has cut one short."""
    settings: list[tuple[str, str, str]] = field(default_factory=list)
    """Each project and host, with the fingerprint of its settings."""
    journals: dict[str, list[int]] = field(default_factory=dict)


def stamp_of(path: Path | str) -> list[int]:
    """It changes with the file, and with the changes that SQLite keeps beside a store."""
    found = (os.stat(each) for each in (path, f"{path}-wal") if os.path.isfile(each))
    return [number for it in found for number in (it.st_size, it.st_mtime_ns)]


def _is_wanted(recording: Recording, request: Request) -> bool:
    """A folder's whole path means that folder, and not another whose name begins the same."""
    if os.path.isabs(request.project) and os.path.isdir(request.project):
        folder = Path(recording.project.replace("\0", "") or "/")
        in_project = folder.resolve().is_relative_to(Path(request.project).resolve())
    else:
        in_project = request.project.casefold() in recording.project.casefold()
    return in_project and request.host in ("", recording.host)


def run_job(
    job: Job,
    output: Path,
    on_read: Callable[[int], None],
    reviewer: Callable[[Recording], Ask] | None = None,
) -> Outcome:
    """Writes a line for each session, which holds its place in the file and its figures."""
    request, outcome, judging = job.request, Outcome(), Judging(job.request)
    sources = Sources(outcome.notes.append, on_read, request.since, job.copied)
    places = set()
    with gzip.open(output, "wt", compresslevel=1, encoding="ascii") as lines:
        try:
            for number, recording in enumerate(sources.recordings(job.file)):
                if number % job.shares != job.share or not _is_wanted(recording, request):
                    continue
                places.add(place := (recording.project, recording.host))
                if recording.host != "trace" and not request.simulates:
                    outcome.journals[str(journal_of(recording))] = stamp_of(journal_of(recording))
                ask = reviewer(recording) if reviewer else None
                timeline = replay(recording, replace(judging.options(*place), ask=ask))
                began = 0 if timeline.is_cut else timeline.began or 0
                outcome.earliest = min(began, outcome.earliest)
                if timeline.began is not None or not request.since:
                    session = timeline.view() if request.drawn else timeline.figures()
                    print(json.dumps([number, session, timeline.explanation]), file=lines)
        except SkippedRunsError:
            outcome.failed = True
        except (OSError, sqlite3.Error, *MALFORMED) as error:
            outcome.notes.append(f"{job.file}: {getattr(error, 'strerror', None) or error}")
            outcome.failed = True
    outcome.rows = list(sources.rows)
    outcome.settings = [(*place, judging.fingerprint(*place)) for place in sorted(places)]
    return outcome
