"""What a session's spins have cost."""

from __future__ import annotations

from typing import TypedDict


class Claim(TypedDict):
    """What one event adds to a spin."""

    spin: int
    calls: int
    ms: int


class Booking(TypedDict):
    """What the latest event added to the ledger. The journal's rows are made from it."""

    ms: int
    """A call's working time, which includes the model's before it, or a turn's closing time."""
    claim: Claim | None


class Ledger(TypedDict):
    """Running totals, which outlast the rotation of a journal. Written by policy.ledger."""

    alarms: int
    spin_calls: int
    spin_ms: int
    worked: int
    """Working time at the last call or human message."""
    unclaimed: list[int]
    """The working time of each of the latest calls that belong to no spin as yet."""
    newest: int
    """The highest id of a spin that has been booked."""
    counted: int
    """The step count of the spin last booked, which shows whether a message added a step."""
    latest: Booking
