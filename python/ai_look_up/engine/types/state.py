"""One agent's state. Each part names the one module that writes it."""

from __future__ import annotations

from typing import Literal, TypedDict

from .facts import Facts, Finding, Script, Sketch, Subject, Version, Wait
from .ledger import Ledger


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
    worked: int
    """The same for what a spin cost, where a call that took hours must count in full."""
    zone: int
    resting: bool
    """The turn has ended."""
    from_host: bool
    """The host tells the model the time."""
    human_at: int
    """When the stretch began."""
    woke_at: int
    """When a timer last sent a prompt."""
    set_back: int
    """How far the clock has jumped back in all. Added to `now`, it gives a time that never does."""


class Goal(TypedDict):
    """signals.goal"""

    first: str
    earlier: list[str]
    """Instructions before the latest that may still be the task."""
    latest: str
    objective: str
    """Of the host's /goal."""
    language: str
    """Of the user's prompts."""


class Totals(TypedDict):
    """signals.totals"""

    calls: int
    modifications: int
    failures: int
    resumes: int
    spins: int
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
    what_fails: int
    count: int
    n: int
    """The number of its last run."""


class Trend(TypedDict):
    """signals.trend"""

    inputs: dict[str, int]
    """The counts, and each signal's running averages in ten-thousandths."""
    calls: int
    """In the whole stretch."""
    score: int
    failing: list[Streak]
    rewritten: int
    """The file that was last edited."""


class Sayings(TypedDict):
    """signals.sayings: since the agent last did something new."""

    sketches: list[list[int]]
    alike: int
    """How many of them are like the last, itself included."""
    in_a_row: int
    """How many have come since the last call."""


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
    learned_call: int
    """Working time and calls at the last modification, or result that was new."""


class Spin(TypedDict):
    """One activity that has drawn an alarm, until the agent recovers from it."""

    id: int
    first_call: int
    began: int
    trigger: str
    evidence: str
    """Of its latest alarm, as a person reads it."""
    activity: list[int]
    broad: bool
    """It is a lack of progress, more than any one call."""
    calls: int
    points: int
    """How much speaks for the final level."""
    hard: bool
    """Its last call failed, with no edit in sight."""
    level: int
    alarms: int
    """Those that a spent cap kept from the agent too."""
    since_alarm: int
    after_final: int
    other_work: int
    """Calls of other, productive work since its last."""
    reviews: int


class Spins(TypedDict):
    """policy.spins"""

    open: list[Spin]
    current: int
    """The id of the spin that the last call belongs to, or 0."""
    held_until: int
    """Up to this call, an on-track verdict holds back the final level and the brake."""


class Escalation(TypedDict):
    """policy.escalation"""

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


AlertEvent = Literal["final", "brake", "exhausted", "unwatched", "test"]


class Alert(TypedDict):
    """What a person is told of, masked."""

    event: AlertEvent
    task: str
    what: str
    since: int
    """When it began, by the wall clock."""
    zone: int
    calls: int
    minutes: int
    subagent: str
    activity: list[int]


class Stuck(TypedDict):
    """policy.family: a subagent that needs a person."""

    name: str
    alert: Alert
    told: bool
    """The parent's model has been told."""


class Dismissals(TypedDict):
    """policy.dismissal"""

    activity: list[int]
    """Of what is left alone."""
    latest: list[int]
    evidence: str
    """These two are of the reminder that would be dismissed next."""


class Stretch(TypedDict):
    """All that a human message resets."""

    memory: Memory
    wait: Wait
    trend: Trend
    idleness: Idleness
    sayings: Sayings
    escalation: Escalation
    spins: Spins
    brake: str
    """policy.brake: why the agent is stopped, or nothing."""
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
    evidence: str
    text: str
    """These two are of the latest reminder."""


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
    quiet_since: int
    quiet_since_call: int
    """Working time and calls at the last human message, reminder or drift check."""


class State(TypedDict):
    times: Times
    goal: Goal
    totals: Totals
    jobs: list[Job]
    history: History
    reviews: Reviews
    dismissals: Dismissals
    ledger: Ledger
    children: list[Stuck]
    scheduled: list[int]
    """signals.schedule: fingerprints of the prompts that the agent has scheduled."""
    last_tick: int
    """signals.schedule: the fingerprint of the scheduled prompt that came last."""
    seen_off: int
    """settings.night: how often the brake has been found switched off."""
    pinned: dict[str, object]
    """settings.night: the values last in force of the settings that a project can weaken."""
    stretch: Stretch


class Continuer(TypedDict):
    """policy.resuming. It is kept apart, since DSH's continuer runs without the detector."""

    count: int
    last: int | None


class Decision(TypedDict):
    action: str
    delay: float
