"""The commands that show running sessions: live and status."""

from contextlib import suppress
from typing import Annotated, cast

import typer

from ..engine import excerpt, status_text
from ..history.sessions import Status, known_sessions, matching_keys, status_of, statuses_since
from ..messages import language, tell
from ..portable import clip
from ..session.agent import with_command_prefix
from ..spec_data import QUOTES
from ..storage.files import state_path
from ..storage.formats import safe_name
from ..types import Summary
from .output import (
    AsJson,
    fail,
    local_time,
    parse_since,
    project_cell,
    session_cell,
    show,
    show_json,
    show_table,
)


def live(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
) -> None:
    """Serve a page that shows running sessions of every host."""
    import asyncio

    from ..page.live import serve_live

    with suppress(KeyboardInterrupt):
        asyncio.run(serve_live(port, lambda url: show(tell("live.serving", url=url))))


def _row(status: Status) -> list[object]:
    return [
        ("└ " if status["parent"] else "") + session_cell(status["session"]),
        tell(f"state.{status['state']}"),
        local_time(status["last_seen"]),
        status["calls"],
        status["level"],
        project_cell(status["project"]),
        excerpt(status["name"] or status["goal"], QUOTES.name),
    ]


def _list_sessions(as_json: bool, since: str | None) -> None:
    found = statuses_since(0 if since is None else parse_since(since) / 1000)
    if as_json:
        show_json({"sessions": found})
    elif found:
        show_table("sessions.columns", map(_row, found))
    else:
        show(tell("sessions.none" if since is None else "sessions.none-since", folder=state_path()))


def _show_session(given: str, as_json: bool) -> None:
    times = known_sessions()
    if not (keys := matching_keys(given, times)):
        fail(tell("sessions.unknown", session=given, folder=state_path()))
    if len(keys) > 1:
        found = clip(", ".join(keys), QUOTES.notice)
        fail(tell("sessions.ambiguous", count=len(keys), session=given, found=found))
    summary, host = status_of(keys[0], times)
    if as_json:
        show_json({**summary, "session": given} if keys[0] == safe_name(given) else summary)
    else:
        show(with_command_prefix(status_text(cast(Summary, summary), language()), host))


def status(
    session: Annotated[
        str | None, typer.Argument(help="Its id, or the beginning. Default: list them all.")
    ] = None,
    as_json: AsJson = False,
    since: Annotated[
        str | None, typer.Option(help="List only those active since then: 12h, 7d or a date.")
    ] = None,
) -> None:
    """Show what the plugin has seen and done in a session."""
    if session is None:
        _list_sessions(as_json, since)
    elif since is not None:
        fail(tell("sessions.since-one"), 2)
    else:
        _show_session(session, as_json)
