"""The open spins, and what can be asked of them. A spin is one activity that has drawn an alarm."""

from __future__ import annotations

from ...spec_data import SPINS
from ..judges.finding import needs_no_call
from ..signals.activity import is_same_activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.settings import Settings
    from ..types.state import Spin, Spins, State


def new_spins() -> Spins:
    return {"open": [], "current": 0, "held_until": 0}


def new_spin(number: int, trigger: str, first_call: int, began: int) -> Spin:
    return {
        "id": number,
        "first_call": first_call,
        "began": began,
        "ms": 0,
        "trigger": trigger,
        "evidence": "",
        "error": "",
        "failure": 0,
        "shape": 0,
        "cover": [],
        "activity": [],
        "broad": False,
        "calls": 0,
        "points": 0,
        "hard": False,
        "advancing": False,
        "wasteful": False,
        "confirmed": False,
        "measured": False,
        "excused": False,
        "level": 0,
        "alarms": 0,
        "since_alarm": 0,
        "after_final": 0,
        "other_work": 0,
        "reviews": 0,
    }


def calls_of(spin: Spin) -> int:
    """The steps of some spins are replies or compactions, and no calls."""
    return 0 if needs_no_call(spin["trigger"]) else spin["calls"]


def level_of(state: State) -> int:
    level = 0
    for spin in state["stretch"]["spins"]["open"]:
        level = max(level, spin["level"])
    return level


def is_spinning(state: State) -> bool:
    """True if a spin is open or the brake has stopped the agent."""
    return bool(state["stretch"]["spins"]["open"]) or bool(state["stretch"]["brake"])


def is_final(state: State, settings: Settings) -> bool:
    return level_of(state) >= settings["escalate_after_reminders"]


def spin_of_last_call(state: State) -> int:
    return state["stretch"]["spins"]["current"]


def current_spin(state: State) -> Spin | None:
    spins = state["stretch"]["spins"]
    return next((each for each in spins["open"] if each["id"] == spins["current"]), None)


def leading_spin(state: State) -> Spin | None:
    """Returns the spin that a person is shown: the braked one, or the highest and latest."""
    level, leading = level_of(state), current_spin(state) if state["stretch"]["brake"] else None
    if leading:
        return leading
    for spin in [each for each in state["stretch"]["spins"]["open"] if each["level"] == level]:
        leading = spin if not leading or spin["since_alarm"] <= leading["since_alarm"] else leading
    return leading


def is_held(state: State) -> bool:
    return state["totals"]["calls"] < state["stretch"]["spins"]["held_until"]


def hold(state: State) -> None:
    """Holds back the final level and the brake for some calls, after an on-track verdict.

    Plain waste is excused only once, since a weak reviewer finds nearly anything on track.
    """
    spins = state["stretch"]["spins"]
    if spins["open"] and not any(it["excused"] and it["wasteful"] for it in spins["open"]):
        spins["held_until"] = state["totals"]["calls"] + SPINS.hold_calls
    for spin in spins["open"]:
        spin["excused"] = True


def recover_from(spins: Spins, ids: list[int]) -> list[Effect]:
    """Ends the spins that the agent has got out of."""
    spins["open"] = [each for each in spins["open"] if each["id"] not in ids]
    return [{"type": "recovered", "audience": "host", "spin": each} for each in ids]


def drop_spins(state: State, activity: list[int]) -> bool:
    """Ends the open spins that have one of these keys, and returns whether any did."""
    spins = state["stretch"]["spins"]
    kept = [
        each
        for each in spins["open"]
        if not is_same_activity(each["activity"] + each["cover"], activity)
    ]
    dropped = len(kept) < len(spins["open"])
    spins["open"] = kept
    spins["current"] = spins["current"] if current_spin(state) else 0
    return dropped
