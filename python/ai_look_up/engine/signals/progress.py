"""Did a call get somewhere?

These count: an error whose position, value or time keeps moving as the agent works, a gauge
such as "40/200" that keeps moving, an error not met before, a wholly new result, and a step to a
new target. An edit alone does not, since only a result can show that it helped.
"""

from __future__ import annotations

from ...portable import find_all, fingerprint, lower, parse_number, product, replace, without
from ...spec_data import PATTERNS, PROGRESS, SPINS
from ...types import Call, Command, Facts, Reading
from .activity import is_same_activity, keys_of_call
from .likeness import words_of
from .results import error_lines


def is_real_edit(facts: Facts) -> bool:
    return facts["modified"] and not facts["reverted"]


def _numbers(pattern: str, text: str) -> list[int]:
    found = find_all(pattern, text[-PROGRESS.chars :])[-PROGRESS.numbers :]
    return [int(parse_number(each) * 100 + 0.5) for each in found]


def _heading(before: list[int], now: list[int]) -> int:
    """Returns which way the last number that differs has moved, or 0 if none does."""
    for back in range(1, min(len(before), len(now)) + 1):
        if now[-back] != before[-back]:
            return 1 if now[-back] > before[-back] else -1
    return 0


def _time_taken(call: Call) -> int:
    """Adds up the durations in an error, in milliseconds. A limit among them is constant."""
    lines = "\n".join(error_lines(call, call["output"][-PROGRESS.chars :]))
    return sum(
        product(_numbers(PATTERNS.amount, it)[0], 1 if it.endswith("ms") else 1000) // 100
        for it in find_all(PATTERNS.time_taken, lines)
    )


def _of_error(recent: list[Facts], facts: Facts) -> str:
    """Sets the error's heading, and returns its kind of progress."""
    progress, last, work = facts["progress"], facts, [facts]
    # Times vary by chance, so only one that beats all before it has fallen.
    is_fastest = bool(progress["time"])
    for each in recent:
        if each["what_fails"] == facts["what_fails"]:
            last, work = each, [facts]
            is_fastest = is_fastest and progress["time"] < each["progress"]["time"]
        elif each["passed"] and each["shape"] == facts["shape"]:
            # Once the check has passed, its next failure is another one, however alike it reads.
            last = facts
            work.append(each)
        else:
            work.append(each)
    if last is facts:
        tried = [each["n"] for each in recent if each["target"] == facts["target"]]
        edited = bool(tried) and any(is_real_edit(it) and it["n"] > tried[-1] for it in work)
        return "new-error" if edited else ""
    if any(is_real_edit(each) or each["may_act"] for each in work):
        moved = _heading(last["progress"]["positions"], progress["positions"])
        progress["heading"] = -1 if is_fastest else moved
    if product(progress["heading"], last["progress"]["heading"]) <= 0:
        return ""
    return "moving-error" if last["progress"]["wording"] == progress["wording"] else "moving-value"


def _gauge_moves(recent: list[Facts], facts: Facts, text: str) -> bool:
    """Reads the result's last gauge, and returns whether it has moved one way twice running.

    Unlike other numbers it needs no work in between, since it cannot be an id.
    """
    progress = facts["progress"]
    shown = find_all(PATTERNS.gauge, text[-PROGRESS.chars :])[-1:]
    progress["gauge"] = _numbers(PATTERNS.amount, "".join(shown))
    last = next((it for it in reversed(recent) if it["shape"] == facts["shape"]), None)
    if not last:
        return False
    progress["gauge_heading"] = _heading(last["progress"]["gauge"], progress["gauge"])
    return product(progress["gauge_heading"], last["progress"]["gauge_heading"]) > 0


def _plain_words(text: str, asked: str) -> int:
    """Fingerprints the words of a result that hold no digit, and do not echo the call."""
    words = without(words_of(replace(PATTERNS.with_digit, text, "")), words_of(lower(asked)))
    return fingerprint(" ".join(f"{each}" for each in words)) if words else 0


