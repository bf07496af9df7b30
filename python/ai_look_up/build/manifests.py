"""The JSON files that hosts and editors read."""

from typing import Any

from ..hosts import FOLDERS, part_of
from ..spec.package import DESCRIPTION, Package
from ..spec.settings import Settings


def _settings_schema() -> dict[str, Any]:
    ours = ("project", "secret", "closed", "weaker", "title")
    properties = {
        key: {word: value for word, value in field.items() if word not in ours}
        for key, field in Settings.model_json_schema()["properties"].items()
    }
    by_folder = {
        "description": "In the user's own file: settings for a project, by its folder.",
        "type": "object",
        "additionalProperties": {"$ref": "#"},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"{Package().name} settings",
        "type": "object",
        "properties": {**properties, Package().projects_key: by_folder},
    }


def about_plugin() -> dict[str, Any]:
    package = Package()
    return {"name": package.name, "version": package.version, "description": DESCRIPTION.en}


def _merged(first: Any, second: Any, place: str) -> Any:
    """Several hosts may read one file. Each may add to it, but not contradict another."""
    if isinstance(first, dict) and isinstance(second, dict):
        both = {
            key: _merged(first[key], second[key], f"{place}/{key}")
            for key in first
            if key in second
        }
        return first | second | both
    if isinstance(first, list) and isinstance(second, list):
        return first + [item for item in second if item not in first]
    if first != second:
        raise ValueError(f"two hosts want different things at {place}")
    return first


def manifests() -> dict[str, dict[str, Any]]:
    files = {"settings.schema.json": _settings_schema()}
    for folder in FOLDERS:
        files = _merged(files, part_of(folder, "manifests").files(), "")
    return files
