"""Turns one call into the facts that the judges read. It changes only the clocks."""

from __future__ import annotations

from ...portable import fingerprint, matches, trim, without
from ...spec_data import LIKENESS, PATTERNS, RESULTS, WAITING
from ...types import Call, Command, Facts, Measurement, Settings, State
from ..text import blank
from .changes import change_by_command, change_by_tool, scripts_after, throwaway_names, writes_whole
from .command import analyse_command
from .grades import is_probe
from .likeness import read_words
from .paths import file_named, name_of, tails_of
from .progress import is_real_edit, note_progress
from .results import (
    error_of,
    has_failed,
    outcome_of,
    sample_lines,
    stable_text,
    unnumbered_lines,
    what_fails_in,
)
from .times import advance, longest_gap, steady
from .waiting import job_started, says_pending, wait_after


def _identify(state: State, call: Call, command: Command | None, text: str) -> Facts:
    """Returns the facts that need no comparison with earlier calls. `measure` adds the rest."""
    memory = state["stretch"]["memory"]
    role, tool = (command["role"], "") if command else (call["kind"], call["tool"])
    key = fingerprint(f"{tool}\0{trim(call['command'])}\0{call['arguments']}")
    shape = fingerprint(command["shape"]) if command and command["shape"] else key
    failed = has_failed(call, command, text)
    error = error_of(call, command, failed, text, shape)
    if error and memory["revision"]:
        error = fingerprint(f"{error} {memory['revision']}")
    place = f"{memory['folder']} {command['folder']} {call['arguments']}" if command else ""
    # Each `cd ..` leads somewhere else, so a move that works is not a command to compare.
    is_command = bool(command) and (role != "move" or failed or bool(trim(text)))
    is_check = bool(command and command["checks"])
    is_hidden = bool(command and command["hides_status"])
    says_well = (
        role == "run" and not error and (is_hidden or not is_check) and _reports_success(text)
    )
    subjects = f"{place} {command['subjects']}" if command else call["path"] or call["arguments"]
    return {
        "n": state["totals"]["calls"] + 1,
        "t": steady(state["times"]),
        "key": key,
        "shape": shape,
        "program": fingerprint(command["program"] if command else tool),
        "is_command": is_command,
        "folder": fingerprint(place) if is_command else 0,
        "file": 0,
        "file_name": 0,
        "path_tails": [],
        "stem": 0,
        "target": fingerprint(f"{tool} {subjects}"),
        "batch": fingerprint(call["batch"]) if call["batch"] else 0,
        "role": role,
        "outcome": error or outcome_of(text),
        "verbatim": fingerprint(trim(call["output"])),
        "error": error,
        "what_fails": what_fails_in(text) + memory["revision"] if error else 0,
        "failed": failed,
        "modified": False,
        "reverted": False,
        "whole": writes_whole(call, command),
        "checks": is_check and (says_well or not is_hidden),
        "many_lines": False,
        "passed": says_well or (is_check and role == "run" and not error),
        "repeats_result": False,
        "has_new_lines": False,
        "has_few_new_words": False,
        "resembles_earlier": False,
        "waiting": False,
        "pending": False,
        "probe": False,
        "may_act": not error and (command["acts"] if command else role == "other"),
        "progress": blank("Progress"),
    }


def _reports_success(text: str) -> bool:
    return not trim(text) or matches(PATTERNS.success, text)


def _looks_elsewhere(recent: list[Facts], facts: Facts) -> bool:
    """True for a look at a file or folder not met lately, which may well read like the last."""
    if facts["role"] != "look" or facts["error"]:
        return False
    folders = [each["folder"] for each in recent if each["shape"] == facts["shape"]]
    if folders:
        return facts["folder"] not in folders
    return bool(facts["file_name"]) and not any(
        each["file_name"] == facts["file_name"] or each["target"] == facts["target"]
        for each in recent
    )


def _add_novelty(facts: Facts, recent: list[Facts], lines: int, unseen: int) -> None:
    role = facts["role"]
    facts["many_lines"] = lines >= RESULTS.many_lines
    familiar = facts["many_lines"] and unseen * 100 <= lines * RESULTS.familiar_percent
    repeated = any(
        each["outcome"] == facts["outcome"] and (facts["error"] or each["shape"] == facts["shape"])
        for each in recent
    )
    after_edit = any(each["modified"] for each in recent[-RESULTS.recheck_calls :])
    recheck = facts["passed"] and after_edit
    work = role == "edit" and is_real_edit(facts)
    is_known = repeated or (familiar and role == "look")
    facts["repeats_result"] = is_known and not (recheck or work or _looks_elsewhere(recent, facts))
    facts["has_new_lines"] = unseen > 0 and not familiar and not repeated


def measure(state: State, call: Call, settings: Settings) -> Measurement:
    command = analyse_command(call["command"]) if call["kind"] == "shell" else None
    advance(state["times"], call, longest_gap(call, command))
    memory, text = state["stretch"]["memory"], stable_text(call["output"])
    facts = _identify(state, call, command, text)
    if call["unchanged"]:
        for earlier in memory["recent"]:
            if earlier["key"] == facts["key"]:
                facts["outcome"] = earlier["outcome"]
    scripts = scripts_after(memory["scripts"], call, command)
    throwaways = throwaway_names(scripts)
    change = (
        change_by_command(memory, call, command, facts["key"], throwaways)
        if command
        else change_by_tool(memory, call, facts["key"], throwaways)
    )
    facts["path_tails"] = tails_of(
        change["path"] or (command["operand"] if command else call["path"])
    )
    facts["file_name"] = file_named(memory["recent"], facts["path_tails"])
    facts["file"] = facts["file_name"] if change["path"] else 0
    facts["stem"] = name_of(change["path"]) if change["path"] else 0
    facts["modified"] = change["kind"] != "none"
    facts["reverted"] = change["kind"] == "revert"
    facts["probe"] = is_probe(command, scripts, facts["modified"])
    # An acknowledgement, or an echo of the agent's own words, tells it nothing.
    is_empty = facts["role"] in ("edit", "plan") or bool(command and command["idles"])
    only_acknowledges = is_empty and not facts["error"]
    content = "" if only_acknowledges else unnumbered_lines(text)
    lines = [] if only_acknowledges else sample_lines(text)
    unseen = without(lines, memory["lines"])
    _add_novelty(facts, memory["recent"], len(lines), len(unseen))
    wait = wait_after(state, call, command, facts, text, settings)
    slept = state["times"]["gap"] // 1000 if command and command["hides_pause"] else 0
    is_paced = max(slept, wait["pause"]) >= WAITING.long_pause_sec
    facts["pending"] = is_paced or bool(call["running"]) or says_pending(facts, text)
    waits = wait["alive"] and not job_started(call, command) and settings["evidence"]
    facts["waiting"] = waits or wait["excused"]
    old_lines = (len(lines) - len(unseen)) * 100 // max(len(lines), 1)
    reading = read_words(memory, call, command, facts, content, old_lines)
    facts["has_few_new_words"] = reading["old_words"] >= LIKENESS.known_words_percent
    facts["resembles_earlier"] = reading["like_both"] >= LIKENESS.alike_percent
    note_progress(memory["recent"], facts, call, command, reading, content)
    return {
        "facts": facts,
        "command": command,
        "unseen_lines": unseen,
        "versions": change["versions"],
        "scripts": scripts,
        "reading": reading,
        "path": change["path"],
        "wait": wait,
    }
