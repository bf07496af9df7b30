"""The `ai-look-up` command. Exit status: 0 done, 1 something failed, 2 wrong usage.

`night` exits with 3 if the work needs the person.
"""

import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from ..settings.environment import disown_project_variables
from ..spec_data import PACKAGE
from . import manage, night, replay, sessions
from .output import reporting_system_errors

# A traceback with local variables could show the key.
app = typer.Typer(
    help="Replay past sessions, follow running ones, and set up or check the plugin.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"{PACKAGE.name} {PACKAGE.version}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    # An agent may run us with what its host took from the project, and `doctor` must try the
    # notifier with the variables that a hook would give it.
    disown_project_variables(os.curdir)
    # Windows gives a pipe its code page, which cannot spell every text.
    if sys.platform == "win32":
        for stream in (sys.stdout, sys.stderr):
            stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]


# A command imports its slow libraries when it runs, so that the others start quickly.
_COMMANDS: list[Callable[..., None]] = [
    replay.replay,
    sessions.live,
    sessions.status,
    manage.dismiss,
    manage.config,
    manage.watch,
    manage.doctor,
    manage.build,
]
for _command in _COMMANDS:
    app.command()(reporting_system_errors(_command))
# The options of the command that it runs are not ours, even if `--` is left out.
app.command(context_settings={"allow_interspersed_args": False})(
    reporting_system_errors(night.night)
)
