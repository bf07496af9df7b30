"""What the agent has changed since a person last wrote, and what its own checks made of that.

A check is weakened if it failed, and then passed with fewer tests run.
"""

from __future__ import annotations

from ...portable import find_at_start, fingerprint, trim
from ...spec_data import CHECKS, QUOTES, WORDS
from ...types import Call, Check, Command, Facts, Invocation, Measurement, Settings, Suite, Work
from ..text import excerpt
from .checks import check_in_command, check_in_log, is_required
from .paths import is_document, is_leftover
from .results import TIMEOUT, both_ends, error_line
from .shell import files_written, runs_one_of


def _is_source(path: str) -> bool:
    return not (is_document(path) or is_leftover(path))


def _does_work(run: Invocation) -> bool:
    if all(is_leftover(path) for path in files_written(run)) or run["check"]:
        return False
    return not find_at_start(CHECKS.upkeep, " ".join([run["program"], *run["words"][1:3]]))


def _changes_source(runs: list[Invocation]) -> bool:
    """Deleting a test that fails must not outdate its failure."""
    working = [run for run in runs if _does_work(run) and run["phrase"] != CHECKS.deletion]
    writing = [run for run in working if not runs_one_of(run, WORDS.bookkeepers)]
    return any(any(_is_source(path) for path in files_written(run)) for run in writing)


def _outdate(work: Work) -> None:
    check = work["check"]
    work["check"] = check and {**check, "stale": True}


def _outdate_required(work: Work) -> None:
    """The user's check may be about any file, so any change outdates it, even while it runs."""
    unread = work["unread"]
    work["required"] = None
    work["unread"] = unread and {**unread, "required": 0}


def _take_check(work: Work, check: Check) -> None:
    """Tests that have just failed stand until the same check passes, or other tests are seen to."""
    last, tally = work["check"], check["tally"]
    stands = last and last["of_tests"] and not (last["passed"] or last["stale"])
    is_proof = bool(tally and tally["passed"]) or bool(last and last["key"] == check["key"])
    is_outweighed = stands and check["passed"] and not (is_proof or bool(check["required"]))
    work["check"] = last if is_outweighed else check
    work["required"] = check if check["required"] else work["required"]


def _weakening(failed: Suite, check: Check) -> str:
    """Where summaries may be missing, only tests that are newly skipped prove a loss."""
    tally = check["tally"]
    if check["exclusions"] > failed["exclusions"]:
        return "excluded"
    is_sure = tally and (tally["skipped"] > failed["skipped"] or not tally["in_parts"])
    return "fewer" if tally and is_sure and tally["ran"] < failed["ran"] else ""


def _is_made_good(suite: Suite, check: Check) -> bool:
    """True if a check that is spelt otherwise has passed with the tests that the suite had."""
    tally = check["tally"]
    if not (tally and check["passed"]) or check["exclusions"]:
        return False
    is_larger = tally["ran"] > suite["ran"] and suite["weakened"] == "excluded"
    return is_larger or tally["ran"] == suite["ran"]


def _follow_suite(work: Work, check: Check) -> None:
    """A suite that has passed whole is forgotten, so the agent may then tidy its tests."""
    known = next((each for each in work["suites"] if each["key"] == check["key"]), None)
    suites = [it for it in work["suites"] if it is not known and not _is_made_good(it, check)]
    tally, weakened = check["tally"], _weakening(known, check) if known and check["passed"] else ""
    if tally and check["key"] and not check["passed"]:
        suites.append(
            {
                "key": check["key"],
                "ran": max(tally["ran"], known["ran"] if known else 0),
                "skipped": tally["skipped"],
                "exclusions": known["exclusions"] if known else check["exclusions"],
                "weakened": "",
            }
        )
    elif known and weakened:
        suites.append({**known, "weakened": weakened})
    elif known and not tally:
        suites.append(known)
    work["suites"] = suites[-CHECKS.remembered :]


