"""What a session keeps, what it says of itself, and what it needs of an adapter."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypedDict

from .config import Change, Host, Settled
from .events import Effect, Event, Notice, Notification, RawCall, Request
from .settings import Settings
from .state import Continuer, Dismissal, Pending, Spent, State, Verdict

Row = dict[str, Any]
"""A line of the journal. It is stored, so readers must expect anything."""


class CheckFigures(TypedDict):
    check: str
    """One of passed, failed, stale and none."""
    weakened: bool
    last_check: str
    """The same in words, or "" if nothing was changed or checked."""


class Figures(CheckFigures):
    minutes: int
    calls: int
    modifications: int
    failures: int
    level: int
    turn: str
    """The state of the turn."""
    ending: str
    """How the last turn ended, or `working`. Every surface shows this one."""
    ending_why: str


class Listed(TypedDict):
    call: int
    trigger: str
    level: str
    course: str


class StuckChild(TypedDict):
    name: str
    event: str
    evidence: str


class OpenAlarm(TypedDict):
    number: int
    evidence: str


class Summary(Figures):
    enabled: bool
    night: bool
    spent: Spent | None
    """At night or with a budget."""
    spending: str
    """The same in words, beside the limits."""
    goal: str
    final_level: int
    resumes: int
    out_of_resumes: bool
    stall: str
    stopped: str
    """What is known of why the turn is stopped, as sentences."""
    last_words: str
    reminded: int
    reminders: list[Listed]
    verdicts: list[Verdict]
    awaited: int
    reviews: int
    review_tokens: int
    max_reviews: int
    problems: list[str]
    final: bool
    brake: str
    """Why the brake holds. Empty if it does not."""
    evidence: str
    evidence_calls: int
    """This and `evidence` describe the spin with the highest level."""
    dismissible: int
    """The number of the reminder that /lookup-dismiss means, or 0."""
    other_alarms: list[OpenAlarm]
    """Of the open spins and stuck subagents that the headline is not about."""
    children: list[StuckChild]
    recounted: bool
    """The figures leave out earlier turns."""


class Message(TypedDict):
    """Text for the model, which waits until the host can carry it."""

    text: str
    wakes: bool
    """The user waits for it, so it may cause a model call of its own."""
    lasts: bool
    """It is still wanted after the user has written or pressed Stop."""


class Night(TypedDict):
    """A subagent has a copy of its parent's."""

    chosen: dict[str, object]
    """The settings that /lookup-night has set."""
    since: int
    """When a person last wrote, or switched the night on."""
    meter: str
    """The name of the meter that its budget is kept on."""
    run: str
    """As in `Settled`."""


class Meter(TypedDict):
    """What the agents that share a budget have used since `t`."""

    version: int
    t: int
    calls: int
    tokens: int
    told: int
    """A fingerprint of the limits at whose end the person has been sent a notice."""
    refused: int
    """How many prompts of a script were refused, or failed, since anything was last spent."""
    agents: list[str]
    """The ids of those that are no subagents, with the latest to draw on it last."""


class Charge(TypedDict):
    """Something to add to a meter. With nothing in it, the meter is only read."""

    name: str
    since: int
    """A meter that began before this starts afresh."""
    calls: int
    tokens: int
    told: int
    refused: int
    agent: str


class Launch(TypedDict):
    """A host that `ai-look-up night` has started, as its hooks know it."""

    is_headless: bool
    is_resumable: bool
    """Its session can be started again as it was, after a wait."""
    payload: dict[str, object]
    """The adapter's `keeper_payload`, once a hook has run."""


class Session(TypedDict):
    """All that is kept of one agent. It is plain JSON, so that an adapter can store it."""

    host: str
    session: str
    """The host's id for the session."""
    root: str
    """The project's folder."""
    parent: str
    """The id of a subagent's parent, or else empty."""
    name: str
    """What a subagent is called."""
    overrides: dict[str, object]
    """As in `Settled`, for those who read the record from outside the host."""
    problems: list[str]
    """What the host lacks for the settings in force, or what has failed inside the host."""
    said: list[int]
    """Fingerprints of the problems that the user has been told of."""
    recounted: bool
    """The session had turns that are not in its figures."""
    to_model: list[Message]
    continuer: Continuer
    night: Night
    state: State
    relaying: bool
    """The turn answers one of our commands, so its last words may well repeat."""
    to_user: list[str]
    """Text for the person, which waits for a hook that can carry it."""
    notice: str
    """The latest notice for the person, while it stands."""
    adapter: dict[str, Any]
    """Whatever the host's adapter keeps."""


class Received(TypedDict):
    """What came back from a reviewer."""

    reply: str
    error: str


class Resume(TypedDict):
    kind: str
    delay: float
    """How long a person has to step in, where the host can wait."""


class QuietTimes(TypedDict):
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
    told_brake: bool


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
    settings: Callable[[str, dict[str, object]], Settled]
    """As the files stand now, with problems in that language, and the session's own values."""
    meter: Callable[[Charge], Meter | None]
    """Adds the charge, and returns the meter as it was before. None if there can be no meter."""
    is_headless: Callable[[], bool]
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
    settled: Settled
    settings: Settings
    """Those in force. Only `apply_settings` changes this and `settled`."""
    backlog: list[RawCall]
    """The calls that are not in the reviewer's digest yet."""


Payload = dict[str, Any]
"""What a host gives a hook."""
Doubt = dict[str, str]
"""Why a host's own review might not go where the session goes."""
JsonObject = dict[str, object]
