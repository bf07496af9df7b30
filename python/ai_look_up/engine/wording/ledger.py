"""Books calls and working time to spins, each at most once."""

from __future__ import annotations

from ...portable import keep_last
from ...spec_data import JOURNAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.ledger import Claim, Ledger
    from ..types.state import Spin


def new_ledger() -> Ledger:
    return {
        "alarms": 0,
        "spin_calls": 0,
        "spin_ms": 0,
        "worked": 0,
        "unclaimed": [],
        "newest": 0,
        "counted": 0,
    }


def _lap(ledger: Ledger, worked: int) -> int:
    since = ledger["worked"]
    ledger["worked"] = worked
    return max(0, worked - since)


def book_human(ledger: Ledger, worked: int) -> None:
    ledger["worked"] = worked
    ledger["unclaimed"] = []


def book_call(ledger: Ledger, worked: int) -> int:
    """The call's working time, which includes the model's before it."""
    ms = _lap(ledger, worked)
    ledger["unclaimed"].append(ms)
    keep_last(ledger["unclaimed"], JOURNAL.unclaimed_calls)
    return ms


def book_alarm(ledger: Ledger) -> None:
    ledger["alarms"] += 1


def _calls_claimed(ledger: Ledger, spin: Spin, calls: int) -> int:
    waiting = len(ledger["unclaimed"])
    if spin["id"] > ledger["newest"]:
        return max(0, min(waiting, calls - spin["first_call"] + 1))
    return waiting if waiting <= JOURNAL.bridged_calls + 1 else 1


def book_spin(ledger: Ledger, spin: Spin, calls: int, worked: int) -> Claim:
    """The latest step belongs to the spin, and with it those that led there."""
    count = _calls_claimed(ledger, spin, calls)
    ms = _lap(ledger, worked)
    for each in ledger["unclaimed"][len(ledger["unclaimed"]) - count :]:
        ms += each
    ledger["unclaimed"] = []
    ledger["spin_calls"] += count
    ledger["spin_ms"] += ms
    ledger["newest"] = max(ledger["newest"], spin["id"])
    ledger["counted"] = spin["calls"]
    return {"spin": spin["id"], "calls": count, "ms": ms}
