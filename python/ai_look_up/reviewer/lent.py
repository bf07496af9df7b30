"""A review by the model that a host lends through its own command line."""

from __future__ import annotations

import os
import subprocess
from tempfile import TemporaryDirectory

from ..engine.wording.text import excerpt
from ..hosts import part_of
from ..notifier import end_with_children
from ..spec_data import DEFAULTS, ENDPOINT, HOSTS, PACKAGE
from ..storage.errors import describe
from .chat import ReviewError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from ..engine.types.settings import Settings

    class Invocation(TypedDict):
        """What a host's `reviewer.py` says is to be run."""

        arguments: list[str]
        input: str
        withheld: list[str]
        """The variables that it must not get."""


def _run(program: str, invocation: Invocation, seconds: float) -> tuple[str, str]:
    """In an empty folder, and with this plugin off, so that a review can start no other."""
    variables = {name: it for name, it in os.environ.items() if name not in invocation["withheld"]}
    with TemporaryDirectory() as folder:
        process = subprocess.Popen(
            [program, *invocation["arguments"]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            cwd=folder,
            env={**variables, "PWD": folder, f"{PACKAGE.env_prefix}ENABLED": "false"},
            start_new_session=True,
        )
        try:
            return process.communicate(invocation["input"], seconds)
        except subprocess.TimeoutExpired:
            end_with_children(process)
            raise


def ask_host(host: str, request: dict[str, Any], settings: Settings) -> str:
    reviewer, title = part_of(host, "reviewer"), HOSTS[host]["title"]
    if not (program := reviewer.program()):
        raise ReviewError(settings, "no-host", host=title)
    model = "" if settings["llm_model"] == DEFAULTS["llm_model"] else settings["llm_model"]
    invocation = reviewer.invocation(request["system"], request["prompt"], model)
    seconds = settings["llm_timeout_sec"] + ENDPOINT.host_start_sec
    try:
        output, errors = _run(program, invocation, seconds)
    except subprocess.TimeoutExpired:
        raise ReviewError(settings, "timeout", seconds=seconds) from None
    except OSError as error:
        raise ReviewError(settings, "setup", cause=describe(error)) from None
    text, has_failed = reviewer.outcome(output)
    if has_failed:
        said = excerpt(text or errors or output, ENDPOINT.complaint_chars)
        raise ReviewError(settings, "host", host=title, text=said)
    return str(text)
