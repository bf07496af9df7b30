"""What passes between an agent and its subagents, each of which has a session of its own."""

from __future__ import annotations

from ..engine.policy.family import inherit, is_released_by_message, tell_of_children
from .feeding import carry_out, feed
from .standing import settings_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.effects import Notice
    from .types import Agent


def follow_parent(child: Agent, t: int) -> None:
    """The user speaks to the parent alone, so their dismissals and messages count for it too."""
    state, parent = child["session"]["state"], child["ports"]["parent"]()
    if not parent:
        return
    if is_released_by_message(state, parent["state"]):
        feed(child, {"type": "prompt", "t": t, "text": ""})
    inherit(state, parent["state"])


def hear_of_child(parent: Agent, name: str, notice: Notice, t: int) -> None:
    now = max(t, parent["session"]["state"]["times"]["now"])
    feed(parent, {"type": "child", "t": now, "name": name, "alert": notice["alert"]})


def tell_of_stuck_children(parent: Agent) -> None:
    """For when no call need follow, as when a subagent in the background has ended."""
    settings = settings_of(parent)
    for effect in tell_of_children(parent["session"]["state"], settings):
        carry_out(parent, effect, settings)
