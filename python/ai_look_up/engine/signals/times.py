"""Time as the events report it, and how long it has been since a file changed."""

from __future__ import annotations

from ...spec_data import TIME
from ...types import Call, Command, Event, Idleness, Measurement, Times


def steady(times: Times) -> int:
    """Returns the time as if the clock had never jumped back. Spans are measured with it."""
    return times["now"] + times["set_back"]


def minutes_since(times: Times, then: int) -> int:
    return (steady(times) - then) // 60_000


def longest_gap(call: Call, command: Command | None) -> int:
    """Returns the most time that the call can count as work, or -1 for no limit.

    Any time beyond that is taken to have gone on waiting for a person.
    """
    if call["kind"] == "ask":
        return 0
    if call["duration"] is not None:
        return call["duration"] + TIME.thinking_ms
    # These take no time, but may need approval.
    instant = command["role"] in ("look", "edit", "move") if command else call["kind"] == "edit"
    pause = command["pause"] * 1000 if command else 0
    return pause + TIME.thinking_ms if instant and not (command and command["slow"]) else -1


def advance(times: Times, event: Event, longest: int) -> None:
    """Moves the clocks on to the event. `longest` bounds the working time added, unless -1."""
    gap = event["t"] - times["now"]
    times["set_back"] += max(0, -gap)
    uptime = event.get("uptime", times["uptime"])
    if "uptime" in event and uptime is not None and times["uptime"] is not None:
        gap = min(gap, uptime - times["uptime"])
    # Where no event tells of the answer, the call's own duration shows what was not the wait.
    is_timed = event["type"] == "call" and event["duration"] is not None
    gap = 0 if times["resting"] or (times["asking"] and not is_timed) else max(0, gap)
    times["gap"] = gap if longest < 0 else min(gap, longest)
    times["awake"] += times["gap"] if times["gap"] <= TIME.sleep_gap_ms else 0
    times["worked"] += times["gap"] if times["gap"] <= TIME.longest_call_ms else 0
    times["now"] = event["t"]
    times["uptime"] = uptime
    times["zone"] = event.get("zone", times["zone"])
    if event["type"] in ("call", "prompt", "goal", "wake", "stop", "cancel"):
        times["resting"] = event["type"] in ("stop", "cancel")
    if event["type"] in ("asking", "answered", "call", "prompt", "stop", "cancel"):
        times["asking"] = event["type"] == "asking"
    if event["type"] == "host-clock":
        times["from_host"] = True


def note_human_time(times: Times) -> None:
    times["human_at"] = steady(times)


def note_wake_time(times: Times) -> None:
    times["woke_at"] = steady(times)


def note_modification(idleness: Idleness, times: Times) -> None:
    idleness["since"] = times["awake"]
    idleness["disk_since"] = steady(times)
    idleness["calls"] = 0
    idleness["reported"] = 0


def note_activity(idleness: Idleness, times: Times, measured: Measurement, counts: bool) -> None:
    facts, wait = measured["facts"], measured["wait"]
    idleness["calls"] += counts
    if facts["modified"] or wait["excused"]:
        note_modification(idleness, times)
    first = not idleness["learned_call"]
    if first or facts["modified"] or facts["has_new_lines"] or (facts["waiting"] and wait["moved"]):
        idleness["learned_call"] = facts["n"]
        idleness["learned"] = times["awake"]


def note_reported(idleness: Idleness, times: Times, as_long_idle: bool) -> None:
    idleness["calls"] = 0
    if as_long_idle:
        idleness["reported"] = times["awake"] - idleness["since"]
