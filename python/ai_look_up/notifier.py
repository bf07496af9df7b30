"""Runs the user's `notify_command`. A hook starts this as a detached process."""

from __future__ import annotations

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from threading import Thread

from .engine import batch_arguments, last_words, say, shown_program
from .processes import run_module
from .spec_data import NOTIFY
from .storage.errors import describe, log_error
from .storage.files import fault, state_path
from .types import Notification

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any


def _folder() -> str:
    """Where it runs, which is never the project's folder."""
    home = os.path.expanduser("~")
    return home if os.path.isabs(home) and os.path.isdir(home) else state_path()


def find_program(word: str) -> str | None:
    """A relative path, in the word or in PATH, must not lead into a project."""
    word = os.path.expanduser(word)
    folders = [""] if os.path.dirname(word) else os.get_exec_path()
    paths = (os.path.abspath(os.path.join(_folder(), folder, word)) for folder in folders)
    is_whole = sys.platform != "win32" or word.lower().endswith(tuple(NOTIFY.program_endings))
    endings = [""] if is_whole else NOTIFY.program_endings
    return next(filter(None, (shutil.which(it + end) for it in paths for end in endings)), None)


def command_line(words: list[str]) -> list[str] | str:
    """For Popen, whose own quoting would let cmd read a batch file's arguments as commands."""
    if sys.platform != "win32" or not words[0].lower().endswith(tuple(NOTIFY.batch_endings)):
        return words
    if not (arguments := batch_arguments(words)):
        raise ValueError(fault("batch"))
    return f'"{find_program("cmd")}" {arguments}'


def end_with_children(process: subprocess.Popen[Any]) -> None:
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif program := find_program("taskkill"):
            subprocess.run([program, "/f", "/t", "/pid", str(process.pid)], capture_output=True)
    process.kill()
    process.wait()


def _give(stdin: IO[bytes], message: str) -> None:
    with suppress(OSError), stdin:  # a command need not read the message
        stdin.write(f"{message}\n".encode(errors="replace"))


def _keep_end(output: IO[bytes], kept: bytearray) -> None:
    """However much the command prints, it is never held up, and only the end is kept."""
    with output:
        while chunk := os.read(output.fileno(), 2**16):
            kept += chunk
            del kept[: -NOTIFY.output_bytes]


def run_command(words: list[str], message: str, event: dict[str, object], language: str) -> str:
    """Through pipes and not files, since the notice may be that the disk is full."""
    program = find_program(words[0])
    if not program:
        return say(language, "notify.missing")
    process = subprocess.Popen(
        command_line([program, *words[1:]]),
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=_folder(),
        env={**os.environ, NOTIFY.variable: json.dumps(event)},
        start_new_session=True,
    )
    kept = bytearray()
    reader = Thread(target=_keep_end, args=(process.stdout, kept), daemon=True)
    reader.start()
    Thread(target=_give, args=(process.stdin, message), daemon=True).start()
    try:
        status = process.wait(NOTIFY.timeout_ms / 1000)
    except subprocess.TimeoutExpired:
        end_with_children(process)
        return say(language, "notify.timeout", {"seconds": NOTIFY.timeout_ms // 1000})
    reader.join(NOTIFY.last_output_ms / 1000)
    output = last_words(kept.decode(errors="replace"), words, dict(os.environ))
    return (
        say(language, "notify.exit", {"status": status, "output": output}).strip() if status else ""
    )


def run_notifier(words: list[str], message: str, event: dict[str, object], language: str) -> str:
    """Waits for it, and says why it failed, if it did."""
    try:
        cause = run_command(words, message, event, language)
    except (OSError, ValueError) as error:
        cause = describe(error)
    return cause and say(
        language, "notify.failed", {"program": shown_program(words), "cause": cause}
    )


def deliver(session: str, words: list[str], content: Notification, language: str) -> None:
    """Tries for some minutes, unless the program is missing. Only the first failure is logged."""
    if not (failure := run_notifier(words, language=language, **content)):
        return
    log_error(session, failure)
    for seconds in NOTIFY.retry_sec if find_program(words[0]) else []:
        time.sleep(seconds)
        if not run_notifier(words, language=language, **content):
            return


def notify_detached(session: str, words: list[str], content: Notification, language: str) -> None:
    """The job goes in a variable and not in arguments, which other users can list."""
    job = {"session": session, "words": words, "content": content, "language": language}
    run_module("notifier", variables={NOTIFY.variable: json.dumps(job)})


def main() -> None:
    deliver(**json.loads(os.environ[NOTIFY.variable]))
