"""Reads the summary that a test runner prints."""

from __future__ import annotations

from ...portable import find, find_all, has_any, lower, matches, parse_number, replace, trim
from ...spec_data import CHECKS, PATTERNS, QUOTES
from ...types import Tally
from ..text import excerpt


def _count(pattern: str, summary: str) -> int:
    numbers = ["".join(find(PATTERNS.number, each)) for each in find_all(pattern, summary)]
    return sum(int(parse_number(each or "1")) for each in numbers)


def _failed_tests(text: str) -> list[str]:
    names: list[str] = []
    for line in text.split("\n"):
        found = "".join(find(CHECKS.failed_test, f"\n{line[: QUOTES.command]}")[1:])
        name = found and excerpt(replace(CHECKS.suite_path, trim(found), ""), QUOTES.name)
        if name and name not in names:
            names.append(name)
        if len(names) == CHECKS.names:
            break
    return names


def tally_in(text: str) -> Tally | None:
    """Adds up the summaries, or returns None if there is none. `text` begins with a line break."""
    summary = (
        lower("\n".join(find_all(CHECKS.summary, text))) if has_any(text, CHECKS.hints) else ""
    )
    if not summary:
        return None
    failed, skipped = _count(CHECKS.failed, summary), _count(CHECKS.skipped, summary)
    passed = max(_count(CHECKS.passed, summary), _count(CHECKS.total, summary) - failed - skipped)
    return {
        "failed": failed,
        "passed": passed,
        "skipped": skipped,
        "ran": failed + passed - _count(CHECKS.errors, summary),
        "names": _failed_tests(text) if failed else [],
        "in_parts": matches(CHECKS.partial_summary, summary),
    }
