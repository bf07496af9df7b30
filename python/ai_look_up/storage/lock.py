"""A lock between hook processes. The system frees it when its holder dies."""

from __future__ import annotations

import sys
import time

from ..spec_data import HOOK, STORAGE
from .files import fault, open_to_append

if sys.platform == "win32":
    import msvcrt

    def _set_lock(descriptor: int, held: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK if held else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _set_lock(descriptor: int, held: bool) -> None:
        fcntl.flock(descriptor, (fcntl.LOCK_EX | fcntl.LOCK_NB) if held else fcntl.LOCK_UN)


class LockedError(TimeoutError):
    def __init__(self, path: str) -> None:
        super().__init__(fault("locked", file=path))
        self.path = path


class Lock:
    def __init__(self, path: str, wait_ms: int = HOOK.lock_wait_ms) -> None:
        self._path, self._wait_ms = path, wait_ms

    def __enter__(self) -> None:
        self._file = open_to_append(self._path)
        deadline = time.monotonic() + self._wait_ms / 1000
        while True:
            try:
                return _set_lock(self._file.fileno(), held=True)
            except (BlockingIOError, PermissionError):
                if time.monotonic() >= deadline:
                    self._file.close()
                    raise LockedError(self._path) from None
                time.sleep(STORAGE.lock_poll_ms / 1000)

    def __exit__(self, *_: object) -> None:
        _set_lock(self._file.fileno(), held=False)
        self._file.close()
