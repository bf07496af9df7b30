"""One agent's state on disk, between one hook process and the next."""

from __future__ import annotations

import json
import os

from ..engine.policy.resuming import new_continuer
from ..engine.state import new_state
from ..portable import fingerprint
from ..spec_data import FORMATS
from ..storage.errors import log_error
from ..storage.files import fault, now, safe_name, state_path, write_atomically
from .files import compact
from .migrations import migrated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ..engine.types.state import Continuer, State

    class Step(TypedDict):
        """The model reply whose calls are coming in."""

        number: int
        calls: list[int]
        """Fingerprints of the ids of those that have been counted."""
        said: bool
        """Its text has been read."""
        unheard: str
        """A call of the step before, whose text was not in the transcript in time."""

    class Record(TypedDict):
        session: str
        root: str
        said: list[int]
        """Fingerprints of the problems that the user has been told of."""
        problems: list[str]
        """What the host lacks for the settings in force."""
        parent: str
        """A subagent has the key of its session's own record, and a name."""
        name: str
        step: Step
        answered: bool
        """The last call gave the turn's answer, so no text need follow."""
        relaying: bool
        """The turn answers one of our commands, so its last words may well repeat."""
        to_model: list[str]
        to_user: list[str]
        """These two wait for a hook that can carry them."""
        notice: str
        """The latest for the person, while it stands."""
        round: int
        """A checksum of the objective in the last round of ZCode's /goal, for its brake."""
        continuer: Continuer
        state: State


class NewerFormatError(Exception):
    """The file is not damaged, so it is left for the release that wrote it."""


def agent_key(session: str, agent: str = "") -> str:
    return safe_name(session) + (f".{safe_name(agent)}" if agent else "")


def record_path(key: str) -> str:
    # The prefix keeps clear of names that Windows reserves, such as `nul`.
    return state_path("sessions", f"s-{key}.json")


def new_record(session: str, root: str) -> Record:
    return {
        "session": session,
        "root": root,
        "said": [],
        "problems": [],
        "parent": "",
        "name": "",
        "step": {"number": 0, "calls": [], "said": False, "unheard": ""},
        "answered": False,
        "relaying": False,
        "to_model": [],
        "to_user": [],
        "notice": "",
        "round": 0,
        "continuer": new_continuer(),
        "state": new_state(now()),
    }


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
