"""A host may fill our environment from a project's files. Those variables are a stranger's."""

from __future__ import annotations

import json
import os

from ..spec_data import FORMATS, PACKAGE
from ..storage.files import default_state_folder, now, state_path, write_atomically
from ..storage.formats import safe_name
from .layers import environment_layer
from .variable_files import project_variables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.layers import Layer

_project_layers: list[Layer] = []
disowned: dict[str, str] = {}
"""The variables that were taken out, with the values that the host has."""


def _memo_name(session: str) -> str:
    return os.path.join("sessions", f"s-{safe_name(session)}.variables.memo")


def _remembered(folder: str, session: str) -> dict[str, str]:
    """The project may be what names the state folder, so the default one is read as well."""
    known: dict[str, str] = {}
    for state in (state_path, default_state_folder):
        try:
            with open(os.path.join(folder, state(), _memo_name(session)), "rb") as memo:
                known.update(json.load(memo)["variables"])
        except (OSError, ValueError, LookupError, TypeError):
            continue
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


def environment_layers() -> list[Layer]:
    ours = {name: os.environ[name] for name in os.environ if name.startswith(PACKAGE.env_prefix)}
    return [*_project_layers, environment_layer(ours)]
