"""The `doctor` command."""

import os
from dataclasses import asdict
from typing import Annotated

import typer

from ..messages import tell
from ..settings.files import load_settings
from .output import AsJson, show, show_json


def doctor(
    endpoint: Annotated[
        bool, typer.Option("--endpoint", help="Also send the reviewer's endpoint one request.")
    ] = False,
    notify: Annotated[
        bool, typer.Option("--notify", help="Also send a test notice through notify_command.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Check the installation, the hook line, the settings and the state folder."""
    from ..doctor import examine

    checks = examine(load_settings(os.getcwd()), endpoint, notify)
    healthy = all(check.result != "failed" for check in checks)
    if as_json:
        show_json({"ok": healthy, "checks": [asdict(check) for check in checks]})
    else:
        for check in checks:
            show(f"[{check.result}] {check.detail}")
            if check.fix:
                show(tell("doctor.fix", fix=check.fix))
    raise typer.Exit(0 if healthy else 1)
