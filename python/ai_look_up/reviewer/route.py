"""What tells whether a host's own review would go where the session goes.

No host gives a hook its address. A review gets the user's own configuration and the hook's
variables, so a host's `route.py` has a doubt if anything else may have chosen the session's.
"""

from __future__ import annotations

import os
import sys
from functools import lru_cache

from ..engine import excerpt
from ..portable import matches_whole
from ..settings.environment import disowned
from ..spec_data import ENDPOINT, QUOTES
from ..types import Doubt

TYPE_CHECKING = False
if TYPE_CHECKING:
    Process = tuple[str, str, list[str]]
    """Its parent's id, its name and its command line."""


def doubting(kind: str, name: str = "", place: str = "") -> Doubt:
    """For the text `review.doubt-KIND`."""
    return {"kind": kind, "name": excerpt(name, QUOTES.path), "place": excerpt(place, QUOTES.path)}


def is_route_variable(name: str, pattern: str) -> bool:
    return any(matches_whole(it, name.upper()) for it in (pattern, ENDPOINT.connection_variable))


def variable_doubt(pattern: str, configured: dict[str, str]) -> Doubt | None:
    """`configured` are the variables that a review's host sets from the user's own files."""
    session, review = {**os.environ, **disowned}, {**os.environ, **configured}
    for name in sorted({*disowned, *configured}):
        if session.get(name, "") != review.get(name, "") and is_route_variable(name, pattern):
            return doubting("variable", name)
    return None


def with_following(command: list[str]) -> list[tuple[str, str]]:
    """Each word with the next, which is its value if it is a flag."""
    return [(word, "".join(command[at + 1 : at + 2])) for at, word in enumerate(command)]


def _from_proc(pid: str) -> Process:
    with open(f"/proc/{pid}/stat", "rb") as stat, open(f"/proc/{pid}/cmdline", "rb") as line:
        name, _, rest = os.fsdecode(stat.read()).partition("(")[2].rpartition(")")
        return rest.split()[1], name, os.fsdecode(line.read()).split("\0")[:-1]


@lru_cache(maxsize=None)
def listed_processes() -> dict[str, Process]:
    """A listing does not show where an argument ends, so each word counts as one.

    It is slow, and only a process's own ancestors are looked up, so one listing serves.
    """
    import subprocess

    from ..notifier import find_program

    name, *more = ENDPOINT.windows_process_list if os.name == "nt" else ENDPOINT.process_list
    if not (program := find_program(name)):
        return {}
    try:
        listing = subprocess.check_output(
            [program, *more],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            errors="replace",
            timeout=ENDPOINT.process_list_sec,
        )
    except subprocess.SubprocessError:
        return {}
    rows = ([word.strip('"') for word in line.split()] for line in listing.split("\n"))
    return {row[0]: (row[1], row[2], row[3:]) for row in rows if row[3:]}


def executable_of(pid: int) -> str:
    """The program that a process runs. The path leads nowhere if the system does not say."""
    if sys.platform not in ("win32", "darwin"):
        try:
            return os.readlink(f"/proc/{pid}/exe")
        except OSError:
            return ""
    import ctypes

    if sys.platform == "win32":
        system, wide = ctypes.windll.kernel32, ctypes.create_unicode_buffer(4096)
        process = system.OpenProcess(0x1000, False, pid)  # PROCESS_QUERY_LIMITED_INFORMATION
        system.QueryFullProcessImageNameW(process, 0, wide, ctypes.byref(ctypes.c_ulong(len(wide))))
        system.CloseHandle(process)
        return wide.value
    path = ctypes.create_string_buffer(4096)
    ctypes.CDLL(None).proc_pidpath(pid, path, len(path))
    return os.fsdecode(path.value)


def host_command(pattern: str) -> list[str]:
    """Of the nearest ancestor whose name fits. Empty if there is none, or it cannot be read."""
    try:
        about = _from_proc if sys.platform == "linux" else listed_processes().__getitem__
        pid = str(os.getppid())
        for _ in range(ENDPOINT.ancestors):
            pid, name, command = about(pid)
            if matches_whole(pattern, name):
                return command
    except (OSError, LookupError):
        pass
    return []
