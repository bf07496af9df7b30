"""The activity journal: one bounded file of JSON lines for each agent."""

from __future__ import annotations

from .files import append_bounded, compact, state_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.reports import Row


def journal_path(key: str) -> str:
    return state_path("journal", f"j-{key}.jsonl")


def append_rows(key: str, header: Row, rows: list[Row]) -> None:
    """The header opens each new file."""
    lines = "".join(compact(row) + "\n" for row in rows)
    append_bounded(journal_path(key), lines, compact(header) + "\n")
