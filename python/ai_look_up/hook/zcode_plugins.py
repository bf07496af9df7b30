"""Which plugins ZCode has. A file of its own that is missing or broken is not ours to report."""

from __future__ import annotations

import json
import os

from ..engine.signals.values import list_of, table_of, text_of
from ..spec_data import HOOK


def _read(*parts: str) -> dict[str, object]:
    try:
        with open(os.path.join(*parts), "rb") as file:
            return table_of(json.load(file))
    except (OSError, ValueError, RecursionError):
        return {}


def _cached(home: str, name: str) -> list[str]:
    from glob import escape, glob

    return glob(os.path.join(escape(home), "plugins", "cache", "*", name, "*"))


def installed_in_zcode(name: str) -> list[str]:
    """Its folders. The cache keeps removed versions, so it counts only where there is no list."""
    home = os.path.expanduser(HOOK.zcode_home)
    listed = _read(home, "plugins", "installed_plugins.json").get("plugins")
    installed = [
        text_of(entry.get("installPath"))
        for entry in map(table_of, list_of(listed))
        if text_of(entry.get("id")).partition("@")[0] == name
    ]
    folders = list_of(table_of(_read(home, "config.json").get("plugins")).get("dirs"))
    inline = [
        folder
        for folder in (os.path.expanduser(text_of(each)) for each in folders)
        if _read(folder, ".zcode-plugin", "plugin.json").get("name") == name
    ]
    return (installed if isinstance(listed, list) else _cached(home, name)) + inline
