"""What the agent has changed since a person last wrote, and what its own checks made of that.

A check is a run of tests or a build. It is weakened if it failed, and then passed with fewer tests.
"""

from __future__ import annotations

from ...portable import fingerprint, has_any, matches, matches_whole, replace, well_formed
from ...spec_data import CHECKS, QUOTES, SHELL, WORDS
from ...types import Call, Check, Command, Facts, Invocation, Measurement, Suite, Tally, Work
from ..text import excerpt, short_command, visible_part
from .paths import is_document, is_leftover
from .results import as_displayed, both_ends, error_line
from .runners import tally_in
from .shell import files_written, is_edit, runs_one_of
from .waiting import job_started


def _kind_of(run: Invocation) -> str:
    """Returns `tests`, `build`, or "" for a command that is no check."""
    words = [run["program"], *run["words"][1 : SHELL.checker_words]]
    is_other = runs_one_of(run, WORDS.readers) or runs_one_of(run, WORDS.fillers) or is_edit(run)
    if is_other or run["program"] in CHECKS.name_takers:
        return ""
    if any(word.partition(":")[0] in CHECKS.linters for word in words):
        return ""
    if any(matches_whole(CHECKS.test_word, word[: QUOTES.name]) for word in words):
        return "tests"
    return "build" if any(word.partition(":")[0] in CHECKS.builders for word in words) else ""


def _is_source(path: str) -> bool:
    return not (is_document(path) or is_leftover(path))


def _changes_source(runs: list[Invocation]) -> bool:
    writing = [run for run in runs if not runs_one_of(run, WORDS.bookkeepers)]
    return any(any(_is_source(path) for path in files_written(run)) for run in writing)


def _outdate(work: Work) -> None:
    check = work["check"]
    work["check"] = check and {**check, "stale": True}


def _take_check(work: Work, check: Check) -> None:
    """A build that passes says nothing of tests that have just failed."""
    last = work["check"]
    stands = last and last["of_tests"] and not (last["passed"] or last["stale"])
    work["check"] = last if stands and check["passed"] and not check["of_tests"] else check


def _keep(work: Work, suites: list[Suite]) -> None:
    others = [it for it in work["suites"] if all(it["key"] != each["key"] for each in suites)]
    work["suites"] = (others + suites)[-CHECKS.remembered :]


def _follow_suite(work: Work, key: int, tally: Tally, passed: bool, is_cut: bool) -> None:
    """Where a pipe may have cut summaries off, only tests that are newly skipped prove a loss."""
    known = next((each for each in work["suites"] if each["key"] == key), None)
    ran, skipped = tally["failed"] + tally["passed"], tally["skipped"]
    if not passed:
        most = max(ran, known["ran"] if known else 0)
        _keep(work, [{"key": key, "ran": most, "skipped": skipped, "lost": 0}])
    elif known:
        is_sure = not (is_cut and tally["in_parts"]) or skipped > known["skipped"]
        _keep(work, [{**known, "lost": max(0, known["ran"] - ran) if is_sure else 0}])
        # Once it has passed whole, the agent may tidy its tests as it likes.
        work["suites"] = [it for it in work["suites"] if it["key"] != key or it["lost"]]


def _readable(output: str) -> str:
    return f"\n{visible_part(as_displayed(well_formed(both_ends(output, CHECKS.chars))))}"


def _note_result(work: Work, call: Call, facts: Facts, asked: Check, joiners: list[str]) -> bool:
    """Returns whether a check has ended. `joiners` lead from it to the end of the command line."""
    text = _readable(call["output"])
    tally = tally_in(text)
    if not (asked["command"] or (tally and tally["passed"])):
        return False
    is_hidden = any(each != "&&" for each in joiners)
    failed = bool(tally and tally["failed"]) or (is_hidden and matches(CHECKS.hidden_failure, text))
    if not (tally and joiners):
        failed = failed or facts["failed"] or (is_hidden and bool(facts["error"]))
    of_tests = asked["of_tests"] or bool(tally and tally["passed"])
    _take_check(work, {**asked, "passed": not failed, "of_tests": of_tests, "tally": tally})
    if tally and asked["key"]:
        _follow_suite(work, asked["key"], tally, not failed, "|" in joiners)
    return True


def _asked(runs: list[Invocation], command: Command) -> Check:
    """The check that these commands make, before its result is known."""
    checks = [run for run in runs if _kind_of(run)]
    lines = [replace(CHECKS.incidental, "\n".join(run["words"]), "") for run in checks]
    shown = " && ".join(" ".join(run["segment"]["words"]) for run in checks)
    return {
        "key": fingerprint(command["folder"] + ("\0".join(lines) or command["shape"])),
        "command": shown and short_command(excerpt(shown, QUOTES.command), QUOTES.call),
        "of_tests": any(_kind_of(run) == "tests" for run in checks),
        "passed": False,
        "stale": False,
        "tally": None,
    }


def _note_command(work: Work, call: Call, facts: Facts, command: Command) -> None:
    runs = command["runs"]
    places = [at for at, run in enumerate(runs) if _kind_of(run)]
    if facts["modified"] and _changes_source(runs):
        _outdate(work)
    if not (places or (command["role"] == "run" and has_any(call["output"], CHECKS.hints))):
        return
    asked, last = _asked(runs, command), places[-1] if places else 0
    if job_started(call, command) or call["running"]:
        work["running"] = asked if places else work["running"]
        return
    joiners = [run["segment"]["joiner"] for run in runs[last:-1]]
    has_ended = _note_result(work, call, facts, asked, joiners)
    # A failure ends a line that is joined by `&&`, so what follows it has not run.
    if has_ended and not call["failed"] and _changes_source(runs[last + 1 :]):
        _outdate(work)


def _note_job(work: Work, call: Call, facts: Facts, running: Check) -> None:
    """A check in the background ends, for all that is known, when the agent reads its summary."""
    if facts["role"] in ("poll", "look") and tally_in(_readable(call["output"])):
        _note_result(work, call, facts, running, ["|"])
        work["running"] = None


def note_work(work: Work, call: Call, measured: Measurement) -> None:
    facts, command, running = measured["facts"], measured["command"], work["running"]
    work["changed"] = work["changed"] or facts["modified"]
    before = work["check"]
    if command:
        _note_command(work, call, facts, command)
    elif facts["modified"] and any(_is_source(edit["path"]) for edit in call["edits"]):
        _outdate(work)
    if running and not call["running"]:
        _note_job(work, call, facts, running)
    check = work["check"]
    is_red = bool(check and check is not before and not (check["passed"] or check["stale"]))
    if facts["role"] != "plan":
        work["failed"] = facts["failed"] or is_red
        work["error"] = _error_of(call) if facts["failed"] and not work["changed"] else ""


def _error_of(call: Call) -> str:
    return excerpt(error_line(call, both_ends(call["output"], QUOTES.command)), QUOTES.error)


def take_over(work: Work, subagents: Work) -> None:
    """What a subagent has done is its parent's work too."""
    check = subagents["check"]
    if subagents["changed"]:
        work["changed"] = True
        _outdate(work)
    if check:
        _take_check(work, check)
    _keep(work, subagents["suites"])


def tests_lost(work: Work) -> int:
    """How many tests the weakened checks have left out."""
    return sum(each["lost"] for each in work["suites"])


def check_result(work: Work) -> str:
    check = work["check"]
    if not check:
        return "none"
    return "stale" if check["stale"] else "passed" if check["passed"] else "failed"


def is_unverified(work: Work) -> bool:
    return work["changed"] and (check_result(work) == "failed" or tests_lost(work) > 0)
