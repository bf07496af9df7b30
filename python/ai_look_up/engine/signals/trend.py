"""The running averages and counts that the score weighs. spec/signals.py says what each means."""

from __future__ import annotations

from ...spec_data import COUNTS, SIGNALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.state import Trend


def new_trend() -> Trend:
    return {
        "quick": {name: 0 for name in SIGNALS},
        "slow": {name: 0 for name in SIGNALS},
        "counts": {name: 0 for name in COUNTS},
        "failing": [],
        "rewritten": 0,
    }
