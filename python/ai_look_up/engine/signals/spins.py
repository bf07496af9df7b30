"""What can be asked of the open spins. A spin is one activity that has drawn an alarm."""

from __future__ import annotations

from ...spec_data import TRIGGERS
from ...types import Dismissal, Settings, Spin, State, Stuck
from .activity import number_of


def is_idle(trigger: str) -> bool:
    return TRIGGERS[trigger]["measure"] in ("idle-calls", "idle-time")


def is_timed(trigger: str) -> bool:
    return TRIGGERS[trigger]["measure"] == "idle-time"


def is_broad(trigger: str) -> bool:
    return TRIGGERS[trigger]["scope"] == "broad"


def is_a_loop(trigger: str) -> bool:
    """Any useful call disproves such a trigger."""
    return TRIGGERS[trigger]["scope"] == "loop"


def is_final_at_once(trigger: str) -> bool:
    """A reply that does not end can read no alarm, so there is no level to wait for."""
    return TRIGGERS[trigger]["delivery"] == "final"


def runs_on(trigger: str, occasion: str) -> bool:
    return occasion in TRIGGERS[trigger]["runs_on"]


def needs_no_call(trigger: str) -> bool:
    return not any(runs_on(trigger, each) for each in ("call", "earlier", "verdict"))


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


def brake_reason(state: State, settings: Settings) -> str:
    """Returns why the brake holds, or "" if it does not."""
    for_a_spin = state["stretch"]["brake"] if settings["stop_after_calls"] else ""
    return (state["budget"]["stop"] or for_a_spin) if settings["enabled"] else ""


def numbered(dismissals: list[Dismissal], number: int) -> Dismissal | None:
    return next((it for it in reversed(dismissals) if number_of(it["keys"]) == number), None)


def keys_of_child(child: Stuck) -> list[int]:
    dismissal = child["alert"]["dismissal"]
    return dismissal["keys"] if dismissal else []


def meant_dismissal(state: State, number: int, settings: Settings) -> Dismissal | None:
    """With no number, it is the one that status leads with, or else the latest."""
    shown, spin = state["dismissals"]["shown"], leading_spin(state)
    children = [keys_of_child(each) for each in state["children"] if keys_of_child(each)]
    own = spin["cover"] if spin else []
    is_own_first = bool(state["stretch"]["brake"]) or is_final(state, settings)
    leading = children[-1] if children and not is_own_first else own
    wanted = number or number_of(leading)
    left = [it for it in shown if it["keys"][0] not in state["dismissals"]["activity"]]
    if wanted:
        return numbered(state["dismissals"]["own"] + shown, wanted)
    return left[-1] if left else None
