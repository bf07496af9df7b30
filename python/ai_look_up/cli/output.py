"""Everything that the CLI prints passes through here, so foreign text stays text."""

import json
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Annotated, NoReturn, ParamSpec

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from ..engine.wording.text import one_line
from ..messages import tell
from ..portable import well_formed
from ..spec_data import PACKAGE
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
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in tell(headings).split("|"):
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*map(_plain, row))
    # In a pipe nothing is folded, so that an id can be searched for.
    (_out if _out.is_terminal else Console(markup=False, emoji=False, width=400)).print(table)
    typer.echo()


def warn(text: str) -> None:
    errors.print(f"{PACKAGE.name}: {_plain(text)}", soft_wrap=True)


def fail(text: str, status: int = 1) -> NoReturn:
    warn(text)
    raise typer.Exit(status)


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
