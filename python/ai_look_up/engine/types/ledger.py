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
    """A call's working time, which includes the model's before it."""
    claim: Claim | None


class Ledger(TypedDict):
    """policy.ledger: running totals, which outlast the rotation of a journal."""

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
    """The steps of the spin that was booked last. They grow if the agent's words repeat."""
    latest: Booking
