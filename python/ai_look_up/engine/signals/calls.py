"""A host's tool call in the engine's terms. The adapter fills in what the result says."""

from __future__ import annotations

from ...portable import first_keys, lower, matches, well_formed
from ...spec_data import ARGUMENTS, PATTERNS
from .patches import edits_in_patch
from .todos import todo_given, todos_given
from .values import flatten, table_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Call, FileEdit
    from ..types.spec import Vocabulary


def _argument(given: dict[str, object], known: dict[str, str], role: str) -> str | None:
    name = known.get(role, "")
    return flatten(given[name]) if name and name in given else None


def _edits(given: dict[str, object], known: dict[str, str]) -> list[FileEdit]:
    if known.get("kind") != "edit":
        return []
    in_patch = edits_in_patch(_argument(given, known, "patch") or "")
    old, new = _argument(given, known, "old"), _argument(given, known, "new")
    path = _argument(given, known, "path") or ""
    return in_patch if in_patch else [{"path": path, "old": old, "new": new}]


def written_text(call: Call) -> str | None:
    """What its edits put into files, or None if that is not known."""
    texts = [edit["new"] or "" for edit in call["edits"] if edit["new"] is not None]
    return "\n".join(texts) if texts else None


def _takes_a_wait(keys: list[str]) -> bool:
    """A tool that we do not know is taken to poll if it is told how long to wait."""
    return any(matches(PATTERNS.wait_argument, lower(key)) for key in keys)


def describe_call(vocabulary: Vocabulary, tool: str, arguments: object, t: int) -> Call:
    given = table_of(arguments) if isinstance(arguments, dict) else {"input": arguments}
    tools = vocabulary["tools"]
    name = tool if tool in tools else f"{tool}:{flatten(given.get('command'))}"
    known = tools.get(name, {})
    # Where the description is all there is, as in a ticket, it is not cosmetic.
    cosmetic = vocabulary["cosmetic"] if name in tools or "prompt" in given else []
    keys = first_keys(given, ARGUMENTS.values)
    keys = [key for key in keys if key not in cosmetic and key != known.get("command")]
    edits = _edits(given, known)
    return {
        "type": "call",
        "t": t,
        "tool": well_formed(tool),
        "kind": known.get("kind", "poll" if _takes_a_wait(keys) else "other"),
        "delegates": tool in vocabulary["delegating"],
        "arguments": flatten({key: given[key] for key in keys}),
        "command": _argument(given, known, "command") or "",
        "path": edits[0]["path"] if edits else _argument(given, known, "path") or "",
        "edits": edits,
        "job": _argument(given, known, "job") or "",
        "schedules": _argument(given, known, "schedules") or "",
        "todos": todos_given(given, known),
        "todo": todo_given(given, known),
        "output": "",
        "failed": False,
        "exit_code": None,
        "unchanged": False,
        "started": "",
        "running": None,
        "batch": "",
        "scripted": False,
        "duration": None,
    }
