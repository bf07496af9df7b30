"""Where the learned score stands against its threshold."""

from __future__ import annotations

from ...portable import product
from ...spec_data import SCORE, THRESHOLDS
from .circling import patience
from .sure import is_sure, score_by_count, surest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.settings import Settings
    from ..types.state import State


def has_enough_calls(state: State, extra: int) -> bool:
    """True if the stretch is long enough to trust the score, or a sure count is reached."""
    return is_sure(state) or state["stretch"]["trend"]["calls"] >= SCORE.least_calls + extra


def margin(state: State, settings: Settings) -> int:
    """How far the score lies above its threshold."""
    trend, extra = state["stretch"]["trend"], patience(settings)
    if not has_enough_calls(state, extra):
        return -SCORE.scale
    name = surest(trend["inputs"])
    score = max(trend["score"], score_by_count(trend["inputs"], name)) if name else trend["score"]
    return score - THRESHOLDS[settings["sensitivity"]] - product(extra, SCORE.patience)


def score_percent(state: State, settings: Settings) -> int:
    """Returns the score on a scale of 0 to 100 for drawing, with the threshold at 50."""
    return max(0, min(100, 50 + margin(state, settings) * 50 // SCORE.scale))


def is_near(state: State, settings: Settings) -> bool:
    return margin(state, settings) >= -SCORE.near
