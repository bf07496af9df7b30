"""How a session's last turn ended."""

import time
from dataclasses import dataclass

from ..types import Row

URGENT = ("brake", "exhausted", "blocked", "error", "waiting", "silent", "stalled")
"""The endings that need a person."""
ENDINGS = ("finished", "cancelled", "working", *URGENT)


@dataclass
class Ending:
    name: str = "working"
    why: str = ""
    _evidence: str = ""
    _is_braked: bool = False

    def add(self, row: Row) -> None:
        """A brake that was only simulated must not be added."""
        kind = row["type"]
        self._evidence = row["text"] if kind == "alarm" else self._evidence
        if kind in ("brake", "prompt", "dismiss"):
            self._is_braked = kind == "brake"
        if kind == "dismiss" and self.name == "blocked" and not row["level"]:
            self.name, self.why = "finished", ""
        elif kind == "brake" or not self._is_braked:
            self.name, self.why = self._after(kind, row) or (self.name, self.why)

    def _after(self, kind: str, row: Row) -> tuple[str, str] | None:
        if kind in ("prompt", "call", "resume"):
            return "working", ""
        if kind in ("brake", "exhausted", "stall"):
            return "stalled" if kind == "stall" else kind, self._evidence if kind == "brake" else ""
        turn = row.get("turn")
        if kind not in ("stop", "turn") or self.name in ("brake", "exhausted", "stalled"):
            return None
        if turn in ("error", "waiting", "silent", "working"):
            return turn, row["text"]
        cause = row.get("cause")
        if kind == "turn" or (cause in ("relay", "other") and self.name != "working"):
            return None
        # Only a command's answer has ended here, so the turn before it never did.
        if cause == "relay":
            return "silent", ""
        if cause in ("cancel", "other"):
            return "cancelled", ""
        return ("blocked", row["text"] or self._evidence) if row["level"] else ("finished", "")

    def add_exit(self) -> None:
        self.name = "silent" if self.name in ("working", "waiting") else self.name


def as_of_now(ending: str, ended: float, silence_minutes: int) -> str:
    """A turn that is still open in its log has gone silent once the log is that old."""
    is_quiet = time.time() - ended > silence_minutes * 60
    return "silent" if ending == "working" and is_quiet else ending
