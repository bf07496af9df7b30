"""The agent's to-do list, which names the task at hand."""

from __future__ import annotations

from ...portable import as_text, find, keep_last, lower
from ...spec_data import MEMORY, PATTERNS, QUOTES, WORDS
from ..wording.text import excerpt
from .values import table_of, text_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Call
    from ..types.state import State, Todo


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
