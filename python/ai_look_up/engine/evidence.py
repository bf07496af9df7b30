"""Turns one call into the entry that triggers read. A new signal belongs here."""

from __future__ import annotations

from ..spec_data import LIMITS
from .changes import file_of, judge_change
from .command import analyse_command
from .paths import split_path
from .result import absorb, bounded, error_signature, shows_failure, stable_text
from .text import fingerprint, has_any, trim
from .waiting import is_waiting, track_jobs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Call, Command, Entry, Settings, State, Stretch


TIMEOUT = 1
"""The error of every command that ran out of time."""


def _has_failed(call: Call, command: Command | None, text: str) -> bool:
    if not (call["failed"] and command and command["searches"]):
        return call["failed"]
    answered = call["exit_code"] == 1 or (call["exit_code"] is None and not trim(text))
    return not answered or (command["role"] != "look" and shows_failure(text))


def _timed_out(code: int | None, text: str) -> bool:
    killed = code is None or code > LIMITS["signal_exit_code"]
    return code == LIMITS["timeout_exit_code"] or (killed and has_any(text, "timeout_signs"))


def _error_of(call: Call, role: str, failed: bool, text: str, shape: int) -> int:
    if not (failed or (role == "run" and shows_failure(text))):
        return 0
    # How far a command got before its time ran out does not make the error new.
    if failed and _timed_out(call["exit_code"], text):
        return TIMEOUT
    # Silent failures are alike only if the command is.
    return fingerprint(error_signature(text) or f"{shape} {call['exit_code'] or 0}")


def _judge_novelty(stretch: Stretch, entry: Entry, text: str, checks: bool) -> None:
    recent, role = stretch["recent"], entry["role"]
    lines, unseen = (0, 0) if role == "edit" and not entry["failed"] else absorb(stretch, text)
    entry["long"] = lines >= LIMITS["stale_min_lines"]
    entry["passed"] = not entry["error"] and (checks or not lines or has_any(text, "success_signs"))
    familiar = entry["long"] and unseen * 100 <= lines * LIMITS["stale_percent"]
    repeated = any(
        each["outcome"] == entry["outcome"] and (entry["error"] or each["shape"] == entry["shape"])
        for each in recent
    )
    after_edit = any(each["modified"] for each in recent[-LIMITS["recheck_calls"] :])
    recheck = role == "run" and entry["passed"] and after_edit
    work = role == "edit" and entry["modified"] and not entry["reverted"]
    entry["stale"] = (repeated or (familiar and role == "look")) and not (recheck or work)
    entry["fresh"] = unseen > 0 and not familiar and not repeated


def _place_of(stretch: Stretch, call: Call, command: Command, failed: bool) -> int:
    """Each `cd ..` leads somewhere else, so a move that works is not a command to compare."""
    if command["role"] == "move" and not failed:
        stretch["folder"] = fingerprint(command["place"])
        return 0
    return fingerprint(f"{stretch['folder']} {command['place']} {call['arguments']}")


def weigh(state: State, call: Call, settings: Settings) -> Entry:
    stretch = state["stretch"]
    command = analyse_command(call["command"]) if call["kind"] == "shell" else None
    role = command["role"] if command else call["kind"]
    tool = "" if command else call["tool"]
    key = fingerprint(f"{tool}\0{trim(call['command'])}\0{call['arguments']}")
    shape = fingerprint(command["shape"]) if command and command["shape"] else key
    output = bounded(call["output"])
    text = stable_text(output)
    failed = _has_failed(call, command, text)
    error = _error_of(call, role, failed, text, shape)
    earlier = [each for each in stretch["recent"] if call["unchanged"] and each["key"] == key]
    file = file_of(call, command)
    change = judge_change(stretch, call, command, key, file)
    entry: Entry = {
        "key": key,
        "shape": shape,
        "place": _place_of(stretch, call, command, failed) if command else 0,
        "name": fingerprint(split_path(command["operand"] if command else call["path"])[1]),
        "file": file,
        "batch": fingerprint(call["batch"]) if call["batch"] else 0,
        "role": role,
        "outcome": earlier[-1]["outcome"] if earlier else error or fingerprint(text),
        "verbatim": fingerprint(trim(output)),
        "error": error,
        "failed": failed,
        "modified": change != "none",
        "reverted": change == "revert",
        "long": False,
        "passed": False,
        "stale": False,
        "fresh": False,
        "waiting": False,
    }
    _judge_novelty(stretch, entry, text, bool(command and command["checks"]))
    started = track_jobs(state, call, command)
    waiting = is_waiting(state, call, command, entry, text, settings)
    entry["waiting"] = waiting and not started and settings["evidence"]
    return entry
