"""What the agent has done and seen in this stretch, and the session's counts."""

from __future__ import annotations

from ...portable import fingerprint, keep_last, without
from ...spec_data import MEMORY
from ...types import Call, Event, Facts, Measurement, Memory, Script, State, Totals
from .activity import is_covered
from .changes import throwaway_names


def counted_call(state: State) -> Facts | None:
    """Returns the facts of the agent's last call, unless the triggers passed over it."""
    recent = state["stretch"]["memory"]["recent"]
    return recent[-1] if recent and recent[-1]["n"] == state["totals"]["calls"] else None


def is_echo(memory: Memory, call: Call, facts: Facts) -> bool:
    """True for a further failure in one parallel batch, made before the model saw the first."""
    if not (facts["error"] and facts["batch"]) or call["scripted"]:
        return False
    return any(each["batch"] == facts["batch"] and each["error"] for each in memory["recent"])


def disown_throwaways(memory: Memory, scripts: list[Script]) -> int:
    """Takes back the edits of scripts now known to be throwaways, and returns how many."""
    names = without(throwaway_names(scripts), throwaway_names(memory["scripts"]))
    edits = [each for each in memory["recent"] if each["modified"] and each["stem"] in names]
    for facts in edits:
        facts["modified"] = False
    return len(edits)


def remember(memory: Memory, measured: Measurement, counts: bool) -> None:
    facts, command = measured["facts"], measured["command"]
    if counts:
        memory["recent"].append(facts)
        keep_last(memory["recent"], MEMORY.calls)
        memory["sketches"].append(measured["reading"]["sketch"])
        keep_last(memory["sketches"], MEMORY.sketches)
    memory["lines"] += measured["unseen_lines"]
    keep_last(memory["lines"], MEMORY.lines)
    memory["words"] += measured["reading"]["unseen_words"]
    keep_last(memory["words"], MEMORY.words)
    # After `git checkout` and its like, any file may hold anything.
    if any(not each["file"] for each in measured["versions"]):
        memory["versions"] = []
    memory["versions"] += measured["versions"]
    keep_last(memory["versions"], MEMORY.file_versions)
    memory["scripts"] = measured["scripts"]
    if command and not facts["is_command"]:
        memory["folder"] = fingerprint(command["folder"])
    if command and command["steps"] and facts["has_new_lines"]:
        memory["revision"] += 1


def note_unseen_edit(memory: Memory) -> None:
    """Credits the last counted call with a change that only the look at the disk revealed."""
    if memory["recent"]:
        memory["recent"][-1]["modified"] = True


def forget_readings(memory: Memory) -> None:
    """Forgets what the agent has read, since after a compaction it must read it again.

    The score's memory of words is kept, since only many rounds of rereading move the score.
    """
    memory["lines"] = []
    memory["recent"] = [each for each in memory["recent"] if each["error"] or each["modified"]]


def forget_activity(memory: Memory, activity: list[int]) -> None:
    memory["recent"] = [it for it in memory["recent"] if not is_covered(it, activity)]


def _journal_mark(facts: Facts) -> str:
    if facts["waiting"]:
        return "waiting"
    if facts["repeats_result"] or facts["reverted"]:
        return "repeat"
    return "failure" if facts["error"] else "progress"


def count_call(totals: Totals, facts: Facts) -> None:
    totals["calls"] += 1
    totals["failures"] += facts["failed"]
    totals["modifications"] += facts["modified"]
    totals["last_mark"] = _journal_mark(facts)


def count_modifications(totals: Totals, more: int) -> None:
    totals["modifications"] += more


def count_spin(totals: Totals) -> None:
    totals["spins"] += 1


def count_event(totals: Totals, event: Event) -> None:
    if event["type"] == "exhausted":
        totals["out_of_resumes"] = True
        totals["stall"] = event.get("what", "reasoning")
    elif event["type"] in ("call", "prompt"):
        totals["out_of_resumes"] = False
    elif event["type"] == "resume":
        totals["resumes"] += 1
