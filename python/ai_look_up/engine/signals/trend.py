"""The running averages and counts that the score weighs. spec/signals.py says what each means."""

from __future__ import annotations

from ...portable import keep_last
from ...spec_data import AVERAGES, COUNTS, MEMORY
from .forest import weigh
from .paths import name_of
from .scripts import own_script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Measurement
    from ..types.state import Memory, Trend


def new_trend() -> Trend:
    return {"inputs": {name: 0 for name in COUNTS}, "score": 0, "failing": [], "rewritten": 0}


def _is_probe(measured: Measurement) -> bool:
    command = measured["command"]
    if not command:
        return False
    own = any(own_script(measured["scripts"], name_of(path)) for path in command["scripts"])
    return own or (command["inline"] and not measured["facts"]["modified"])


def _is_check(measured: Measurement) -> bool:
    command = measured["command"]
    return bool(command and command["checks"]) and not _is_probe(measured)


def _edits_source(measured: Measurement) -> bool:
    """A change to something other than a script that the agent wrote to run."""
    facts, command = measured["facts"], measured["command"]
    if command and (command["tidies"] or command["undoes"]):
        return False
    own = own_script(measured["scripts"], facts["file"])
    scratch = bool(own and (own["ran"] or own["hinted"]))
    return facts["modified"] and not facts["reverted"] and not scratch


def _signals(memory: Memory, measured: Measurement) -> dict[str, int]:
    """Each from 0 to 100."""
    facts, reading, command = measured["facts"], measured["reading"], measured["command"]
    looks, runs, edits = facts["role"] == "look", facts["role"] == "run", _edits_source(measured)
    probe, checks = _is_probe(measured), _is_check(measured)
    earlier = memory["recent"][-MEMORY.sketches :]
    same_file = sum(
        it["role"] == "look" and it["file_name"] == facts["file_name"] for it in earlier
    )
    named = facts["file_name"] != name_of("")
    edited = sum(each["file"] == facts["file"] for each in earlier) if facts["file"] else 0
    return {
        "old_words": reading["old_words"],
        "old_words_read": reading["old_words"] if looks else 0,
        "old_words_run": reading["old_words"] if runs else 0,
        "old_lines": reading["old_lines"],
        "old_lines_read": reading["old_lines"] if looks else 0,
        "old_input": reading["old_input"],
        "nothing_new": 100 * (len(reading["unseen_words"]) <= 2 and not edits),
        "new_words": min(len(reading["unseen_words"]), 50) * 2,
        "like_input": reading["like_input"],
        "like_result": reading["like_result"],
        "like_both": reading["like_both"],
        "like_error": reading["like_error"],
        "like_edit": reading["like_input"] if facts["modified"] else 0,
        "like_probe": reading["like_input"] if probe else 0,
        "stale_probe": reading["old_words"] if probe else 0,
        "seen_before": 100 * facts["seen_before"],
        "informative": 100 * facts["informative"],
        "error": 100 * bool(facts["error"]),
        "error_met": 100 * reading["error_met"],
        "silent": 100 * (reading["silent"] and (looks or runs)),
        "edit": 100 * edits,
        "first_edit": 100 * (edits and not edited),
        "edit_again": min(edited, 5) * 20,
        "undo": 100 * (facts["reverted"] or bool(command and command["undoes"])),
        "probe": 100 * probe,
        "look": 100 * looks,
        "same_file": min(same_file, 5) * 20 if looks and named else 0,
        "check_passed": 100 * (checks and facts["passed"]),
        "check_failed": 100 * (checks and bool(facts["error"])),
        "cause_met": min(reading["cause_met"], 4) * 25,
        "error_again": min(sum(e["error"] == facts["error"] for e in earlier), 4) * 25
        if facts["error"]
        else 0,
        "gist_run": 100 * (runs and not facts["error"] and reading["old_words"] >= 85),
        "probe_ok": 100 * (probe and not facts["error"]),
        "probe_err": 100 * (probe and bool(facts["error"])),
        "mended": 100
        * (
            runs
            and not facts["error"]
            and any(e["error"] and e["shape"] == facts["shape"] for e in earlier[-10:])
        ),
        "reread": 100 * (looks and reading["old_lines"] >= 50),
        "old_search": reading["like_input"] if looks else 0,
        "fresh_error": 100 * (bool(facts["error"]) and not reading["cause_met"]),
        "same_shape": 100 * any(e["shape"] == facts["shape"] for e in earlier),
        "same_outcome": 100
        * (any(e["outcome"] == facts["outcome"] for e in earlier) and not reading["silent"]),
        "new_script": 100
        * (
            len(measured["scripts"]) > len(memory["scripts"]) or bool(command and command["inline"])
        ),
        "crowd": min(reading["crowd"], 5) * 20,
        "crowd_got": min(reading["crowd_got"], 5) * 20,
        "plan": 100 * (facts["role"] == "plan"),
    }


def _count(trend: Trend, measured: Measurement) -> None:
    counts, facts, command = trend["inputs"], measured["facts"], measured["command"]
    edits, checks = _edits_source(measured), _is_check(measured)
    counts["calls"] += 1
    counts["since_edit"] = 0 if edits else counts["since_edit"] + 1
    counts["edits"] += edits
    counts["all_probes"] += _is_probe(measured)
    counts["after_fix"] = counts["since_edit"] if counts["edits"] else 0
    counts["ok_runs"] = (
        0
        if edits or not counts["edits"]
        else counts["ok_runs"] + (facts["role"] == "run" and not facts["error"])
    )
    counts["probes"] = 0 if edits else counts["probes"] + _is_probe(measured)
    passes = checks and facts["passed"] and counts["edits"] > 0
    counts["passes"] = 0 if edits else counts["passes"] + passes
    counts["since_pass"] = counts["since_pass"] + 1 if counts["passes"] else 0
    counts["idling"] = counts["idling"] + 1 if command and command["idles"] else 0
    counts["since_news"] = 0 if edits or facts["informative"] else counts["since_news"] + 1
    counts["undos"] += facts["reverted"] or bool(command and command["undoes"])
    if facts["file"] and facts["modified"]:
        again = facts["file"] == trend["rewritten"]
        counts["rewrites"] = (counts["rewrites"] if again else 0) + measured["whole"]
        trend["rewritten"] = facts["file"]
    if facts["role"] == "run":
        earlier = [each for each in trend["failing"] if each["shape"] == facts["shape"]]
        trend["failing"] = [each for each in trend["failing"] if each["shape"] != facts["shape"]]
        if facts["error"]:
            same = [each for each in earlier if each["gist"] == measured["gist"]]
            count = same[0]["count"] + 1 if same else 1
            trend["failing"].append(
                {"shape": facts["shape"], "gist": measured["gist"], "count": count}
            )
            keep_last(trend["failing"], 8)
    counts["never_passed"] = 0
    for streak in trend["failing"][-2:]:
        counts["never_passed"] = max(counts["never_passed"], streak["count"])


def note_trend(trend: Trend, memory: Memory, measured: Measurement) -> None:
    signals = _signals(memory, measured)
    inputs = trend["inputs"]
    for average in AVERAGES:
        before = inputs.get(average["name"], 0)
        inputs[average["name"]] = (
            before + (signals[average["signal"]] * 100 - before) // average["calls"]
        )
    _count(trend, measured)
    trend["score"] = weigh(inputs)
