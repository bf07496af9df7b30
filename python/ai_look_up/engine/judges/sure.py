"""The counts that show a spin by themselves, since they are too rare in runs to be learned."""

from __future__ import annotations

from ...portable import product
from ...spec_data import COUNTS, SCORE, THRESHOLDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.state import State


def score_by_count(inputs: dict[str, int], name: str) -> int:
    sure = SCORE.sure_counts[name]
    return THRESHOLDS["normal"] + product(inputs[name] - sure, SCORE.sure_slope) // sure


def surest(inputs: dict[str, int]) -> str:
    """The count that is furthest along towards a sure sign, if it is at least half way."""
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
