"""Turns one call into the facts that the judges read. It changes nothing."""

from __future__ import annotations

from ...portable import fingerprint, has_any, trim, without
from ...spec_data import RESULTS, WORDS
from .changes import change_by_command, change_by_tool, file_of
from .command import analyse_command
from .errors import error_of, has_failed
from .paths import split_path
from .result import bounded, sample_lines, stable_text
from .waiting import awaits_something_alive, job_started

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Call
    from ..types.facts import Facts, Measurement
    from ..types.settings import Settings
    from ..types.state import State


def _add_novelty(facts: Facts, recent: list[Facts], lines: int, unseen: int) -> None:
    role = facts["role"]
    familiar = facts["many_lines"] and unseen * 100 <= lines * RESULTS.familiar_percent
    repeated = any(
        each["outcome"] == facts["outcome"] and (facts["error"] or each["shape"] == facts["shape"])
        for each in recent
    )
    after_edit = any(each["modified"] for each in recent[-RESULTS.recheck_calls :])
    recheck = role == "run" and facts["passed"] and after_edit
    work = role == "edit" and facts["modified"] and not facts["reverted"]
    facts["seen_before"] = (repeated or (familiar and role == "look")) and not (recheck or work)
    facts["informative"] = unseen > 0 and not familiar and not repeated


def measure(state: State, call: Call, settings: Settings) -> Measurement:
    memory = state["stretch"]["memory"]
    command = analyse_command(call["command"]) if call["kind"] == "shell" else None
    role, tool = (command["role"], "") if command else (call["kind"], call["tool"])
    key = fingerprint(f"{tool}\0{trim(call['command'])}\0{call['arguments']}")
    shape = fingerprint(command["shape"]) if command and command["shape"] else key
    output = bounded(call["output"])
    text = stable_text(output)
    failed = has_failed(call, command, text)
    error = error_of(call, role, failed, text, shape)
    lines = [] if role == "edit" and not failed else sample_lines(text)
    unseen = without(lines, memory["lines"])
    as_before = (
        [each for each in memory["recent"] if each["key"] == key] if call["unchanged"] else []
    )
    change = (
        change_by_command(memory, call, command, key)
        if command
        else change_by_tool(memory, call, key)
    )
    place = f"{memory['folder']} {command['folder']} {call['arguments']}" if command else ""
    # Each `cd ..` leads somewhere else, so a move that works is not a command to compare.
    is_command = bool(command) and (role != "move" or failed)
    checks = bool(command and command["checks"])
    facts: Facts = {
        "key": key,
        "shape": shape,
        "is_command": is_command,
        "folder": fingerprint(place) if is_command else 0,
        "file": file_of(call, command),
        "file_name": fingerprint(split_path(command["operand"] if command else call["path"])[1]),
        "batch": fingerprint(call["batch"]) if call["batch"] else 0,
        "role": role,
        "outcome": as_before[-1]["outcome"] if as_before else error or fingerprint(text),
        "verbatim": fingerprint(trim(output)),
        "error": error,
        "failed": failed,
        "modified": change["kind"] != "none",
        "reverted": change["kind"] == "revert",
        "many_lines": len(lines) >= RESULTS.many_lines,
        "passed": not error and (checks or not lines or has_any(text, WORDS.success_signs)),
        "seen_before": False,
        "informative": False,
        "waiting": False,
    }
    _add_novelty(facts, memory["recent"], len(lines), len(unseen))
    alive = awaits_something_alive(state, call, command, facts, text, settings)
    facts["waiting"] = alive and not job_started(call, command) and settings["evidence"]
    return {
        "facts": facts,
        "command": command,
        "unseen_lines": unseen,
        "versions": change["versions"],
        "alive": alive,
    }
