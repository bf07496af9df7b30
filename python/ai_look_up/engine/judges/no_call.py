"""The triggers for an agent that goes round without a call."""

from __future__ import annotations

from ...spec_data import CIRCLING, LOOPS, MEMORY
from ..signals.activity import is_kind_dismissed
from .circling import patience
from .finding import finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Finding
    from ..types.settings import Settings
    from ..types.state import State


def repeated_text(state: State, settings: Settings) -> Finding | None:
    sayings = state["stretch"]["sayings"]
    needed = min(CIRCLING.saying_count + patience(settings), MEMORY.sayings)
    if sayings["alike"] < needed or is_kind_dismissed(state, "repeated-text"):
        return None
    return finding(sayings["alike"], len(sayings["sketches"]))


def looping_reply(state: State, _settings: Settings) -> Finding | None:
    loop = state["stretch"]["sayings"]["loop"]
    return (
        finding(loop["times"]) if loop and not is_kind_dismissed(state, "looping-reply") else None
    )


def compaction_loop(state: State, settings: Settings) -> Finding | None:
    count = state["stretch"]["sayings"]["compactions"]
    if count < LOOPS.compactions + patience(settings) or is_kind_dismissed(
        state, "compaction-loop"
    ):
        return None
    return finding(count)
