"""What the spec's tables hold."""

from __future__ import annotations

from typing import Any, TypedDict


class Rule(TypedDict):
    key: str
    type: str
    default: Any
    range: list[float]
    choices: list[str]
    pattern: str
    project: str
    secret: bool
    closed: Any
    """Its value while a layer that might have set it cannot be read. None leaves it as it is."""
    weaker: str
    """Whether `more` or `less` of it keeps a spin from the brake and the notice. Else empty."""
    hosts: dict[str, Any]


class Vocabulary(TypedDict):
    tools: dict[str, dict[str, str]]
    cosmetic: list[str]


class Secret(TypedDict):
    hints: list[str]
    pattern: str


class SecretFlags(TypedDict):
    programs: list[str]
    whole: list[str]
    after_user: list[str]
    switches: str


class HookEvent(TypedDict):
    means: str
    file: str
    matcher: str


class HookHost(TypedDict):
    id: str
    payload_signs: list[str]
    events: dict[str, HookEvent]
    folder_variable: str
    variable_files: list[str]
    shows_person: bool
    command_prefix: str
    ends_turns: bool
