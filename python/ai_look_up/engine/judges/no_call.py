"""The triggers for an agent that goes round without a call."""

from __future__ import annotations

from ...spec_data import CIRCLING, LOOPS, MEMORY
from ..signals.activity import key_of_kind
from .circling import patience
from .finding import finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Finding
    from ..types.settings import Settings
    from ..types.state import State


def _is_dismissed(state: State, trigger: str) -> bool:
    return key_of_kind(trigger) in state["dismissals"]["activity"]


def repeated_text(state: State, settings: Settings) -> Finding | None:
    sayings = state["stretch"]["sayings"]
    needed = min(CIRCLING.saying_count + patience(settings), MEMORY.sayings)
    if sayings["alike"] < needed or _is_dismissed(state, "repeated-text"):
        return None
    return finding(sayings["alike"], len(sayings["sketches"]))


def looping_reply(state: State, _settings: Settings) -> Finding | None:
    loop = state["stretch"]["sayings"]["loop"]
    return finding(loop["times"]) if loop and not _is_dismissed(state, "looping-reply") else None


def compaction_loop(state: State, settings: Settings) -> Finding | None:
    count = state["stretch"]["sayings"]["compactions"]
    if count < LOOPS.compactions + patience(settings) or _is_dismissed(state, "compaction-loop"):
        return None
    return finding(count)
