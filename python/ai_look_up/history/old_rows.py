"""Gives the rows of a journal from before the ledger what today's rows say of spins."""

from ..spec_data import JOURNAL, TIME
from ..types import Row


class OldRows:
    """There a spin is a run of repeated calls that drew an alarm, with the few between them."""

    def __init__(self) -> None:
        self._run: list[int] = []
        self._others = self._count = 0
        self._alarmed = False
        self._working_since: int | None = None

    def upgraded(self, row: Row) -> list[Row]:
        kind = row["type"]
        if "alarms" in row:
            return [row]
        if kind == "call":
            return self._call(row)
        if kind == "alarm":
            self._count += not self._alarmed
            self._alarmed = True
            return [self._claiming({**row, "type": "spin", "text": ""}), row]
        if kind == "prompt":
            self._run, self._alarmed = [], False
        if kind in ("prompt", "stop"):
            self._working_since = row["t"] if kind == "prompt" else None
        return [row]

    def _call(self, row: Row) -> list[Row]:
        gap = row["t"] - (self._working_since or row["t"])
        row = {**row, "ms": gap if 0 < gap <= TIME.longest_call_ms else 0}
        repeats, self._working_since = row["mark"] == "repeat", row["t"]
        self._others = 0 if repeats else self._others + 1
        # Before an alarm, a new result can only be the first of a run.
        if self._others > JOURNAL.bridged_calls or not (repeats or self._alarmed):
            self._run = []
        self._run.append(row["ms"])
        if self._alarmed and not row["level"]:
            self._alarmed = False
            return [row, {**row, "type": "recovered", "text": "", "spin": -self._count}]
        return [self._claiming(row) if self._alarmed and repeats else row]

    def _claiming(self, row: Row) -> Row:
        """Its ids are negative, to keep clear of those of later rows."""
        run, self._run = self._run, []
        return {**row, "claim": {"spin": -self._count, "calls": len(run), "ms": sum(run)}}
