"""Did a call really change something, put back what was there, or only write a throwaway?

A name is only a hint. A script is a throwaway if it also stands beside another so named, which
the agent wrote and then ran.
"""

from __future__ import annotations

from ...portable import fingerprint, trim
from ...spec_data import MEMORY
from ...types import Call, Command, FileChange, FileEdit, Memory, Script
from .paths import is_leftover, is_named_like_a_probe, is_script, name_of, split_path


def _files_written_whole(call: Call, command: Command | None) -> list[str]:
    if command:
        return command["targets"] if command["creates"] else []
    edits = [] if call["failed"] else call["edits"]
    return [edit["path"] for edit in edits if edit["old"] is None and edit["new"] is not None]


def writes_whole(call: Call, command: Command | None) -> bool:
    return command["creates"] if command else bool(_files_written_whole(call, None))


def _is_probe_beside(script: Script, other: Script) -> bool:
    both_hinted = script["hinted"] and other["hinted"]
    return both_hinted and script["folder"] == other["folder"] and script["name"] != other["name"]


def scripts_after(known: list[Script], call: Call, command: Command | None) -> list[Script]:
    written = [path for path in _files_written_whole(call, command) if is_script(path)]
    ran = [name_of(path) for path in command["scripts"]] if command else []
    if not (written or ran):
        return known
    scripts: list[Script] = [{**each} for each in known]
    for path in written:
        if not own_script(scripts, name_of(path)):
            new: Script = {
                "name": name_of(path),
                "folder": fingerprint(split_path(path)[0]),
                "hinted": is_named_like_a_probe(path),
                "ran": False,
                "throwaway": is_leftover(path),
            }
            for other in scripts:
                if other["ran"] and _is_probe_beside(new, other):
                    new["throwaway"] = True
                    other["throwaway"] = True
            scripts.append(new)
    for script in scripts:
        script["ran"] = script["ran"] or script["name"] in ran
    return scripts[-MEMORY.scripts :]


def own_script(scripts: list[Script], name: int) -> Script | None:
    return next((each for each in scripts if each["name"] == name), None)


def throwaway_names(scripts: list[Script]) -> list[int]:
    return [each["name"] for each in scripts if each["throwaway"]]


def is_throwaway(path: str, throwaways: list[int]) -> bool:
    return is_leftover(path) or (is_script(path) and name_of(path) in throwaways)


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
    if call["failed"] or call["unchanged"]:
        return whole
    for edit in call["edits"]:
        change = _change_by_edit(memory, edit, key, throwaways)
        whole["versions"] += change["versions"]
        if whole["kind"] == "none" or (whole["kind"] == "revert" and change["kind"] == "new"):
            whole["kind"] = change["kind"]
            whole["path"] = change["path"]
    return whole
