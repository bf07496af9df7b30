"""The `replay` command."""

import os
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.progress import Progress

from ..engine.types.settings import Settings
from ..engine.wording.text import excerpt
from ..history.readers.recording import MALFORMED, Recording
from ..history.report import Order, Report
from ..history.run import Options
from ..history.run import replay as replay_one
from ..history.sources import SkippedRunsError, Sources, histories, log_files
from ..history.timeline import Timeline
from ..messages import tell
from ..settings.files import read_layers
from ..settings.layers import layer_of, resolve
from ..spec_data import HOSTS, LOGS, QUOTES
from .explanation import show_explanation
from .output import AsJson, errors, fail, show, show_json, warn
from .replay_review import Reviewer
from .replay_tables import show_report
from .since import parse_since

Source = StrEnum("Source", {name: name for name in [*HOSTS, "trace"]})  # type: ignore[misc]


def _options(assignments: list[str], review: bool) -> Options:
    values = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        values[key] = value
        if not equals:
            fail(tell("replay.set", given=key), 2)
    tried = layer_of("flag", "--set", values)
    for problem in resolve([tried], {})["problems"]:
        fail(problem, 2)
    resolved = resolve([*read_layers(os.getcwd()), tried], {})
    for problem in resolved["problems"]:
        warn(problem)
    settings: Settings = resolved["values"]
    is_on = review or settings["llm_review"]
    settings = {**settings, "enabled": True, "llm_review": is_on, "deliver_review": False}
    return Options(settings, budget_source=resolved["sources"]["max_reviews"])


@dataclass
class _Reading:
    options: Options
    project: str
    host: str | None
    reviewer: Reviewer | None = None
    is_silent: bool = False
    notes: list[str] = field(default_factory=list)
    """What was skipped, and why."""
    failed: bool = False

    def _note(self, text: str) -> None:
        if not self.is_silent:
            warn(text)
        self.notes.append(excerpt(text, QUOTES.notice))

    def _wants(self, recording: Recording) -> bool:
        in_project = self.project.casefold() in recording.project.casefold()
        return in_project and self.host in (None, recording.host)

    def _of_file(self, sources: Sources, file: Path) -> Iterator[Timeline]:
        try:
            for recording in filter(self._wants, sources.recordings(file)):
                ask = self.reviewer.for_session(recording) if self.reviewer else None
                timeline = replay_one(recording, replace(self.options, ask=ask))
                if timeline.began is not None or not self.options.since:
                    yield timeline
        except SkippedRunsError:
            self.failed = True
        except (OSError, sqlite3.Error, *MALFORMED) as error:
            self._note(f"{file}: {getattr(error, 'strerror', None) or error}")
            self.failed = True

    def timelines(self, files: list[Path]) -> Iterator[Timeline]:
        sizes = [file.stat().st_size if file.is_file() else 0 for file in files]
        hidden = not errors.is_terminal or sum(sizes) < LOGS.progress_bytes
        # Lines of JSON must stay on standard output when it is redirected.
        with Progress(
            console=errors, transient=True, disable=hidden, redirect_stdout=os.isatty(1)
        ) as bar:
            task, done = bar.add_task(tell("replay.progress"), total=sum(sizes)), 0
            sources = Sources(self._note, partial(bar.advance, task), self.options.since)
            for file, size in zip(files, sizes, strict=True):
                yield from self._of_file(sources, file)
                done += size
                bar.update(task, completed=done)


def _write_report(file: Path, report: Report, reading: _Reading, order: Order) -> None:
    if reading.failed and not report.sessions:
        warn(tell("replay.unwritten", file=file))
        return
    data: dict[str, Any] = {
        "sessions": report.views(),
        "skipped": reading.notes,
        "since": reading.options.since / 1000,
        "made": time.time(),
        "order": order,
    }
    from ..page import write_page

    write_page(file, data)
    warn(tell("wrote", file=file))


def replay(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(help="Logs, traces or folders. Default: the local history of every host."),
    ] = None,
    as_json: AsJson = False,
    assignments: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Try another setting.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write one self-contained page.")
    ] = None,
    since: Annotated[
        str | None, typer.Option(metavar="WHEN", help="Count from then on: 12h, 2d or a date.")
    ] = None,
    project: Annotated[
        str, typer.Option(metavar="TEXT", help="Only projects whose path holds this.")
    ] = "",
    host: Annotated[
        Source | None, typer.Option(case_sensitive=False, help="Only this host.")
    ] = None,
    sort: Annotated[
        Order, typer.Option(case_sensitive=False, help="The first three are what spins took.")
    ] = Order.time,
    explain: Annotated[
        int | None,
        typer.Option(
            metavar="CALL", min=1, help="Show what was made of the call with this number."
        ),
    ] = None,
    review: Annotated[
        bool, typer.Option("--review", help="Really ask the reviewer, after saying how often.")
    ] = False,
) -> None:
    """Show what the plugin would have caught in recorded sessions, and what the spins cost."""
    # `--html LOG`, typed as if it were a flag, must not destroy the log.
    if html and html.exists() and html.suffix.lower() not in (".html", ".htm"):
        fail(tell("replay.not-html", file=html), 2)
    start = 0 if since is None else parse_since(since)
    options = replace(_options(assignments or [], review), since=start, explained=explain or 0)
    reading = _Reading(options, project, host)
    files = log_files(paths or [place for place in histories() if place.exists()])
    if not files:
        fail(tell("log.none", places=", ".join(map(str, paths or histories()))))
    if review:
        dry_run = _Reading(options, project, host, is_silent=True)
        reading.reviewer = Reviewer(options.settings, dry_run.timelines(files))
        reading.reviewer.announce()
    report = Report(keep_timelines=bool(html))
    explained = False
    for timeline in reading.timelines(files):
        report.add(timeline)
        explained |= bool(timeline.explanation)
        if as_json:
            show_json(timeline.figures() | ({"explain": timeline.explanation} if explain else {}))
        elif timeline.explanation:
            show_explanation(timeline.about.id, timeline.explanation)
    if reading.reviewer and not reading.reviewer.conclude():
        reading.failed = True
    if explain and report.sessions and not explained:
        warn(tell("explain.missing", call=explain))
        reading.failed = True
    elif report.sessions and not (as_json or explain):
        show_report(report, sort)
    elif not (report.sessions or reading.failed):
        (warn if as_json else show)(tell("replay.no-match"))
    if html:
        _write_report(html, report, reading, sort)
    raise typer.Exit(1 if reading.failed else 0)
