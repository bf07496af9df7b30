"""What a call is for, as far as the score cares."""

from __future__ import annotations

from ...spec_data import LIKENESS
from .paths import name_of
from .scripts import own_script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Measurement


def is_probe(measured: Measurement) -> bool:
    """True if the call runs a script that the agent wrote, or inline code that changes no file."""
    command = measured["command"]
    if not command:
        return False
    own = any(own_script(measured["scripts"], name_of(path)) for path in command["scripts"])
    return own or (command["inline"] and not measured["facts"]["modified"])


def passes_a_check(measured: Measurement) -> bool:
    command = measured["command"]
    is_check = bool(command and command["checks"]) and not is_probe(measured)
    return is_check and measured["facts"]["passed"]


def edits_source(measured: Measurement) -> bool:
    """True for a new change to a file other than a script that the agent wrote to run."""
    facts, command = measured["facts"], measured["command"]
    if command and (command["tidies"] or command["undoes"]):
        return False
    own = own_script(measured["scripts"], facts["file"])
    scratch = bool(own and (own["ran"] or own["hinted"]))
    return facts["modified"] and not facts["reverted"] and not scratch


def _steps_to_a_new_target(measured: Measurement) -> bool:
    """True for a step in a sweep over files or packages: progress, though with few new words."""
    facts, reading, command = measured["facts"], measured["reading"], measured["command"]
    if not reading["new_input"] or is_probe(measured) or (command and command["idles"]):
        return False
    acts = facts["role"] in ("run", "other")
    if facts["many_lines"]:
        return acts and reading["old_lines"] <= LIKENESS.fresh_percent
    return acts or facts["has_new_lines"]


def made_progress(measured: Measurement) -> bool:
    facts, reading = measured["facts"], measured["reading"]
    if facts["error"] or facts["repeats_result"]:
        return False
    if edits_source(measured):
        return reading["new_input"] or reading["like_input"] < LIKENESS.known_words_percent
    return (facts["has_new_lines"] and not facts["has_few_new_words"]) or _steps_to_a_new_target(
        measured
    )
