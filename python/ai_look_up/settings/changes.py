"""What /lookup-config shows, and what a request to change a setting means."""

from __future__ import annotations

from ..engine.signals.values import flatten
from ..engine.wording.status import problem_lines
from ..engine.wording.text import excerpt, one_line, say
from ..portable import as_text, lower, sorted_keys
from ..spec_data import QUOTES, SETTINGS
from .keys import find_rule
from .layers import coerce, complaint, refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.layers import Change, Edit, Fault, Layer, Resolved
    from ..engine.types.spec import Rule


def parse_change(line: str) -> Change | None:
    """None for a line that makes no sense. An empty line asks to show the settings."""
    given = one_line(line).split(" ")
    words = [*(word for word in given if word != "--user"), "", ""]
    action, name = lower(words[0]) or "show", words[1]
    value = " ".join(word for word in words[2:] if word)
    if not value and "=" in name:
        name, _sign, value = name.partition("=")
    if len(value) > 1 and value[:1] in "\"'" and value.endswith(value[:1]):
        value = value[1:-1]
    sensible = {"show": not name, "set": bool(name), "unset": bool(name and not value)}
    layer = "user" if "--user" in given else "project"
    change: Change = {"action": action, "name": name, "value": value, "layer": layer}
    return change if sensible.get(action) else None


def shown(rule: Rule, value: object, language: str) -> str:
    if rule["secret"] and flatten(value):
        return say(language, "config.hidden")
    if isinstance(value, list):
        return excerpt(f"[{', '.join(value)}]", QUOTES.value)
    return excerpt(as_text(value), QUOTES.value) or '""'


def _in_force(rule: Rule, resolved: Resolved) -> dict[str, str]:
    key, values = rule["key"], resolved["values"]
    value = shown(rule, values[key], values["language"])
    return {"key": key, "value": value, "layer": resolved["sources"][key]}


def settings_text(resolved: Resolved) -> str:
    language = resolved["values"]["language"]
    lines = [say(language, "config.line", _in_force(rule, resolved)) for rule in SETTINGS]
    return "\n".join(lines + problem_lines(resolved["problems"], language))


def objection(change: Change, layer: Layer, language: str) -> str:
    """Why the change cannot be made to the layer's file, or ""."""
    name = change["name"]
    rule = find_rule(name, SETTINGS)
    if change["action"] == "unset":
        text = "" if rule or name in layer["values"] else "settings.unknown"
    elif rule:
        text = refusal(rule, coerce(rule, change["value"]), change["layer"])
    else:
        text = "settings.unknown"
    if not (text or layer["fault"]):
        return ""
    fault: Fault = layer["fault"] or {"text": text, "detail": name}
    refused = complaint(fault, layer["origin"], SETTINGS, language)
    return f"{refused} {say(language, 'config.untouched')}"


def edit_for(change: Change, values: dict[str, object]) -> Edit:
    """Every other spelling of the key goes, and every other key stays."""
    rule = find_rule(change["name"], SETTINGS)
    if not rule:
        return {"removed": [change["name"]], "added": {}}
    added = {rule["key"]: coerce(rule, change["value"])} if change["action"] == "set" else {}
    spellings = [name for name in sorted_keys(values) if find_rule(name, SETTINGS) is rule]
    return {"removed": [name for name in spellings if name not in added], "added": added}


def confirmation(change: Change, file: str, resolved: Resolved) -> str:
    language = resolved["values"]["language"]
    rule = find_rule(change["name"], SETTINGS)
    if not rule or change["action"] == "unset":
        name = rule["key"] if rule else excerpt(change["name"], QUOTES.name)
        return say(language, "config.unset", {"key": name, "file": file})
    value = shown(rule, coerce(rule, change["value"]), language)
    lines = [say(language, "config.set", {"key": rule["key"], "value": value, "file": file})]
    if resolved["sources"][rule["key"]] != change["layer"]:
        lines.append(say(language, "config.overridden", _in_force(rule, resolved)))
    return "\n".join(lines)
