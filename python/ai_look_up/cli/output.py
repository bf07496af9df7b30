"""What the commands share. All that they print passes through here, so foreign text stays text."""

import json
import os
import re
import time
from collections.abc import Callable, Iterable
from datetime import datetime
from functools import wraps
from pathlib import PureWindowsPath
from typing import Annotated, NoReturn, ParamSpec

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from ..engine import excerpt, one_line
from ..messages import tell
from ..portable import clip, regex, well_formed
from ..spec_data import HOSTS, LOGS, PACKAGE, PAGE, QUOTES
from ..storage.errors import describe

P = ParamSpec("P")
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
_out = Console(markup=False, highlight=False, emoji=False)
errors = Console(markup=False, highlight=False, emoji=False, stderr=True)


def _plain(text: object) -> str:
    return "\n".join(map(one_line, well_formed(str(text)).split("\n")))


def show(text: str) -> None:
    typer.echo(_plain(text))


def show_json(value: object) -> None:
    typer.echo(json.dumps(value))


def show_table(headings: str, rows: Iterable[Iterable[object]]) -> None:
    """A column with nothing in it is left out, to leave room for the others."""
    cells = [[_plain(cell) for cell in row] for row in rows]
    names = tell(headings).split("|")
    used = [index for index in range(len(names)) if any(row[index] for row in cells)]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for index in used:
        table.add_column(names[index], overflow="fold")
    for row in cells:
        table.add_row(*(row[index] or "-" for index in used))
    # In a pipe nothing is folded, so that an id can be searched for.
    (_out if _out.is_terminal else Console(markup=False, emoji=False, width=600)).print(table)
    typer.echo()


def session_cell(session: str) -> str:
    """Enough for `status` to tell sessions apart. Whole in a pipe, so that it can be found."""
    short = regex(PAGE.long_id).sub(r"\1", session)
    return clip(one_line(short if _out.is_terminal else session), QUOTES.call)


def project_cell(folder: str) -> str:
    return excerpt(PureWindowsPath(folder).name or folder, QUOTES.name)  # either kind of slash


def local_time(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def is_run_by_an_agent() -> bool:
    return any(host["agent_variable"] in os.environ for host in HOSTS.values())


def warn(text: str) -> None:
    errors.print(f"{PACKAGE.name}: {_plain(text)}", soft_wrap=True)


def fail(text: str, status: int = 1) -> NoReturn:
    warn(text)
    raise typer.Exit(status)


def parse_since(given: str) -> int:
    """A span before now, or a date, in milliseconds."""
    span = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) ?([a-z]+)", given.strip().lower())
    if span and span[2] in LOGS.span_units:
        return max(1, int((time.time() - float(span[1]) * LOGS.span_units[span[2]]) * 1000))
    try:
        return max(1, int(datetime.fromisoformat(given.strip()).timestamp() * 1000))
    except (ValueError, OverflowError, OSError):
        fail(tell("replay.since", given=excerpt(given, QUOTES.name)), 2)


def reporting_system_errors(command: Callable[P, None]) -> Callable[P, None]:
    @wraps(command)
    def run(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            command(*args, **kwargs)
        except BrokenPipeError:
            raise  # the library ends quietly when the reader, such as `head`, has gone
        except OSError as error:
            cause = error.strerror or describe(error)
            fail(f"{error.filename}: {cause}" if error.filename else cause)

    return run
