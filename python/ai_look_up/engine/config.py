"""What /lookup-config shows, and what a request to change a setting means."""

from __future__ import annotations

from ..spec_data import LIMITS, SETTINGS
from .calls import flatten
from .settings import coerce, complaint, find_key, refusal
from .status import problem_lines
from .text import excerpt, lower, one_line, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Change, Resolved


def parse_change(arguments: str) -> Change | None:
    """None for a line that makes no sense. An empty line asks to show the settings."""
    words = one_line(arguments).split(" ")
    layer = "user" if "--user" in words else "project"
    action, name, *rest = [*(word for word in words if word != "--user"), "", ""]
    value = " ".join(filter(None, rest))
    if not value and "=" in name:
        name, _, value = name.partition("=")
    if len(value) > 1 and value[0] in "\"'" and value[-1] == value[0]:
        value = value[1:-1]
    action = lower(action) or "show"
    well_formed = {"show": not name, "set": name, "unset": name and not value}
    change: Change = {"action": action, "name": name, "value": value, "layer": layer}
    return change if well_formed.get(action) else None


def shown(key: str, value: object, language: str) -> str:
    if SETTINGS[key]["secret"] and value:
        return say(language, "config.hidden")
    if isinstance(value, list):
        return excerpt(f"[{', '.join(value)}]", LIMITS["digest_chars"])
    text = str(value) if isinstance(value, float) else flatten(value)
    return excerpt(text, LIMITS["digest_chars"]) or '""'


def settings_text(resolved: Resolved) -> str:
    language = resolved["values"]["language"]
    lines = [
        say(
            language,
            "config.line",
            {"key": key, "value": shown(key, value, language), "layer": resolved["sources"][key]},
        )
        for key, value in resolved["values"].items()
    ]
    return "\n".join(lines + problem_lines(resolved["problems"], language))


def objection(change: Change, values: dict[str, object], file: str, language: str) -> str:
    """Why the change cannot be made to a file that holds `values`, or ""."""
    key = find_key(change["name"], SETTINGS)
    if change["action"] == "unset":
        text = "" if key or change["name"] in values else "settings.unknown"
    elif key:
        text = refusal(SETTINGS[key], coerce(SETTINGS[key], change["value"]), change["layer"])
    else:
        text = "settings.unknown"
    return text and complaint(text, file, change["name"], SETTINGS, language)


def changed(change: Change, values: dict[str, object]) -> dict[str, object]:
    """Every other spelling of the key goes, and every other key stays."""
    key = find_key(change["name"], SETTINGS)
    kept = {
        name: value
        for name, value in values.items()
        if name == key or (find_key(name, SETTINGS) or name) != (key or change["name"])
    }
    if key and change["action"] == "set":
        return {**kept, key: coerce(SETTINGS[key], change["value"])}
    return {name: value for name, value in kept.items() if name != key}


def confirmation(change: Change, file: str, resolved: Resolved) -> str:
    language = resolved["values"]["language"]
    key = find_key(change["name"], SETTINGS)
    if not key or change["action"] == "unset":
        name = key or excerpt(change["name"], LIMITS["key_chars"])
        return say(language, "config.unset", {"key": name, "file": file})
    wanted, actual = coerce(SETTINGS[key], change["value"]), resolved["values"][key]
    done = {"key": key, "value": shown(key, wanted, language), "file": file}
    lines = [say(language, "config.set", done)]
    if resolved["sources"][key] != change["layer"]:
        now = {"key": key, "value": shown(key, actual, language), "layer": resolved["sources"][key]}
        lines.append(say(language, "config.overridden", now))
    return "\n".join(lines)
