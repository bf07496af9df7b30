"""Starts a process that outlives this one."""

from __future__ import annotations

import os
import subprocess
import sys

from .spec_data import PACKAGE
from .storage.files import state_path


def detach(arguments: list[str], variables: dict[str, str] | None = None) -> None:
    """With pipes of its own, or a host would wait for it and then kill it."""
    flags = 0
    if sys.platform == "win32":
        # Its children share its hidden console. If it had none, each would open a window.
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP
    subprocess.Popen(
        arguments,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # Not the project's folder: it may be deleted, or hold modules that shadow ours.
        cwd=state_path() if os.path.isdir(state_path()) else os.path.abspath(os.sep),
        env={**os.environ, **(variables or {}), PACKAGE.state_env: os.path.abspath(state_path())},
        start_new_session=True,
        creationflags=flags,
    )


def run_module(module: str, *arguments: str, variables: dict[str, str] | None = None) -> None:
    """Its `main`, from this very copy of the package and with nothing else on the path."""
    source = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    code = (
        "import sys; sys.path.insert(0, sys.argv[1]); "
        f"from {__package__}.{module} import main; main(*sys.argv[2:])"
    )
    detach([sys.executable, "-I", "-c", code, source, *arguments], variables)
