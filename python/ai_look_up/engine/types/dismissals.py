"""What the user can dismiss, and has."""

from __future__ import annotations

from typing import TypedDict


class Dated(TypedDict, total=False):
    t: int
    """When the user dismissed it."""


class Dismissal(Dated):
    """An alarm or check-in, as something to dismiss. Its texts are masked."""

    keys: list[int]
    """What it covers: see signals.cover. The first gives it its number."""
    evidence: str
    scope: str
    """What it covers, in words. Empty for one of an earlier release, whose keys cover more."""


class Dismissals(TypedDict):
    """Written by policy.dismissal. It outlives the stretch, since the user may write first."""

    shown: list[Dismissal]
    """The latest that the user could dismiss, oldest first."""
    own: list[Dismissal]
    """Those that they have dismissed for this session."""
    lasting: list[int]
    """The keys of those that they have dismissed for the project."""
    activity: list[int]
    """All keys in force."""


class Wish(TypedDict):
    """What follows /lookup-dismiss."""

    action: str
    """One of dismiss, always, list and undo."""
    number: int
    """0 if none was given."""


class Lasting(TypedDict):
    """What the user has dismissed for one project."""

    dismissals: list[Dismissal]
    damaged: str
    """The file's path if it cannot be used, and else ""."""
