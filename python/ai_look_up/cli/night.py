"""The command that runs another for a night."""

import sys
from typing import Annotated

import typer

from ..messages import language, tell
from ..session.night import night_objection
from .output import fail

_Amount = Annotated[str | None, typer.Option(metavar="N", help="For all of its sessions together.")]


def night(
    command: Annotated[list[str], typer.Argument(metavar="COMMAND", help="Put -- before it.")],
    tokens: _Amount = None,
    calls: _Amount = None,
    hours: _Amount = None,
    check: Annotated[
        str | None, typer.Option(metavar="CMD", help="It must pass after the last change.")
    ] = None,
) -> None:
    """Run a host or a script for a night. Exit status: 0 finished, 3 needs you, 1 not watched."""
    from ..night.command import run_night

    given = {"budget_tokens": tokens, "budget_calls": calls, "budget_hours": hours, "check": check}
    typed = {"night": "true"} | {key: it for key, it in given.items() if it is not None}
    if objection := night_objection(typed, language()):
        fail(objection, 2)
    # The parser takes a stray word for the command, and then leaves the `--` in place.
    if check and 0 < command.count("--") == sys.argv.count("--"):
        fail(tell("night.stray", word=command[0]), 2)
    raise typer.Exit(run_night(typed, command))
