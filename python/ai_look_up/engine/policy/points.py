"""How much each step of a spin counts towards the final level."""

from __future__ import annotations

from ...spec_data import SPINS
from ..judges.finding import is_real_edit
from ..signals.activity import is_same_activity, keys_of_call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Facts
    from ..types.settings import Settings
    from ..types.state import Spin


def _is_first_edit_of_file(recent: list[Facts], edit: Facts) -> bool:
    return not any(
        it["n"] < edit["n"]
        and (it["file"] == edit["file"] if edit["file"] else it["key"] == edit["key"])
        for it in recent
    )


def points_of(recent: list[Facts], facts: Facts) -> int:
    """Returns what a step adds towards the final level, which is less if it may be wanted.

    A failure with no edit since the last try adds most. A wait, or a try after editing a file
    for the first time, adds nothing.
    """
    edits: list[Facts] = []
    for each in [it for it in recent if it["n"] <= facts["n"]][-SPINS.window_calls :]:
        # Only what was edited since this was last tried can explain the repeat.
        tried = each is not facts and is_same_activity(keys_of_call(each), keys_of_call(facts))
        edits = [] if tried else [*edits, each] if is_real_edit(each) else edits
    if facts["waiting"] or any(_is_first_edit_of_file(recent, edit) for edit in edits):
        return 0
    return SPINS.hard_points if facts["error"] and not edits else SPINS.soft_points


def _is_hard(points: int, settings: Settings) -> bool:
    return points == SPINS.hard_points or not settings["evidence"]


def count_step(spin: Spin, points: int, settings: Settings) -> None:
    spin["calls"] += 1
    spin["hard"] = _is_hard(points, settings)
    spin["points"] += SPINS.hard_points if spin["hard"] else points
    spin["other_work"] = 0
