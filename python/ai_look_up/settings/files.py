"""Reads and writes one file of settings. Its twin is bundle_templates/settings/files.js."""

from __future__ import annotations

import json
import os
import stat

from ..spec_data import PACKAGE, SETTINGS_FILES
from ..storage.errors import describe, log_error
from ..storage.files import write_atomically
from ..storage.projects import write_choices
from ..types import Choices, Edit, Layer
from .layers import faulty_layer, layer_of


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


def write_settings(file: str, before: dict[str, object], edit: Edit, is_shared: bool) -> None:
    """The user's file may hold the key, so it stays private. One that is shared keeps its mode."""
    kept = {name: value for name, value in before.items() if name not in edit["removed"]}
    text = json.dumps({**kept, **edit["added"]}, indent=2, ensure_ascii=False)
    mode = os.stat(file).st_mode if os.path.exists(file) else None
    write_atomically(os.path.realpath(file), text + "\n")
    if mode and is_shared:
        os.chmod(file, mode)


def is_linked(file: str) -> bool:
    return os.path.islink(file) or os.path.islink(os.path.dirname(file))


def note_choices(file: str, choices: Choices) -> None:
    """A failure is only logged, since the change itself has been made."""
    try:
        write_choices(file, choices)
    except OSError as error:
        log_error("", describe(error))
