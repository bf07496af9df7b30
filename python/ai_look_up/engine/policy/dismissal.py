"""The user says that a reminder was wrong, and what it was about is left alone from then on."""

from __future__ import annotations

from ...portable import keep_last, without
from ...spec_data import DISMISSING, QUOTES, SPINS
from ...types import Dismissal, Effect, Settings, Spin, State
from ..signals.activity import is_same_activity, number_of
from ..signals.memory import forget_activity
from ..signals.spins import current_spin, keys_of_child, meant_dismissal, numbered
from ..signals.times import note_modification
from ..signals.trend import new_trend
from ..text import quote, say, tagged
from ..wording.notices import described
from .brake import release_brake
from .reviews import overtake
from .spins import drop_spins
from .turn import unblock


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
    if not stretch["spins"]["open"]:
        unblock(state["turn"])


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
