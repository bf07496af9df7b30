"""One agent's state. Each part names the one module that writes it."""

from __future__ import annotations

from typing import TypedDict

from .facts import Facts, Finding, Script, Sketch, Subject, Version, Wait


class Times(TypedDict):
    """signals.times"""

    began: int
    now: int
    uptime: int | None
    gap: int
    """The working time that the last event added."""
    asking: bool
    """The host waits for a person's approval or answer."""
    awake: int
    """Working time: not sleep, clock jumps or the pause between turns."""
    zone: int
    resting: bool
    """The turn has ended."""
    from_host: bool
    """The host tells the model the time."""
    human_at: int
    """When the stretch began."""
    set_back: int
    """How far the clock has jumped back in all. Added to `now`, it gives a time that never does."""


class Goal(TypedDict):
    """signals.goal"""

    first: str
    latest: str


class Totals(TypedDict):
    """signals.totals"""

    calls: int
    modifications: int
    failures: int
    resumes: int
    out_of_resumes: bool
    last_mark: str


class Job(TypedDict):
    """signals.waiting"""

    id: str
    since: int


class Memory(TypedDict):
    """signals.memory"""

    recent: list[Facts]
    """The calls that count towards the triggers."""
    lines: list[int]
    words: list[int]
    sketches: list[Sketch]
    versions: list[Version]
    scripts: list[Script]
    folder: int
    revision: int
    """How many steps a search through revisions has taken."""


class Streak(TypedDict):
    """A check that has failed every time since it first failed."""

    shape: int
    gist: int
    count: int


class Trend(TypedDict):
    """signals.trend"""

    quick: dict[str, int]
    slow: dict[str, int]
    """Running averages of each signal, in thousandths."""
    counts: dict[str, int]
    failing: list[Streak]
    rewritten: int
    """The file that was last edited."""


class Idleness(TypedDict):
    """signals.idleness"""

    since: int
    """Working time at the last modification."""
    disk_since: int
    calls: int
    """Since then, or since the last reminder."""
    reported: int
    """How long it had lasted when long-idle last matched."""
    learned: int
    """Working time at the last result that was new."""


class Escalation(TypedDict):
    """policy.escalation"""

    level: int
    alarms: int
    progress: int
    fired: list[str]
    since_alarm: int | None
    since_reminder: int | None
    reminded_batch: int
    last_check_in: int | None
    quiet_until: int


class Ticks(TypedDict):
    """policy.clock"""

    last: int
    count: int


class Held(TypedDict):
    """policy.reminding: a reminder that waits for a look at the disk."""

    findings: list[Finding]
    subject: Subject


class Stretch(TypedDict):
    """All that a human message resets."""

    memory: Memory
    wait: Wait
    trend: Trend
    idleness: Idleness
    escalation: Escalation
    ticks: Ticks
    held: Held | None


class Sent(TypedDict):
    call: int
    trigger: str
    level: str
    course: str
    shape: int
    repeats: int


class History(TypedDict):
    """policy.history"""

    count: int
    latest: list[Sent]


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


class Reviews(TypedDict):
    """policy.reviews"""

    digest: list[Digested]
    pending: list[Pending]
    verdicts: list[Verdict]
    requests: int
    spent: int
    calm_at: int
    calm_call: int
    """Working time and calls at the last human message, reminder or drift check."""


class State(TypedDict):
    times: Times
    goal: Goal
    totals: Totals
    jobs: list[Job]
    history: History
    reviews: Reviews
    stretch: Stretch


class Continuer(TypedDict):
    """policy.resuming. It is kept apart, since DSH's continuer runs without the detector."""

    count: int
    last: int | None


class Decision(TypedDict):
    action: str
    delay: float
