"""How a run of tests or a build came out."""

from __future__ import annotations

from ...portable import (
    find,
    find_all,
    fingerprint,
    has_any,
    lower,
    matches,
    parse_number,
    replace,
    well_formed,
)
from ...spec_data import CHECKS, PATTERNS, QUOTES, WORDS
from ...types import Call, Check, Command, Facts, Invocation, Segment, Tally
from ..text import excerpt, short_command, visible_part
from .results import as_displayed, both_ends
from .runners import tally_in
from .shell import runs_one_of, saves_output, split_command
from .waiting import job_started


def _may_hide_tests(call: Call, command: Command) -> bool:
    """A script of any name may run tests, and so may the hooks of a commit that goes through."""
    reads = any(any(it in CHECKS.log_readers for it in run["words"][:2]) for run in command["runs"])
    commits = command["commits"] and not call["failed"]
    is_script = command["role"] == "run" and not reads
    return is_script or commits


def _begun(call: Call, runs: list[Invocation], folder: int) -> Check:
    """The check that these commands make, before its result is known."""
    words = "\0".join("\n".join(run["variables"] + run["words"]) for run in runs)
    plain = replace(CHECKS.incidental, replace(CHECKS.exclusion, words, ""), "")
    varies = any(any(it in CHECKS.reruns for it in run["words"]) for run in runs)
    return {
        "key": 0 if varies else fingerprint(f"{folder} {plain}"),
        "command": short_command(excerpt(call["command"], QUOTES.command), QUOTES.call),
        "exclusions": len(find_all(CHECKS.exclusion, words)),
        "of_tests": any(run["check"] == "tests" for run in runs),
        "passed": None,
        "stale": False,
        "tally": None,
        "required": 0,
        "job": "",
    }


def _readable(output: str) -> str:
    return f"\n{visible_part(as_displayed(well_formed(both_ends(output, CHECKS.chars))))}"


def _shows_all(runs: list[Invocation], text: str) -> bool:
    """True if each filter is `tee`, or a `head` or `tail` with room for more lines."""
    for run in [it for last, it in zip(runs, runs[1:]) if last["segment"]["joiner"] == "|"]:
        room = "".join(find(PATTERNS.number, " ".join(run["words"]))) or f"{CHECKS.trimmed_lines}"
        is_roomy = run["program"] == "tee" or len(text.split("\n")) < parse_number(room)
        if not (runs_one_of(run, WORDS.trimmers) and is_roomy):
            return False
    return True


def _has_passed(
    facts: Facts, text: str, rest: list[Invocation], tally: Tally | None
) -> bool | None:
    """`rest` is the check and what follows it, which gives the exit status. None if unknown."""
    joiners = [run["segment"]["joiner"] for run in rest[:-1]]
    if tally and tally["failed"]:
        return False
    if not joiners or not (facts["failed"] or any(each != "&&" for each in joiners)):
        return not facts["failed"]
    if tally or has_any(text, CHECKS.passed_suite):
        return not matches(CHECKS.failed_suite, text)
    if matches(CHECKS.failed_run, text) or (facts["error"] and not facts["failed"]):
        return False
    # A build that works may print nothing.
    is_quiet_build = rest[0]["check"] == "build" and not saves_output(rest[0])
    seems_well = is_quiet_build or matches(PATTERNS.success, lower(text))
    return True if seems_well and not facts["failed"] else None


def check_in_command(call: Call, facts: Facts, command: Command, places: list[int]) -> Check | None:
    """`places` are those of the line's commands that are known to be checks."""
    if not (places or _may_hide_tests(call, command)):
        return None
    runs = command["runs"]
    checks = [runs[at] for at in places] if places else runs[:1]
    if job_started(call, command) or call["running"]:
        job = call["started"]
        return {**_begun(call, checks, facts["folder"]), "job": job} if places else None
    text, rest = _readable(call["output"]), runs[places[-1] if places else 0 :]
    tally = tally_in(text)
    if not (places or tally):
        return None
    check = _begun(call, checks, facts["folder"])
    if tally and _shows_all(rest, text):
        tally["in_parts"] = False
    # Tests that have passed say nothing of a build that follows them.
    is_last = len(places) < 2 or rest[0]["check"] == "tests"
    passed = _has_passed(
        facts, text, rest, tally if tally and (is_last or tally["failed"]) else None
    )
    return {**check, "passed": passed, "of_tests": check["of_tests"] or bool(tally), "tally": tally}


def check_in_log(call: Call, facts: Facts, unread: Check) -> Check | None:
    """A check in the background, or into a file, is known once the agent reads its summary, or its
    exit status.
    """
    text = _readable(call["output"]) if facts["role"] in ("poll", "look") else ""
    tally = tally_in(text)
    is_its_job = bool(unread["job"]) and call["job"] == unread["job"]
    code = call["exit_code"] if is_its_job else None
    if not tally:
        return None if code is None else {**unread, "passed": code == 0}
    passed = not (code or tally["failed"] or matches(CHECKS.failed_suite, text))
    return {**unread, "passed": passed, "of_tests": True, "tally": tally}


def _spelling(segments: list[Segment]) -> str:
    parts = [
        "\0".join([*it["words"], ">", *it["outputs"], it["body"], it["joiner"].strip(";\n")])
        for it in segments
    ]
    return "\n".join(parts)


def is_required(call: Call, required: str) -> bool:
    """True for that very command, however spaced and quoted, perhaps after `cd` to the root."""
    typed, root = split_command(call["command"]), call.get("root", "").rstrip("/\\")
    opening = [it.rstrip("/\\") for it in typed[0]["words"]] if typed else []
    goes_home = len(opening) == 2 and opening[0] == "cd" and opening[1] == root
    folder = "".join(find(CHECKS.workdir, call["arguments"])[1:]).rstrip("/\\")
    spellings = [_spelling(typed), _spelling(typed[int(goes_home) :])]
    return (goes_home or folder in ("", ".", root)) and _spelling(
        split_command(required)
    ) in spellings
