"""The JSON files that hosts and editors read."""

from typing import Any

from ..spec.hooks import Hook
from ..spec.hosts import HOOK_HOSTS
from ..spec.package import DESCRIPTION, Package
from ..spec.settings import Settings

_SCRIPT = '-I -S "${CLAUDE_PLUGIN_ROOT}/hooks/look_up.py"'
# Python exits 2 when the script is missing, and 2 would block the user's prompt.
HOOK_LINE = f"python3 {_SCRIPT} || python {_SCRIPT} || py -3 {_SCRIPT} || exit 1"


def _hooks() -> dict[str, Any]:
    entry = {"type": "command", "command": HOOK_LINE, "timeout": Hook().timeout_sec}
    groups = {
        name: [{**({"matcher": event.matcher} if event.matcher else {}), "hooks": [entry]}]
        for name, event in HOOK_HOSTS[0].events.items()
    }
    return {"hooks": groups}


def _settings_schema() -> dict[str, Any]:
    ours = ("project", "hosts", "secret", "closed", "title")
    properties = {
        key: {word: value for word, value in field.items() if word not in ours}
        for key, field in Settings.model_json_schema()["properties"].items()
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"{Package().name} settings",
        "type": "object",
        "properties": properties,
    }


def manifests() -> dict[str, dict[str, Any]]:
    package = Package()
    about = {"name": package.name, "version": package.version, "description": DESCRIPTION.en}
    author = {"name": f"The {package.name} authors"}
    plugin = {**about, "author": author, "license": "MIT"}
    translated = {"description_i18n": {"en": DESCRIPTION.en, "zh-CN": DESCRIPTION.zh}}
    entry = {**about, **translated, "source": "./", "category": "productivity"}
    return {
        "hooks/hooks.json": _hooks(),
        ".zcode-plugin/plugin.json": {**plugin, **translated},
        ".claude-plugin/plugin.json": plugin,
        ".claude-plugin/marketplace.json": {
            "name": package.name,
            "description": DESCRIPTION.en,
            "owner": author,
            "plugins": [entry],
        },
        "settings.schema.json": _settings_schema(),
    }
