"""The commands that show what happened: replay, live and status."""

import asyncio
import os
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.progress import Progress

from ..engine.types.settings import Settings
from ..engine.wording.status import status_text
from ..engine.wording.text import excerpt
from ..history.locations import histories
from ..history.readers.recording import MALFORMED
from ..history.report import Report
from ..history.run import replay as replay_one
from ..history.sessions import known_sessions, session_status, status_by_key
from ..history.sources import SkippedRunsError, log_files, recordings
from ..history.timeline import Timeline
from ..messages import language, tell
from ..page import render_page
from ..page.live import serve_live
from ..settings.files import read_layers
from ..settings.layers import layer_of, resolve
from ..spec_data import LOGS, QUOTES, TRIGGERS
from ..storage.files import state_path
from .output import AsJson, errors, fail, show, show_json, show_table, warn


def _replay_settings(assignments: list[str]) -> Settings:
    values = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        values[key] = value
        if not equals:
            fail(tell("replay.set", given=key), 2)
    tried = layer_of("flag", "--set", values)
    for problem in resolve([tried], "zcode")["problems"]:
        fail(problem, 2)
    resolved = resolve([*read_layers(os.getcwd()), tried], "zcode")
    for problem in resolved["problems"]:
        warn(problem)
    settings: Settings = resolved["values"]
    return {**settings, "enabled": True, "llm_review": False, "deliver_review": False}


def _timelines(files: list[Path], settings: Settings, bad: list[Path]) -> Iterator[Timeline]:
    sizes = [file.stat().st_size if file.is_file() else 0 for file in files]
    hidden = not errors.is_terminal or sum(sizes) < LOGS.progress_bytes
    # Lines of JSON must stay on standard output when it is redirected.
    with Progress(
        console=errors, transient=True, disable=hidden, redirect_stdout=os.isatty(1)
    ) as bar:
        task, done = bar.add_task(tell("replay.progress"), total=sum(sizes)), 0
        for file, size in zip(files, sizes, strict=True):
            try:
                for recording in recordings(file, warn, partial(bar.advance, task)):
                    yield replay_one(recording, settings)
            except SkippedRunsError:
                bad.append(file)
            except (OSError, sqlite3.Error, *MALFORMED) as error:
                warn(f"{file}: {getattr(error, 'strerror', None) or error}")
                bad.append(file)
            done += size
            bar.update(task, completed=done)


def _session_row(figures: dict[str, Any]) -> list[object]:
    triggers = Counter(each["trigger"] for each in figures["reminders"])
    spinning = tell("replay.spinning", calls=figures["spin_calls"], minutes=figures["spin_minutes"])
    return [
        excerpt(figures["id"], QUOTES.call),
        figures["calls"],
        ", ".join(f"{trigger} ×{count}" for trigger, count in triggers.most_common()) or "-",
        spinning if figures["spin_calls"] else "-",
        ", ".join(f"{model} ×{count}" for model, count in figures["stalls"].items()) or "-",
    ]


def _show_report(report: Report) -> None:
    show_table("replay.columns", map(_session_row, report.worst_first()))
    counts = [
        [each, report.reminders[each, "alarm"], report.reminders[each, "check-in"]]
        for each in TRIGGERS
    ]
    if report.reminders:
        show_table("replay.triggers", [row for row in counts if any(row[1:])])
    if report.turns:
        turns = report.turns.most_common()
        show_table(
            "replay.models", [[model, count, report.stalls[model]] for model, count in turns]
        )
    show(tell("replay.total", **report.totals()))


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
) -> None:
    """Show what the plugin would have caught in recorded sessions."""
    # `--html LOG`, typed as if it were a flag, must not destroy the log.
    if html and html.exists() and html.suffix.lower() not in (".html", ".htm"):
        fail(tell("replay.not-html", file=html), 2)
    settings = _replay_settings(assignments or [])
    files = log_files(paths or [place for place in histories() if place.exists()])
    if not files:
        fail(tell("log.none", places=", ".join(map(str, paths or histories()))))
    report = Report(keep_timelines=bool(html))
    bad: list[Path] = []
    for timeline in _timelines(files, settings, bad):
        report.add(timeline)
        if as_json:
            show_json(timeline.figures())
    if report.sessions and not as_json:
        _show_report(report)
    if html:
        html.write_text(
            render_page({"sessions": report.views(), "totals": report.totals()}), "utf-8"
        )
        warn(tell("wrote", file=html))
    raise typer.Exit(1 if bad else 0)


def live(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
) -> None:
    """Serve a page that shows running sessions of every host."""
    with suppress(KeyboardInterrupt):
        asyncio.run(serve_live(port, lambda url: show(tell("live.serving", url=url))))


def _list_sessions(as_json: bool) -> None:
    times = known_sessions()
    found = [summary for key in times if (summary := status_by_key(key, key))]
    if as_json:
        show_json({"sessions": found})
    elif not found:
        show(tell("sessions.none", folder=state_path()))
    else:
        rows = [
            [
                each["session"],
                time.strftime("%Y-%m-%d %H:%M", time.localtime(times[each["session"]])),
                each["calls"],
                each["level"],
                excerpt(each["goal"], QUOTES.name),
            ]
            for each in found
        ]
        show_table("sessions.columns", rows)


def status(
    session: Annotated[str | None, typer.Argument(help="Its id. Default: list them all.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show what the plugin has seen and done in a session."""
    if session is None:
        _list_sessions(as_json)
    elif not (summary := session_status(session)):
        fail(tell("sessions.unknown", session=session, folder=state_path()))
    elif as_json:
        show_json(summary)
    else:
        show(status_text(summary, language()))
