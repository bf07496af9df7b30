"""Where Claude Code has the plugin."""

from collections.abc import Iterator

from ...doctor.check import Check, Installation
from ...engine import list_of, table_of
from ...spec_data import PACKAGE
from ...storage.files import read_table
from ...types import Settings
from .log import home


def _section(file: str, name: str) -> dict[str, object]:
    return table_of(read_table(str(home() / file)).get(name))


def installations() -> Iterator[Installation]:
    """Its cache keeps removed and replaced versions, so only those that it lists count."""
    listed = _section("plugins/installed_plugins.json", "plugins")
    for folder in home().glob(f"plugins/cache/*/{PACKAGE.name}/*"):
        plugin = f"{PACKAGE.name}@{folder.parts[-3]}"
        if any(table_of(it).get("version") == folder.name for it in list_of(listed.get(plugin))):
            is_off = _section("settings.json", "enabledPlugins").get(plugin) is False
            yield Installation(folder, f"claude plugin enable {plugin}" if is_off else "")


def checks(settings: Settings, found: list[Installation]) -> list[Check]:
    return []
