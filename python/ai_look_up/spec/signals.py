"""What the score weighs. engine/signals measures each, and weights.json holds the model."""

from pathlib import Path
from typing import Literal

from .base import Table, words


class Signal(Table):
    kind: Literal[
        "done",
        "documents",
        "restarts",
        "probes",
        "failing",
        "errors",
        "rewrites",
        "stale",
        "alike",
        "aimless",
        "",
    ]
    """The reason that an alarm gives if this signal drove it."""
    meaning: str


SPANS = (3, 10)
"""Each signal is averaged over about so many calls."""

SIGNALS = {
    "repeats_result": Signal(kind="stale", meaning="The result is one that the agent has had"),
    "has_new_lines": Signal(kind="stale", meaning="The result has lines not seen before"),
    "old_words": Signal(
        kind="stale", meaning="Share of the result's words that were seen, or that the call held"
    ),
    "old_lines": Signal(kind="stale", meaning="Share of the result's lines that were seen"),
    "learned": Signal(kind="stale", meaning="How many new words the result has"),
    "new_words": Signal(kind="stale", meaning="How many the call and its result have together"),
    "little": Signal(kind="stale", meaning="A read or a run gave next to no new words"),
    "nothing_new": Signal(
        kind="stale", meaning="No edit, and next to no new words in call or result"
    ),
    "same_file": Signal(kind="stale", meaning="How often this file has been read"),
    "new_file": Signal(
        kind="aimless", meaning="It reads or edits a file that is new to the stretch"
    ),
    "new_result": Signal(kind="stale", meaning="The result is wholly new"),
    "new_target": Signal(kind="alike", meaning="It is a step of a sweep over new targets"),
    "new_error": Signal(kind="failing", meaning="After an edit, the error is new or has moved on"),
    "same_outcome": Signal(kind="alike", meaning="An earlier call, whichever, gave this result"),
    "like_input": Signal(kind="alike", meaning="Likeness of the call to an earlier one"),
    "like_result": Signal(kind="alike", meaning="Likeness of the result to an earlier one"),
    "like_results": Signal(kind="alike", meaning="How many earlier results are much like it"),
    "error_met": Signal(kind="errors", meaning="This error has been met"),
    "error_again": Signal(kind="errors", meaning="How often it has"),
    "cause_met": Signal(
        kind="errors", meaning="How often its chief line has, whatever the numbers"
    ),
    "like_error": Signal(kind="errors", meaning="Likeness of the error to an earlier one"),
    "edit_failed": Signal(kind="errors", meaning="An edit was refused"),
    "mended": Signal(kind="failing", meaning="A command that had failed works"),
    "check_passed": Signal(kind="done", meaning="A test, build or lint passed"),
    "probe_passed": Signal(kind="done", meaning="One of the agent's own scripts reports success"),
    "new_script": Signal(kind="probes", meaning="It writes a new script, or runs inline code"),
    "like_probe": Signal(
        kind="probes", meaning="Likeness of the agent's own script to an earlier call"
    ),
    "stale_probe": Signal(
        kind="probes", meaning="Share of seen words in what such a script printed"
    ),
    "scratch": Signal(kind="probes", meaning="An edit that changes no source"),
    "edit": Signal(kind="aimless", meaning="An edit of a source file"),
    "edit_again": Signal(kind="rewrites", meaning="How often this file has been edited"),
    "like_edit": Signal(kind="rewrites", meaning="Likeness of the edit to an earlier one"),
    "undo": Signal(kind="rewrites", meaning="It takes an edit back"),
}
"""Each is from 0 to 100, for one call."""

COUNTS = {
    "calls": Signal(kind="", meaning="Calls in the piece of work at hand"),
    "edits": Signal(kind="", meaning="Edits of source files in it"),
    "working": Signal(kind="", meaning="Calls since the first of them"),
    "since_edit": Signal(kind="aimless", meaning="Calls since the last"),
    "after_fix": Signal(kind="done", meaning="The same, once there has been one"),
    "since_mend": Signal(
        kind="aimless", meaning="Calls since a failure was mended or a new file edited"
    ),
    "all_probes": Signal(
        kind="probes", meaning="Runs of the agent's own scripts and inline code in the piece"
    ),
    "probes": Signal(kind="probes", meaning="Runs of the agent's own scripts since the last edit"),
    "passes": Signal(kind="done", meaning="Checks that have passed since the last edit"),
    "since_pass": Signal(kind="done", meaning="Calls since the first of them"),
    "never_passed": Signal(
        kind="failing", meaning="Runs of one command that have all failed alike"
    ),
    "refusals": Signal(
        kind="errors", meaning="Failures of one program in a row, with much the same words"
    ),
    "rewrites": Signal(kind="rewrites", meaning="Times in a row that one file was written whole"),
    "repeats": Signal(
        kind="stale", meaning="Reads since the last edit that were as an earlier one"
    ),
    "rechecks": Signal(kind="done", meaning="Checks that have passed again since the last edit"),
    "documents": Signal(
        kind="documents", meaning="Documents written since a check passed, with nothing new seen"
    ),
    "restarts": Signal(
        kind="restarts", meaning="Jobs given up after a wait, with nothing new seen or edited"
    ),
    "since_progress": Signal(kind="stale", meaning="Calls since a wholly new result or error"),
}

SIGNS_OF_WORK = words(
    "has_new_lines learned new_words new_file new_result new_target new_error mended"
)
AMBIGUOUS = words("edit edits check_passed probe_passed")
"""More of any other input can only raise the score, and more of a sign of work can only lower it.
With so few labelled runs, that keeps the trees from fitting noise."""

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Tree(Table):
    inputs: list[str]
    cuts: list[int]
    values: list[int]


class Weights(Table):
    """The fitted model, which `nox -s train` writes."""

    thresholds: dict[Literal["low", "normal", "high"], int]
    trees: list[Tree]


def averages() -> list[dict[str, str | int]]:
    return [
        {"name": f"{name}/{calls}", "signal": name, "calls": calls}
        for name in SIGNALS
        for calls in SPANS
    ]


def kinds() -> dict[str, str]:
    """Returns the kind of reason for every input of the model."""
    averaged = {f"{name}/{calls}": it.kind for name, it in SIGNALS.items() for calls in SPANS}
    return {**averaged, **{name: it.kind for name, it in COUNTS.items()}}


def weights() -> Weights:
    return Weights.model_validate_json(WEIGHTS_FILE.read_bytes())
