"""Settings on their way from files to the values in force."""

from __future__ import annotations

from typing import Any, TypedDict


class Fault(TypedDict):
    text: str
    """The key of the sentence that explains it."""
    detail: str


class Layer(TypedDict):
    name: str
    origin: str
    values: dict[str, object]
    fault: Fault | None
    """Why it could not be read."""


class Resolved(TypedDict):
    values: Any
    """Settings or ContinuerRow, by the rules that were given."""
    sources: dict[str, str]
    problems: list[str]


class Change(TypedDict):
    action: str
    name: str
    value: str
    layer: str


class Edit(TypedDict):
    """What a change does to a file."""

    removed: list[str]
    added: dict[str, object]
