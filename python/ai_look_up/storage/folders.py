"""Walks of folders: the project's for changes that no call showed, and our own for old files."""

from __future__ import annotations

from ..engine import is_throwaway
from ..portable import find_at_start, matches_whole
from ..spec_data import DISK_LOOK, OWN_FILES, STORAGE, WORDS
from .files import entries_of, exists, now, opening_of, remove, state_path, time_modified


def changed_since(root: str, since: int, throwaways: list[int]) -> bool:
    """Nearest folders first. False also when the budget runs out."""
    deadline, budget = now() + DISK_LOOK.ms, DISK_LOOK.entries
    folders = [root] if root else []
    for folder in folders:
        for name, path, kind in entries_of(folder, budget):
            budget -= 1
            if now() > deadline:
                return False
            if kind == "folder" and not name.startswith(".") and name not in WORDS.skipped_folders:
                folders.append(path)
            changed = time_modified(path) if kind == "file" else 0
            # A file dated in the future would count as changed on every look.
            if since < changed <= now() + 1 and not is_throwaway(name, throwaways):
                return True
    return False


def _is_spent(path: str, opening: str) -> bool:
    # A lock is never written to, so it lives as long as the state that it guards.
    in_use = path.endswith(".lock") and exists(path[: -len(".lock")])
    is_old = (now() - time_modified(path)) // 86_400_000 >= STORAGE.keep_days
    return is_old and not in_use and bool(find_at_start(opening, opening_of(path)))


def clean_up() -> None:
    """Deletes our own files once they have not been touched for a fortnight, and no others."""
    for own in OWN_FILES:
        for name, path, kind in entries_of(state_path(own["folder"]), STORAGE.listed_files):
            is_ours = kind == "file" and matches_whole(own["name"], name)
            if is_ours and _is_spent(path, own["opening"]):
                remove(path)
