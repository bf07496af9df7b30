"""A call of ZCode's, for the hooks and for replay."""

from __future__ import annotations

from ...portable import regex
from ...spec_data import WORDS, ZCODE
from ...types import Call
from ..common.calls import read_call as read_common_call


def read_call(tool: str, arguments: object, result: object, failed: bool, t: int) -> Call:
    """A job's id and status come as fields of a response, or else only in the model's text."""
    call = read_common_call(tool, arguments, result, failed, t)
    if tool in ZCODE.waits:
        call["kind"], call["delegates"] = "poll", True
    if not isinstance(result, str):
        return call
    if call["kind"] in ("shell", "other") and (job := regex(ZCODE.job).match(result)):
        call["started"] = job[1]
    if call["kind"] == "poll" and (status := regex(ZCODE.job_status).search(result)):
        call["running"] = status[1] in WORDS.live_job_states
    return call
