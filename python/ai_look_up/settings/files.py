"""Reads the layers of settings."""

from __future__ import annotations

import json
import os
import stat

from ..spec_data import PACKAGE, SETTINGS_FILES
from ..storage.projects import read_choices, read_dismissals
from ..types import Choices, Host, Layer, Settled
from .environment import environment_layers
from .layers import faulty_layer, is_projects_key, layer_of, split_user_layer
from .night import settle


def settings_path(folder: str) -> str:
    return os.path.normpath(os.path.join(os.path.expanduser(folder), PACKAGE.settings_file))


def _parse(content: bytes, as_node: bool) -> object:
    """With `as_node`, it refuses UTF-16 and NaN, as the bundle does."""
    if not as_node:
        return json.loads(content)
    text = content.decode("utf-8-sig")

    def refuse(constant: str) -> None:
        raise json.JSONDecodeError(constant, text, text.index(constant))

    return json.loads(text, parse_constant=refuse)


def read_layer(name: str, path: str, as_node: bool = False) -> Layer:
    try:
        about = os.stat(path)
        # Opening a pipe or a device would hang the hook.
        if not stat.S_ISREG(about.st_mode) or about.st_size > SETTINGS_FILES.bytes:
            return faulty_layer(name, path, "file.size", str(SETTINGS_FILES.bytes))
        with open(path, "rb") as file:
            return layer_of(name, path, _parse(file.read(), as_node))
    except json.JSONDecodeError as error:
        if "\0" in error.doc:
            return faulty_layer(name, path, "file.encoding")
        if error.doc.strip():
            layer = faulty_layer(name, path, "file.syntax", f"{error.lineno}:{error.colno}")
            return {**layer, "content": error.doc}
    except UnicodeError:
        return faulty_layer(name, path, "file.encoding")
    except (ValueError, RecursionError):
        return layer_of(name, path, None)
    except OSError as error:
        # A link that leads nowhere, or a folder that is closed to us, may hide an opt-out.
        if os.path.islink(path) or not isinstance(error, (FileNotFoundError, NotADirectoryError)):
            return faulty_layer(name, path, "file.unreadable", error.strerror or "")
    return layer_of(name, path, {})


def real_folder(name: str) -> str:
    path = os.path.expanduser(name.replace("\0", ""))
    return os.path.realpath(path) if os.path.isabs(path) else ""


def read_layers(root: str, as_node: bool = False) -> list[Layer]:
    user, project = settings_path("~"), settings_path(root)
    own = read_layer("user", user, as_node)
    has_names = any(map(is_projects_key, own["values"]))
    layers = (
        split_user_layer(own, root and os.path.realpath(root), real_folder) if has_names else [own]
    )
    theirs = read_layer("project", project, as_node) if root else None
    # A session started in the home folder must not take the user's file for a stranger's.
    if theirs and (theirs["values"] or theirs["fault"]):
        layers += [theirs] if os.path.realpath(project) != os.path.realpath(user) else []
    return [*layers, *environment_layers()]


def choices_for(root: str) -> list[Choices]:
    return read_choices([settings_path("~"), *([settings_path(root)] if root else [])])


def load_settings(root: str, host: Host | None = None, spoken: str = "en") -> Settled:
    """As that host reads them. With none, as the command line does."""
    defaults, as_node = (host["defaults"], not host["hooks"]) if host else ({}, False)
    layers = read_layers(root, as_node)
    return settle(layers, choices_for(root), read_dismissals(root), defaults, spoken)
