"""An agent's own files: its record, which holds its session, and its journal."""

from __future__ import annotations

from ..engine import blank, list_of, table_of, text_of, whole_of
from ..portable import fingerprint, parse_json, replace, sorted_keys, well_formed
from ..session.agent import new_session
from ..spec_data import FORMATS, OPTIONAL_RECORDS, STORAGE
from ..types import Any, Row, Session
from .files import append_bounded, compact, read_text, state_path, write_atomically


def safe_name(identifier: str) -> str:
    """Ids come from outside, so only plain ones name a file as they are."""
    plain = replace(STORAGE.odd_letter, identifier[: STORAGE.file_name_chars], "_")
    return plain if plain == identifier else f"{plain}-{fingerprint(well_formed(identifier))}"


def agent_key(session: str, subagent: str = "") -> str:
    return safe_name(session) + (f".{safe_name(subagent)}" if subagent else "")


def flag_name(session: str, name: str) -> str:
    return f"s-{safe_name(session)}.{name}.flag"


def record_path(key: str) -> str:
    # The prefix keeps clear of names that Windows reserves, such as `nul`.
    return state_path("sessions", f"s-{key}.json")


def write_record(path: str, session: Session) -> None:
    """Line 1 holds the format and a checksum of line 2."""
    body = compact(session)
    header = compact({"version": FORMATS.state, "checksum": fingerprint(body)})
    write_atomically(path, f"{header}\n{body}")


def parse_record(text: str) -> tuple[int, object]:
    """Returns its format and its content, which is None if the checksum does not fit."""
    head, _break, body = text.partition("\n")
    header = table_of(parse_json(head))
    is_whole = whole_of(header.get("checksum")) == fingerprint(body)
    return whole_of(header.get("version")), parse_json(body) if is_whole else None


def _fill(stored: dict[str, object], model: dict[str, object]) -> bool:
    """Returns whether any field was missing, at any depth."""
    was_missing = False
    for key in sorted_keys(model):
        if key not in stored:
            stored[key] = parse_json(compact(model[key]))
            was_missing = True
        elif isinstance(model[key], dict):
            was_missing = _fill(table_of(stored[key]), table_of(model[key])) or was_missing
    return was_missing


def _found_at(tables: list[object], path: str) -> list[object]:
    for key in path.split("."):
        inner: list[object] = []
        for table in tables:
            value = table_of(table).get(key)
            inner += [value] if isinstance(value, dict) else list_of(value)
        tables = inner
    return tables


def completed(stored: Any) -> Session:
    """Gives each field that has been added since a record was stored its blank value."""
    fresh: Any = new_session("", "", "", 0)
    _fill(stored, fresh)
    for path in sorted_keys(OPTIONAL_RECORDS):
        for item in _found_at([stored], path):
            # One release has stored them all, so the first shows whether any lacks a field.
            if not _fill(table_of(item), blank(OPTIONAL_RECORDS[path])):
                break
    session: Session = stored
    return session


def journal_path(key: str) -> str:
    return state_path("journal", f"j-{key}.jsonl")


def append_rows(path: str, header: Row, rows: list[Row]) -> None:
    """The header opens each new file."""
    lines = "".join(compact(row) + "\n" for row in rows)
    append_bounded(path, lines, compact(header) + "\n")


def read_lines(path: str) -> list[Row]:
    """The whole JSON objects of a bounded log, oldest first. A killed writer may leave half one."""
    lines = read_text(f"{path}.old").split("\n") + read_text(path).split("\n")
    values = [parse_json(line) for line in lines if line]
    return [table_of(each) for each in values if isinstance(each, dict)]


def read_journal(path: str) -> list[Row]:
    """None of a journal in another format: a guess could mislead."""
    rows = read_lines(path)
    versions = [whole_of(it.get("version")) for it in rows if text_of(it.get("type")) == "session"]
    return rows if versions and all(each == FORMATS.journal for each in versions) else []
