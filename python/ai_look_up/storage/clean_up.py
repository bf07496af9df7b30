"""Deletes our own files once they have not been touched for a fortnight, and no others."""

from __future__ import annotations

import os
import time
from contextlib import suppress

from ..portable import regex
from ..spec_data import OWN_FILES, STORAGE
from .files import state_path


def _is_spent(entry: os.DirEntry[str], kind: dict[str, str]) -> bool:
    if not (regex(kind["name"]).fullmatch(entry.name) and entry.is_file(follow_symlinks=False)):
        return False
    # A lock is never written to, so it lives as long as the state that it guards.
    in_use = entry.name.endswith(".lock") and os.path.exists(entry.path[: -len(".lock")])
    if in_use or entry.stat().st_mtime >= time.time() - STORAGE.keep_days * 86_400:
        return False
    with open(entry.path, encoding="latin-1") as file:
        return bool(regex(kind["opening"]).match(file.read(STORAGE.opening_bytes)))


def clean_up() -> None:
    for kind in OWN_FILES:
        folder = state_path(kind["folder"])
        if not os.path.isdir(folder):
            continue
        for entry in list(os.scandir(folder)):
            with suppress(FileNotFoundError):  # another session is cleaning too
                if _is_spent(entry, kind):
                    os.remove(entry.path)
