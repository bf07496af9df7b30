"""The alarms that the user could dismiss, each known by a number, and which of them they mean."""

from __future__ import annotations

from ...portable import keep_last, without
from ...spec_data import DISMISSING, SPINS
from ..signals.cover import number_of
from .spins import is_final, leading_spin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.dismissals import Dismissal
    from ..types.settings import Settings
    from ..types.state import Spin, State, Stuck


def numbered(dismissals: list[Dismissal], number: int) -> Dismissal | None:
    return next((it for it in reversed(dismissals) if number_of(it["keys"]) == number), None)


def without_number(dismissals: list[Dismissal], number: int) -> list[Dismissal]:
    return [each for each in dismissals if number_of(each["keys"]) != number]


def with_dismissal(dismissals: list[Dismissal], dismissal: Dismissal) -> list[Dismissal]:
    return [*without_number(dismissals, number_of(dismissal["keys"])), dismissal]


def to_undo(dismissals: list[Dismissal], number: int) -> Dismissal | None:
    """With no number, it is the latest."""
    latest = None
    for each in dismissals:
        latest = latest if latest and latest.get("t", 0) > each.get("t", 0) else each
    return numbered(dismissals, number) if number else latest


def note_dismissible(state: State, dismissal: Dismissal, spin: Spin | None) -> None:
    dismissals, keys = state["dismissals"], dismissal["keys"]
    dismissals["shown"] = with_dismissal(dismissals["shown"], dismissal)
    keep_last(dismissals["shown"], DISMISSING.shown)
    if spin:
        spin["cover"] = (keys + without(spin["cover"], keys))[: 2 * SPINS.activity_keys]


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
    # After a restart no spin is open, but the turn still says what has blocked it.
    why = state["turn"]["what"].rstrip("…")
    blocking = [each for each in left if why and each["evidence"].startswith(why)]
    return next((each for each in (left + blocking)[-1:]), None)
