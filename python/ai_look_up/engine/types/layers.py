"""Settings on their way from files to the values in force."""

from __future__ import annotations

from typing import Any, TypedDict

from .dismissals import Lasting


class Fault(TypedDict):
    text: str
    """The key of the sentence that explains it."""
    detail: str


class Particulars(TypedDict, total=False):
    content: str
    """Of a file that is not valid JSON."""
    chosen: dict[str, int]
    """Of a project's layer while the user has a brake or a notice: `Choices.values`."""


class Layer(Particulars):
    name: str
    origin: str
    values: dict[str, object]
    fault: Fault | None
    """Why it could not be read."""


class LayerFault(TypedDict):
    layer: str
    fault: Fault


class Gap(TypedDict):
    """A reason why the user's brake or notice will not work. They are told once a session."""

    text: str
    command: list[str]
    """The `notify_command` to tell them with."""


class Choices(TypedDict):
    """What the user did to one settings file through our commands or card."""

    values: dict[str, int]
    """The fingerprint of each value that they set."""
    modified: int
    """When that changed the file. After any other change, the values are no longer the user's."""
    released: int
    """When they last switched the brake or the plugin off."""


class Resolved(TypedDict):
    values: Any
    """Settings or ContinuerRow, by the rules that were given."""
    sources: dict[str, str]
    problems: list[str]
    faults: list[LayerFault]
    """What each problem is about, in the same order."""


class Settled(Resolved):
    """The settings, with what they mean for a night alone."""

    gap: Gap | None
    has_typo: bool
    """The brake is off, but perhaps only through a typo in the user's settings."""
    released: int
    lasting: Lasting
    dismissed: list[int]
    """The keys of all the project's dismissals."""


class Change(TypedDict):
    action: str
    name: str
    value: str
    layer: str


class Edit(TypedDict):
    """What a change does to a file."""

    removed: list[str]
    added: dict[str, object]
