"""What a host's own `spec.py` says of it, as `HOST`."""

from typing import Literal

from .base import Table


class HookEvent(Table):
    means: Literal[
        "prompt",
        "gate",
        "asking",
        "call",
        "failed-call",
        "step",
        "stop",
        "error",
        "compaction",
        "exit",
    ]
    """`gate` comes before a call, and `step` after all the calls of one model reply. `asking`
    is a request for the person's approval, and `error` a turn that was broken off."""
    matcher: str = ""
    """The `source` that the payload must have."""


class Hooks(Table):
    """For a host that runs a process of ours for each event."""

    events: dict[str, HookEvent]
    payload_sign: str = ""
    """For a host that loads hooks/hooks.json: a key of its payloads, which no host before it in
    the list has. Any other host gives its id as the argument in a hooks file of its own."""
    folder_variable: str = ""
    """It names the project's folder."""
    variable_files: list[str] = []
    """A project's files from which the host fills a hook's environment."""
    shows_person: bool
    """It shows the person a hook's text. Otherwise the agent is asked to pass that on."""


class Host(Table):
    id: str
    """Its folder's name, with hyphens for underscores."""
    title: str
    program: str = ""
    """What is typed to start it. `doctor` asks that for its version."""
    resume: list[str]
    """The words that reopen the session `{session}` from the project's folder."""
    oldest: list[str] = []
    """The plugin cannot work before this version. Each major version may have its own."""
    defaults: dict[str, object] = {}
    """The settings whose default is another on this host."""
    command_prefix: str = "/"
    """What is typed before the name of one of our commands."""
    agent_variable: str = ""
    """It is set for the commands that the agent runs."""
    ends_turns: bool
    """The plugin can end a running turn. Otherwise the brake denies each call."""
    has_keyless_review: bool = False
    """Its command line can review with no key. Its folder then has a `reviewer.py`."""
    review_model: str = ""
    """A small model that such a review tries before the session's."""
    hooks: Hooks | None = None
    """None for a host that runs the bundle in its own process."""
