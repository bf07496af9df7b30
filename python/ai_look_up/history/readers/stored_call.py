"""A logged call goes through the hook adapter, so that replay and the hooks cannot differ."""

from ...engine.types.events import Call
from ...hook.payload import to_call


def stored_call(tool: str, arguments: object, result: object, failed: bool, t: int) -> Call:
    outcome = {"error" if failed else "tool_response": result}
    return to_call({"tool_name": tool, "tool_input": arguments, **outcome}, failed, t)
