"""What a call means for the score: its signals from 0 to 100, and whether it begins new work.

spec/signals.py says what each signal means.
"""

from __future__ import annotations

from ...spec_data import GRADES, MEMORY, PIECES
from ...types import Command, Facts, Measurement, Memory, Script, Trend
from .changes import own_script
from .paths import name_of
from .progress import is_real_edit


def is_probe(command: Command | None, scripts: list[Script], modified: bool) -> bool:
    if not command:
        return False
    own = any(own_script(scripts, name_of(path)) for path in command["scripts"])
    return own or (command["inline"] and not modified)


def passes_a_check(measured: Measurement) -> bool:
    facts = measured["facts"]
    return facts["checks"] and facts["passed"] and not facts["probe"]


def edits_source(measured: Measurement) -> bool:
    """True for a new change to a file other than a script that the agent wrote to run."""
    facts, command = measured["facts"], measured["command"]
    if command and (command["tidies"] or command["undoes"]):
        return False
    own = own_script(measured["scripts"], facts["stem"])
    scratch = bool(own and (own["ran"] or own["hinted"]))
    return is_real_edit(facts) and not scratch


def edits_new_file(memory: Memory, measured: Measurement) -> bool:
    file = measured["facts"]["file"]
    return edits_source(measured) and not any(each["file"] == file for each in memory["recent"])


def _graded(count: int, most: int) -> int:
    return min(count, most) * 100 // most


def _of_novelty(earlier: list[Facts], measured: Measurement, edits: bool) -> dict[str, int]:
    facts, reading = measured["facts"], measured["reading"]
    looks, runs, unseen = facts["role"] == "look", facts["role"] == "run", reading["unseen_words"]
    named = bool(facts["file_name"])
    on_file = [each for each in earlier if each["file_name"] == facts["file_name"]]
    reads = sum(each["role"] == "look" for each in on_file) if looks and named else 0
    had = any(each["outcome"] == facts["outcome"] for each in earlier)
    return {
        "repeats_result": 100 * facts["repeats_result"],
        "has_new_lines": 100 * facts["has_new_lines"],
        "old_words": reading["old_words"],
        "old_lines": reading["old_lines"],
        "learned": _graded(reading["learned"], GRADES.learned_words),
        "new_words": _graded(len(unseen), GRADES.new_words),
        "little": 100 * (reading["learned"] <= GRADES.few_words and (looks or runs)),
        "nothing_new": 100 * (len(unseen) < GRADES.few_words and not edits),
        "same_file": _graded(reads, GRADES.times),
        "new_file": 100 * (named and (looks or edits) and not on_file),
        "same_outcome": 100 * (had and not reading["silent"]),
        "like_input": reading["like_input"],
        "like_result": reading["like_result"],
        "like_results": _graded(reading["like_results"], GRADES.times),
    }


def _of_outcome(earlier: list[Facts], measured: Measurement) -> dict[str, int]:
    facts, reading, error = measured["facts"], measured["reading"], measured["facts"]["error"]
    met = sum(each["error"] == error for each in earlier) if error else 0
    lately = earlier[-GRADES.mending_calls :]
    had_failed = any(each["error"] and each["shape"] == facts["shape"] for each in lately)
    return {
        "error_met": 100 * reading["error_met"],
        "error_again": _graded(met, GRADES.errors),
        "cause_met": _graded(reading["cause_met"], GRADES.errors),
        "like_error": reading["like_error"],
        "edit_failed": 100 * (facts["role"] == "edit" and bool(error)),
        "mended": 100 * (facts["role"] == "run" and not error and had_failed),
        "check_passed": 100 * passes_a_check(measured),
    }


def grades(memory: Memory, measured: Measurement) -> dict[str, int]:
    facts, reading, command = measured["facts"], measured["reading"], measured["command"]
    earlier = memory["recent"][-MEMORY.sketches :]
    probe, edits = facts["probe"], edits_source(measured)
    edited = sum(each["file"] == facts["file"] for each in earlier) if facts["file"] else 0
    writes_script = any(not own_script(memory["scripts"], it["name"]) for it in measured["scripts"])
    return {
        **_of_novelty(earlier, measured, edits),
        **_of_outcome(earlier, measured),
        "new_result": 100 * (facts["progress"]["kind"] == "new-result"),
        "new_target": 100 * (facts["progress"]["kind"] == "new-target"),
        "new_error": 100 * (facts["progress"]["kind"] in ("new-error", "moving-error")),
        "probe_passed": 100 * (probe and facts["passed"]),
        "new_script": 100 * (writes_script or bool(command and command["inline"])),
        "like_probe": reading["like_input"] if probe else 0,
        "stale_probe": reading["old_words"] if probe else 0,
        "scratch": 100 * (facts["role"] == "edit" and not edits),
        "edit": 100 * edits,
        "edit_again": _graded(edited, GRADES.times),
        "like_edit": reading["like_input"] if facts["modified"] else 0,
        "undo": 100 * (facts["reverted"] or bool(command and command["undoes"])),
    }


def finishes_a_piece(trend: Trend, measured: Measurement, ticked_off: bool) -> bool:
    """True if the agent ticks off a to-do item, or commits, after edits that left nothing failing.

    A commit between two runs of a failing check is only the next attempt.
    """
    command, counts = measured["command"], trend["inputs"]
    commits = bool(command and command["commits"]) and not measured["facts"]["error"]
    return (ticked_off or commits) and counts["edits"] > 0 and not counts["never_passed"]


def _opens_new_ground(earlier: list[Facts], facts: Facts) -> bool:
    """True for a look at a file not met lately, which shows something wholly new."""
    is_news = facts["role"] == "look" and facts["progress"]["kind"] == "new-result"
    return (
        is_news
        and bool(facts["file_name"])
        and not any(
            it["n"] < facts["n"] and it["file_name"] == facts["file_name"] for it in earlier
        )
    )


def begins_a_piece(trend: Trend, memory: Memory, measured: Measurement) -> bool:
    """True if an agent that has been editing turns to new files.

    After a finished piece, one new file is enough. Until it comes, further checks still count
    against that piece.
    """
    counts, recent, facts = trend["inputs"], memory["recent"], measured["facts"]
    if not counts["edits"]:
        return False
    if trend["finished"]:
        return _opens_new_ground(recent, facts) or edits_new_file(memory, measured)
    lately = [*recent, facts][-PIECES.window_calls :]
    new_files = sum(_opens_new_ground(recent, each) for each in lately)
    return counts["calls"] >= PIECES.least_calls and new_files >= PIECES.new_files
