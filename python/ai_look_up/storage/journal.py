"""The activity journal: one bounded file of JSON lines for each agent."""

from __future__ import annotations

from ..spec_data import FORMATS
from .files import append_bounded, compact, state_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.reports import Row


def journal_path(key: str) -> str:
    return state_path("journal", f"j-{key}.jsonl")


def append_rows(key: str, about: Row, rows: list[Row]) -> None:
    """`about` heads each new file: the host, session, project and goal."""
    header = compact({"type": "session", "version": FORMATS.journal, **about}) + "\n"
    append_bounded(journal_path(key), "".join(compact(row) + "\n" for row in rows), header)
