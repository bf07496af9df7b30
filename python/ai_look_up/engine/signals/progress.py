"""Did a call get somewhere?

These count: an error whose position or compared value keeps moving as the agent works, a gauge such
as "40/200" that keeps moving, an error not met before, a wholly new result, and a step to a new
target. An edit alone does not, since only a result can show that it helped.
"""

from __future__ import annotations

from ...portable import find_all, fingerprint, lower, parse_number, product, replace, without
from ...spec_data import PATTERNS, PROGRESS, SPINS
from ...types import Call, Command, Facts, Reading
from .activity import is_same_activity, keys_of_call
from .calls import written_text
from .likeness import words_of


def is_real_edit(facts: Facts) -> bool:
    return facts["modified"] and not facts["reverted"]


def _numbers(pattern: str, text: str) -> list[int]:
    found = find_all(pattern, text[-PROGRESS.chars :])[-PROGRESS.numbers :]
    return [int(parse_number(each) * 100 + 0.5) for each in found]


def _added_lines(call: Call) -> int:
    """Counts only where the edit shows both texts."""
    return sum(
        len((edit["new"] or "").split("\n")) - len((edit["old"] or "").split("\n"))
        for edit in call["edits"]
        if edit["old"] is not None
    )


def _heading(before: list[int], now: list[int], work: list[Facts]) -> int:
    """Returns which way a failure's numbers have moved, or 0 if the work between explains that.

    A number may only echo what the agent wrote, or be a line that its edits have pushed down.
    """
    pushed = sum(each["progress"]["added_lines"] for each in work) * 100
    for back in range(1, min(len(before), len(now)) + 1):
        old, new = before[-back], now[-back]
        echoes = any(new in each["progress"]["written"] for each in work)
        if new not in (old, old + pushed) and not echoes:
            return 1 if new > old else -1
    return 0


def _last_try(recent: list[Facts], facts: Facts) -> Facts | None:
    return next((it for it in reversed(recent) if it["shape"] == facts["shape"]), None)


def _edits_since(recent: list[Facts], last: Facts) -> list[Facts]:
    return [it for it in recent if it["n"] > last["n"] and it["modified"]]


def _echoed_try(recent: list[Facts], facts: Facts) -> Facts | None:
    """Returns the call's last try if its error differs only in numbers that were written since."""
    last = _last_try(recent, facts)
    if not last or last["progress"]["outline"] != facts["progress"]["outline"]:
        return None
    changed = without(facts["progress"]["positions"], last["progress"]["positions"])
    edits = _edits_since(recent, last)
    echoed = all(
        each >= PROGRESS.least_echo and any(each in it["progress"]["written"] for it in edits)
        for each in changed
    )
    return last if changed and echoed else None


def _take_error_of(earlier: Facts, facts: Facts) -> None:
    facts["error"] = earlier["error"]
    facts["outcome"] = earlier["outcome"]
    facts["what_fails"] = earlier["what_fails"]
    facts["repeats_result"] = True
    facts["has_new_lines"] = False


def _of_error(recent: list[Facts], facts: Facts) -> str:
    """Sets the error's heading, and returns its kind of progress."""
    progress, last, work = facts["progress"], facts, [facts]
    for each in recent:
        if each["what_fails"] == facts["what_fails"]:
            last, work = each, [facts]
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
        progress["heading"] = _heading(last["progress"]["positions"], progress["positions"], work)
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
    last = _last_try(recent, facts)
    if not last:
        return False
    edits = _edits_since(recent, last)
    progress["gauge_heading"] = _heading(last["progress"]["gauge"], progress["gauge"], edits)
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


def _is_new_target(recent: list[Facts], facts: Facts) -> bool:
    """True for a further step of a sweep, in which one program or tool meets ever new targets."""
    rereads = facts["role"] == "look" and facts["repeats_result"] and not facts["error"]
    if facts["role"] not in ("run", "look", "other") or facts["probe"] or rereads:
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
    if facts["modified"] or facts["error"] or facts["may_act"]:
        progress["written"] = _numbers(PATTERNS.amount, written_text(call) or asked)
        progress["added_lines"] = _added_lines(call) if facts["modified"] else 0
    if command and command["idles"]:
        return
    if facts["error"]:
        progress["outline"] = _plain_words(replace(PATTERNS.traceback_source, text, ""), asked)
        progress["positions"] = _numbers(PATTERNS.position, text)
        echoed = _echoed_try(recent, facts)
        if echoed:
            _take_error_of(echoed, facts)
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
    elif not progress["kind"] and _is_new_target(recent, facts):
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
