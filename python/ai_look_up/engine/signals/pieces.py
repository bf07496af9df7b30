"""Where one piece of work ends and the next begins, so that a night is judged task by task."""

from __future__ import annotations

from ...spec_data import PIECES
from .purpose import edits_new_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Facts, Measurement
    from ..types.state import Memory, Trend


def finishes_a_piece(trend: Trend, measured: Measurement, ticked_off: bool) -> bool:
    """True if the agent ticks off a to-do item, or commits, after edits that left nothing failing.

    A commit between two runs of a failing check is only the next attempt.
    """
    command, counts = measured["command"], trend["inputs"]
    commits = bool(command and command["commits"]) and not measured["facts"]["error"]
    return (ticked_off or commits) and counts["edits"] > 0 and not counts["never_passed"]


def _opens_new_ground(earlier: list[Facts], facts: Facts) -> bool:
    """True for a look at a file not met lately, which shows something wholly new."""
    is_news = facts["role"] == "look" and facts["progress"]["kind"] == "new-result"
    return (
        is_news
        and bool(facts["file_name"])
        and not any(
            it["n"] < facts["n"] and it["file_name"] == facts["file_name"] for it in earlier
        )
    )


def begins_a_piece(trend: Trend, memory: Memory, measured: Measurement) -> bool:
    """True if an agent that has been editing turns to new files.

    After a finished piece, one new file is enough. Until it comes, further checks still count
    against that piece.
    """
    counts, recent, facts = trend["inputs"], memory["recent"], measured["facts"]
    if not counts["edits"]:
        return False
    if trend["finished"]:
        return _opens_new_ground(recent, facts) or edits_new_file(memory, measured)
    lately = [*recent, facts][-PIECES.window_calls :]
    new_files = sum(_opens_new_ground(recent, each) for each in lately)
    return counts["calls"] >= PIECES.least_calls and new_files >= PIECES.new_files
