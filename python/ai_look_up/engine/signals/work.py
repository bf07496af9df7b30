"""What the agent has changed since a person last wrote, and what its own checks made of that.

A check is weakened if it failed, and then passed with fewer tests run.
"""

from __future__ import annotations

from ...spec_data import CHECKS, QUOTES, WORDS
from ...types import Call, Check, Command, Facts, Invocation, Measurement, Suite, Tally, Work
from ..text import excerpt
from .checks import begun_check, check_in_command, check_in_job, kind_of_check
from .paths import is_document, is_leftover
from .results import both_ends, error_line
from .shell import files_written, runs_one_of
from .waiting import job_started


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


def _follow_suite(work: Work, check: Check, tally: Tally) -> None:
    """Where summaries may be missing, only tests that are newly skipped prove a loss.

    A suite that has passed whole is forgotten, so the agent may then tidy its tests.
    """
    known = next((each for each in work["suites"] if each["key"] == check["key"]), None)
    suites = [each for each in work["suites"] if each is not known]
    most = max(tally["ran"], known["ran"] if known else 0)
    suite: Suite = {"key": check["key"], "ran": most, "skipped": tally["skipped"], "lost": 0}
    if not check["passed"]:
        suites.append(suite)
    elif (
        known
        and most > tally["ran"]
        and (suite["skipped"] > known["skipped"] or not tally["in_parts"])
    ):
        suites.append({**known, "lost": most - tally["ran"]})
    work["suites"] = suites[-CHECKS.remembered :]


def _note_check(work: Work, check: Check) -> None:
    tally = check["tally"]
    _take_check(work, check)
    if tally:
        _follow_suite(work, check, tally)


def _note_command(work: Work, call: Call, facts: Facts, command: Command) -> Check | None:
    runs = command["runs"]
    places = [at for at, run in enumerate(runs) if kind_of_check(run)]
    if facts["modified"] and _changes_source(runs):
        _outdate(work)
    if places and (job_started(call, command) or call["running"]):
        work["running"] = begun_check([runs[at] for at in places], command["folder"])
        return None
    check = check_in_command(call, facts, command, places)
    if check:
        _note_check(work, check)
    # A failure ends a line that is joined by `&&`, so what follows it has not run.
    if places and not call["failed"] and _changes_source(runs[places[-1] + 1 :]):
        _outdate(work)
    return check


def note_work(work: Work, call: Call, measured: Measurement) -> None:
    facts, command, running = measured["facts"], measured["command"], work["running"]
    work["changed"] = work["changed"] or facts["modified"]
    if facts["modified"] and any(_is_source(edit["path"]) for edit in call["edits"]):
        _outdate(work)
    check = _note_command(work, call, facts, command) if command else None
    if running and not (check or call["running"]):
        check = check_in_job(call, facts, running)
        if check:
            _note_check(work, check)
            work["running"] = None
    if facts["role"] != "plan":
        work["failed"] = facts["failed"] or bool(check and not check["passed"])
        is_told = facts["failed"] and not (work["changed"] or (check and check["tally"]))
        line = error_line(call, both_ends(call["output"], QUOTES.command)) if is_told else ""
        work["error"] = line and excerpt(line, QUOTES.error)


def take_over(work: Work, subagents: Work) -> None:
    """What a subagent has done is its parent's work too."""
    check, suites = subagents["check"], subagents["suites"]
    if subagents["changed"]:
        work["changed"] = True
        _outdate(work)
    if check:
        _take_check(work, check)
    own = [it for it in work["suites"] if all(it["key"] != each["key"] for each in suites)]
    work["suites"] = (own + suites)[-CHECKS.remembered :]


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
