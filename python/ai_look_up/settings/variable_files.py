"""Which of this process's variables a project's files may have supplied.

The files of every host count on every host, and a variable that is in doubt is the project's.
"""

from __future__ import annotations

import json
import os
import sys

from ..portable import find_all, find_at_start, regex
from ..spec_data import HOSTS, PATTERNS, WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    Entry = tuple[str, str | None]
    """A name and its value. With None, any value may be the file's."""

_HOOKS = [host["hooks"] for host in HOSTS.values() if host["hooks"]]
_FILES = [name for hooks in _HOOKS for name in hooks["variable_files"]]


def _mentioned(content: bytes) -> list[Entry]:
    """Of JSON that we cannot parse, although the host's parser may."""
    text = content.replace(b"\0", b"").decode("latin-1")
    text = regex(PATTERNS.json_escape).sub(lambda match: chr(int(match[1], 16)), text)
    return [(name, None) for name in find_all(f'(?<="){PATTERNS.variable_name}', text)]


def _json_entries(content: bytes) -> list[Entry]:
    """The `env` of a host's settings, which wins over an exported variable.

    A key such as `A=b` gives the variable `A`. PATH is compared, since a notifier needs the user's.
    """
    try:
        given = json.loads(content).get("env", {}).items()
    except (ValueError, AttributeError, RecursionError):
        return _mentioned(content)
    return [
        (name, value if key == "PATH" and isinstance(value, str) else None)
        for key, value in given
        for name in find_at_start(PATTERNS.variable_name, key)
    ]


def _dotenv_entries(content: bytes) -> list[Entry]:
    """An exported variable wins over a dotenv file, so it is the user's if its value is another.

    An entry that is not plainly written may have any value, as the host's parser is not ours.
    """
    text = content.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")
    if "#" in text:
        text = regex(PATTERNS.dotenv_comment).sub(r"\1", text)
    return [
        (name, plain.strip("\"'") or None)
        for name, plain in regex(PATTERNS.dotenv_entry).findall(text)
        if plain or name.upper() not in WORDS.always_exported
    ]


def _supplied_by(file: str) -> list[str]:
    try:
        with open(file, "rb") as opened:
            content = opened.read()
    except OSError:
        return []  # the host, which runs as the same user, has not read it either
    entries = (_json_entries if file.endswith(".json") else _dotenv_entries)(content)
    given = {(name.upper() if sys.platform == "win32" else name, value) for name, value in entries}
    return [name for name, value in os.environ.items() if {(name, value), (name, None)} & given]


def _with_parents(folders: list[str]) -> list[str]:
    found: dict[str, None] = {}
    for folder in map(os.path.abspath, filter(None, folders)):
        while folder not in found:
            found[folder], folder = None, os.path.dirname(folder)
    return list(found)


def project_variables(cwd: str) -> dict[str, str]:
    """Each with the file that supplied it, in that folder or above."""
    # The hosts' variables only add places to look in, so a project gains nothing by setting one.
    folders = [cwd, *(os.environ.get(hooks["folder_variable"], "") for hooks in _HOOKS)]
    supplied = [
        (folder, file, _supplied_by(file))
        for folder in _with_parents(folders)
        for file in (os.path.join(folder, name) for name in _FILES)
        if os.path.isfile(file)
    ]
    # A file in the home folder is the user's own, unless some file is what says where home is.
    moves_home = any(name in names for _, _, names in supplied for name in WORDS.home_variables)
    home = "" if moves_home or not supplied else os.path.realpath(os.path.expanduser("~"))
    return {
        name: file
        for folder, file, names in reversed(supplied)
        if names and os.path.realpath(folder) != home
        for name in names
    }
