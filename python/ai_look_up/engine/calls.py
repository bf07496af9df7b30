"""A host's tool call in the engine's terms. The adapter fills in what the result says."""

from __future__ import annotations

from ..spec_data import LIMITS
from .text import has_any, lower, pattern, well_formed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Call, Vocabulary


def flatten(value: object) -> str:
    """Any JSON value as text, whatever the order of its keys."""
    return _flatten(value, 0, [LIMITS["argument_values"]])


def _pair(key: str, value: str) -> str:
    """What a telling key holds becomes one quoted line, so that all of it is masked."""
    if has_any(lower(key), "secret_names") and pattern("telling_key").search(key):
        value = '"' + value.replace("\n", " ").replace('"', "'").replace("\\", "/") + '"'
    return f"{key}={value}"


def _flatten(value: object, depth: int, room: list[int]) -> str:
    if isinstance(value, str):
        return well_formed(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (int, float)):
        # Python and JS print floats differently, so they are compared in millionths.
        if not -(2**53) < value < 2**53:
            return "huge"
        return str(int(value)) if value == int(value) else f"{int(value * 1e6)}e-6"
    if depth >= LIMITS["argument_depth"] or not isinstance(value, (list, dict)):
        return ""
    taken = min(len(value), room[0])
    room[0] -= taken
    if isinstance(value, list):
        return "\n".join(_flatten(item, depth + 1, room) for item in value[:taken])
    keys = list(value)[:taken]
    pairs = [_pair(well_formed(key), _flatten(value[key], depth + 1, room)) for key in keys]
    return "\n".join(sorted(pairs, key=str.encode))


def describe_call(vocabulary: Vocabulary, tool: str, arguments: object, t: int) -> Call:
    given = arguments if isinstance(arguments, dict) else {"input": arguments}
    tools = vocabulary["tools"]
    known = tools.get(tool) or tools.get(f"{tool}:{flatten(given.get('command'))}") or {}

    def argument(role: str) -> str | None:
        name = known.get(role)
        return flatten(given[name]) if name and name in given else None

    # Where the description is all there is, as in a ticket, it is not cosmetic.
    cosmetic = vocabulary["cosmetic"] if known or "prompt" in given else []
    command = argument("command")
    return {
        "type": "call",
        "t": t,
        "tool": well_formed(tool),
        "kind": known.get("kind", "other"),
        "arguments": flatten(
            {
                name: value
                for name, value in given.items()
                if name not in cosmetic and name != known.get("command")
            }
        ),
        "command": command or "",
        "path": argument("path") or "",
        "old": argument("old"),
        "new": argument("new"),
        "job": argument("job") or "",
        "output": "",
        "failed": False,
        "exit_code": None,
        "unchanged": False,
        "started": "",
        "running": None,
        "batch": "",
        "scripted": False,
    }
