"""Reads the layers of settings."""

from __future__ import annotations

import json
import os
import stat

from ..engine.settings import resolve
from ..spec_data import LIMITS, PACKAGE
from .environment import environment_layers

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
    if isinstance(error, json.JSONDecodeError) and "\0" not in error.doc:
        return ["file.syntax", f"{error.lineno}:{error.colno}"] if error.doc.strip() else []
    is_encoding = isinstance(error, (UnicodeError, json.JSONDecodeError))
    return ["file.encoding", ""] if is_encoding else _WRONG_SHAPE


def _parse(content: bytes, host: str) -> object:
    """DSH's parser takes neither UTF-16 nor NaN."""
    if host != "dsh":
        return json.loads(content)
    text = content.decode("utf-8-sig")

    def refuse(constant: str) -> None:
        raise json.JSONDecodeError(constant, text, text.index(constant))

    return json.loads(text, parse_constant=refuse)


def read_layer(name: str, path: str, host: str = "zcode") -> Layer:
    layer: Layer = {"name": name, "origin": path, "values": {}, "fault": []}
    try:
        about = os.stat(path)
        # Opening a pipe or a device would hang the hook.
        if not stat.S_ISREG(about.st_mode) or about.st_size > LIMITS["settings_bytes"]:
            return {**layer, "fault": ["file.size", str(LIMITS["settings_bytes"])]}
        with open(path, "rb") as file:
            values = _parse(file.read(), host)
    except (ValueError, RecursionError) as error:
        return {**layer, "fault": _fault(error)}
    except OSError as error:
        # A link that leads nowhere, or a folder that is closed to us, may hide an opt-out.
        absent = isinstance(error, (FileNotFoundError, NotADirectoryError))
        if absent and not os.path.islink(path):
            return layer
        return {**layer, "fault": ["file.unreadable", error.strerror or ""]}
    if not isinstance(values, dict) or _too_deep(values, LIMITS["settings_depth"]):
        return {**layer, "fault": _WRONG_SHAPE}
    return {**layer, "values": values}


def read_layers(root: str, host: str = "zcode") -> list[Layer]:
    user, project = settings_path("~"), settings_path(root)
    layers = [read_layer("user", user, host)]
    theirs = read_layer("project", project, host) if root else None
    # A session started in the home folder must not take the user's file for a stranger's.
    if theirs and (theirs["values"] or theirs["fault"]):
        layers += [theirs] if os.path.realpath(project) != os.path.realpath(user) else []
    return [*layers, *environment_layers()]


def load_settings(root: str, host: str = "zcode") -> Resolved:
    return resolve(read_layers(root, host), host)
