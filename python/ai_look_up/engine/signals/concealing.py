"""Secrets that no pattern could know from their text, which are taken out of a call as it comes."""

from __future__ import annotations

from ...portable import matches_whole, trim
from ...spec_data import MASKING, PATTERNS
from ..wording.command_secrets import MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Call


def conceal(call: Call, key: str) -> None:
    """Masks the user's own API key, and the output of a command that only prints a secret."""
    if len(key) >= MASKING.least_key_chars:
        call["output"] = call["output"].replace(key, MASK)
        call["command"] = call["command"].replace(key, MASK)
        call["arguments"] = call["arguments"].replace(key, MASK)
        for edit in call["edits"]:
            edit["new"] = edit["new"].replace(key, MASK) if edit["new"] else edit["new"]
    command = call["command"]
    may_print = command.startswith("echo ") or command.startswith("printenv ")
    if may_print and trim(call["output"]) and matches_whole(PATTERNS.prints_a_secret, command):
        call["output"] = MASK
