"""Gives the rows that earlier releases wrote what today's rows say of endings and spins."""

from ..spec_data import JOURNAL, TIME
from ..types import Row

_TOTALS = ("calls", "minutes", "alarms", "spin_calls", "spin_ms")


def ending_in(row: Row) -> str:
    """As far as one row can tell it."""
    return str(row.get("ending") or ("cancelled" if row.get("cause") == "cancel" else row["turn"]))


class OldRows:
    """Before the ledger, a spin was a run of repeated calls with an alarm, and a few between."""

    def __init__(self) -> None:
        self._run: list[int] = []
        self._others = self._count = 0
        self._alarmed = False
        self._working_since: int | None = None
        self._last: Row = {"ending": "working", "ending_why": ""}
        self._evidence = ""

    def upgraded(self, row: Row) -> list[Row]:
        """It must be given every row of one journal, in order."""
        if row["type"] == "exit" and "calls" not in row:
            row = {key: self._last.get(key, 0) for key in _TOTALS} | row
        if "ending" not in row:
            row = {"level": 0, "turn": "idle", **row}
            row["ending"], row["ending_why"] = self._ending(row)
        self._evidence = row["text"] if row["type"] == "alarm" else self._evidence
        self._last = row
        return [row] if "alarms" in row else self._with_spins(row)

    def _ending(self, row: Row) -> tuple[str, str]:
        kind, cause, before = row["type"], row.get("cause"), self._last["ending"]
        unchanged = before, self._last["ending_why"]
        if kind in ("brake", "exhausted"):
            return kind, self._evidence if kind == "brake" else ""
        if kind in ("prompt", "call", "resume"):
            return unchanged if before == "brake" and row.get("final") else ("working", "")
        if kind == "exit" or cause == "relay":
            return ("silent", "") if before in ("working", "waiting") else unchanged
        if kind == "dismiss" and before == "blocked" and not row["level"]:
            return "finished", ""
        if kind not in ("stop", "turn") or before in ("brake", "exhausted"):
            return unchanged
        if row["turn"] != "idle":
            return row["turn"], row["text"]
        if kind == "turn" or cause:
            return ("cancelled", "") if cause and before in ("working", "waiting") else unchanged
        return ("blocked", self._evidence) if row["level"] else ("finished", "")

    def _with_spins(self, row: Row) -> list[Row]:
        kind = row["type"]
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