def _is_wholly_new(recent: list[Facts], facts: Facts, reading: Reading) -> bool:
    # After a compaction old lines count as unseen, but the call is still known.
    if reading["repeated"]:
        return False
    if not facts["many_lines"]:
        wording = facts["progress"]["wording"]
        return bool(wording) and all(each["progress"]["wording"] != wording for each in recent)
    learns = 100 - reading["old_words"] >= PROGRESS.learned_percent
    return reading["old_lines"] <= PROGRESS.fresh_percent or (
        learns and reading["learned"] >= PROGRESS.learned_words
    )


def _is_new_target(recent: list[Facts], facts: Facts, command: Command | None) -> bool:
    """True for a further step of a sweep, in which one program or tool meets ever new targets."""
    # Each commit is of something new, but beside a failure it is only the next attempt.
    if command and command["commits"]:
        return not any(it["error"] for it in [*round_of(recent, facts), facts])
    # An error that outlasts an edit was to be mended, whatever the call names.
    is_stale = facts["repeats_result"] and (
        any(is_real_edit(it) for it in round_of(recent, facts))
        if facts["error"]
        else facts["role"] == "look"
    )
    if facts["role"] not in ("run", "look", "other") or facts["probe"] or is_stale:
        return False
    earlier = [each["target"] for each in recent if each["program"] == facts["program"]]
    return bool(earlier) and facts["target"] not in earlier


def note_progress(
    recent: list[Facts],
    facts: Facts,
    call: Call,
    command: Command | None,
    reading: Reading,
    text: str,
) -> None:
    """Fills in `facts["progress"]`. An error that has moved on becomes a new error."""
    progress, asked = facts["progress"], call["command"] or call["arguments"]
    if command and command["idles"]:
        return
    if facts["error"]:
        progress["outline"] = _plain_words(replace(PATTERNS.traceback_source, text, ""), asked)
        # A number that the call itself names, such as a run's, is no position.
        named = _numbers(PATTERNS.amount, command["subjects"] if command else asked)
        progress["positions"] = without(_numbers(PATTERNS.position, text), named)
        progress["time"] = _time_taken(call)
        progress["wording"] = facts["error"]
        progress["kind"] = _of_error(recent, facts)
    elif facts["has_new_lines"]:
        progress["wording"] = 0 if facts["many_lines"] else _plain_words(text, asked)
        progress["kind"] = "new-result" if _is_wholly_new(recent, facts, reading) else ""
    if call["kind"] != "edit" and _gauge_moves(recent, facts, text):
        progress["kind"] = "moving-gauge"
    if facts["error"] and progress["kind"] in ("moving-error", "moving-gauge"):
        facts["error"] = fingerprint(f"{facts['error']} {facts['n']}")
        facts["outcome"] = facts["error"]
        facts["repeats_result"] = False
    elif not progress["kind"] and _is_new_target(recent, facts, command):
        progress["kind"] = "new-target"


def calls_before(recent: list[Facts], facts: Facts) -> list[Facts]:
    return [it for it in recent if it["n"] < facts["n"]]


def round_of(recent: list[Facts], facts: Facts) -> list[Facts]:
    """Returns the calls since this one was last tried, or none if it has not been tried lately."""
    earlier, keys = calls_before(recent, facts)[-SPINS.window_calls :], keys_of_call(facts)
    last = next((it for it in reversed(earlier) if is_same_activity(keys_of_call(it), keys)), None)
    return [it for it in earlier if it["n"] > last["n"]] if last else []


def _judged_by(recent: list[Facts], facts: Facts) -> Facts:
    """An edit has no result of its own, so it is judged by the call whose result it answers."""
    if facts["error"] or not is_real_edit(facts):
        return facts
    before = calls_before(recent, facts)[-SPINS.gap_calls :]
    return next((it for it in reversed(before) if it["error"] or not is_real_edit(it)), facts)


def is_advancing(recent: list[Facts], facts: Facts) -> bool:
    """True if the call, or another in its round, got somewhere.

    So does a check that passes again after an edit, unless another keeps failing beside it. Trying
    other targets in between says nothing for a failure that stays.
    """
    judged = _judged_by(recent, facts)
    between = round_of(recent, judged)
    holds = judged["passed"] and not any(it["error"] and it["repeats_result"] for it in between)
    idle = ["", "new-target"] if judged["error"] else [""]
    return bool(facts["progress"]["kind"] or judged["progress"]["kind"]) or any(
        each["progress"]["kind"] not in idle or (holds and is_real_edit(each)) for each in between
    )
