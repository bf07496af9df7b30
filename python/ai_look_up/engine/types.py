"""Shapes of the engine's data, for type checking only. Times are integer milliseconds."""

from __future__ import annotations

from typing import Any, Dict, Literal, TypedDict, Union

Settings = Dict[str, Any]
Summary = Dict[str, Any]
Row = Dict[str, Any]
Effect = Dict[str, Any]
"""`type` is reminder, final, clock, look, review, verdict, opinion or self-review."""


class Rule(TypedDict):
    type: str
    default: Any
    range: list[float]
    choices: list[str]
    pattern: str
    project: str
    secret: bool
    closed: Any
    """Its value while a layer that might have set it cannot be read. None leaves it as it is."""
    hosts: dict[str, Any]


class Vocabulary(TypedDict):
    tools: dict[str, dict[str, str]]
    cosmetic: list[str]


class Secret(TypedDict):
    hints: list[str]
    pattern: str


class Layer(TypedDict):
    name: str
    origin: str
    values: dict[str, Any]
    fault: list[str]
    """If it could not be read: the key of a text, and the detail."""


class Resolved(TypedDict):
    values: Settings
    sources: dict[str, str]
    problems: list[str]


class Change(TypedDict):
    action: str
    name: str
    value: str
    layer: str


class _Surroundings(TypedDict, total=False):
    zone: int
    """Minutes east of UTC."""
    uptime: int | None
    """A clock that stands still while the machine sleeps."""


class Moment(_Surroundings):
    t: int


class Call(Moment):
    type: Literal["call"]
    tool: str
    kind: str
    arguments: str
    command: str
    path: str
    old: str | None
    new: str | None
    job: str
    """The job that it asks about."""
    output: str
    failed: bool
    exit_code: int | None
    unchanged: bool
    """The host says that an edit changed nothing, or that a read found the file as before."""
    started: str
    """The job that it started."""
    running: bool | None
    batch: str
    """Shared by the calls of one model reply, where the host shows that."""
    scripted: bool
    """Made by a script, one after another, and not in parallel."""


class Prompt(Moment):
    type: Literal["prompt"]
    text: str


class Disk(Moment):
    type: Literal["disk"]
    changed: bool


class JobEnd(Moment):
    type: Literal["job-end"]
    job: str


class Answer(Moment):
    type: Literal["answer"]
    id: str
    reply: str
    error: str


class Signal(Moment):
    type: Literal[
        "stop", "compaction", "host-clock", "resume", "exhausted", "self-review", "glance"
    ]
    """A glance only brings the clock up to date."""


Event = Union[Call, Prompt, Disk, JobEnd, Answer, Signal]


class Segment(TypedDict):
    words: list[str]
    outputs: list[str]
    appends: bool
    body: str
    joiner: str


class Invocation(TypedDict):
    segment: Segment
    variables: list[str]
    words: list[str]
    code: str


class Command(TypedDict):
    shape: str
    place: str
    role: str
    targets: list[str]
    appends: bool
    sleeps: bool
    watches: bool
    detaches: bool
    searches: bool
    checks: bool
    operand: str
    """The last word of its first real command, which is most often a file."""


class Entry(TypedDict):
    """What is remembered of a call. Each integer is a fingerprint, with 0 for none."""

    key: int
    shape: int
    place: int
    """Where a shell command ran. 0 for every other call."""
    file: int
    name: int
    """Of the file that was read or edited, without its folder."""
    batch: int
    role: str
    outcome: int
    verbatim: int
    error: int
    failed: bool
    modified: bool
    reverted: bool
    long: bool
    passed: bool
    stale: bool
    fresh: bool
    waiting: bool


class Finding(TypedDict):
    trigger: str
    circling: bool
    unless_changed: bool
    """It holds only if no file has changed unseen."""
    count: int
    window: int


class Subject(TypedDict):
    label: str
    error: str
    advice: str
    shape: int
    batch: int


class Held(TypedDict):
    findings: list[Finding]
    subject: Subject


class Stretch(TypedDict):
    began: int
    recent: list[Entry]
    seen: list[int]
    versions: list[list[int]]
    idle_since: int
    disk_since: int
    idle_calls: int
    idle_fired_at: int
    folder: int
    slept: bool
    waiting: bool
    last_poll: list[int]
    level: int
    alarms: int
    progress: int
    fired: list[str]
    since_alarm: int | None
    since_reminder: int | None
    reminded_batch: int
    last_check_in: int | None
    last_tick: int
    ticks: int
    quiet_until: int
    calm_since: list[int]
    """Working time and calls at the last reminder or drift check."""
    held: Held | None


class Continuer(TypedDict):
    count: int
    last: int | None


class Decision(TypedDict):
    action: str
    delay: float


class Job(TypedDict):
    id: str
    since: int


class Reminder(TypedDict):
    call: int
    trigger: str
    level: str
    course: str
    shape: int
    repeats: int


class Digested(TypedDict):
    n: int
    call: str
    result: str
    failed: bool


class Pending(TypedDict):
    id: str
    route: str
    cause: str
    call: int
    t: int
    overtaken: bool


class Verdict(TypedDict):
    call: int
    route: str
    verdict: str
    reason: str
    suggestion: str
    error: str
    stale: bool


class Review(TypedDict):
    digest: list[Digested]
    pending: list[Pending]
    verdicts: list[Verdict]
    requests: int
    spent: int


class State(TypedDict):
    began: int
    now: int
    uptime: int | None
    awake: int
    zone: int
    resting: bool
    host_clock: bool
    goal: str
    first_goal: str
    calls: int
    modifications: int
    failures: int
    resumes: int
    out_of_resumes: bool
    last_mark: str
    jobs: list[Job]
    reminded: int
    reminders: list[Reminder]
    review: Review
    stretch: Stretch
