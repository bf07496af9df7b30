"""Did a call really change something, or put back what was there before?"""

from __future__ import annotations

from ...portable import fingerprint, trim
from .paths import is_throwaway

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Call
    from ..types.facts import Command, FileChange
    from ..types.state import Memory


def _unchanged() -> FileChange:
    return {"kind": "none", "versions": []}


def _compare(memory: Memory, file: int, before: int, after: int) -> FileChange:
    """`before` and `after` are fingerprints of text, with 0 for none."""
    earlier = [each["text"] for each in memory["versions"] if each["file"] == file]
    # Text that replaces other text is a change even if the last edit wrote it too.
    if earlier and earlier[-1] == after and not before:
        return _unchanged()
    return {
        "kind": "revert" if file and after in earlier else "new",
        "versions": [{"file": file, "text": text} for text in (before, after) if text],
    }


def file_of(call: Call, command: Command | None) -> int:
    """0 where the name of the changed file is not known."""
    path = command["targets"][0] if command and command["targets"] else call["path"]
    return fingerprint(path) if path else 0


def change_by_command(memory: Memory, call: Call, command: Command, key: int) -> FileChange:
    only_edits = command["role"] == "edit"
    # A failure further along the line does not undo an edit at its start.
    if not command["targets"] or (call["failed"] and only_edits):
        return _unchanged()
    change = _compare(memory, file_of(call, command), 0, key)
    return {**change, "kind": "new"} if command["appends"] and only_edits else change


def change_by_tool(memory: Memory, call: Call, key: int) -> FileChange:
    old, new, file = call["old"], call["new"], file_of(call, None)
    if call["kind"] != "edit" or call["failed"] or call["unchanged"]:
        return _unchanged()
    if old is not None and old == new:
        return _unchanged()
    # A name such as debug_utils.py marks a throwaway only if the agent wrote the file itself.
    own = old is None or any(each["file"] == file for each in memory["versions"])
    throwaway = is_throwaway(call["path"])
    if throwaway and not own:
        return {"kind": "new", "versions": []}
    before = 0 if old is None else fingerprint(old)
    change = _compare(memory, file, before, fingerprint(new) if new and trim(new) else key)
    return {**change, "kind": "none"} if throwaway else change
