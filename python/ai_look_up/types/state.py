"""One agent's state. Each part names the one module that writes it."""

from __future__ import annotations

from typing import Literal, TypedDict

from .facts import Facts, Finding, Loop, Script, Sketch, Subject, Version, Wait, Work

Stopped = Literal["unverified", "blocked", "stalled", "error", "waiting", "silent", "finished"]
TurnState = Literal["idle", "working", Stopped]
"""A turn is idle if there has been none, or if the person knows why it ended."""


class Turn(TypedDict):
    """Written by policy.turn. Its times are by the wall clock, and its texts are masked."""

    state: TurnState
    cause: str
    """The `cause` of the stop event, or `question` if the turn closed with one."""
    what: str
    """The call that runs, the question, the error, or the evidence of the open spin."""
    words: str
    """The agent's last message."""
    since: int
    """The last sign of life."""
    moves: int
    """How many signs of life there have been. A timer starts again when this changes."""
    due: bool
    """The person is to be told if nothing more happens."""
    patient: bool
    """They are told only after `silence_minutes` or when the host exits, as they may be there."""
    told: int
    """A fingerprint of what they were told last."""
    awaits: bool
    """It has ended, but a job or a goal may start another."""
    until: int
    """A usage limit or an outage is being waited out, until this time. Otherwise 0."""
    alone_at: int
    """When it was last known that none of its subagents was running."""
    braked: bool
    """The brake has stopped it. That outlasts the brake itself, until the agent works again."""
    by_budget: bool
    """It was the budget that applied the brake."""
    because: str
    """Why it has this ending, where the required check or a reviewer has decided that."""


class Ending(TypedDict):
    """How a turn ends, for the continuer to judge."""

    reason: str
    """`completed`, or the host's word for an error or a cancel."""
    visible: bool
    """Its last reply had text or a call. Otherwise it is resumed, so in doubt this is true."""
    words: str
    """The text of that reply, if it made no call."""
    replaces: bool
    """Another reply would take the place of the last words as the answer, as when headless."""
    planning: bool
    """The host is in plan mode."""
    awaits: bool
    """A job or a subagent is alive."""
    delegated: bool
    """A subagent is known to be alive."""


class Dated(TypedDict, total=False):
    t: int
    """When the user dismissed it."""


class Dismissal(Dated):
    """An alarm or check-in, as something to dismiss. Its texts are masked."""

    keys: list[int]
    """What it covers: see signals.activity. The first gives it its number."""
    evidence: str
    scope: str
    """What it covers, in words."""


class Dismissals(TypedDict):
    """Written by policy.dismissal. It outlives the stretch, since the user may write first."""

    shown: list[Dismissal]
    """The latest that the user could dismiss, oldest first."""
    own: list[Dismissal]
    """Those that they have dismissed for this session."""
    lasting: list[int]
    """The keys of those that they have dismissed for the project."""
    activity: list[int]
    """All keys in force."""


class Wish(TypedDict):
    """What follows /lookup-dismiss."""

    action: str
    """One of dismiss, always, list and undo."""
    number: int
    """0 if none was given."""


class Lasting(TypedDict):
    """What the user has dismissed for one project."""

    dismissals: list[Dismissal]
    damaged: str
    """The file's path if it cannot be used, and else ""."""


class Claim(TypedDict):
    """What one event adds to a spin."""

    spin: int
    calls: int
    ms: int


class Booking(TypedDict):
    """What the latest event added to the ledger. The journal's rows are made from it."""

    ms: int
    """A call's working time, which includes the model's before it, or a turn's closing time."""
    claim: Claim | None


class Ledger(TypedDict):
    """Running totals, which outlast the rotation of a journal. Written by signals.ledger."""

    alarms: int
    spin_calls: int
    spin_ms: int
    worked: int
    """Working time at the last call or human message."""
    unclaimed: list[int]
    """The working time of each of the latest calls that belong to no spin as yet."""
    newest: int
    """The highest id of a spin that has been booked."""
    counted: int
    """The step count of the spin last booked, which shows whether a message added a step."""
    latest: Booking


class Times(TypedDict):
    """The session's clocks. Written by signals.times."""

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
    """Like `awake`, but a call that took hours counts in full. It measures what a spin cost."""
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


class Todo(TypedDict):
    """An item of the agent's to-do list. In a change to one item, "" leaves a field as it is."""

    id: str
    text: str
    status: str


class Goal(TypedDict):
    """What the user asked for. Written by signals.goal."""

    first: str
    earlier: list[str]
    """Instructions before the latest that may still be the task."""
    latest: str
    urging: str
    """The last prompt, if it only said to go on. It may do so on a condition."""
    whole: str
    """At night, the last prompt that the others hold only the beginning of."""
    objective: str
    """The objective of the host's /goal."""
    language: str
    """The language of the user's prompts."""


