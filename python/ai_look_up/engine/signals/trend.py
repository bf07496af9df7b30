"""The score: running averages and counts, and the small trees that weigh them."""

from __future__ import annotations

from ...portable import keep_last
from ...spec_data import AVERAGES, COUNTS, KINDS, LIKENESS, MEMORY, SCORE, TREES
from ...types import Facts, Measurement, Memory, Tree, Trend
from ..text import blank
from .grades import (
    begins_a_piece,
    edits_new_file,
    edits_source,
    finishes_a_piece,
    grades,
    passes_a_check,
)
from .paths import is_document


def _child(tree: Tree, node: int, inputs: dict[str, int]) -> int:
    return 2 * node + (1 if inputs[tree["inputs"][node]] <= tree["cuts"][node] else 2)


def _is_leaf(tree: Tree, node: int) -> bool:
    return node >= len(tree["inputs"]) or not tree["inputs"][node]


def weigh(trees: list[Tree], inputs: dict[str, int]) -> int:
    """It runs for every call, so it spells out the two functions above."""
    score = 0
    for tree in trees:
        names, cuts, node = tree["inputs"], tree["cuts"], 0
        branches = len(names)
        while node < branches and names[node]:
            node += node + (1 if inputs[names[node]] <= cuts[node] else 2)
        score += tree["values"][node]
    return score


def shares(trees: list[Tree], inputs: dict[str, int]) -> dict[str, int]:
    """Returns what each kind of signal added to the score, crediting each branch to its input."""
    added: dict[str, int] = {}
    for tree in trees:
        node = 0
        while not _is_leaf(tree, node):
            child, kind = _child(tree, node, inputs), KINDS[tree["inputs"][node]]
            added[kind] = added.get(kind, 0) + tree["values"][child] - tree["values"][node]
            node = child
    return added


def new_trend() -> Trend:
    counts = {name: 0 for name in [*COUNTS, *(each["name"] for each in AVERAGES)]}
    fresh: Trend = blank("Trend")
    return {**fresh, "inputs": counts, "score": SCORE.start}


def restart_counts(counts: dict[str, int]) -> None:
    """Zeroes the counts that run from the last edit, or from a change seen only on the disk."""
    for name in [
        "since_edit",
        "after_fix",
        "probes",
        "since_pass",
        "passes",
        "rechecks",
        "repeats",
    ]:
        counts[name] = 0


def _restart_score(trend: Trend) -> None:
    for average in AVERAGES:
        trend["inputs"][average["name"]] = 0
    trend["calls"] = 0
    trend["score"] = SCORE.start


def _mends_a_long_failure(trend: Trend, facts: Facts) -> bool:
    """True if the call ends a run of failures that would count against the work after it."""
    return not facts["error"] and any(
        each["shape"] == facts["shape"] and each["count"] >= SCORE.limits["never_passed"]
        for each in trend["failing"]
    )


def _begin_next_piece(trend: Trend) -> None:
    """Starts the counts again, so that many tasks do not look like one long one.

    If the last piece was marked as finished, the score starts afresh too.
    """
    counts = trend["inputs"]
    for name in ["calls", "edits", "working", "all_probes"]:
        counts[name] = 0
    restart_counts(counts)
    if trend["finished"]:
        _restart_score(trend)
        trend["finished"] = False


def _count_since_edit(counts: dict[str, int], memory: Memory, measured: Measurement) -> None:
    facts = measured["facts"]
    edits, probe, looks = edits_source(measured), facts["probe"], facts["role"] == "look"
    counts["calls"] += 1
    counts["edits"] += edits
    begun = counts["edits"] > 0
    counts["working"] += begun
    counts["all_probes"] += probe
    counts["since_edit"] += 1
    counts["after_fix"] += begun
    counts["probes"] += probe
    counts["since_pass"] += counts["passes"] > 0
    passes = begun and passes_a_check(measured)
    counts["passes"] += passes
    unedited = [*memory["recent"], facts][-counts["since_edit"] : -1]
    counts["rechecks"] += passes and any(it["target"] == facts["target"] for it in unedited)
    counts["repeats"] += looks and measured["reading"]["repeated"]
    if edits:
        restart_counts(counts)


