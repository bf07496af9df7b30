"""The commands that show running sessions: live and status."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, cast

import typer

from ..engine import excerpt, status_text
from ..history.journals import read_host
from ..history.sessions import Status, matching_keys, status_by_key, statuses
from ..messages import language, tell
from ..session.agent import with_command_prefix
from ..spec_data import QUOTES
from ..storage.files import state_path
from ..storage.formats import journal_path, safe_name
from ..types import Summary
from .output import (
    AsJson,
    fail,
    local_time,
    project_cell,
    session_cell,
    show,
    show_json,
    show_table,
)
from .since import parse_since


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
    found = statuses(0 if since is None else parse_since(since) / 1000)
    if as_json:
        show_json({"sessions": found})
    elif found:
        show_table("sessions.columns", map(_row, found))
    else:
        show(tell("sessions.none" if since is None else "sessions.none-since", folder=state_path()))


def _show_session(given: str, as_json: bool) -> None:
    keys = matching_keys(given)
    if len(keys) > 1:
        found = excerpt(", ".join(keys), QUOTES.notice)
        fail(tell("sessions.ambiguous", count=len(keys), session=given, found=found))
    summary = keys and status_by_key(keys[0], given if keys[0] == safe_name(given) else keys[0])
    if not summary:
        fail(tell("sessions.unknown", session=given, folder=state_path()))
    elif as_json:
        show_json(summary)
    else:
        text = status_text(cast(Summary, summary), language())
        host = read_host(Path(journal_path(keys[0])))
        show(with_command_prefix(text, host) if host else text)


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
