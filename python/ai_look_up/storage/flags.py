"""Facts about a session that must be kept even when its state cannot be.

A flag is an empty file, for which a full disk still has room. If the state folder takes none, the
system's temporary folder is used.
"""

from __future__ import annotations

import os

from ..portable import fingerprint, well_formed
from ..spec_data import PACKAGE
from .files import make_folder, remove, state_path
from .formats import flag_name

UNSAVED_MESSAGE = "unsaved-message"
"""The user has written, and that hook failed."""


def _places(session: str, name: str) -> list[str]:
    own = state_path("sessions", flag_name(session, name))
    temporary = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"
    return [own, os.path.join(temporary, f"{PACKAGE.name}-{fingerprint(well_formed(own))}.flag")]


def is_raised(session: str, name: str) -> bool:
    return any(map(os.path.exists, _places(session, name)))


def raise_flag(session: str, name: str) -> bool:
    """True for only one of all the processes that try."""
    if is_raised(session, name):
        return False
    for path in _places(session, name):
        try:
            make_folder(os.path.dirname(path))
            os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
            return True
        except OSError:
            if os.path.exists(path):
                break
    return False


def lower_flag(session: str, name: str) -> None:
    for path in filter(os.path.exists, _places(session, name)):
        remove(path)
