"""The `replay` command."""

import os
import time
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.progress import BarColumn, Progress, TimeElapsedColumn

from ..history.cache import forget_unwanted
from ..history.job import ProjectSettings, ReplayRequest
from ..history.replaying import Replaying, size_of
from ..history.report import Order, Report
from ..history.sources import histories, log_files
from ..history.standing import Session
from ..messages import language, tell
from ..settings.editor import shown
from ..settings.layers import find_rule, layer_of, resolve
from ..spec_data import HOSTS, LOGS, SETTINGS, TURNS
from .output import AsJson, errors, fail, parse_since, show, show_json, warn
from .replay_review import Reviewer
from .replay_tables import show_explanation, show_report

Source = StrEnum("Source", {name: name for name in [*HOSTS, "trace"]})  # type: ignore[misc]
_FAILED_ON = 3
_NOT_IN_JSON = ("name", "triggers", "spin_task", "periods", "marks", "first_call", "explain")


def _tried(assignments: list[str]) -> tuple[tuple[str, str], ...]:
    values = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        values[key] = value
        if not equals:
            fail(tell("replay.set", given=key), 2)
    for problem in resolve([layer_of("flag", "--set", values)], {})["problems"]:
        fail(problem, 2)
    return tuple(values.items())


def _in_words(tried: tuple[tuple[str, str], ...]) -> str:
    """As they may be shown: a key or a command's arguments are hidden."""
    values = resolve([layer_of("flag", "--set", dict(tried))], {})["values"]
    rules = filter(None, (find_rule(name, SETTINGS) for name, _ in tried))
    return ", ".join(f"{it['key']}={shown(it, values[it['key']], language())}" for it in rules)


def _fatal_endings(given: list[str]) -> set[str]:
    names = {name.strip().lower() for each in given for name in each.split(",")}
    meanings = {name: {name} for name in TURNS.endings}
    meanings["needs-you"] = {"needs-you"}
    meanings["unfinished"] = set(TURNS.endings) - {"finished"}
    for name in sorted(names - set(meanings)):
        fail(tell("replay.fail-on", given=name, known=", ".join(meanings)), 2)
    return {ending for name in names for ending in meanings[name]}


def _as_json(session: Session, explain: bool) -> Session:
    public = {key: it for key, it in session.items() if key not in _NOT_IN_JSON}
    spins = [{key: it for key, it in spin.items() if key != "periods"} for spin in session["spins"]]
    return {**public, "spins": spins, **({"explain": session["explain"]} if explain else {})}


def _with_progress(replaying: Replaying, files: list[Path]) -> Iterator[Session]:
    total = sum(map(size_of, files))
    hidden = not errors.is_terminal or total < LOGS.progress_bytes
    # The clock shows life while one large file keeps the bar still.
    columns = ("{task.description}", BarColumn(), TimeElapsedColumn())
    # Lines of JSON must stay on standard output when it is redirected.
    with Progress(
        *columns, console=errors, transient=True, disable=hidden, redirect_stdout=os.isatty(1)
    ) as bar:
        task = bar.add_task(tell("replay.progress"), total=total)
        yield from replaying.sessions(lambda file: bar.advance(task, size_of(file)))


def _reviewer(files: list[Path], request: ReplayRequest) -> Reviewer:
    with Replaying(files, request, lambda _: None) as dry_run:
        settings = ProjectSettings(request).options("", "").settings
        reviewer = Reviewer(settings, _with_progress(dry_run, files))
    reviewer.announce()
    return reviewer


def _write_report(
    file: Path, report: Report, notes: list[str], request: ReplayRequest, order: Order
) -> None:
    data: dict[str, Any] = {
        "sessions": report.views(),
        "skipped": notes,
        "since": request.since / 1000,
        "made": time.time(),
        "order": order,
        "tried": _in_words(request.tried),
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
    simulate: Annotated[
        bool, typer.Option("--simulate", help="Judge watched sessions afresh too, as --set does.")
    ] = False,
    fail_on: Annotated[
        list[str] | None,
        typer.Option(metavar="ENDING", help="Exit with 3 if a session ended so, such as brake."),
    ] = None,
    show_all: Annotated[bool, typer.Option("--all", help="List every session.")] = False,
) -> None:
    """Show how recorded sessions ended, what the plugin made of them, and what spins cost."""
    # `--html LOG`, typed as if it were a flag, must not destroy the log.
    if html and html.exists() and html.suffix.lower() not in (".html", ".htm"):
        fail(tell("replay.not-html", file=html), 2)
    fatal = _fatal_endings(fail_on or [])
    request = ReplayRequest(
        os.getcwd(),
        _tried(assignments or []),
        since=0 if since is None else parse_since(since),
        project=project,
        host=str(host or ""),
        explained=explain or 0,
        simulates=bool(simulate or assignments or explain or review),
        reviews=review,
        drawn=bool(html),
    )
    forget_unwanted()
    files = log_files(paths or [place for place in histories() if place.exists()])
    if not files:
        fail(tell("log.none", places=", ".join(map(str, paths or histories()))))
    reviewer, report, explained = _reviewer(files, request) if review else None, Report(), False
    with Replaying(files, request, warn, reviewer.for_session if reviewer else None) as replaying:
        for session in _with_progress(replaying, files):
            report.add(session)
            explained |= bool(session["explain"])
            if as_json:
                show_json(_as_json(session, bool(explain)))
            elif session["explain"]:
                show_explanation(session["id"], session["explain"])
    failed = (reviewer is not None and not reviewer.conclude()) or replaying.failed
    if explain and report.sessions and not explained:
        warn(tell("explain.missing", call=explain))
        failed = True
    elif report.sessions and not (as_json or explain):
        show_report(report, sort, _in_words(request.tried), show_all)
    elif not (report.sessions or failed):
        (warn if as_json else show)(tell("replay.no-match"))
    if html and failed and not report.sessions:
        warn(tell("replay.unwritten", file=html))
    elif html:
        _write_report(html, report, replaying.notes, request, sort)
    ended_so = [
        it
        for it in report.sessions
        if not it["parent"] and (it["ending"] in fatal or (it["urgent"] and "needs-you" in fatal))
    ]
    if ended_so:
        warn(tell("replay.failed-on", count=len(ended_so), **ended_so[0]))
    raise typer.Exit(_FAILED_ON if ended_so else int(failed))
