"""What the agent has done and seen since a human last wrote."""

from __future__ import annotations

from ...portable import fingerprint, keep_last
from ...spec_data import MEMORY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Call
    from ..types.facts import Facts, Measurement
    from ..types.state import Memory


def new_memory() -> Memory:
    return {"recent": [], "lines": [], "versions": [], "folder": 0}


def is_echo(memory: Memory, call: Call, facts: Facts) -> bool:
    """A failure beside another in one parallel batch: the model could not have known better."""
    if not (facts["error"] and facts["batch"]) or call["scripted"]:
        return False
    return any(each["batch"] == facts["batch"] and each["error"] for each in memory["recent"])


def remember(memory: Memory, measured: Measurement, counts: bool) -> None:
    facts, command = measured["facts"], measured["command"]
    if counts:
        memory["recent"].append(facts)
        keep_last(memory["recent"], MEMORY.calls)
    memory["lines"] += measured["unseen_lines"]
    keep_last(memory["lines"], MEMORY.lines)
    # After `git checkout` and its like, any file may hold anything.
    if any(not each["file"] for each in measured["versions"]):
        memory["versions"] = []
    memory["versions"] += measured["versions"]
    keep_last(memory["versions"], MEMORY.file_versions)
    if command and not facts["is_command"]:
        memory["folder"] = fingerprint(command["folder"])


def note_unseen_edit(memory: Memory) -> None:
    """The disk shows a change that no call did, so the last call is taken to have made it."""
    for facts in memory["recent"][-1:]:
        facts["modified"] = True


def forget_readings(memory: Memory) -> None:
    """After a compaction the agent has lost its copies, so reading them again is no repeat."""
    memory["lines"] = []
    memory["recent"] = [each for each in memory["recent"] if each["error"] or each["modified"]]
