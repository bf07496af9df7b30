"""A host may fill our environment from a project's files. Those variables are a stranger's."""

from __future__ import annotations

import json
import os

from ..portable import regex
from ..spec_data import FORMATS, PACKAGE, PATTERNS, WORDS
from ..storage.files import default_state_folder, now, safe_name, state_path, write_atomically
from .layers import environment_layer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..engine.types.layers import Layer

_project_layers: list[Layer] = []


def _supplied_by(file: str) -> list[str]:
    """Nothing if the file is missing or broken, since then the host has not used it either."""
    try:
        if not os.path.isfile(file):
            return []
        with open(file, encoding="utf-8-sig", errors="replace") as content:
            text = content.read()
        if file.endswith(".json"):
            names = {name.upper() for name in json.loads(text)["env"]}
            return [name for name in os.environ if name.upper() in names]
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return []
    # An exported variable wins over a dotenv file, so it is the user's if its value is another.
    # An entry that is not plainly written is taken to agree, as the host's parser is not ours.
    entries = regex(PATTERNS.dotenv_entry).findall(text)
    given = {(name.upper(), plain.strip("\"'") or None) for name, plain in entries}
    return [
        name
        for name, value in os.environ.items()
        if (name.upper(), value) in given or (name.upper(), None) in given
    ]


def _candidates(root: str, names: list[str]) -> Iterator[tuple[str, str]]:
    """Each folder and file. A host looks for a dotenv file in the folders above, too."""
    for name in names if root else []:
        folder, below = os.path.abspath(root), ""
        while folder != below:
            yield folder, os.path.join(folder, name)
            below, folder = folder, folder if name.endswith(".json") else os.path.dirname(folder)


def _found(root: str, files: list[str]) -> dict[str, str]:
    """The file that supplied each variable."""
    found: dict[str, str] = {}
    for folder, file in _candidates(root, files):
        names = _supplied_by(file)
        # In the home folder a file is the user's own, unless it is what says where home is.
        is_home = names and os.path.realpath(folder) == os.path.realpath(os.path.expanduser("~"))
        if not is_home or any(name in names for name in WORDS.home_variables):
            found = {**dict.fromkeys(names, file), **found}
    return found


def _memo_name(session: str) -> str:
    return os.path.join("sessions", f"s-{safe_name(session)}.variables.memo")


def _remembered(session: str) -> dict[str, str]:
    """The project may be what names the state folder, so the default one is tried as well."""
    for folder in (default_state_folder, state_path):
        try:
            with open(os.path.join(folder(), _memo_name(session)), "rb") as memo:
                return dict(json.load(memo)["variables"])
        except (OSError, ValueError, LookupError, TypeError):
            continue
    return {}


def disown_project_variables(root: str, files: list[str], session: str = "") -> None:
    """Takes them out of this process, and so out of every process that it starts.

    They are remembered for the session, since the agent may leave the folder or change the file.
    """
    known = _remembered(session) if session else {}
    supplied = {**_found(root, files), **known}
    values = {name: os.environ.pop(name, "") for name in supplied}
    _project_layers[:] = [
        environment_layer({name: values[name] for name in values if supplied[name] == file}, file)
        for file in sorted(set(supplied.values()))
    ]
    if session and supplied != known:
        memo = {"version": FORMATS.variables, "t": now(), "variables": supplied}
        write_atomically(state_path(_memo_name(session)), json.dumps(memo))


def environment_layers() -> list[Layer]:
    ours = {name: os.environ[name] for name in os.environ if name.startswith(PACKAGE.env_prefix)}
    return [*_project_layers, environment_layer(ours)]
