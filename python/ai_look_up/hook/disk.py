"""A bounded look for files that changed without a call showing it."""

from __future__ import annotations

import os
import time

from ..engine import is_throwaway
from ..spec_data import DISK_LOOK, WORDS


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return [entry for _, entry in zip(range(DISK_LOOK.entries), entries)]
    except OSError:
        return []


def _is_newer(entry: os.DirEntry[str], since: int, throwaways: list[int]) -> bool:
    try:
        changed = entry.stat(follow_symlinks=False).st_mtime_ns // 1_000_000
    except OSError:
        return False
    # A file dated in the future would count as changed on every look.
    return since < changed <= time.time() * 1000 + 1 and not is_throwaway(entry.name, throwaways)


def changed_since(root: str, since: int, throwaways: list[int]) -> bool:
    """Nearest folders first. False also when the budget runs out."""
    deadline = time.monotonic() + DISK_LOOK.ms / 1000
    folders, budget = [root] if root else [], DISK_LOOK.entries
    for folder in folders:
        for entry in _entries(folder):
            budget -= 1
            if budget < 0 or time.monotonic() > deadline:
                return False
            if not entry.is_dir(follow_symlinks=False):
                if _is_newer(entry, since, throwaways):
                    return True
            elif not entry.name.startswith(".") and entry.name not in WORDS.skipped_folders:
                folders.append(entry.path)
    return False
