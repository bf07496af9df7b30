"""One agent's state on disk, between one hook process and the next."""

from __future__ import annotations

import json
import os

from ..portable import fingerprint
from ..session.standing import new_session
from ..spec_data import FORMATS
from ..storage.errors import log_error
from ..storage.files import fault, now, state_path, write_atomically
from ..storage.formats import safe_name
from .files import compact
from .migrations import migrated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..session.types import Session

    class Record(Session):
        """A session, and what a hook must leave for the next."""

        relaying: bool
        """The turn answers one of our commands, so its last words may well repeat."""
        to_user: list[str]
        """Text for the person, which waits for a hook that can carry it."""
        notice: str
        """The latest notice for the person, while it stands."""
        adapter: dict[str, Any]
        """Whatever the host's adapter keeps."""


class NewerFormatError(Exception):
    """The file is not damaged, so it is left for the release that wrote it."""


def agent_key(session: str, agent: str = "") -> str:
    return safe_name(session) + (f".{safe_name(agent)}" if agent else "")


def record_path(key: str) -> str:
    # The prefix keeps clear of names that Windows reserves, such as `nul`.
    return state_path("sessions", f"s-{key}.json")


def new_record(session: str, root: str) -> Record:
    own = new_session(session, root, now())
    return {**own, "relaying": False, "to_user": [], "notice": "", "adapter": {}}


def read_record(path: str) -> Record | None:
    """Line 1 holds the format and a checksum of line 2. Raises ValueError if they disagree."""
    if not os.path.exists(path):
        return None
    with open(path, "rb") as file:
        head, _, body = file.read().decode().partition("\n")
    header = json.loads(head)
    version = header.get("version") if isinstance(header, dict) else None
    if isinstance(version, int) and version > FORMATS.state:
        raise NewerFormatError(fault("newer", file=path, version=version))
    if not isinstance(version, int) or version < 1 or header.get("checksum") != fingerprint(body):
        raise ValueError(fault("damaged", file=path))
    record: Record = migrated(json.loads(body), version, {**new_record("", "")})
    return record


def read_or_set_aside(path: str, session: str) -> Record | None:
    try:
        return read_record(path)
    except (ValueError, LookupError, RecursionError):
        kept = f"{path}.damaged"
        os.replace(path, kept)
        log_error(session, fault("state", file=kept))
        return None


def write_record(path: str, record: Record) -> None:
    body = compact(record)
    header = compact({"version": FORMATS.state, "checksum": fingerprint(body)})
    write_atomically(path, f"{header}\n{body}")
