"""The last check, as every notice, status and page gives it."""

from __future__ import annotations

from ...types import Check, CheckFigures, Work
from ..signals.work import check_result, is_weakened
from ..text import say


def _outcome(check: Check, language: str) -> str:
    """A run may fail although no test did, and then the counts would mislead."""
    tally = check["tally"]
    if not (tally and (tally["failed"] or (tally["passed"] and check["passed"]))):
        key = "check.passed" if check["passed"] else "check.failed"
        return say(language, key, {"command": f"“{check['command']}”"})
    counts = [
        ("failed", tally["failed"]),
        ("passed", tally["passed"]),
        ("skipped", tally["skipped"]),
    ]
    more = ["…"] if tally["failed"] > len(tally["names"]) else []
    comma = say(language, "check.comma")
    values = {
        "counts": comma.join(
            say(language, f"tests.{it[0]}", {"count": it[1]}) for it in counts if it[1]
        ),
        "names": comma.join(tally["names"] + more),
    }
    return say(language, "check.named", values) if tally["names"] else values["counts"]


def _in_words(work: Work, language: str) -> str:
    check = work["check"]
    if not check:
        return say(language, "check.none") if work["changed"] else ""
    key = "check.stale" if check["stale"] else "check.last"
    line = say(language, key, {"outcome": _outcome(check, language)})
    return f"{line} {say(language, 'check.weakened')}" if is_weakened(work) else line


def check_figures(work: Work, language: str) -> CheckFigures:
    return {
        "check": check_result(work),
        "weakened": is_weakened(work),
        "last_check": _in_words(work, language),
    }
