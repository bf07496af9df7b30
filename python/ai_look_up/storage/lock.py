"""Locks between processes."""

from __future__ import annotations

import os
import sys
import time
from contextlib import suppress

from ..spec_data import HOOK, STORAGE
from ..storage.files import fault, make_folder, open_to_append

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


class LockedError(TimeoutError):
    def __init__(self, path: str) -> None:
        super().__init__(fault("locked", file=path))
        self.path = path


class Lock:
    """The system frees it when its holder dies."""

    def __init__(self, path: str, wait_ms: int = HOOK.lock_wait_ms) -> None:
        self._path, self._wait_ms = path, wait_ms

    def __enter__(self) -> None:
        self._file = open_to_append(self._path)
        deadline = time.monotonic() + self._wait_ms / 1000
        while True:
            try:
                return _try_lock(self._file.fileno())
            except (BlockingIOError, PermissionError):
                if time.monotonic() >= deadline:
                    self._file.close()
                    raise LockedError(self._path) from None
                time.sleep(0.01)

    def __exit__(self, *_: object) -> None:
        _unlock(self._file.fileno())
        self._file.close()


class EditLock:
    """Guards a file that the bundle edits too. Node cannot lock a file, so the lock is a folder."""

    def __init__(self, file: str) -> None:
        self._path = f"{file}.lock"

    def __enter__(self) -> None:
        make_folder(os.path.dirname(self._path))
        while True:
            with suppress(FileExistsError):
                return os.mkdir(self._path)
            with suppress(FileNotFoundError):
                if abs(time.time() - os.lstat(self._path).st_mtime) * 1000 > STORAGE.edit_lock_ms:
                    os.rmdir(self._path)
            time.sleep(0.01)

    def __exit__(self, *_: object) -> None:
        with suppress(FileNotFoundError):
            os.rmdir(self._path)
