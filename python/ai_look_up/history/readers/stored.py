"""What a log holds goes through the hook adapter, so that replay and the hooks cannot differ."""

from collections.abc import Iterator

from ...engine.types.events import Call, Event
from ...hook.payload import refused_call, to_call
from ...hook.prompts import is_typed_goal, to_command, to_prompt
from .recording import OurCommand


def stored_call(tool: str, arguments: object, result: object, failed: bool, t: int) -> Call:
    outcome = {"error" if failed else "tool_response": result}
    return to_call({"tool_name": tool, "tool_input": arguments, **outcome}, failed, t)


def stored_refusal(tool: str, arguments: object, error: str, t: int) -> Call:
    return refused_call({"tool_name": tool, "tool_input": arguments, "tool_response": error}, t)


def stored_prompt(text: str, t: int) -> Iterator[Event | OurCommand]:
    if command := to_command(text):
        yield {"type": "command", "t": t, "name": command[0]}
    elif event := to_prompt(text, t):
        if is_typed_goal(text):
            yield {"type": "prompt", "t": t, "text": ""}
        yield event
