"""How many requests the watcher has taken on today. Kept on disk, so a restart resets nothing."""

from datetime import date
from pathlib import Path

from ...storage.files import open_to_append, state_path


def _today() -> str:
    return state_path("usage", date.today().isoformat())


def used_today() -> int:
    """A day's file has one line a request, which no interrupted write can make unreadable."""
    file = Path(_today())
    return len(file.read_bytes().splitlines()) if file.exists() else 0


def note_use(name: str) -> None:
    with open_to_append(_today()) as file:
        file.write(f"{name}\n".encode())
