"""What the spec's tables hold, and settings on their way from files to the values in force."""

from __future__ import annotations

from typing import Any, TypedDict

from .state import Lasting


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


class Trigger(TypedDict):
    rule: str
    runs_on: list[str]
    is_basic: bool
    scope: str
    measure: str
    delivery: str
    covers: str
    adds: str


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


class Configured(TypedDict, total=False):
    row: Layer
    """The host's own layer of the settings, which comes after the user's file."""


class Host(Configured):
    id: str
    title: str
    program: str
    resume: list[str]
    oldest: list[str]
    defaults: dict[str, object]
    command_prefix: str
    agent_variable: str
    ends_turns: bool
    has_keyless_review: bool
    review_model: str
    hooks: Hooks | None


class Fault(TypedDict):
    text: str
    """The key of the sentence that explains it."""
    detail: str


class LayerExtras(TypedDict, total=False):
    content: str
    """Of a file that is not valid JSON."""
    chosen: dict[str, int]
    """Of a project's layer while the user has a brake or a notice: `Choices.values`."""


class Layer(LayerExtras):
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
    content: int
    """A fingerprint of the file after that. While it differs, the values are not the user's."""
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
    overrides: dict[str, object]
    """The values from the host's own row, its variables or /lookup-night, without secrets."""
    has_typo: bool
    """The brake is off, but perhaps only through a typo in the user's settings."""
    released: int
    run: str
    """The id of the `ai-look-up night` that started the host, or ""."""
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


class Asker(TypedDict):
    """Whoever asks for a change."""

    root: str
    host: Host | None
    """None for the command line."""
    spoken: str
    is_person: bool
    types_unseen: bool
    """The value was typed where no transcript or shell history keeps it."""
