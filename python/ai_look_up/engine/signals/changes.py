"""Did a call really change something, or put back what was there before?"""

from __future__ import annotations

from ...portable import fingerprint, trim
from .scripts import is_throwaway

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Call, FileEdit
    from ..types.facts import Command, FileChange
    from ..types.state import Memory


def _unchanged() -> FileChange:
    return {"kind": "none", "path": "", "versions": []}


def _compare(memory: Memory, path: str, before: int, after: int) -> FileChange:
    """Classifies a write. `path` is "" if unknown; the texts are fingerprints, or 0 for none."""
    file = fingerprint(path) if path else 0
    earlier = [each["text"] for each in memory["versions"] if each["file"] == file]
    # Text that replaces other text is a change even if the last edit wrote it too.
    if earlier and earlier[-1] == after and not before:
        return _unchanged()
    # Putting one constant in place of several texts takes nothing back.
    takes_back = after in earlier and (not before or before in earlier)
    return {
        "kind": "revert" if file and takes_back else "new",
        "path": path,
        "versions": [{"file": file, "text": text} for text in (before, after) if text],
    }


def change_by_command(
    memory: Memory, call: Call, command: Command, key: int, throwaways: list[int]
) -> FileChange:
    only_edits = command["role"] == "edit"
    targets = [path for path in command["targets"] if not is_throwaway(path, throwaways)]
    if command["steps"] and not call["failed"]:
        return {**_unchanged(), "kind": "new"}
    # A failure further along the line does not undo an edit at its start.
    if not targets or (call["failed"] and only_edits):
        return _unchanged()
    change = _compare(memory, targets[0], 0, key)
    return {**change, "kind": "new"} if command["appends"] and only_edits else change


def _change_by_edit(memory: Memory, edit: FileEdit, key: int, throwaways: list[int]) -> FileChange:
    old, new = edit["old"], edit["new"]
    if (old is not None and old == new) or is_throwaway(edit["path"], throwaways):
        return _unchanged()
    before = 0 if old is None else fingerprint(old)
    return _compare(memory, edit["path"], before, fingerprint(new) if new and trim(new) else key)


def change_by_tool(memory: Memory, call: Call, key: int, throwaways: list[int]) -> FileChange:
    """A call with several edits is new work if any is, and a revert only if all that change are."""
    whole = _unchanged()
    for edit in [] if call["failed"] or call["unchanged"] else call["edits"]:
        change = _change_by_edit(memory, edit, key, throwaways)
        whole["versions"] += change["versions"]
        if whole["kind"] == "none" or (whole["kind"] == "revert" and change["kind"] == "new"):
            whole["kind"] = change["kind"]
            whole["path"] = change["path"]
    return whole
