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


def zcode_setting(section: str, key: str) -> object:
    """None also if ZCode's own config is missing or broken, which is not ours to report."""
    try:
        return json.loads((zcode_home() / "config.json").read_bytes())[section][key]
    except (OSError, ValueError, LookupError, TypeError):
        return None


def histories() -> list[Path]:
    store = zcode_setting("storage", "sessionDbPath") or zcode_home() / "db" / "db.sqlite"
    return [
        dsh_home() / "sessions",
        _folder("ZCODE_SESSION_DB_PATH", str(store)),
        claude_home() / "projects",
    ]
