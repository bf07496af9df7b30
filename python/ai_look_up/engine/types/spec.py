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


class Vocabulary(TypedDict):
    tools: dict[str, dict[str, str]]
    cosmetic: list[str]
    delegating: list[str]


class Secret(TypedDict):
    hints: list[str]
    pattern: str


class SecretFlags(TypedDict):
    programs: list[str]
    flag: str
    pattern: str


class HookEvent(TypedDict):
    means: str
    matcher: str


class Hooks(TypedDict):
    events: dict[str, HookEvent]
    payload_sign: str
    folder_variable: str
    variable_files: list[str]
    shows_person: bool


class Host(TypedDict):
    id: str
    title: str
    defaults: dict[str, object]
    command_prefix: str
    agent_variable: str
    ends_turns: bool
    lends_a_model: bool
    hooks: Hooks | None
