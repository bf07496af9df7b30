"""A host may fill our environment from a project's files. Those variables are a stranger's.

The files of every host count on every host, and a variable that is in doubt is the project's.
"""

from __future__ import annotations

import json
import os
import sys
from contextlib import suppress

from ..engine import table_of, text_of
from ..portable import find_all, find_at_start, regex
from ..spec_data import FORMATS, HOSTS, NIGHT, PACKAGE, PATTERNS, WORDS
from ..storage.files import default_state_folder, now, read_table, state_path, write_atomically
from ..storage.formats import safe_name
from ..types import Layer
from .layers import environment_layer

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


_project_layers: list[Layer] = []
disowned: dict[str, str] = {}
"""The variables that were taken out, with the values that the host has."""


def _memo_name(session: str) -> str:
    return os.path.join("sessions", f"s-{safe_name(session)}.variables.memo")


def _remembered(folder: str, session: str) -> dict[str, str]:
    """The project may be what names the state folder, so the default one is read as well."""
    known: dict[str, str] = {}
    for state in (state_path, default_state_folder):
        with suppress(OSError):  # there may be no home folder
            given = table_of(read_table(folder, state(), _memo_name(session)).get("variables"))
            known.update({name: text_of(file) for name, file in given.items()})
    return known


def _holds_the_session(session: str) -> bool:
    """Then the state folder was the user's before a file came to name it, and it stays so."""
    return os.path.isfile(state_path("sessions", f"s-{safe_name(session)}.json"))


def disown_project_variables(folder: str, session: str = "") -> None:
    """Takes them out of this process, and so out of every process that it starts.

    They are remembered for the session, since the agent may leave the folder or change the file.
    """
    found, known = (
        project_variables(folder),
        _remembered(folder, session) if session else {},
    )
    if session and PACKAGE.state_env in found and _holds_the_session(session):
        del found[PACKAGE.state_env]
    supplied = {**found, **known}
    values = {name: os.environ.pop(name, "") for name in supplied}
    disowned.update(values)
    _project_layers[:] = [
        environment_layer({name: values[name] for name in values if supplied[name] == file}, file)
        for file in sorted(set(supplied.values()))
    ]
    if session and supplied != known:
        memo = {"version": FORMATS.variables, "t": now(), "variables": supplied}
        try:
            write_atomically(
                os.path.join(folder, state_path(_memo_name(session))), json.dumps(memo)
            )
        except OSError:
            return  # saving the state fails next, and that is reported


def drop_our_variables(users_file: str) -> list[str]:
    """For a host that has another session's. Those that the file supplied stay. Names the rest."""
    own = _supplied_by(users_file)
    dropped = sorted(name for name in our_variables() if name not in own)
    for name in dropped:
        del os.environ[name]
    return dropped


def our_variables() -> dict[str, str]:
    return {name: os.environ[name] for name in os.environ if name.startswith(PACKAGE.env_prefix)}


def environment_layers() -> list[Layer]:
    return [*_project_layers, environment_layer(our_variables())]


def night_run() -> str:
    return os.environ.get(NIGHT.variable, "")
