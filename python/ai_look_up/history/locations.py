"""Where each host keeps its files."""

import json
import os
from pathlib import Path


def _folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or default).expanduser()


def dsh_home() -> Path:
    return _folder("DSH_HOME", "~/.dsh")


def claude_home() -> Path:
    return _folder("CLAUDE_CONFIG_DIR", "~/.claude")


def zcode_home() -> Path:
    return Path("~/.zcode/cli").expanduser()


def _host_setting(file: Path, section: str, key: str) -> object:
    """None also if the host's file is missing or broken, which is not ours to report."""
    try:
        return json.loads(file.read_bytes())[section][key]
    except (OSError, ValueError, LookupError, TypeError):
        return None


def zcode_setting(section: str, key: str) -> object:
    return _host_setting(zcode_home() / "config.json", section, key)


def claude_installations(name: str) -> list[Path]:
    """Its cache keeps removed and replaced versions, so only those that it lists count."""
    registry = claude_home() / "plugins" / "installed_plugins.json"
    return [
        folder
        for folder in claude_home().glob(f"plugins/cache/*/{name}/*")
        if isinstance(
            entries := _host_setting(registry, "plugins", f"{name}@{folder.parts[-3]}"), list
        )
        and any(isinstance(each, dict) and each.get("version") == folder.name for each in entries)
    ]


def is_disabled_in_claude(plugin: str) -> bool:
    return _host_setting(claude_home() / "settings.json", "enabledPlugins", plugin) is False


def histories() -> list[Path]:
    store = zcode_setting("storage", "sessionDbPath") or zcode_home() / "db" / "db.sqlite"
    return [
        dsh_home() / "sessions",
        _folder("ZCODE_SESSION_DB_PATH", str(store)),
        claude_home() / "projects",
    ]
