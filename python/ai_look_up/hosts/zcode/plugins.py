"""Which plugins ZCode has. A file of its own that is missing or broken is not ours to report."""

from __future__ import annotations

import os

from ...engine import list_of, say, table_of, text_of
from ...spec_data import PACKAGE, ZCODE
from ...storage.files import read_table


def configured(section: str) -> dict[str, object]:
    return table_of(read_table(os.path.expanduser(ZCODE.home), "config.json").get(section))


def _storage() -> str:
    """The folder that holds `plugins`. The config stays where it is when that is moved."""
    chosen = os.environ.get(ZCODE.storage_variable) or text_of(configured("storage").get("dir"))
    folder = os.path.normpath(os.path.expanduser(chosen.strip() or ZCODE.home))
    last = os.path.basename(ZCODE.home)
    return folder if os.path.basename(folder) == last else os.path.join(folder, last)


def _cached(home: str, name: str) -> list[tuple[str, str]]:
    from glob import escape, glob

    folders = glob(os.path.join(escape(home), "plugins", "cache", "*", name, "*"))
    return [(f"{name}@{folder.split(os.sep)[-3]}", folder) for folder in folders]


def installed(name: str) -> list[tuple[str, str, bool]]:
    """The id and folder of each copy, and whether it is enabled.

    The cache keeps removed versions, so it counts only where there is no list.
    """
    home = _storage()
    config = configured("plugins")
    switches = table_of(config.get("enabledPlugins"))
    listed = read_table(home, "plugins", "installed_plugins.json").get("plugins")
    listed_here = [
        (text_of(entry.get("id")), text_of(entry.get("installPath")))
        for entry in map(table_of, list_of(listed))
        if text_of(entry.get("id")).partition("@")[0] == name
    ]
    # A marketplace's plugin is off unless it is switched on, and a folder's is on.
    found = [
        (plugin, folder, switches.get(plugin) is True)
        for plugin, folder in (listed_here if isinstance(listed, list) else _cached(home, name))
    ]
    return found + [
        (f"{name}@inline", folder, switches.get(f"{name}@inline") is not False)
        for folder in (os.path.expanduser(text_of(each)) for each in list_of(config.get("dirs")))
        if read_table(folder, ".zcode-plugin", "plugin.json").get("name") == name
    ]


def brake_problems(language: str) -> list[str]:
    """None if ZCode runs the plugin that comes before each call."""
    found = installed(ZCODE.brake_plugin)
    if not found:
        values = {"plugin": ZCODE.brake_plugin, "market": PACKAGE.name}
        return [say(language, "brake.no-plugin", values)]
    works = any(is_enabled for _, _, is_enabled in found)
    return [] if works else [say(language, "brake.plugin-off", {"plugin": found[0][0]})]
