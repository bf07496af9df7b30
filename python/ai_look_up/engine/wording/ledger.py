"""Books calls and working time to spins, each at most once."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.ledger import Ledger


def new_ledger() -> Ledger:
    return {"alarms": 0, "spin_calls": 0, "spin_ms": 0, "worked": 0, "unclaimed": [], "spoken": 0}
