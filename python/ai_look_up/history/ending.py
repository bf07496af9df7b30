"""What a host's log, and the time since its last row, add to the ending that the engine gave."""

import time

from ..spec_data import TURNS
from ..types import Row


class Ending:
    """The latest row's, unless the log shows a stall, brake or budget unknown to the engine."""

    def __init__(self) -> None:
        self.name, self.why = "finished", ""
        self.until = 0
        """When the host means to go on, if it is waiting out a usage limit."""
        self._evidence = self._logged_stop = ""
        self._latest: Row = {}
        self._is_braked = False

    def add(self, row: Row, basis: str, braked_at: int | None) -> None:
        kind, self._latest = row["type"], row
        self.until = self.until if kind == "limit" else row.get("until", 0)
        self._is_braked = braked_at is not None
        # Some logs show a real brake only as an abort, just where the simulated one comes on.
        is_abort = row.get("cause") == "cancel" and braked_at == row["calls"]
        if kind == "alarm":
            self._evidence = row["text"]
        elif is_abort or (kind == "brake" and basis == "log"):
            self._logged_stop = "brake"
        elif kind == "budget" and basis == "log":
            self._logged_stop = "budget"
        elif kind in ("prompt", "call", "resume") and not self._is_braked:
            self._logged_stop = ""
        if self._logged_stop:
            self.name, self.why = self._logged_stop, self._evidence * (self._logged_stop == "brake")
        elif kind == "stall" and row["ending"] == "working":  # the log may show no stop after it
            self.name, self.why = "stalled", ""
        elif row["ending"] == "brake" and basis != "journal":
            # A brake that is only simulated has ended nothing.
            has_ended = row["turn"] == "idle"
            self.name, self.why = ("blocked", self._evidence) if has_ended else (row["turn"], "")
        else:
            self.name, self.why = row["ending"], row["ending_why"]

    def figures(self) -> Row:
        """A brake that has been released since needs nobody, but a spin at the final level does."""
        latest, is_released = self._latest, self.name == "brake" and not self._is_braked
        state = "idle" if is_released else self.name
        return {
            "ending": self.name,
            "ending_why": self.why,
            "state": "final" if state in TURNS.calm and latest.get("final") else state,
            "check": latest.get("check", "none"),
            "weakened": latest.get("weakened", False),
            "last_check": latest.get("last_check", ""),
            "waits_until": self.until / 1000,
        }


def as_of_now(ending: str, active: float, silence_minutes: float) -> str:
    """A host that has died, or that keeps no timer, leaves its turn open for good."""
    is_quiet = time.time() - active > silence_minutes * 60
    return "silent" if ending == "working" and is_quiet else ending
