"""What is kept for a project in the user's state folder, where its repository cannot reach."""

from __future__ import annotations

from ..engine import list_of, table_of, whole_of, without_number
from ..portable import as_number, fingerprint, parse_json, sorted_keys, well_formed
from ..spec_data import ATTEMPTS, FORMATS
from ..types import Any, Attempt, Choices, Dismissal, Lasting, TypedDict
from .files import (
    append_bounded,
    compact,
    edit_shared,
    exists,
    now,
    read_text,
    real_path,
    remove,
    state_path,
    time_modified,
    write_atomically,
)


class _Choosing(TypedDict):
    file: str
    choices: Choices


class _Keeping(TypedDict):
    root: str
    number: int
    dismissal: Dismissal | None


def choices_path() -> str:
    return state_path("choices.json")


def _stored_choices() -> dict[str, object]:
    """Nothing if it is damaged: each project's values then count as the project's again."""
    content = table_of(parse_json(read_text(choices_path())))
    return table_of(
        content.get("files") if whole_of(content.get("version")) == FORMATS.choices else None
    )


def read_choices(files: list[str]) -> list[Choices]:
    """Of each settings file, without the values if something else has changed it since."""
    stored = _stored_choices()
    found: list[Choices] = []
    for file in files:
        entry = table_of(stored.get(real_path(file)) if sorted_keys(stored) else None)
        content = fingerprint(read_text(file)) if sorted_keys(entry) else 0
        # An entry of 0.3.0 has the file's time in place of its content.
        stored_as = whole_of(entry.get("content", entry.get("modified")))
        is_unchanged = stored_as and stored_as in [content, time_modified(file)]
        values = table_of(entry.get("values") if is_unchanged else None)
        chosen = {key: whole_of(values[key]) for key in sorted_keys(values)}
        found.append(
            {"values": chosen, "content": content, "released": whole_of(entry.get("released"))}
        )
    return found


def _write_choices(change: _Choosing) -> None:
    files = {**_stored_choices(), real_path(change["file"]): change["choices"]}
    write_atomically(choices_path(), compact({"version": FORMATS.choices, "files": files}))


def write_choices(file: str, choices: Choices) -> None:
    edit_shared(choices_path(), _write_choices, {"file": file, "choices": choices})


def _project_name(root: str) -> str:
    return f"{fingerprint(well_formed(real_path(root)))}"


def dismissals_path(root: str) -> str:
    return state_path("dismissals", f"d-{_project_name(root)}.json")


def _is_a_dismissal(entry: dict[str, object]) -> bool:
    keys = list_of(entry.get("keys"))
    has_texts = isinstance(entry.get("evidence"), str) and isinstance(entry.get("scope"), str)
    return has_texts and bool(keys) and all(as_number(each) is not None for each in keys)


def read_dismissals(root: str) -> Lasting:
    path = dismissals_path(root) if root else ""
    if not exists(path):
        return {"dismissals": [], "damaged": ""}
    given = table_of(parse_json(read_text(path)))
    entries: Any = list_of(given.get("dismissals"))
    is_whole = all(_is_a_dismissal(table_of(each)) for each in list_of(entries))
    if is_whole and whole_of(given.get("version")) == FORMATS.dismissals:
        return {"dismissals": entries, "damaged": ""}
    return {"dismissals": [], "damaged": path}


def _write_dismissals(change: _Keeping) -> None:
    root, added = change["root"], change["dismissal"]
    kept = without_number(read_dismissals(root)["dismissals"], change["number"])
    kept += [added] if added else []
    content = {"version": FORMATS.dismissals, "project": real_path(root), "dismissals": kept}
    if kept:
        write_atomically(dismissals_path(root), compact(content))
    else:
        remove(dismissals_path(root))


def keep_dismissal(root: str, number: int, dismissal: Dismissal | None) -> None:
    """Replaces the project's dismissal of that number, or with None takes it away."""
    change = {"root": root, "number": number, "dismissal": dismissal}
    edit_shared(dismissals_path(root), _write_dismissals, change)


def attempts_path(root: str) -> str:
    return state_path("attempts", f"a-{_project_name(root)}.jsonl")


def read_attempts(path: str) -> str:
    """Nothing if the last of them is too old to matter."""
    is_recent = now() - time_modified(path) <= ATTEMPTS.soon_ms
    return read_text(f"{path}.old") + read_text(path) if is_recent else ""


def add_attempt(path: str, attempt: Attempt) -> None:
    """Sessions only ever append whole lines, so they need no lock."""
    append_bounded(path, compact(attempt) + "\n", "", ATTEMPTS.file_bytes)
