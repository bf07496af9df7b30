"""Reads the edits out of a patch in the format of `apply_patch`."""

from __future__ import annotations

from ...portable import find_at_start, trim
from ...spec_data import ARGUMENTS, PATTERNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import FileEdit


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
