"""One agent's state: plain JSON data of bounded size."""

from __future__ import annotations

from .policy.clock import new_ticks
from .policy.dismissal import new_dismissals
from .policy.escalation import new_escalation
from .policy.history import new_history
from .policy.ledger import new_ledger
from .policy.reviews import new_reviews
from .policy.series import new_series
from .policy.spins import new_spins
from .policy.turn import new_turn
from .signals.goal import new_goal
from .signals.idleness import new_idleness
from .signals.memory import new_memory
from .signals.sayings import new_sayings
from .signals.times import new_times
from .signals.totals import new_totals
from .signals.trend import new_trend
from .signals.waiting import new_wait

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types.state import State, Stretch, Times


def new_stretch(times: Times) -> Stretch:
    return {
        "memory": new_memory(),
        "wait": new_wait(),
        "trend": new_trend(),
        "idleness": new_idleness(times),
        "sayings": new_sayings(),
        "escalation": new_escalation(),
        "spins": new_spins(),
        "series": new_series(),
        "brake": "",
        "ticks": new_ticks(times),
        "held": None,
    }


def new_state(t: int) -> State:
    times = new_times(t)
    return {
        "times": times,
        "goal": new_goal(),
        "todos": [],
        "todos_for": "",
        "totals": new_totals(),
        "jobs": [],
        "history": new_history(),
        "reviews": new_reviews(),
        "dismissals": new_dismissals(),
        "ledger": new_ledger(),
        "turn": new_turn(t),
        "children": [],
        "causes": [],
        "scheduled": [],
        "last_tick": 0,
        "seen_off": 0,
        "stretch": new_stretch(times),
    }


def start_afresh(state: State) -> None:
    """Ends every spin, and the brake with them."""
    state["stretch"] = new_stretch(state["times"])
    state["children"] = []
    state["causes"] = []
