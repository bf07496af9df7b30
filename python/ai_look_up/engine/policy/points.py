"""How much each step of a spin counts towards the final level."""

from __future__ import annotations

from ...portable import product
from ...spec_data import SPINS
from ..signals.progress import is_real_edit
from ..signals.rounds import is_advancing, round_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Facts
    from ..types.settings import Settings
    from ..types.state import Spin


def _reaches_another_file(recent: list[Facts], edit: Facts) -> bool:
    """True for the first change to a file that was there before, as in a migration."""
    return not edit["whole"] and not any(
        it["n"] < edit["n"]
        and (it["file"] == edit["file"] if edit["file"] else it["key"] == edit["key"])
        for it in recent
    )


def points_of(recent: list[Facts], facts: Facts) -> int:
    """Returns what a step adds towards the final level, which is less if it may be wanted.

    A failure with no edit since the last try adds most, and a step that gets somewhere takes
    points away. A wait adds nothing. Nor does a try after an edit to one more existing file,
    since work may go through a project beside a failure that is known.
    """
    if is_advancing(recent, facts):
        return SPINS.advance_points
    edits = [each for each in [*round_of(recent, facts), facts] if is_real_edit(each)]
    if facts["waiting"] or any(_reaches_another_file(recent, edit) for edit in edits):
        return 0
    stays = bool(facts["error"]) and facts["repeats_result"]
    return SPINS.hard_points if stays and not edits else SPINS.soft_points


def count_step(spin: Spin, points: int, settings: Settings) -> None:
    earned = points if settings["evidence"] else SPINS.hard_points
    spin["calls"] += 1
    spin["hard"] = earned == SPINS.hard_points
    spin["advancing"] = earned < 0
    # Points stop at the final level's worth, so that old steps cannot outweigh recent progress.
    most = product(SPINS.level_points, settings["escalate_after_reminders"])
    spin["points"] = max(0, min(most, spin["points"] + earned))
    spin["other_work"] = 0


def final_points(settings: Settings) -> int:
    """Returns the points that the final level needs, which is three hard steps for each level.

    One step's worth is taken off, so that a single try that earned less does not delay the final
    level by a whole alarm: three levels need 80, not 90.
    """
    return product(SPINS.level_points, settings["escalate_after_reminders"]) - SPINS.hard_points
