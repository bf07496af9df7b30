"""Replays many files: from the cache where it can, and otherwise on every core."""

import gc
import gzip
import heapq
import json
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..engine import excerpt
from ..messages import tell
from ..spec_data import LOGS, QUOTES
from ..storage.clean_up import clean_up
from ..storage.errors import describe
from .cache import Entry
from .ending import as_of_now
from .job import Job, Outcome, run_job
from .readers.recording import Recording, Warn
from .request import Judging, Request
from .run import Ask

Session = dict[str, Any]
_bytes_read: Any = None
"""In a worker, the count that it shares with the process that shows the progress."""


def _start_worker(bytes_read: Any) -> None:
    global _bytes_read
    _bytes_read = bytes_read
    # Ctrl+C is then told of once, by the main process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The engine makes many short-lived lists and no cycles, so collecting often only costs time.
    gc.freeze()
    gc.set_threshold(LOGS.objects_between_collections)


def _work(job: Job, output: Path) -> Outcome:
    def on_read(size: int) -> None:
        with _bytes_read.get_lock():
            _bytes_read.value += 0 if job.share else size

    return run_job(job, output, on_read)


def size_of(file: Path) -> int:
    return file.stat().st_size if file.is_file() else 0


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return int(min(usable or 1, LOGS.processes))


@dataclass
class _Task:
    job: Job
    output: Path
    entry: Entry | None
    outcome: Outcome | None = None
    future: Future[Outcome] | None = None


class Replaying(ExitStack):
    """The work begins when it is made, and ends when its `with` block does."""

    def __init__(
        self,
        files: list[Path],
        request: Request,
        warn: Warn,
        reviewer: Callable[[Recording], Ask] | None = None,
    ) -> None:
        super().__init__()
        self.notes: list[str] = []
        self.failed = False
        self.on_progress: Callable[[int], None] = lambda done: None
        self._request, self._warn, self._reviewer = request, warn, reviewer
        self._judging, self._warned = Judging(request), set[str]()
        self._folder, self._numbers = Path(self.enter_context(TemporaryDirectory())), count()
        self._done = 0
        self._pool: ProcessPoolExecutor | None = None
        self._tasks = [self._plan(Job(file, request)) for file in files]
        self._start([task for tasks in self._tasks for task in tasks if not task.outcome])

    def _plan(self, job: Job) -> list[_Task]:
        """Any large file is shared out. Where it holds one session, the other shares are empty."""
        is_alone = self._reviewer or size_of(job.file) < LOGS.parallel_bytes
        shares, tasks = 1 if is_alone else _cores(), []
        for each in (replace(job, share=share, shares=shares) for share in range(shares)):
            output = self._folder / str(next(self._numbers))
            entry = Entry(each) if job.file.is_file() and not self._reviewer else None
            tasks.append(
                _Task(each, output, entry, entry.load(output, self._judging) if entry else None)
            )
        return tasks

    @cached_property
    def _bytes_read(self) -> Any:
        return multiprocessing.Value("q", 0)

    def _start(self, tasks: list[_Task]) -> None:
        """A pipe is read here, and so is everything for a reviewer, which counts its requests."""
        tasks = [task for task in tasks if task.entry]
        if sum(size_of(task.job.file) for task in tasks) < LOGS.parallel_bytes or _cores() == 1:
            return
        if not self._pool:
            self._pool = ProcessPoolExecutor(_cores(), None, _start_worker, (self._bytes_read,))
            self.callback(self._pool.shutdown, cancel_futures=True)
        for task in tasks:
            task.future = self._pool.submit(_work, task.job, task.output)

    def _advance(self, size: int) -> None:
        self._done += size
        self.on_progress(self._done + (self._bytes_read.value if self._pool else 0))

    def _warn_once(self, text: str) -> None:
        if text not in self._warned:
            self._warned.add(text)
            self._warn(text)

    def _store(self, entry: Entry, outcome: Outcome, output: Path) -> None:
        settled = [self._judging.settled(project, host) for project, host, _ in outcome.settings]
        if outcome.failed or not all(it["values"]["journal"] for it in settled or [self._own]):
            return
        try:
            entry.store(outcome, output)
        except OSError as error:
            self._warn_once(tell("replay.uncached", cause=error.strerror or describe(error)))

    @property
    def _own(self) -> Any:
        return self._judging.settled("", "")

    def _finish(self, task: _Task) -> Outcome:
        if task.outcome:
            self._advance(0 if task.job.share else size_of(task.job.file))
            return task.outcome
        while task.future and not wait([task.future], timeout=0.1).done:
            self._advance(0)
        if task.future:
            outcome = task.future.result()
        else:
            outcome = run_job(task.job, task.output, self._advance, self._reviewer)
        # An old log that `since` passes over costs nothing to pass over again.
        if task.entry and (outcome.settings or task.job.share):
            self._store(task.entry, outcome, task.output)
        return outcome

    def _report(self, outcomes: list[Outcome]) -> None:
        self.failed |= any(each.failed for each in outcomes)
        for note in dict.fromkeys(note for each in outcomes for note in each.notes):
            self._warn(note)
            self.notes.append(excerpt(note, QUOTES.notice))
        for project, host, _ in (place for each in outcomes for place in each.settings):
            for problem in self._judging.settled(project, host)["problems"]:
                self._warn_once(problem)

    def _read(self, tasks: list[_Task]) -> Iterator[Session]:
        silence = self._own["values"]["silence_minutes"]
        with ExitStack() as stack:
            shares = (map(json.loads, stack.enter_context(gzip.open(it.output))) for it in tasks)
            for _, session, explanation in heapq.merge(*shares, key=lambda line: line[0]):
                ending = as_of_now(session["ending"], session["ended"], silence)
                yield {**session, "ending": ending, "explain": explanation}
        for task in tasks:
            task.output.unlink()

    def sessions(self) -> Iterator[Session]:
        """In the order of the files. One that turns out to be a fork is replayed again."""
        folder, seen = None, set[int]()
        for tasks in self._tasks:
            job = tasks[0].job
            folder, seen = job.file.parent, seen if job.file.parent == folder else set()
            # A reviewer must not be asked about the copied part, and a pipe cannot be read twice.
            if not tasks[0].entry:
                tasks[0].job = replace(job, copied=frozenset(seen))
            outcomes = [self._finish(task) for task in tasks]
            if tasks[0].entry and (copied := frozenset(seen.intersection(outcomes[0].rows))):
                tasks = self._plan(Job(job.file, self._request, copied))
                outcomes = [self._finish(task) for task in tasks]
            seen.update(outcomes[0].rows)
            yield from self._read(tasks)
            self._report(outcomes)
        with suppress(OSError):
            clean_up()
