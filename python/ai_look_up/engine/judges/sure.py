"""The sure counts: each shows a spin by itself, and is too rare for the score to learn."""

from __future__ import annotations

from ...portable import product
from ...spec_data import COUNTS, SCORE, THRESHOLDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.state import State


def score_by_count(inputs: dict[str, int], name: str) -> int:
    """Returns a score for one count, which meets the normal threshold at its sure value."""
    sure = SCORE.sure_counts[name]
    return THRESHOLDS["normal"] + product(inputs[name] - sure, SCORE.sure_slope) // sure


def surest(inputs: dict[str, int]) -> str:
    """Names the count that is furthest towards its sure value, and at least half way there.

    Returns "" if there is none, or while results still bring many new words.
    """
    best = ""
    for name in COUNTS if inputs[SCORE.learning_input] <= SCORE.learning else []:
        far = name in SCORE.sure_counts and 2 * inputs[name] >= SCORE.sure_counts[name]
        best = (
            name
            if far and (not best or score_by_count(inputs, name) > score_by_count(inputs, best))
            else best
        )
    return best


def is_sure(state: State) -> bool:
    inputs = state["stretch"]["trend"]["inputs"]
    name = surest(inputs)
    return bool(name) and inputs[name] >= SCORE.sure_counts[name]
