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


class WrittenWord(TypedDict):
    """A word of a command line, kept so that the line can be put together again."""

    before: str
    """The spaces and signs between the last word and this one."""
    written: str
    text: str
    """Without its quotation activity."""
    opens: bool
    """It is the first word of a simple command."""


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


class Command(TypedDict):
    shape: str
    """The line without its incidental differences."""
    folder: str
    """Where it moves to first."""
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
    """Of its first real command."""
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
    """It changes nothing but what is committed, or deletes."""
    watches: bool
    detaches: bool
    searches: bool
    checks: bool
    operand: str
    """The last word of its first real command, which is most often a file."""


class Facts(TypedDict):
    """What is remembered of a call. Each integer is a fingerprint, with 0 for none."""

    n: int
    t: int
    """These two are the call's number and its steady time."""
    key: int
    """Of the tool and all its arguments."""
    shape: int
    """Of a command's shape, or else the key."""
    program: int
    """Of a command's program, or of the tool."""
    is_command: bool
    """It is a shell command, other than a `cd` that worked in silence."""
    folder: int
    """Of where a command ran."""
    file: int
    """Of the name of the file that it changed."""
    file_name: int
    """Of the file that it names, without its folder and ending."""
    batch: int
    role: str
    """Such as run, look, edit, move, sleep or poll."""
    outcome: int
    """Of its error, or else of its result without the parts that change on every run."""
    verbatim: int
    """Of its result as it came."""
    error: int
    """Of the lines that say what failed, whatever the exit status."""
    failed: bool
    """The host says so, and it is not just a search that found nothing."""
    modified: bool
    """It really changed a file that is no throwaway."""
    reverted: bool
    """It put back what the file held before."""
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
    made_progress: bool
    """The verdict on the four above: it worked, and it taught something, wrote something new or
    did a plain step on a new target."""
    waiting: bool
    """It waits for something that is alive."""


class Version(TypedDict):
    """Text that a file once held."""

    file: int
    text: int


class FileChange(TypedDict):
    kind: str
    """One of none, new and revert."""
    path: str
    versions: list[Version]
    """Those to remember."""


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
    """Of the one line that best says what failed, without its numbers."""
    whole: int
    """Of the call and its outcome."""


class Reading(TypedDict):
    """A call's words against all that went before. Each share is in percent."""

    sketch: Sketch
    unseen_words: list[int]
    old_words: int
    """Of its result's words and numbers. Those of the call itself are old."""
    learned: int
    """How many are not."""
    new_input: bool
    """The call holds a word not seen before."""
    old_lines: int
    like_input: int
    """How like an earlier call's it is."""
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
    """signals.waiting: of the last call, and of the last one that was no sleep."""

    slept: bool
    pause: int
    alive: bool
    excused: bool
    """The user has said that this is wanted."""
    shape: int
    outcome: int
    moved: bool
    """Its result differs from that of the poll before."""
    only_watching: bool
    """It watches something that does not claim to be under way."""
    unchanged: int
    """How many polls in a row have shown the same."""
    since: int
    """Working time at the first of them."""


class Measurement(TypedDict):
    """A call's facts, with what the state's owners need to take it in."""

    facts: Facts
    command: Command | None
    unseen_lines: list[int]
    versions: list[Version]
    scripts: list[Script]
    """The agent's own scripts, as they stand after this call."""
    reading: Reading
    what_fails: int
    """Of which things fail, whatever the numbers in the error."""
    whole: bool
    """It wrote a file from start to end."""
    wait: Wait


class Reason(TypedDict):
    """One of the things that drove the score, with its true count."""

    kind: str
    count: int
    window: int


class Finding(TypedDict):
    trigger: str
    circling: bool
    """The results show it, so it is an alarm and no mere check-in."""
    unless_changed: bool
    """It holds only if no file has changed unseen."""
    count: int
    window: int
    reasons: list[Reason]


class Subject(TypedDict):
    """All that a reminder needs of its call, masked so that it can be stored."""

    label: str
    error: str
    advice: str
    shape: int
    batch: int
    activity: list[int]
    """Fingerprints by which other calls of the same activity are known."""
