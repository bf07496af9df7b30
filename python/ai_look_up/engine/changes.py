"""Did a call really change something, or put back what was there before?"""

from __future__ import annotations

from ..spec_data import LIMITS
from .paths import is_throwaway
from .text import fingerprint, trim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Call, Command, Stretch


def _record(stretch: Stretch, file: int, before: int, after: int) -> str:
    """A version is the fingerprint of text that a file once held. 0 is none."""
    versions = [version for owner, version in stretch["versions"] if owner == file]
    # Text that replaces other text is a change even if the last edit wrote it too.
    if versions and versions[-1] == after and not before:
        return "none"
    if not file:
        # After `git checkout` and its like, any file may hold anything.
        stretch["versions"] = []
    stretch["versions"] += [[file, version] for version in (before, after) if version]
    del stretch["versions"][: -LIMITS["file_versions"]]
    return "revert" if after in versions and file else "new"


def file_of(call: Call, command: Command | None) -> int:
    """0 where the name of the changed file is not known."""
    path = command["targets"][0] if command and command["targets"] else call["path"]
    return fingerprint(path) if path else 0


def judge_change(stretch: Stretch, call: Call, command: Command | None, key: int, file: int) -> str:
    """One of none, new and revert."""
    if command:
        # A failure further along the line does not undo an edit at its start.
        if not command["targets"] or (call["failed"] and command["role"] == "edit"):
            return "none"
        change = _record(stretch, file, 0, key)
        return "new" if command["appends"] and command["role"] == "edit" else change
    if call["kind"] != "edit" or call["failed"] or call["unchanged"]:
        return "none"
    old, new = call["old"], call["new"]
    if old is not None and old == new:
        return "none"
    # A name such as debug_utils.py marks a throwaway only if the agent wrote the file itself.
    own = old is None or any(owner == file for owner, _ in stretch["versions"])
    throwaway = is_throwaway(call["path"])
    if throwaway and not own:
        return "new"
    before = 0 if old is None else fingerprint(old)
    change = _record(stretch, file, before, fingerprint(new) if new and trim(new) else key)
    return "none" if throwaway else change
