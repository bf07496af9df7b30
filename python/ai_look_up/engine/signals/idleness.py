"""How long it has been since a file changed."""

from __future__ import annotations

from .times import steady

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.state import Idleness, Times


def new_idleness(times: Times) -> Idleness:
    return {"since": times["awake"], "disk_since": steady(times), "calls": 0, "reported": 0}


def note_activity(idleness: Idleness, times: Times, counts: bool, modified: bool) -> None:
    idleness["calls"] += counts
    if modified:
        idleness["since"] = times["awake"]
        idleness["disk_since"] = steady(times)
        idleness["calls"] = 0
        idleness["reported"] = 0


def note_reported(idleness: Idleness, times: Times, as_long_idle: bool) -> None:
    idleness["calls"] = 0
    if as_long_idle:
        idleness["reported"] = times["awake"] - idleness["since"]
