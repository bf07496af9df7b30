"""Which commands are checks, which are runs of tests or builds, and how one came out."""

from __future__ import annotations

from ...portable import (
    find,
    fingerprint,
    has_any,
    lower,
    matches,
    matches_whole,
    parse_number,
    replace,
    well_formed,
)
from ...spec_data import CHECKS, PATTERNS, QUOTES, SHELL, WORDS
from ...types import Call, Check, Command, Facts, Invocation, Tally
from ..text import excerpt, short_command, visible_part
from .results import as_displayed, both_ends
from .runners import tally_in
from .shell import is_edit, runs_one_of


def _takes_names(run: Invocation) -> bool:
    return any(word in CHECKS.name_takers for word in run["words"][:2])


def kind_of_check(run: Invocation) -> str:
    """Returns `tests`, `build`, or "" for a command that is no check."""
    words = [run["program"], *run["words"][1 : SHELL.checker_words]]
    verbs = [word.partition(":")[0] for word in words]
    typed = next((it for it in run["segment"]["words"] if it not in CHECKS.keywords), "")
    is_other = runs_one_of(run, WORDS.readers) or runs_one_of(run, WORDS.fillers) or is_edit(run)
    is_lint = any(verb in CHECKS.linters for verb in verbs)
    if is_other or is_lint or typed == "test" or _takes_names(run):
        return ""
    if any(matches_whole(CHECKS.test_word, word[: QUOTES.name]) for word in words):
        return "tests"
    return "build" if any(verb in CHECKS.builders for verb in verbs) else ""


def _may_hide_tests(call: Call, command: Command) -> bool:
    """A script of any name may run tests, and so may the hooks of a commit that goes through."""
    is_script = command["role"] == "run" and not any(_takes_names(run) for run in command["runs"])
    commits = command["commits"] and not call["failed"]
    return (is_script or commits) and has_any(call["output"], CHECKS.hints)


def _shown(runs: list[Invocation]) -> str:
    line = " && ".join(" ".join(run["segment"]["words"]) for run in runs)
    return short_command(excerpt(line, QUOTES.command), QUOTES.call)


def begun_check(runs: list[Invocation], folder: str) -> Check:
    """The check that these commands make, before its result is known."""
    lines = [replace(CHECKS.incidental, "\n".join(run["words"]), "") for run in runs]
    return {
        "key": fingerprint(folder + "\0".join(lines)),
        "command": _shown(runs),
        "of_tests": any(kind_of_check(run) == "tests" for run in runs),
        "passed": False,
        "stale": False,
        "tally": None,
    }


def _readable(output: str) -> str:
    return f"\n{visible_part(as_displayed(well_formed(both_ends(output, CHECKS.chars))))}"


def _shows_all(filters: list[Invocation], text: str) -> bool:
    """True if each is `tee`, or a `head` or `tail` with room for more lines than there are."""
    for run in filters:
        room = "".join(find(PATTERNS.number, " ".join(run["words"]))) or "10"
        is_roomy = run["program"] == "tee" or len(text.split("\n")) < parse_number(room)
        if not (runs_one_of(run, WORDS.trimmers) and is_roomy):
            return False
    return True


def _has_failed(facts: Facts, text: str, tally: Tally | None, joiners: list[str]) -> bool:
    """`joiners` lead from the check to the end of the line, whose exit status the host gives."""
    is_hidden = any(each != "&&" for each in joiners)
    if is_hidden and matches(CHECKS.failed_suite, text):
        return True
    if tally:
        return tally["failed"] > 0 or (facts["failed"] and not joiners)
    shows = is_hidden and (bool(facts["error"]) or matches(CHECKS.failed_build, text))
    return facts["failed"] or shows


def check_in_command(call: Call, facts: Facts, command: Command, places: list[int]) -> Check | None:
    """`places` are those of the line's commands that are known to be checks."""
    if not (places or _may_hide_tests(call, command)):
        return None
    runs, text = command["runs"], _readable(call["output"])
    tally, checks = tally_in(text), [runs[at] for at in places] if places else runs[:1]
    if not (places or (tally and tally["passed"])):
        return None
    rest = runs[places[-1] if places else 0 :]
    check, joiners = (
        begun_check(checks, command["folder"]),
        [it["segment"]["joiner"] for it in rest[:-1]],
    )
    if tally and ("|" not in joiners or _shows_all(rest[1:], text)):
        tally["in_parts"] = False
    # Tests that have passed say nothing of a build that follows them.
    decides = (
        len(checks) == 1 or kind_of_check(rest[0]) == "tests" or bool(tally and tally["failed"])
    )
    failed = _has_failed(facts, text, tally if decides else None, joiners)
    if all(each == "&&" for each in joiners):  # then any of the line's commands may have failed
        check["command"] = _shown(checks + rest[1:])
    elif not (tally or failed or matches(PATTERNS.success, lower(text))):
        check["of_tests"] = False  # a filter may have dropped their failures
    check["of_tests"] = check["of_tests"] or bool(tally and tally["passed"])
    return {**check, "passed": not failed, "tally": tally}


def check_in_job(call: Call, facts: Facts, running: Check) -> Check | None:
    """A check in the background has ended once the agent reads its summary."""
    text = _readable(call["output"]) if facts["role"] in ("poll", "look") else ""
    tally = tally_in(text)
    passed = not _has_failed(facts, text, tally, ["|"])
    return {**running, "passed": passed, "of_tests": True, "tally": tally} if tally else None
