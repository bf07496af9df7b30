"""The user says that a reminder was wrong, and its activity is left alone from then on."""

from __future__ import annotations

from ...portable import without
from ...spec_data import SPINS
from ..signals.activity import joined
from ..signals.errors import TIMEOUT
from ..signals.idleness import note_modification
from ..signals.memory import forget_activity
from ..signals.trend import new_trend
from ..wording.text import say, tagged
from .brake import release_brake
from .reviews import overtake
from .spins import drop_spins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.settings import Settings
    from ..types.state import (
        Dismissals,
        State,
    )


def new_dismissals() -> Dismissals:
    return {"activity": [], "latest": [], "evidence": ""}


def note_dismissible(state: State, activity: list[int], evidence: str) -> None:
    """Records what a dismissal applies to. It outlives the stretch, as the user may write first."""
    state["dismissals"]["latest"] = activity
    state["dismissals"]["evidence"] = evidence


def leave_alone(state: State, activity: list[int]) -> None:
    """Excuses the activity from now on, forgets its calls and ends its spins."""
    stretch, dismissals = state["stretch"], state["dismissals"]
    # Any command can time out, so that error's key would excuse unrelated calls.
    dismissals["activity"] = joined(
        dismissals["activity"], without(activity, [TIMEOUT]), SPINS.dismissed
    )
    forget_activity(stretch["memory"], activity)
    note_modification(stretch["idleness"], state["times"])
    if drop_spins(state, activity):
        stretch["trend"] = new_trend()
        stretch["held"] = None
        release_brake(state)


def on_dismiss(state: State, settings: Settings) -> list[Effect]:
    dismissals, language = state["dismissals"], settings["language"]
    if not dismissals["evidence"]:
        text = say(language, "dismiss.nothing")
        return [{"type": "dismissed", "audience": "host", "text": text, "found": False}]
    text = say(language, "dismiss.done", dismissals)
    leave_alone(state, dismissals["latest"])
    # All other spins end too, but are not excused: one that goes on starts again at level 1.
    for spin in state["stretch"]["spins"]["open"]:
        drop_spins(state, spin["activity"])
    release_brake(state)
    overtake(state, by_human=True)
    note_dismissible(state, [], "")
    state["children"] = []
    note = tagged("notice", [say(language, "dismiss.model")])
    return [
        {"type": "dismissed", "audience": "host", "text": text, "found": True},
        {"type": "notice", "audience": "model", "text": note, "awaited": False},
    ]
