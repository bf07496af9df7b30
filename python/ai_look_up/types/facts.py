"""What is measured of a call, and what is made of it."""

from __future__ import annotations

from typing import TypedDict


class Segment(TypedDict):
    """One simple command of a command line."""

    words: list[str]
    outputs: list[str]
    appends: bool
    body: str
    joiner: str


class Heredoc(TypedDict):
    marker: str
    segment: Segment


class Invocation(TypedDict):
    segment: Segment
    variables: list[str]
    words: list[str]
    program: str
    phrase: str
    """The program with its first argument, as in `git diff`."""
    code: str
    check: str
    """`tests`, `build`, or "" for a command that is neither."""


class Command(TypedDict):
    runs: list[Invocation]
    """Its simple commands, but for those that only change the folder."""
    shape: str
    """The line without its incidental differences."""
    folder: str
    """The folder named by its last `cd`, or "" if there is none."""
    role: str
    targets: list[str]
    """The files that it writes, with "" for one whose name is not known."""
    appends: bool
    sleeps: bool
    creates: bool
    """It writes a file from start to end."""
    pause: int
    """How many seconds it sleeps."""
    program: str
    """The program of its first real command."""
    scripts: list[str]
    """The script files that it runs."""
    inline: bool
    """It runs code that it carries."""
    idles: bool
    """It does nothing but print its own words."""
    steps: bool
    """It checks out the next revision of a search."""
    undoes: bool
    """It fetches files back from version control, or copies over one."""
    slow: bool
    """Though it only reads or writes files, it may take long, as an install does."""
    tidies: bool
    """Whatever it writes, it only stages, commits or deletes."""
    watches: bool
    detaches: bool
    hides_status: bool
    """Its exit status may be that of a filter or a fallback."""
    hides_pause: bool
    """It sleeps in a loop or in inline code, so only the clock can tell for how long."""
    searches: bool
    checks: bool
    operand: str
    """The last word of its first real command, which is most often a file."""
    subjects: str
    """What it works on: its first real command without the options."""
    acts: bool
    """It may have effects that its output does not show."""
    commits: bool


class Facts(TypedDict):
    """What is remembered of a call. Each integer is a fingerprint, with 0 for none."""

    n: int
    t: int
    """`n` is the call's number in the session, and `t` is its steady time."""
    key: int
    """Identifies the exact call: the tool and all its arguments."""
    shape: int
    """Identifies a command without its incidental differences. For other calls it is `key`."""
    program: int
    """Identifies a command's program, or else the tool."""
    is_command: bool
    """It is a shell command, other than a `cd` that worked in silence."""
    folder: int
    """Identifies where a command ran."""
    file: int
    """Identifies the file that it changed."""
    file_name: int
    """Identifies the file that it changed, or else the one that it names."""
    path_tails: list[int]
    """Identify that path and each of its tails, longest first: see signals.paths."""
    stem: int
    """Identifies the changed file by its name without folder or ending, as scripts are known."""
    target: int
    """Identifies what it works on, whatever its options."""
    batch: int
    role: str
    """Such as run, look, edit, move, sleep or poll."""
    outcome: int
    """Identifies its error, or else its result without the parts that change on every run."""
    verbatim: int
    """Identifies its result exactly as printed, with times and ids still in it."""
    error: int
    """Identifies the lines that say what failed, whatever the exit status."""
    what_fails: int
    """Identifies the error without the values that tests compare."""
    failed: bool
    """The host says that it failed, and it is not just a search that found nothing."""
    modified: bool
    """It really changed a file that is no throwaway."""
    reverted: bool
    """It put back what the file held before."""
    whole: bool
    """It wrote a file from start to end."""
    checks: bool
    """It runs a test, a build or a lint. Behind a pipe, only one that reports success counts."""
    many_lines: bool
    """Its result is too long to match another by chance."""
    passed: bool
    """It is a command that shows no error, and it is a check, is silent or reports success."""
    repeats_result: bool
    """The agent has had this very result, and no edit gave it a reason to look again."""
    has_new_lines: bool
    """The result has whole lines that the agent had not seen."""
    has_few_new_words: bool
    """Nearly all the words of the result are known, even if its lines are new."""
    resembles_earlier: bool
    """Both the call and its result share most of their words with one earlier call."""
    waiting: bool
    """It waits for something that is alive."""
    pending: bool
    """Its result says that something is still under way, or the agent slept long before it."""
    probe: bool
    """It runs a script that the agent wrote, or inline code that changes no file."""
    may_act: bool
    """It succeeded, and may have had effects that cannot be seen, as a database update has."""
    progress: Progress


class Progress(TypedDict):
    """Whether a call got somewhere, and what is needed to tell that of later calls."""

    kind: str
    """moving-error, moving-value, moving-gauge, new-error, new-result and new-target, or ""."""
    wording: int
    """Identifies an error wherever it lies, or a short result without ids and echoed words."""
    outline: int
    """Identifies the words of a failed call's whole result, without those that hold a digit."""
    positions: list[int]
    """The last numbers in a failed call's result, in hundredths."""
    heading: int
    """1 or -1 if they have risen or fallen since the last such failure, and else 0."""
    gauge: list[int]
    """The numbers of the result's last gauge of how much is done or left, in hundredths."""
    gauge_heading: int
    time: int
    """The milliseconds that a failed call's error speaks of, as a test of speed does."""


