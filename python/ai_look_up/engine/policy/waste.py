"""Which steps of a spin may count towards the brake.

Stopping good work costs a night, so the brake takes more evidence than the final level does. The
score is never enough.
"""

from __future__ import annotations

from ...spec_data import SPINS
from ..signals.progress import is_real_edit
from ..signals.rounds import calls_before, round_of
from .points import points_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Facts
    from ..types.state import Spin


def _may_matter(facts: Facts) -> bool:
    acts = facts["may_act"] and not facts["reverted"]
    return acts or is_real_edit(facts) or facts["pending"] or bool(facts["progress"]["kind"])


def _changes_nothing(recent: list[Facts], facts: Facts) -> bool:
    """True for a repeat among calls that only look, idle or undo each other.

    A check that passes again is left out, since the user may have asked for many runs. So is a
    first look at something, however alike its result.
    """
    before = calls_before(recent, facts)
    is_first_look = facts["role"] == "look" and all(
        it["target"] != facts["target"] for it in before
    )
    lately = [*before, facts][-SPINS.window_calls :]
    return not (facts["checks"] or is_first_look or any(_may_matter(each) for each in lately))


def _stays(spin: Spin, recent: list[Facts], facts: Facts) -> bool:
    """True for a failure met before in the same words, of a call that never succeeded in the spin.

    If a new command that may have effects came since the last try, even its ids must be the same,
    since the agent may be dealing with one record after another.
    """
    before = calls_before(recent, facts)
    tries = [it for it in before if it["shape"] == facts["shape"] and it["n"] > spin["first_call"]]
    acted = any(
        it["may_act"] and not it["probe"] and it["progress"]["kind"] == "new-target"
        for it in round_of(recent, facts)
    )
    same = [it for it in before if it["progress"]["outline"] == facts["progress"]["outline"]]
    is_known = any(not acted or it["verbatim"] == facts["verbatim"] for it in same)
    return facts["repeats_result"] and is_known and all(each["error"] for each in tries)


def is_waste(spin: Spin, recent: list[Facts], facts: Facts) -> bool:
    """True for a failure that stays, a call that changes nothing, or a confirmed spin's step.

    A wait never is, nor a command that succeeds and may have effects. A reviewer's word makes an
    exception only of the agent's own new scripts.
    """
    if facts["pending"] or points_of(recent, facts) <= 0:
        return False
    if spin["confirmed"]:
        return not facts["may_act"] or (facts["probe"] and not facts["repeats_result"])
    return _stays(spin, recent, facts) if facts["error"] else _changes_nothing(recent, facts)
