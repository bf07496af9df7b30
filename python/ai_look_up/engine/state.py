"""One agent's state: plain JSON data of bounded size."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import State, Stretch


def new_stretch(t: int, awake: int, calls: int) -> Stretch:
    """All that a human message resets."""
    return {
        "began": t,
        "recent": [],
        "seen": [],
        "versions": [],
        "idle_since": awake,
        "disk_since": t,
        "idle_calls": 0,
        "idle_fired_at": 0,
        "folder": 0,
        "slept": False,
        "waiting": False,
        "last_poll": [0, 0],
        "level": 0,
        "alarms": 0,
        "progress": 0,
        "fired": [],
        "since_alarm": None,
        "since_reminder": None,
        "reminded_batch": 0,
        "last_check_in": None,
        "last_tick": t,
        "ticks": 0,
        "quiet_until": 0,
        "calm_since": [awake, calls],
        "held": None,
    }


def new_state(t: int) -> State:
    return {
        "began": t,
        "now": t,
        "uptime": None,
        "awake": 0,
        "zone": 0,
        "resting": False,
        "host_clock": False,
        "goal": "",
        "first_goal": "",
        "calls": 0,
        "modifications": 0,
        "failures": 0,
        "resumes": 0,
        "out_of_resumes": False,
        "last_mark": "",
        "jobs": [],
        "reminded": 0,
        "reminders": [],
        "review": {"digest": [], "pending": [], "verdicts": [], "requests": 0, "spent": 0},
        "stretch": new_stretch(t, 0, 0),
    }
