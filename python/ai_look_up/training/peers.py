"""Other tools' rules for tool calls, written again from their sources, to compare with.

Each takes a run's calls as the trace has them, and gives the numbers of those at which it speaks.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

Calls = list[dict[str, Any]]


def _action(call: dict[str, Any]) -> str:
    return json.dumps([call.get("tool"), call.get("input")], sort_keys=True)


def _repeats(keys: Sequence[object], patterns: list[tuple[int, int]]) -> set[int]:
    """Each pattern is the length of a cycle, and how many times in a row it must come."""
    return {
        end
        for length, times in patterns
        for end in range(length * times, len(keys) + 1)
        if list(keys[end - length * times : end]) == list(keys[end - length : end]) * times
    }


def _by_count_alone(calls: Calls) -> Iterator[int]:
    commands: list[str] = []
    failures = since_edit = edits = 0
    for number, call in enumerate(calls, 1):
        worked = call.get("ok", True)
        edited = worked and call.get("tool") in ("Edit", "Write")
        edits += edited
        since_edit = 0 if edited else since_edit + 1
        failures = 0 if worked else failures + 1
        repeated = False
        if call.get("tool") == "Bash":
            command = " ".join(str(call["input"].get("command", "")).split())
            commands.append(re.sub(r"[\d_-]+(?=\.(?:py|js|ts|sh)\b)", "", command))
            repeated = commands[-5:].count(commands[-1]) >= 3
        idle = since_edit >= 30 or (not edits and call.get("t", 0) > 25 * 60)
        if repeated or failures >= 3 or idle:
            since_edit = 0
            yield number


def _built_in(calls: Calls) -> set[int]:
    return _repeats([_action(call) for call in calls], [(1, 3)])


def _gemini_cli(calls: Calls) -> set[int]:
    return _repeats([_action(call) for call in calls], [(length, 5) for length in range(1, 6)])


def _openhands(calls: Calls) -> set[int]:
    pairs = [(_action(call), call.get("output")) for call in calls]
    failed = [at if call.get("ok", True) else _action(call) for at, call in enumerate(calls)]
    return _repeats(pairs, [(1, 4), (2, 3)]) | _repeats(failed, [(1, 3)])


PEERS: dict[str, Callable[[Calls], Iterator[int] | set[int]]] = {
    "The five triggers by count alone": _by_count_alone,
    "The hosts' built-in rule": _built_in,
    "Gemini CLI's rules": _gemini_cli,
    "OpenHands' rules": _openhands,
}
