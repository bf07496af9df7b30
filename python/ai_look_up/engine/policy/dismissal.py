"""The user says that a reminder was wrong, and what it was about is left alone from then on."""

from __future__ import annotations

from ...portable import without
from ...spec_data import DISMISSING, QUOTES
from ..signals.activity import is_same_activity
from ..signals.cover import number_of
from ..signals.errors import TIMEOUT
from ..signals.idleness import note_modification
from ..signals.memory import forget_activity
from ..signals.trend import new_trend
from ..wording.dismissals import described
from ..wording.text import quote, say, tagged
from .brake import release_brake
from .dismissible import keys_of_child, meant_dismissal, without_number
from .reviews import overtake
from .spins import current_spin, drop_spins
from .turn import drop_turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.dismissals import Dismissal, Dismissals
    from ..types.effects import Effect
    from ..types.settings import Settings
    from ..types.state import State


def new_dismissals() -> Dismissals:
    return {"shown": [], "own": [], "lasting": [], "activity": []}


def old_dismissal(activity: list[int], evidence: str) -> Dismissal | None:
    """From the keys that an earlier release stored. That of a timeout would excuse any command."""
    keys = without(activity, [TIMEOUT])
    return {"keys": keys, "evidence": evidence, "scope": ""} if keys else None


def _leave_alone(state: State, keys: list[int]) -> None:
    """Forgets the calls that the keys cover, and ends their spins. Other spins stay as they are."""
    stretch, braked = state["stretch"], current_spin(state)
    forget_activity(stretch["memory"], keys)
    note_modification(stretch["idleness"], state["times"])
    state["children"] = [
        it for it in state["children"] if not is_same_activity(keys_of_child(it), keys)
    ]
    if drop_spins(state, keys):
        stretch["trend"] = new_trend()
        stretch["held"] = None
        if not (braked and current_spin(state)):
            release_brake(state)
    if state["turn"]["state"] == "blocked" and not stretch["spins"]["open"]:
        drop_turn(state["turn"])


def adopt(state: State, own: list[Dismissal], lasting: list[int]) -> None:
    """Makes these the dismissals in force."""
    dismissals, keys = state["dismissals"], lasting[:]
    for each in own:
        keys += each["keys"]
    added = without(keys, dismissals["activity"])
    dismissals["own"] = own
    dismissals["lasting"] = lasting
    dismissals["activity"] = keys
    if added:
        _leave_alone(state, added)


def on_dismiss(state: State, number: int, lasts: bool, settings: Settings) -> list[Effect]:
    """`lasts` says that the project has been given the dismissal, so the session need not be."""
    dismissals, language = state["dismissals"], settings["language"]
    meant = meant_dismissal(state, number, settings)
    if not meant:
        text = say(language, "dismiss.unknown" if number else "dismiss.nothing", {"number": number})
        return [{"type": "dismissed", "audience": "host", "text": text, "found": False}]
    own = without_number(dismissals["own"], number_of(meant["keys"]))
    dated: Dismissal = {**meant, "t": state["times"]["now"]}
    adopt(state, own if lasts else [*own, dated][-DISMISSING.own :], dismissals["lasting"])
    _leave_alone(state, meant["keys"])
    overtake(state, by_human=True)
    text = say(language, "dismiss.lasting" if lasts else "dismiss.done", described(meant, language))
    values: dict[str, object] = {"evidence": quote(meant["evidence"], QUOTES.failure)}
    note = tagged("notice", [say(language, "dismiss.model", values)])
    return [
        {"type": "dismissed", "audience": "host", "text": text, "found": True},
        {"type": "notice", "audience": "model", "text": note, "awaited": False},
    ]


def on_undo(state: State, number: int) -> None:
    dismissals = state["dismissals"]
    adopt(state, without_number(dismissals["own"], number), dismissals["lasting"])
