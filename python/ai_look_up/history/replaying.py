"""Replays many files: from the cache where it can, and otherwise on every core."""

import gc
import heapq
import io
import json
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, suppress
from functools import cache
from gzip import GzipFile
from pathlib import Path

from ..engine import excerpt
from ..messages import tell
from ..spec_data import LOGS, QUOTES
from ..storage.errors import describe
from ..storage.folders import clean_up
from .cache import UNUSABLE, Cache
from .job import AskFor, Job, Outcome, ProjectSettings, ReplayRequest, run_job
from .readers.recording import Warn
from .standing import Session, with_standing


def _end_with_parent() -> None:
    """The pool does not end its workers when a signal ends the process that owns it."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _start_worker() -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # Ctrl+C is then told of once, by the main process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The engine makes many short-lived lists and no cycles, so collecting often only costs time.
    gc.freeze()
    gc.set_threshold(LOGS.objects_between_collections)


def size_of(file: Path) -> int:
    return file.stat().st_size if file.is_file() else 0


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return int(min(usable or 1, LOGS.processes))


class Replaying(ExitStack):
    """The work begins when it is made, and ends when its `with` block does."""

    def __init__(
        self, files: list[Path], request: ReplayRequest, warn: Warn, ask_for: AskFor | None = None
    ) -> None:
        super().__init__()
        self.notes: list[str] = []
        self.failed = False
        self._request, self._ask_for = request, ask_for
        self._warn, self._warn_once = warn, cache(warn)
        self._settings, self._cache = ProjectSettings(request), self.enter_context(Cache())
        self._futures: dict[Job, Future[Outcome]] = {}
        self._jobs = {file: self._shares(file) for file in files}
        jobs = (job for file in files if self._is_repeatable(file) for job in self._jobs[file])
        missing = [job for job in jobs if not self._cache.load(job, self._settings)]
        if _cores() > 1 and sum(size_of(job.file) for job in missing) >= LOGS.parallel_bytes:
            pool = ProcessPoolExecutor(_cores(), initializer=_start_worker)
            self.callback(pool.shutdown, cancel_futures=True)
            self._futures = {job: pool.submit(run_job, job) for job in missing}

    def _is_repeatable(self, file: Path) -> bool:
        """A pipe cannot be read twice, and a reviewer counts its requests in this process."""
        return file.is_file() and not self._ask_for

    def _shares(self, file: Path) -> list[Job]:
        """Any large file is shared out. Where it holds one session, the other shares are empty."""
        is_large = self._is_repeatable(file) and size_of(file) >= LOGS.parallel_bytes
        shares = _cores() if is_large else 1
        return [Job(file, self._request, share=share, shares=shares) for share in range(shares)]

    def _outcome(self, job: Job) -> Outcome:
        if not self._is_repeatable(job.file):
            return run_job(job, self._ask_for)
        future = self._futures.pop(job, None)
        if not future and (cached := self._cache.load(job, self._settings)):
            return cached
        outcome = future.result() if future else run_job(job)
        # An old log that `since` passes over costs nothing to pass over again.
        if not outcome.failed and (outcome.settings or job.share):
            try:
                self._cache.store(job, outcome, self._settings)
            except UNUSABLE as error:
                cause = getattr(error, "strerror", None) or describe(error)
                self._warn_once(tell("replay.uncached", cause=cause))
        return outcome

    def _outcomes(self, file: Path, seen: set[int]) -> list[Outcome]:
        """A file with rows that were `seen` before turns out to be a fork, and is read again."""
        if not self._is_repeatable(file):
            return [self._outcome(Job(file, self._request, frozenset(seen)))]
        outcomes = [self._outcome(job) for job in self._jobs[file]]
        copied = frozenset(seen.intersection(outcomes[0].rows))
        return [self._outcome(Job(file, self._request, copied))] if copied else outcomes

    def _report(self, outcomes: list[Outcome]) -> None:
        self.failed |= any(each.failed for each in outcomes)
        for note in dict.fromkeys(note for each in outcomes for note in each.notes):
            self._warn(note)
            self.notes.append(excerpt(note, QUOTES.notice))
        for project, host, _ in (place for each in outcomes for place in each.settings):
            for problem in self._settings.settled(project, host)["problems"]:
                self._warn_once(problem)

    def sessions(self, on_done: Callable[[Path], object]) -> Iterator[Session]:
        """Each file is given to `on_done` once it has been read."""
        return with_standing(self._replayed(on_done), self._silence_of)

    def _silence_of(self, session: Session) -> float:
        settled = self._settings.settled(session["project"], session["host"])
        return float(settled["values"]["silence_minutes"])

    def _replayed(self, on_done: Callable[[Path], object]) -> Iterator[Session]:
        folder, seen = None, set[int]()
        for file in self._jobs:
            folder, seen = file.parent, seen if file.parent == folder else set()
            outcomes = self._outcomes(file, seen)
            seen.update(outcomes[0].rows)
            shares = (map(json.loads, GzipFile(fileobj=io.BytesIO(it.sessions))) for it in outcomes)
            yield from (it for _, it in heapq.merge(*shares, key=lambda line: line[0]))
            self._report(outcomes)
            on_done(file)
        with suppress(OSError):
            clean_up()
