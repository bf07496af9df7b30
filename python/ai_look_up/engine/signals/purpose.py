"""What a call is for, as far as the score cares."""

from __future__ import annotations

from .paths import name_of
from .progress import is_real_edit
from .scripts import own_script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Command, Measurement, Script
    from ..types.state import Memory


def is_probe(command: Command | None, scripts: list[Script], modified: bool) -> bool:
    if not command:
        return False
    own = any(own_script(scripts, name_of(path)) for path in command["scripts"])
    return own or (command["inline"] and not modified)


def passes_a_check(measured: Measurement) -> bool:
    facts = measured["facts"]
    return facts["checks"] and facts["passed"] and not facts["probe"]


def edits_source(measured: Measurement) -> bool:
    """True for a new change to a file other than a script that the agent wrote to run."""
    facts, command = measured["facts"], measured["command"]
    if command and (command["tidies"] or command["undoes"]):
        return False
    own = own_script(measured["scripts"], facts["stem"])
    scratch = bool(own and (own["ran"] or own["hinted"]))
    return is_real_edit(facts) and not scratch


def edits_new_file(memory: Memory, measured: Measurement) -> bool:
    file = measured["facts"]["file"]
    return edits_source(measured) and not any(each["file"] == file for each in memory["recent"])
