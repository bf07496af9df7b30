"""Reads the layers of settings."""

from __future__ import annotations

import os

from ..engine.settings import environment_layer, resolve
from ..spec_data import LIMITS, PACKAGE
from .quick_json import loads

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types import Layer, Resolved


_WRONG_SHAPE = ["file.shape", str(LIMITS["settings_depth"])]


def settings_path(folder: str) -> str:
    return os.path.normpath(os.path.join(os.path.expanduser(folder), PACKAGE["settings_file"]))


def _too_deep(value: object, room: int) -> bool:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return room < 0 or any(_too_deep(item, room - 1) for item in items)


def _fault(error: Exception) -> list[str]:
    from json import JSONDecodeError

    if isinstance(error, JSONDecodeError):
        return ["file.syntax", f"{error.lineno}:{error.colno}"] if error.doc.strip() else []
    return ["file.encoding", ""] if isinstance(error, UnicodeError) else _WRONG_SHAPE


def read_layer(name: str, path: str) -> Layer:
    layer: Layer = {"name": name, "origin": path, "values": {}, "fault": []}
    if not os.path.exists(path):
        return layer
    try:
        # Opening a pipe or a device would hang the hook.
        if not os.path.isfile(path) or os.path.getsize(path) > LIMITS["settings_bytes"]:
            return {**layer, "fault": ["file.size", str(LIMITS["settings_bytes"])]}
        with open(path, "rb") as file:
            values = loads(file.read())
    except (ValueError, RecursionError) as error:
        return {**layer, "fault": _fault(error)}
    except OSError as error:
        return {**layer, "fault": ["file.unreadable", error.strerror or ""]}
    if not isinstance(values, dict) or _too_deep(values, LIMITS["settings_depth"]):
        return {**layer, "fault": _WRONG_SHAPE}
    return {**layer, "values": values}


def read_layers(root: str) -> list[Layer]:
    user, project = settings_path("~"), settings_path(root)
    layers = [read_layer("user", user)]
    # A session started in the home folder must not take the user's file for a stranger's.
    if root and os.path.exists(project) and os.path.realpath(project) != os.path.realpath(user):
        layers.append(read_layer("project", project))
    ours = {name: os.environ[name] for name in os.environ if name.startswith(PACKAGE["env_prefix"])}
    return [*layers, environment_layer(ours)]


def load_settings(root: str) -> Resolved:
    return resolve(read_layers(root), "zcode")
