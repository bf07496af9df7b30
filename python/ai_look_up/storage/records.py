"""Opens an agent's record, whichever release stored it."""

from __future__ import annotations

import os

from ..spec_data import FORMATS
from ..types import Session
from .errors import log_error
from .files import fault, patiently
from .formats import completed, parse_record


class NewerFormatError(Exception):
    """The file is not damaged, so it is left for the release that wrote it."""


def read_record(path: str) -> Session | None:
    """Raises ValueError if it is damaged."""
    if not os.path.exists(path):
        return None
    with patiently(open, path, "rb") as file:
        version, stored = parse_record(file.read().decode())
    if version > FORMATS.state:
        raise NewerFormatError(fault("newer", file=path, version=version))
    if version < 1 or not isinstance(stored, dict):
        raise ValueError(fault("damaged", file=path))
    if version < FORMATS.state:
        from .migrations import migrated

        stored = migrated(stored, version)
    return completed(stored)


def read_or_set_aside(path: str, session: str) -> Session | None:
    try:
        return read_record(path)
    except (ValueError, LookupError, RecursionError):
        kept = f"{path}.damaged"
        patiently(os.replace, path, kept)
        log_error(session, fault("state", file=kept))
        return None
