"""A host's tool call in the engine's terms: its edits, and its changes to the to-do list."""

from __future__ import annotations

from ...portable import (
    as_text,
    find,
    find_at_start,
    first_keys,
    keep_last,
    lower,
    matches,
    trim,
    well_formed,
)
from ...spec_data import ARGUMENTS, MEMORY, PATTERNS, QUOTES, WORDS
from ...types import Call, FileEdit, State, Todo, Vocabulary
from ..text import excerpt, flatten, table_of, text_of


def _side(lines: list[str], signs: list[str]) -> str:
    return "\n".join(line[1:] for line in lines if line[:1] in signs)


def _edit_of(section: str) -> list[FileEdit]:
    heading, _break, body = section.partition("\n")
    found = find_at_start(PATTERNS.patch_heading, heading)
    if not found:
        return []
    action, path, lines = found[1], trim(found[2]), body.split("\n")
    old = _side(lines, [" ", "-"]) if action == "Update" else None
    new = None if action == "Delete" else _side(lines, [" ", "+"])
    return [{"path": path, "old": old, "new": new}]


def edits_in_patch(patch: str) -> list[FileEdit]:
    """Returns one edit for each file. A renamed file is known by its old name."""
    text = "\n" + patch.replace("\r\n", "\n").replace("\n*** Move to:", "\n@@")
    edits: list[FileEdit] = []
    for section in text.split("\n*** ")[: ARGUMENTS.patched_files]:
        edits += _edit_of(section)
    return edits


def _item(given: dict[str, object], name: str, text: str) -> Todo:
    status = lower(text_of(given.get("status"))[: QUOTES.name])
    return {"id": name[: QUOTES.name], "text": text, "status": status}


def todos_given(given: dict[str, object], known: dict[str, str]) -> list[Todo] | None:
    items = given.get(known["todos"]) if known.get("todos") else None
    if not isinstance(items, list):
        return None
    tables = [table_of(each) for each in items[: MEMORY.todos]]
    return [_item(it, "", text_of(it.get("content")) or text_of(it.get("step"))) for it in tables]


def todo_given(given: dict[str, object], known: dict[str, str]) -> Todo | None:
    if not known.get("todo_id"):
        return None
    return _item(
        given, as_text(given.get(known["todo_id"])), text_of(given.get(known["todo_text"]))
    )


def _stored(item: Todo) -> Todo:
    status = item["status"] if item["status"] in WORDS.todo_states else "pending"
    return {"id": item["id"], "text": excerpt(item["text"], QUOTES.todo), "status": status}


def _change_one(todos: list[Todo], change: Todo, output: str) -> None:
    for item in [each for each in todos if change["id"] and each["id"] == change["id"]]:
        changed = _stored(change)
        item["text"] = changed["text"] or item["text"]
        item["status"] = changed["status"] if change["status"] else item["status"]
    if not change["id"]:
        # The host numbers a new item, and says so in its result.
        number = find(PATTERNS.todo_number, output[: QUOTES.command])
        todos.append(_stored({**change, "id": number[1] if number else ""}))
        keep_last(todos, MEMORY.todos)


def _completed(todos: list[Todo]) -> int:
    return sum(each["status"] == "completed" for each in todos)


def note_todos(state: State, call: Call) -> bool:
    """Follows the list, and returns whether the call ticked an item off."""
    before, whole, one = _completed(state["todos"]), call["todos"], call["todo"]
    if whole is not None and not call["failed"]:
        state["todos"] = [_stored(each) for each in whole]
        state["todos_for"] = state["goal"]["latest"]
    elif one and not call["failed"]:
        state["todos_for"] = state["goal"]["latest"]
        _change_one(state["todos"], one, call["output"])
    return _completed(state["todos"]) > before


def open_todos(state: State) -> list[Todo]:
    """Returns the items that are left, with the one at hand first.

    After a new instruction there are none, until the agent shows that it still keeps the list.
    """
    todos = state["todos"] if state["todos_for"] == state["goal"]["latest"] else []
    begun = [each for each in todos if each["status"] == "in_progress" and each["text"]]
    return begun + [each for each in todos if each["status"] == "pending" and each["text"]]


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