def _count_failures(trend: Trend, memory: Memory, measured: Measurement) -> None:
    counts, facts = trend["inputs"], measured["facts"]
    own = [each for each in trend["failing"] if each["shape"] == facts["shape"]]
    mended = bool(own) and not facts["error"]
    new_file = edits_new_file(memory, measured)
    counts["since_mend"] = 0 if mended or new_file else counts["since_mend"] + 1
    last = memory["recent"][-1] if memory["recent"] else None
    again = bool(last and last["error"] and last["program"] == facts["program"])
    kind = facts["progress"]["kind"]
    # Guesses change a value too, but one that keeps falling may be a time or a count of faults.
    falls = kind == "moving-value" and facts["progress"]["heading"] < 0
    moved = falls or kind in ("moving-error", "moving-gauge", "new-error")
    alike = again and not moved and measured["reading"]["like_error"] >= LIKENESS.alike_percent
    counts["refusals"] = (counts["refusals"] if alike else 0) + 1 if facts["error"] else 0
    trend["failing"] = [each for each in trend["failing"] if each["shape"] != facts["shape"]]
    if facts["role"] == "run" and facts["error"]:
        alike_runs = [each for each in own if each["what_fails"] == facts["what_fails"]]
        count = 1 + (0 if moved else sum(each["count"] for each in alike_runs))
        trend["failing"].append(
            {
                "shape": facts["shape"],
                "what_fails": facts["what_fails"],
                "count": count,
                "n": facts["n"],
            }
        )
        keep_last(trend["failing"], MEMORY.failing)
    counts["never_passed"] = 0
    for streak in [it for it in trend["failing"] if facts["n"] - it["n"] < SCORE.failing_calls]:
        counts["never_passed"] = max(counts["never_passed"], streak["count"])


def _count_rewrites(trend: Trend, facts: Facts) -> None:
    counts = trend["inputs"]
    if facts["file"] and facts["modified"]:
        again = facts["file"] == trend["rewritten"] and facts["whole"]
        counts["rewrites"] = (counts["rewrites"] if again else 0) + facts["whole"]
        trend["rewritten"] = facts["file"]


def _count_since_news(counts: dict[str, int], measured: Measurement) -> None:
    facts, wait = measured["facts"], measured["wait"]
    news = facts["progress"]["kind"] not in ("", "new-target")
    document = facts["modified"] and facts["whole"] and is_document(measured["path"])
    counts["since_progress"] = 0 if news else counts["since_progress"] + 1
    if news or (facts["modified"] and not document):
        counts["documents"] = 0
        counts["restarts"] = 0
    counts["documents"] += document and (counts["documents"] > 0 or counts["passes"] > 0)
    counts["restarts"] += wait["gave_up"]


def _is_errand(facts: Facts) -> bool:
    """True for a call that acts on one more thing, such as a branch or a ticket.

    It changes no source and teaches nothing, so counting it would make housekeeping a spin.
    """
    is_sweep = facts["may_act"] and facts["progress"]["kind"] == "new-target"
    return is_sweep and not (facts["modified"] or facts["many_lines"])


def note_trend(trend: Trend, memory: Memory, measured: Measurement, ticked_off: bool) -> None:
    if begins_a_piece(trend, memory, measured):
        _begin_next_piece(trend)
    if _mends_a_long_failure(trend, measured["facts"]):
        _restart_score(trend)
    inputs, graded = trend["inputs"], grades(memory, measured)
    for average in AVERAGES:
        before = inputs[average["name"]]
        inputs[average["name"]] = (
            before + (graded[average["signal"]] * 100 - before) // average["calls"]
        )
    trend["calls"] += 1
    trend["finished"] = trend["finished"] or finishes_a_piece(trend, measured, ticked_off)
    if not _is_errand(measured["facts"]):
        _count_since_news(inputs, measured)
        _count_since_edit(inputs, memory, measured)
    _count_failures(trend, memory, measured)
    _count_rewrites(trend, measured["facts"])
    trend["score"] = smoothed(trend["score"], weigh(TREES, inputs))


def began_a_piece(trend: Trend) -> bool:
    """True if the last counted call is the first of a piece of work."""
    return trend["inputs"]["calls"] == 1


def smoothed(score: int, weighed: int) -> int:
    """Moves the score only part of the way, so that one odd call cannot raise an alarm."""
    return score + (weighed - score) // SCORE.smoothing_calls
