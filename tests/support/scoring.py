"""Scores what a detector said in labelled runs, and other tools' rules to compare with.

Each takes a run's calls as the trace has them, and gives the numbers of those at which it speaks.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import mean, median
from typing import Any

from ai_look_up.history.run import Options, feed_past, idle_agent
from ai_look_up.training.runs import Run
from ai_look_up.types import Event, Settings


@dataclass
class Said:
    """The calls at which a detector spoke."""

    alarms: list[int] = field(default_factory=list)
    check_ins: list[int] = field(default_factory=list)
    finals: list[int] = field(default_factory=list)
    brakes: list[int] = field(default_factory=list)
    reviews: list[int] = field(default_factory=list)


def said_in(events: Iterable[tuple[Run, Event]], settings: Settings) -> list[tuple[Run, Said]]:
    """Replays the events as one session, and numbers the calls within each of its runs."""
    agent = idle_agent(Options({**settings, "journal": False}))
    state, results, before = agent["session"]["state"], list[tuple[Run, Said]](), 0
    for run, event in events:
        if not results or results[-1][0] is not run:
            results.append((run, Said()))
            before = state["totals"]["calls"]
        said = results[-1][1]
        lists = {
            "alarm": said.alarms,
            "check-in": said.check_ins,
            "final": said.finals,
            "brake": said.brakes,
            "review": said.reviews,
        }
        for effect in feed_past(agent, event):
            kind = effect["level"] if effect["type"] == "reminder" else effect["type"]
            lists.get(kind, []).append(state["totals"]["calls"] - before)
    return results


def _delay(run: Run, said: Said) -> int:
    """Which call of a spinning stretch drew the first timely alarm, or 0 if none did."""
    timely = (call - span.first + 1 for call in sorted(said.alarms) if (span := run.span_at(call)))
    return next(timely, 0)


def _percent(results: Iterable[object]) -> str:
    flags = [bool(each) for each in results]
    return f"{sum(flags) / len(flags):.1%}" if flags else "-"


def figures(results: list[tuple[Run, Said]]) -> dict[str, str]:
    delays = [(run, _delay(run, said)) for run, said in results if run.label == "spin"]
    caught = [delay for _, delay in delays if delay]
    healthy = [said for run, said in results if run.label == "healthy"]
    everyday = [(run, said) for run, said in results if run.label == "everyday"]
    calls = sum(len(run.calls) for run, _ in everyday)
    messages = sum(len(said.alarms + said.check_ins) for _, said in everyday)
    return {
        "caught": _percent(delay for _, delay in delays),
        "subtle": _percent(delay for run, delay in delays if run.subtle),
        "false alarm": _percent(said.alarms for said in healthy),
        "disturbed": _percent(said.alarms or said.check_ins for said in healthy),
        "told to stop": _percent(said.finals for said in healthy),
        "delay": f"{median(caught):g}" if caught else "-",
        "everyday": f"{messages * 1000 / calls:.1f}" if calls else "-",
    }


def review_figures(results: list[tuple[Run, Said]]) -> dict[str, str]:
    """What a perfect reviewer could catch, and how often it is asked."""
    spinning = [(run, said.alarms + said.reviews) for run, said in results if run.label == "spin"]
    healthy = [len(said.reviews) for run, said in results if run.label == "healthy"]
    everyday = [(run, said) for run, said in results if run.label == "everyday"]
    calls = sum(len(run.calls) for run, _ in everyday)
    reviews = sum(len(said.reviews) for _, said in everyday)
    return {
        "within reach": _percent(any(map(run.span_at, at)) for run, at in spinning),
        "reviews a healthy run": f"{mean(healthy):.2f}" if healthy else "-",
        "in 1,000 everyday calls": f"{reviews * 1000 / calls:.1f}" if calls else "-",
    }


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
