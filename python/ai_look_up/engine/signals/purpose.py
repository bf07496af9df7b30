"""What a call is for, as far as the score cares."""

from __future__ import annotations

from ...spec_data import LIKENESS
from .paths import name_of
from .scripts import own_script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Measurement


def is_probe(measured: Measurement) -> bool:
    """It runs a script that the agent wrote, or inline code."""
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
    """A change to something other than a script that the agent wrote to run."""
    facts, command = measured["facts"], measured["command"]
    if command and (command["tidies"] or command["undoes"]):
        return False
    own = own_script(measured["scripts"], facts["file"])
    scratch = bool(own and (own["ran"] or own["hinted"]))
    return facts["modified"] and not facts["reverted"] and not scratch


def is_fruitful(measured: Measurement) -> bool:
    facts, command = measured["facts"], measured["command"]
    if facts["error"] or facts["seen_before"]:
        return False
    if edits_source(measured):
        reading = measured["reading"]
        return reading["new_input"] or reading["like_input"] < LIKENESS.stale_percent
    acts = facts["role"] in ("run", "other") or facts["informative"]
    plain_step = acts and not (
        facts["many_lines"] or is_probe(measured) or (command and command["idles"])
    )
    return (facts["informative"] and not facts["stale"]) or (
        plain_step and measured["reading"]["new_input"]
    )
