"""Runs the user's `notify_command`. A hook starts this as a detached process."""

from __future__ import annotations

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from tempfile import TemporaryFile

from .engine.wording.text import excerpt, say
from .spec_data import NOTIFY, QUOTES
from .storage.errors import describe, log_error
from .storage.files import state_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO


def _folder() -> str:
    """Where it runs, which is never the project's folder."""
    home = os.path.expanduser("~")
    return home if os.path.isabs(home) and os.path.isdir(home) else state_path()


def find_program(word: str) -> str | None:
    """A relative path, in the word or in PATH, must not lead into a project."""
    word = os.path.expanduser(word)
    folders = [""] if os.path.dirname(word) else os.get_exec_path()
    paths = (os.path.abspath(os.path.join(_folder(), folder, word)) for folder in folders)
    endings = ["", *os.environ.get("PATHEXT", "").split(";")] if sys.platform == "win32" else [""]
    return next(filter(None, (shutil.which(it + end) for it in paths for end in endings)), None)


def _end(process: subprocess.Popen[bytes]) -> None:
    """With its children, where the system has process groups."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def _last_words(output: IO[bytes], words: list[str]) -> str:
    output.seek(max(0, output.seek(0, os.SEEK_END) - NOTIFY.output_bytes))
    text = output.read(NOTIFY.output_bytes).decode(errors="replace")
    for word in sorted(words[1:], key=len, reverse=True):
        text = text.replace(word, "***") if len(word) >= NOTIFY.secret_chars else text
    return excerpt(text.strip().rpartition("\n")[2], NOTIFY.cause_chars)


def _run(words: list[str], message: str, event: dict[str, object], language: str) -> str:
    program = find_program(words[0])
    if not program:
        return say(language, "notify.missing")
    # Files and not pipes, which a child that the command leaves behind would keep open.
    with TemporaryFile() as given, TemporaryFile() as output:
        given.write(f"{message}\n".encode(errors="replace"))
        given.seek(0)
        process = subprocess.Popen(
            [program, *words[1:]],
            stdin=given,
            stdout=output,
            stderr=output,
            cwd=_folder(),
            env={**os.environ, NOTIFY.variable: json.dumps(event)},
            start_new_session=True,
        )
        try:
            status = process.wait(NOTIFY.timeout_ms / 1000)
        except subprocess.TimeoutExpired:
            _end(process)
            return say(language, "notify.timeout", {"seconds": NOTIFY.timeout_ms // 1000})
        values = {"status": status, "output": _last_words(output, words)}
        return say(language, "notify.exit", values).strip() if status else ""


def program_name(words: list[str]) -> str:
    """All that may be shown of the command, even if it was written as one word."""
    return excerpt(words[0].strip().partition(" ")[0], QUOTES.path)


def run_notifier(words: list[str], message: str, event: dict[str, object], language: str) -> str:
    """Waits for it, and says why it failed, if it did."""
    try:
        cause = _run(words, message, event, language)
    except (OSError, ValueError) as error:
        cause = describe(error)
    return cause and say(
        language, "notify.failed", {"program": program_name(words), "cause": cause}
    )


def main() -> None:
    job = json.loads(os.environ[NOTIFY.variable])
    session = job.pop("session")
    if failure := run_notifier(**job):
        log_error(session, failure)
