"""The scripts that the agent wrote itself, and which of them are throwaways.

A name is only a hint. A script is a throwaway if it also stands beside another so named, which
the agent wrote and then ran.
"""

from __future__ import annotations

from ...portable import fingerprint
from ...spec_data import MEMORY
from .paths import is_leftover, is_named_like_a_probe, is_script, name_of, split_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Call
    from ..types.facts import Command, Script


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
