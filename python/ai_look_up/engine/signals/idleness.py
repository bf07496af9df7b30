"""How long it has been since a file changed."""

from __future__ import annotations

from .times import steady

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Measurement
    from ..types.state import Idleness, Times


def new_idleness(times: Times) -> Idleness:
    awake = times["awake"]
    return {
        "since": awake,
        "disk_since": steady(times),
        "calls": 0,
        "reported": 0,
        "learned": awake,
        "learned_call": 0,
    }


def note_modification(idleness: Idleness, times: Times) -> None:
    idleness["since"] = times["awake"]
    idleness["disk_since"] = steady(times)
    idleness["calls"] = 0
    idleness["reported"] = 0


def note_activity(idleness: Idleness, times: Times, measured: Measurement, counts: bool) -> None:
    facts, wait = measured["facts"], measured["wait"]
    idleness["calls"] += counts
    if facts["modified"] or wait["excused"]:
        note_modification(idleness, times)
    first = not idleness["learned_call"]
    if first or facts["modified"] or facts["has_new_lines"] or (facts["waiting"] and wait["moved"]):
        idleness["learned_call"] = facts["n"]
        idleness["learned"] = times["awake"]


def note_reported(idleness: Idleness, times: Times, as_long_idle: bool) -> None:
    idleness["calls"] = 0
    if as_long_idle:
        idleness["reported"] = times["awake"] - idleness["since"]