class Version(TypedDict):
    """Text that a file once held."""

    file: int
    text: int


class FileChange(TypedDict):
    kind: str
    """One of none, new and revert."""
    path: str
    versions: list[Version]
    """The texts before and after the change, to be remembered."""


class Script(TypedDict):
    """A script that the agent wrote."""

    name: int
    folder: int
    hinted: bool
    """It is named like a probe."""
    ran: bool
    throwaway: bool


class Sketch(TypedDict):
    """A few words of a call and of its result, chosen so that like texts have like sketches."""

    asked: list[int]
    got: list[int]
    role: str
    error: int
    cause: int
    """A fingerprint of the one line that best says what failed, without its numbers."""
    whole: int
    """A fingerprint of the call together with its outcome."""


class Reading(TypedDict):
    """How a call's words compare with those of earlier calls. Each share is in percent."""

    sketch: Sketch
    unseen_words: list[int]
    old_words: int
    """The share of its result's words that were seen before, or that the call itself holds."""
    learned: int
    """How many of its result's words are new."""
    old_lines: int
    like_input: int
    """How much the call resembles the closest earlier one of the same role."""
    like_result: int
    like_both: int
    like_error: int
    like_results: int
    """How many earlier results are much like it."""
    repeated: bool
    """An earlier call was the same, and had the same result."""
    error_met: bool
    cause_met: int
    """How many earlier errors had its cause."""
    silent: bool


class Wait(TypedDict):
    """Describes the last call, and the last one that was no sleep. Written by signals.waiting."""

    slept: bool
    pause: int
    alive: bool
    excused: bool
    """The user has listed it as a poller, or dismissed its activity."""
    shape: int
    outcome: int
    moved: bool
    """Its result differs from that of the poll before."""
    only_watching: bool
    """It watches something that does not claim to be under way."""
    unchanged: int
    """How many polls in a row have shown the same."""
    since: int
    """The working time at the first of those polls."""
    retry_pause: int
    """How many seconds it slept before the last try."""
    gave_up: bool
    """It kills a job whose last polls showed no change."""
    backs_off: bool
    """It retries a failure after pauses that have grown."""


class Measurement(TypedDict):
    """A call's facts, with what the state's owners need to take it in."""

    facts: Facts
    command: Command | None
    unseen_lines: list[int]
    versions: list[Version]
    scripts: list[Script]
    """The agent's own scripts, as they stand after this call."""
    reading: Reading
    path: str
    """The file that it changed, or ""."""
    wait: Wait


class Tally(TypedDict):
    """What a test runner's summary says."""

    failed: int
    passed: int
    skipped: int
    ran: int
    names: list[str]
    """The first tests that failed, masked."""
    in_parts: bool
    """The runner prints many summaries, and a pipe may have cut some off."""


class Check(TypedDict):
    """One run of tests or of a build."""

    key: int
    """Identifies the command, whatever tests it is told to leave out. 0 if it picks its own."""
    command: str
    """As it is shown, masked."""
    exclusions: int
    """How many of its options leave tests out."""
    of_tests: bool
    passed: bool | None
    """None while that is not known."""
    stale: bool
    """Source has changed since."""
    tally: Tally | None
    required: int
    """A fingerprint of the user's `check`, if it is that very command. Otherwise 0."""
    job: str
    """The job in which it runs, if it is in the background."""


class Suite(TypedDict):
    """A check that has failed, and has not passed whole since."""

    key: int
    ran: int
    skipped: int
    exclusions: int
    """These three are from when it failed."""
    weakened: str
    """If it has passed since, `excluded` by an option or with `fewer` tests. Otherwise ""."""


class Work(TypedDict):
    """What a stretch has changed and checked. Written by signals.work, which replaces its parts."""

    changed: bool
    failed: bool
    """The last call failed, not counting notes and to-do lists."""
    error: str
    """Its error, masked, if nothing has been changed and no summary of tests says it."""
    check: Check | None
    unread: Check | None
    """The last whose result is not known, as in the background, until its summary is read."""
    suites: list[Suite]
    required: Check | None
    """The last run of the required check, unless anything has been changed since."""


class Reason(TypedDict):
    """One of the things that drove the score, with its true count."""

    kind: str
    count: int
    window: int


class Finding(TypedDict):
    trigger: str
    circling: bool
    """The results show circling, so it is an alarm and not a check-in."""
    unless_changed: bool
    """It is void if a look at the disk shows that a file has changed."""
    count: int
    window: int
    reasons: list[Reason]


class Subject(TypedDict):
    """All that a reminder needs of its call, masked so that it can be stored."""

    label: str
    error: str
    advice: str
    shape: int
    failure: int
    batch: int
    cover: list[int]
    """The keys that stand for this call with this kind of result: see signals.activity."""
    activity: list[int]
    """The keys by which other calls of the same activity are known: see signals.activity."""


class Loop(TypedDict):
    """A reply that repeats itself without end, by the sentence that takes up most of it."""

    sentence: str
    times: int


class Average(TypedDict):
    name: str
    signal: str
    calls: int
    """About how many calls it remembers."""


class Tree(TypedDict):
    """The children of node n are 2n+1, for an input of at most the cut, and 2n+2."""

    inputs: list[str]
    """The input that each node reads, or "" for a leaf."""
    cuts: list[int]
    values: list[int]
    """Each node's value, in thousandths of the log of the odds."""