class Totals(TypedDict):
    """The session's counts. Written by signals.memory."""

    calls: int
    modifications: int
    failures: int
    resumes: int
    spins: int
    out_of_resumes: bool
    stall: str
    """The kind of unfinished turn on which the resumes ran out."""
    last_mark: str


class Job(TypedDict):
    """A background job that may still be running. Written by signals.waiting."""

    id: str
    since: int


class Memory(TypedDict):
    """What the agent has done and seen in this stretch. Written by signals.memory."""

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
    """A command that has failed in the same way on each of its last `count` runs."""

    shape: int
    what_fails: int
    count: int
    n: int
    """The number of its last run."""


class Trend(TypedDict):
    """The score and its inputs. Written by signals.trend."""

    inputs: dict[str, int]
    """The counts, and each signal's running averages in ten-thousandths."""
    calls: int
    """How many calls have counted since the score last started afresh."""
    score: int
    failing: list[Streak]
    rewritten: int
    """The file that was last edited."""
    finished: bool
    """The piece of work at hand has been committed or ticked off."""


class Sayings(TypedDict):
    """The agent's messages since it last did something new. Written by signals.replies."""

    sketches: list[list[int]]
    alike: int
    """How many of them are like the last, itself included."""
    in_a_row: int
    """How many have come since the last call."""
    compactions: int
    """How many compactions have come since the last call."""
    loop: Loop | None
    """Set if the last reply went round the same sentences."""


class Idleness(TypedDict):
    """How long the agent has gone without changing a file. Written by signals.times."""

    since: int
    """Working time at the last modification."""
    disk_since: int
    calls: int
    """How many calls have counted since the last modification or reminder."""
    reported: int
    """How long the idleness had lasted at the last reminder that long-idle matched."""
    learned: int
    learned_call: int
    """`learned` is the working time, and this the call, of the last modification or new result."""


class Spin(TypedDict):
    """One activity that has drawn an alarm, until the agent recovers from it."""

    id: int
    first_call: int
    began: int
    ms: int
    """The working time that the ledger has booked to it."""
    trigger: str
    evidence: str
    """What its latest alarm found, worded for a person."""
    error: str
    """The error of the call that drew that alarm, or ""."""
    failure: int
    shape: int
    """This and `failure` identify the failing call that it is about, or are 0."""
    cover: list[int]
    """The keys of the dismissals that would end it, with those of its latest alarm first."""
    activity: list[int]
    """The keys by which a call is known to belong to it: see signals.activity."""
    broad: bool
    """One of its alarms was for a general lack of progress, and not for one repeated call."""
    calls: int
    points: int
    """What its steps and alarms have earned towards the final level: see policy.spins."""
    hard: bool
    """Its last step failed with no edit since the previous try. Always so if `evidence` is off."""
    advancing: bool
    """Its last step was part of a round that got somewhere."""
    wasteful: bool
    """Its last step may count towards the brake: see policy.spins."""
    confirmed: bool
    """A reviewer has found it stuck."""
    measured: bool
    """One of its alarms rests on the calls themselves, and not on a reviewer's word."""
    excused: bool
    """An on-track verdict has held it back."""
    level: int
    alarms: int
    """How many alarms it has drawn, including those that `max_reminders` kept from the agent."""
    since_alarm: int
    after_final: int
    other_work: int
    """How many productive calls of other work have come since its last step."""
    reviews: int


class Spins(TypedDict):
    """The spins that are open. Written by policy.spins."""

    open: list[Spin]
    current: int
    """The id of the spin that the last call belongs to, or 0."""
    held_until: int
    """Up to this call, an on-track verdict holds back the final level and the brake."""


class Escalation(TypedDict):
    """What is needed to space reminders out. Written by policy.escalation."""

    fired: list[str]
    since_alarm: int | None
    since_reminder: int | None
    reminded_batch: int
    last_check_in: int | None
    quiet_until: int


class Ticks(TypedDict):
    """When the agent was last told the time, and how many times. Written by policy.reminding."""

    last: int
    count: int


class Held(TypedDict):
    """A reminder that waits for a look at the disk. Written by policy.reminding."""

    findings: list[Finding]
    subject: Subject


AlertEvent = Literal["final", "brake", "budget", "limit", "exhausted", "unwatched", "test", Stopped]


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
    dismissal: Dismissal | None
    attempts: int
    """How many earlier attempts at the task have ended on the same failure."""
    is_repeat: bool
    """The person has had a notice of those."""
    error: str
    """The error that a spin meets, or that ended the turn."""
    words: str
    """The agent's last message."""
    work: Work


class Cause(TypedDict):
    """Something that subagents have reported, and the person has been told of."""

    key: int
    first: str
    """The event and the subagent of the first report."""
    reports: int
    told_at: int


class Stuck(TypedDict):
    """A subagent that needs a person. Written by policy.family."""

    name: str
    alert: Alert
    told: bool
    """The parent's model has been told."""


