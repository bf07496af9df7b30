"""A review with no key of ours, through the host's own command line."""

from __future__ import annotations

import os
import subprocess
from tempfile import TemporaryDirectory

from ..engine import excerpt
from ..hosts import part_of
from ..notifier import command_line, end_with_children
from ..spec_data import ENDPOINT, HOSTS, PACKAGE, REVIEWS
from ..storage.errors import describe
from ..storage.files import state_path
from ..storage.lock import Lock
from ..types import Any, Settings, TypedDict
from .chat import ReviewError


class NoLoginError(Exception):
    """The host has a login for the session, but gives a review none."""


class Invocation(TypedDict):
    """What a host's `reviewer.py` says is to be run."""

    arguments: list[str]
    input: str
    withheld: list[str]
    """The variables that it must not get."""


class Workplace:
    """A new folder in which the host runs with this plugin off, so a review starts no other."""

    def __init__(self, program: str, folder: str) -> None:
        self._program, self._folder = program, folder

    def write(self, name: str, text: str) -> str:
        """Gives the file's path."""
        with open(os.path.join(self._folder, name), "w", encoding="utf-8") as file:
            file.write(text)
        return file.name

    def run(self, invocation: Invocation, seconds: float) -> tuple[str, str]:
        kept = {name: it for name, it in os.environ.items() if name not in invocation["withheld"]}
        process = subprocess.Popen(
            command_line([self._program, *invocation["arguments"]]),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            cwd=self._folder,
            env={**kept, "PWD": self._folder, f"{PACKAGE.env_prefix}ENABLED": "false"},
            start_new_session=True,
        )
        try:
            return process.communicate(invocation["input"], seconds)
        except subprocess.TimeoutExpired:
            end_with_children(process)
            raise

    def ask(self, *arguments: str) -> str:
        """For a host that must be asked about itself before a review can be set up."""
        question: Invocation = {"arguments": list(arguments), "input": "", "withheld": []}
        answer, complaint = self.run(question, ENDPOINT.host_start_sec)
        if not answer:
            raise ChildProcessError(complaint)
        return answer


def ask_host(host: str, request: dict[str, Any], settings: Settings, session_model: str) -> str:
    """A gateway may refuse the small model. With no model named, the host takes its usual one."""
    reviewer, title = part_of(host, "reviewer"), HOSTS[host]["title"]
    if not (program := reviewer.program()):
        raise ReviewError(settings, "no-host", host=title)
    chosen, seconds = settings["llm_model"], settings["llm_timeout_sec"] + ENDPOINT.host_start_sec
    models = [chosen] if chosen else [*filter(None, [HOSTS[host]["review_model"]]), session_model]
    try:
        # Each review starts a whole host, so they take turns.
        with Lock(state_path("keyless.lock"), REVIEWS.stale_ms), TemporaryDirectory() as folder:
            place = Workplace(program, folder)
            for model in models:
                invocation = reviewer.invocation(request["system"], request["prompt"], model, place)
                output, errors = place.run(invocation, seconds)
                text, has_failed = reviewer.outcome(output)
                if not has_failed:
                    return str(text)
    except NoLoginError:
        raise ReviewError(settings, "login") from None
    except subprocess.TimeoutExpired as error:
        raise ReviewError(settings, "timeout", seconds=error.timeout) from None
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise ReviewError(settings, "setup", cause=describe(error)) from None
    said = excerpt(text or errors or output, ENDPOINT.complaint_chars)
    raise ReviewError(settings, "host", host=title, text=said)
