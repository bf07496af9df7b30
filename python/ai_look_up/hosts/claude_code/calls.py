"""A call that Claude Code refused or the user denied, for the hooks and for replay."""

from __future__ import annotations

from ...engine import flatten
from ...portable import regex
from ...spec_data import CLAUDE_CODE
from ...types import Call
from ..common.calls import read_call


def read_refusal(tool: str, arguments: object, error: object, t: int) -> Call:
    call = read_call(
        tool, arguments, regex(CLAUDE_CODE.refusal_tag).sub("", flatten(error)), True, t
    )
    call["duration"] = 0  # it never ran, so whatever time it took went on asking the user
    return call
