"""The private state folder, and safe ways to write in it.

Translated modules reach files only through it. Its twin is bundle_templates/storage/files.js.
"""

from __future__ import annotations

import json
import os
import time
from contextlib import suppress

from ..engine import say, table_of
from ..portable import parse_json
from ..spec_data import DEFAULTS, PACKAGE, STORAGE
from ..types import Any, Callable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO


def fault(name: str, **values: object) -> str:
    """One of our own failures, in the default language: the settings may not have been read."""
    return say(DEFAULTS["language"], f"error.{name}", values)


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), check_circular=False)


def now() -> int:
    return int(time.time() * 1000)


def home() -> str:
    folder = os.path.expanduser("~")
    if not os.path.isabs(folder):
        raise FileNotFoundError(fault("no-home", variable=PACKAGE.state_env))
    return folder


def default_state_folder() -> str:
    return os.path.join(home(), PACKAGE.state_folder)


def state_path(*parts: str) -> str:
    chosen = os.path.expanduser(os.environ.get(PACKAGE.state_env, ""))
    return os.path.join(chosen or default_state_folder(), *parts)


def real_path(path: str) -> str:
    return os.path.realpath(path)


def exists(path: str) -> bool:
    return os.path.exists(path)


def time_modified(path: str) -> int:
    """0 if there is no such file."""
    try:
        return os.stat(path).st_mtime_ns // 1_000_000
    except (OSError, ValueError):
        return 0


def entries_of(folder: str, limit: int) -> list[tuple[str, str, str]]:
    """The name, path and kind of each. None of a folder that is gone or closed to us."""
    try:
        with os.scandir(folder) as entries:
            return [
                (
                    it.name,
                    it.path,
                    "link" if it.is_symlink() else "folder" if it.is_dir() else "file",
                )
                for _, it in zip(range(limit), entries)
            ]
    except OSError:
        return []


def opening_of(path: str) -> str:
    """Empty if another session, which is cleaning up too, has just removed it."""
    with suppress(FileNotFoundError), open(path, encoding="latin-1") as file:
        return file.read(STORAGE.opening_bytes)
    return ""


def read_text(path: str) -> str:
    """Empty if it is no file, or cannot be read."""
    try:
        with open(path if os.path.isfile(path) else os.devnull, "rb") as file:
            return file.read().decode("utf-8-sig", "replace")
    except OSError:
        return ""


def read_table(*parts: str) -> dict[str, object]:
    """Empty if the file is missing or holds no JSON object, which a host's own file may do."""
    return table_of(parse_json(read_text(os.path.join(*parts))))


def make_folder(folder: str) -> None:
    """Unlike os.makedirs, this makes each new level private."""
    parent = os.path.dirname(os.path.abspath(folder))
    if not os.path.exists(parent) and parent != folder:
        make_folder(parent)
    os.makedirs(folder, 0o700, exist_ok=True)


def _private(path: str, flags: int) -> int:
    try:
        return os.open(path, flags, 0o600)
    except FileNotFoundError:
        make_folder(os.path.dirname(path))
        return os.open(path, flags, 0o600)


def open_to_append(path: str) -> BinaryIO:
    return open(path, "ab", opener=_private)


def patiently(action: Callable[..., Any], *arguments: str) -> Any:
    """Windows will not move or delete a file that is open, nor open one that is being moved."""
    for ms in STORAGE.busy_waits_ms:
        with suppress(PermissionError):
            return action(*arguments)
        time.sleep(ms / 1000)
    return action(*arguments)


def write_atomically(path: str, content: str | bytes) -> None:
    """A reader sees the old content or the new, wherever the writer is killed."""
    draft = f"{path}.{os.getpid()}.tmp"
    try:
        with open(draft, "wb", opener=_private) as file:
            file.write(
                content if isinstance(content, bytes) else content.encode(errors="backslashreplace")
            )
        patiently(os.replace, draft, path)
    except OSError:
        remove(draft)
        raise


def append_bounded(
    path: str, text: str, header: str = "", limit: int = STORAGE.journal_bytes
) -> None:
    """A full file becomes PATH.old, so at most two are kept."""
    if os.path.exists(path) and os.path.getsize(path) > limit:
        patiently(os.replace, path, f"{path}.old")
    with open_to_append(path) as file:
        file.write((text if file.tell() else header + text).encode())


def remove(path: str) -> None:
    with suppress(FileNotFoundError, NotADirectoryError):
        patiently(os.remove, path)


def edit_shared(path: str, edit: Callable[[Any], object], change: object) -> None:
    """Runs `edit(change)` while no other process edits the file.

    Node cannot lock a file, so the lock is a folder. One that a dead process left is taken over.
    """
    lock = f"{path}.lock"
    make_folder(os.path.dirname(lock))
    while True:
        with suppress(FileExistsError):
            os.mkdir(lock)
            break
        with suppress(FileNotFoundError):
            if abs(time.time() - os.lstat(lock).st_mtime) * 1000 > STORAGE.edit_lock_ms:
                os.rmdir(lock)
        time.sleep(STORAGE.lock_poll_ms / 1000)
    try:
        edit(change)
    finally:
        with suppress(FileNotFoundError):
            os.rmdir(lock)


def table_in(line: bytes) -> dict[str, object]:
    """Empty for a line of a host's log that is cut off, or still being written."""
    return table_of(parse_json(line.decode(errors="replace")))
