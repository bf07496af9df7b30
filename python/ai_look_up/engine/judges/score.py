"""Where the learned score stands against its threshold."""

from __future__ import annotations

from ...portable import product
from ...spec_data import SCORE, THRESHOLDS
from .circling import patience

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.settings import Settings
    from ..types.state import State


def threshold(settings: Settings) -> int:
    return THRESHOLDS[settings["sensitivity"]] + product(patience(settings), SCORE.patience)


def has_enough_calls(state: State, settings: Settings) -> bool:
    return state["stretch"]["trend"]["calls"] >= SCORE.least_calls + patience(settings)


def margin(state: State, settings: Settings) -> int:
    """How far the score lies above its threshold. It is not trusted in its first calls."""
    above = state["stretch"]["trend"]["score"] - threshold(settings)
    return above if has_enough_calls(state, settings) else -SCORE.scale


def score_percent(state: State, settings: Settings) -> int:
    """Returns the score on a scale of 0 to 100 for drawing, with the threshold at 50."""
    return max(0, min(100, 50 + margin(state, settings) * 50 // SCORE.scale))


def is_near(state: State, settings: Settings) -> bool:
    return margin(state, settings) >= -SCORE.near
