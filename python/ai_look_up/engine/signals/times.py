"""Time as the events report it."""

from __future__ import annotations

from ...spec_data import TIME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Event
    from ..types.state import Times


def new_times(t: int) -> Times:
    return {
        "began": t,
        "now": t,
        "uptime": None,
        "awake": 0,
        "zone": 0,
        "resting": False,
        "from_host": False,
        "human_at": t,
        "set_back": 0,
    }


def steady(times: Times) -> int:
    """The time, had the clock never jumped back. Spans are measured with it."""
    return times["now"] + times["set_back"]


def minutes_since(times: Times, then: int) -> int:
    return (steady(times) - then) // 60_000


def advance(times: Times, event: Event) -> None:
    gap = event["t"] - times["now"]
    times["set_back"] += max(0, -gap)
    uptime = event.get("uptime", times["uptime"])
    if "uptime" in event and uptime is not None and times["uptime"] is not None:
        gap = min(gap, uptime - times["uptime"])
    if 0 < gap <= TIME.sleep_gap_ms and not times["resting"]:
        times["awake"] += gap
    times["now"] = event["t"]
    times["uptime"] = uptime
    times["zone"] = event.get("zone", times["zone"])
    if event["type"] in ("call", "prompt", "stop"):
        times["resting"] = event["type"] == "stop"
    if event["type"] == "prompt":
        times["human_at"] = steady(times)
    elif event["type"] == "host-clock":
        times["from_host"] = True