class Series(TypedDict):
    """This agent as one of several attempts at a task. Written by policy.series."""

    tried: list[str]
    """Its latest calls that failed or changed a file, masked."""
    asked: list[int]
    """The failures that have been looked for in other attempts."""
    failure: int
    """The failure on which earlier attempts have ended, or 0."""
    earlier: int
    """How many of them there were."""
    theirs: list[str]
    """What they tried."""
    told: bool
    """The person has been sent a notice of this agent's spin, or of the series."""
    told_brake: bool
    """And one of a brake, which a notice of the spin does not stand for."""


class Closing(TypedDict):
    """What has been done about the agent's attempts to end its turn. Written by policy.closing."""

    checks: int
    """How often it has been sent back to the required check."""
    warned_at: int
    """Its count of calls when it was last sent back with a failure of that check."""
    owes: bool
    """The required check was owed after the last call."""
    shorts: int
    """How often it has been resumed after stopping short."""
    verdict: str
    reason: str
    """What a reviewer makes of the ending at hand, and why."""


class Waits(TypedDict):
    """Usage limits and outages. Written by policy.limits."""

    tries: int
    first: int
    """How many waits there have been since the model last answered, and when they began."""
    told: int
    """The end of the last wait that the person was told of."""


class Spent(TypedDict):
    """What all the agents that share a budget have used."""

    since: int
    calls: int
    tokens: int
    is_shared: bool
    """It belongs to a run of `ai-look-up night`, so no message starts it afresh."""


class Budget(TypedDict):
    """Written by policy.budget."""

    spent: Spent
    limits: int
    """A fingerprint of the limits for which the next two hold."""
    warned: bool
    stop: str
    """Why the budget has stopped the agent, or ""."""


class Stretch(TypedDict):
    """Everything since a person last wrote. Their next message resets it."""

    memory: Memory
    work: Work
    wait: Wait
    trend: Trend
    idleness: Idleness
    sayings: Sayings
    escalation: Escalation
    spins: Spins
    series: Series
    closing: Closing
    waits: Waits
    brake: str
    """Why the brake has stopped the agent, or "". Written by policy.brake."""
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
    """The reminders that were sent. Written by policy.reminding."""

    count: int
    latest: list[Sent]
    evidence: str
    text: str
    """This and `evidence` describe the latest reminder."""


class Digested(TypedDict):
    n: int
    call: str
    result: str
    failed: bool
    key: int
    outcome: int
    """This and `key` identify the whole result and the whole call, or are 0."""


class Pending(TypedDict):
    id: str
    route: str
    cause: str
    call: int
    t: int
    overtaken: bool
    """The turn ended or a person stepped in after the request, so its verdict is stale."""


class Verdict(TypedDict):
    call: int
    route: str
    verdict: str
    reason: str
    suggestion: str
    error: str
    stale: bool
    unsure: bool
    """It is a bad verdict whose probability is too low to act on."""


class Reviews(TypedDict):
    """The second opinions that were asked for and given. Written by policy.reviews."""

    digest: list[Digested]
    pending: list[Pending]
    verdicts: list[Verdict]
    requests: int
    spent: int
    tokens: int
    """An estimate of what all requests have cost."""
    last_call: int
    """The call at which the reviewer was last asked."""
    gap: int
    """How many calls must follow that before a doubt asks again, or 0 if none has asked yet."""
    human_call: int
    """How many calls had been made when a person last wrote."""
    quiet_since: int
    quiet_since_call: int
    """Working time and calls at the last human message, reminder or drift check."""


class State(TypedDict):
    times: Times
    goal: Goal
    todos: list[Todo]
    """The agent's to-do list. Written by signals.calls."""
    todos_for: str
    """The user's latest instruction at the time when the list was last changed."""
    totals: Totals
    jobs: list[Job]
    history: History
    reviews: Reviews
    dismissals: Dismissals
    ledger: Ledger
    turn: Turn
    budget: Budget
    children: list[Stuck]
    causes: list[Cause]
    """policy.family: why subagents have needed a person since one last wrote."""
    scheduled: list[int]
    """signals.goal: fingerprints of the prompts that the agent has scheduled."""
    last_tick: int
    """signals.goal: the fingerprint of the scheduled prompt that came last."""
    brake_offs: int
    """engine.state: how often the brake has been found switched off."""
    stretch: Stretch


class Continuer(TypedDict):
    """What policy.resuming remembers. It is kept apart, since resuming needs no detector."""

    count: int
    last: int | None
    announced: bool
    """An announced step was resumed, and no real work has followed."""
    called: bool
    """The turn, with those that resumed it, has made a real call."""
    answer_calls: int
    """After so many more calls, the agent's last words no longer count as the turn's answer."""


class Decision(TypedDict):
    action: str
    delay: float
