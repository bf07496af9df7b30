"""What a session keeps, and what it needs of an adapter."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict

from ..engine.types.dismissals import Dismissal
from ..engine.types.effects import Effect, Notice, Notification, Request
from ..engine.types.events import Event, RawCall
from ..engine.types.layers import Change, Settled
from ..engine.types.reports import Row
from ..engine.types.spec import Host
from ..engine.types.state import Continuer, Pending, State


class Message(TypedDict):
    """Text for the model, which waits until the host can carry it."""

    text: str
    wakes: bool
    """The user waits for it, so it may cause a model call of its own."""
    lasts: bool
    """It is still wanted after the user has written or pressed Stop."""


class Session(TypedDict):
    """All that is kept of one agent. It is plain JSON, so that an adapter can store it."""

    session: str
    """The host's id for the session."""
    root: str
    """The project's folder."""
    parent: str
    """The id of a subagent's parent, or else empty."""
    name: str
    """What a subagent is called."""
    problems: list[str]
    """What the host lacks for the settings in force."""
    said: list[int]
    """Fingerprints of the problems that the user has been told of."""
    recounted: bool
    """The session had turns that are not in its figures."""
    to_model: list[Message]
    continuer: Continuer
    state: State


class Received(TypedDict):
    """What came back from a reviewer."""

    reply: str
    error: str


class Resume(TypedDict):
    kind: str
    delay: float
    """How long a person has to step in, where the host can wait."""


class Vigil(TypedDict):
    """How long each agent of a family has been quiet, by its id."""

    moves: dict[str, int]
    quiet: dict[str, int]


class Attempt(TypedDict):
    """How one agent stands with one failure. A later line of the same agent replaces it."""

    version: int
    t: int
    standing: str
    """`stuck` on it, `left` it for other work, or `over` for all: it was mended or dismissed."""
    agent: str
    parent: str
    task: int
    words: list[int]
    """A sketch of the task, by which those of siblings are compared."""
    failure: int
    shape: int
    gauge: int
    """A fingerprint of how far the failing call said that it had got, such as 500/21000."""
    level: int
    wasted: int
    tried: list[str]
    told: bool


class Outcome(TypedDict):
    """What a slash command prints."""

    done: bool
    text: str
    watch: str
    """For /lookup-watch, the action. The adapter runs the watcher's command, and prints that."""


class Ports(TypedDict):
    """The session's only way to the world."""

    stamp: Callable[[Event], object]
    """Adds the time zone and the machine's uptime to the event."""
    settings: Callable[[str], Settled]
    """As the files stand now, with problems worded in the given language."""
    change_setting: Callable[[Change, str], tuple[bool, str]]
    keep_dismissal: Callable[[int, Dismissal | None], object]
    """Replaces the project's dismissal of that number, or with None takes it away."""
    read_attempts: Callable[[], str]
    """The project's recent attempts, as lines of JSON."""
    add_attempt: Callable[[Attempt], object]
    changed_since: Callable[[int, list[int]], bool]
    write_rows: Callable[[list[Row]], object]
    ask: Callable[[Request], str]
    """Starts a review. Says why it could not, or else nothing."""
    find_answer: Callable[[Pending, str], Received | None]
    forget_answer: Callable[[Pending], object]
    present: Callable[[Effect], object]
    """Gets each effect, to show or do what the host can. Messages and reviews are seen to."""
    notify: Callable[[list[str], Notification, str], object]
    machine: Callable[[], str]
    """The name of this machine."""
    is_first_time: Callable[[str], bool]
    """True once for each name in the life of the session, its subagents included."""
    failures: Callable[[], list[str]]
    """The plugin's own, for status."""
    parent: Callable[[], Session | None]
    tell_parent: Callable[[Notice], object]


class Agent(TypedDict):
    """A session in the hands of an adapter."""

    id: str
    """It names the agent's journal. A subagent may share its session's id, but not this."""
    session: Session
    host: Host
    ports: Ports
    backlog: list[RawCall]
    """The calls that are not in the reviewer's digest yet."""
