"""The JSON files that hosts and editors read."""

from typing import Any

from ..spec.hooks import Hook
from ..spec.package import DESCRIPTION, Package
from ..spec.settings import Settings
from ..spec.texts import TEXTS
from .hook_files import hook_files


def _settings_schema() -> dict[str, Any]:
    ours = ("project", "hosts", "secret", "closed", "weaker", "title")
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
    package, hook = Package(), Hook()
    about = {"name": package.name, "version": package.version, "description": DESCRIPTION.en}
    author = {"name": f"The {package.name} authors"}
    plugin = {**about, "author": author, "license": "MIT"}
    translated = {"description_i18n": {"en": DESCRIPTION.en, "zh-CN": DESCRIPTION.zh}}
    entry = {**about, **translated, "source": "./", "category": "productivity"}
    purpose = TEXTS["brake.plugin"]
    brake = {
        "name": hook.brake_plugin,
        "description": purpose.en,
        "description_i18n": {"en": purpose.en, "zh-CN": purpose.zh},
    }
    return {
        **hook_files(),
        f"{hook.brake_folder}/.zcode-plugin/plugin.json": {**plugin, **brake},
        ".zcode-plugin/plugin.json": {**plugin, **translated},
        ".claude-plugin/plugin.json": {**plugin, "hooks": f"./{hook.claude_file}"},
        ".claude-plugin/marketplace.json": {
            "name": package.name,
            "description": DESCRIPTION.en,
            "owner": author,
            "plugins": [entry, {**entry, **brake, "source": f"./{hook.brake_folder}"}],
        },
        "settings.schema.json": _settings_schema(),
    }
