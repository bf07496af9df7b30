"""A logged call goes through the hook adapter, so that replay and the hooks cannot differ."""

from ...engine.types import Call
from ...zcode.payload import to_call


def stored_call(tool: str, arguments: object, result: object, failed: bool, t: int) -> Call:
    if failed:
        outcome = {"hook_event_name": "PostToolUseFailure", "error": result}
    else:
        outcome = {"hook_event_name": "PostToolUse", "tool_response": result}
    return to_call({"tool_name": tool, "tool_input": arguments, **outcome}, t)