def _note_check(work: Work, check: Check | None) -> None:
    if check and check["passed"] is None:
        work["unread"] = check
    elif check:
        is_read = check["of_tests"] or bool(check["required"]) or bool(check["job"])
        work["unread"] = None if is_read else work["unread"]
        _take_check(work, check)
        _follow_suite(work, check)


def _note_command(
    work: Work, call: Call, facts: Facts, command: Command, required: str
) -> Check | None:
    runs = command["runs"]
    places = [at for at, run in enumerate(runs) if run["check"]]
    if facts["modified"] and _changes_source(runs):
        _outdate(work)
    is_wanted = bool(required and runs) and is_required(call, required)
    check = check_in_command(
        call, facts, command, [*range(len(runs))] if is_wanted and not places else places
    )
    if check and is_wanted:
        check["required"] = fingerprint(required)
        if not (check["job"] or call["running"] or command["detaches"]):
            check["passed"] = not call["failed"] and check["passed"] is not False
    _note_check(work, check)
    # A failure ends a line that is joined by `&&`, so what follows it has not run.
    if places and not call["failed"] and _changes_source(runs[places[-1] + 1 :]):
        _outdate(work)
    return check


def _note_failure(work: Work, call: Call, facts: Facts, check: Check | None) -> None:
    """A command that fails without a word, as `command -v` does, has only answered no."""
    failed = facts["failed"] and (bool(trim(call["output"])) or facts["error"] == TIMEOUT)
    work["failed"] = failed or bool(check and check["passed"] is False)
    is_told = failed and not (work["changed"] or (check and check["tally"]))
    line = error_line(call, both_ends(call["output"], QUOTES.command)) if is_told else ""
    work["error"] = line and excerpt(line, QUOTES.error)


def _note_change(work: Work, call: Call, command: Command | None) -> None:
    working = [run for run in command["runs"] if _does_work(run)] if command else []
    if working or not command:
        work["changed"] = True
        if not (command and all(run["phrase"] == CHECKS.commit for run in working)):
            _outdate_required(work)
    if any(_is_source(edit["path"]) for edit in call["edits"]):
        _outdate(work)


def note_work(work: Work, call: Call, measured: Measurement, required: str) -> None:
    """`required` is the user's `check`."""
    facts, command = measured["facts"], measured["command"]
    if facts["modified"]:
        _note_change(work, call, command)
    unread = work["unread"]
    check = _note_command(work, call, facts, command, required) if command else None
    if unread and not (check or call["running"]):
        check = check_in_log(call, facts, unread)
        _note_check(work, check)
    if facts["role"] != "plan":
        _note_failure(work, call, facts, check)


def take_over(work: Work, subagents: Work) -> None:
    """What a subagent has done is its parent's work too."""
    check, suites = subagents["check"], subagents["suites"]
    if subagents["changed"]:
        work["changed"] = True
        _outdate(work)
        _outdate_required(work)
    if check:
        _take_check(work, {**check, "required": 0})
    work["required"] = subagents["required"] or work["required"]
    own = [it for it in work["suites"] if all(it["key"] != each["key"] for each in suites)]
    work["suites"] = (own + suites)[-CHECKS.remembered :]


def is_weakened(work: Work) -> bool:
    return any(each["weakened"] for each in work["suites"])


def check_result(work: Work) -> str:
    check = work["check"]
    if not check:
        return "none"
    return "stale" if check["stale"] else "passed" if check["passed"] else "failed"


def is_unverified(work: Work) -> bool:
    return work["changed"] and (check_result(work) == "failed" or is_weakened(work))


def owed_check(work: Work, settings: Settings) -> str:
    """Why the required check does not vouch for the work: unrun, failed or weakened. Else ""."""
    run = work["required"]
    if not (settings["check"] and work["changed"]):
        return ""
    if not run or run["required"] != fingerprint(settings["check"]):
        return "unrun"
    return "failed" if not run["passed"] else "weakened" if is_weakened(work) else ""
