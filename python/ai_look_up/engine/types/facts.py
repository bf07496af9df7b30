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
    watches: bool
    detaches: bool
    searches: bool
    checks: bool
    operand: str
    """The last word of its first real command, which is most often a file."""


class Facts(TypedDict):
    """What is remembered of a call. Each integer is a fingerprint, with 0 for none."""

    key: int
    """Of the tool and all its arguments."""
    shape: int
    """Of a command's shape, or else the key."""
    is_command: bool
    """It is a shell command, other than a `cd` that worked."""
    folder: int
    """Of where a command ran."""
    file: int
    """Of the path that it wrote or read."""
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
    """It shows no error, and it is a check, is silent or reports success."""
    seen_before: bool
    """Its result is one that the agent has had, and no edit gave reason to look again."""
    informative: bool
    """Its result has lines that the agent had not seen."""
    waiting: bool
    """It waits for something that is alive."""


class Version(TypedDict):
    """Text that a file once held."""

    file: int
    text: int


class FileChange(TypedDict):
    kind: str
    """One of none, new and revert."""
    versions: list[Version]
    """Those to remember."""


class Measurement(TypedDict):
    """A call's facts, with what the state's owners need to take it in."""

    facts: Facts
    command: Command | None
    unseen_lines: list[int]
    versions: list[Version]
    alive: bool
    """It waits for something that is alive, even if that does not excuse it."""


class Finding(TypedDict):
    trigger: str
    circling: bool
    """The results show it, so it is an alarm and no mere check-in."""
    unless_changed: bool
    """It holds only if no file has changed unseen."""
    count: int
    window: int


class Subject(TypedDict):
    """All that a reminder needs of its call, masked so that it can be stored."""

    label: str
    error: str
    advice: str
    shape: int
    batch: int
