"""What /lookup-config shows, and what a request to change a setting means."""

from __future__ import annotations

from ..engine import excerpt, flatten, one_line, problem_lines, say, term, text_of
from ..portable import as_text, lower, sorted_keys
from ..spec_data import CONTINUER, PACKAGE, QUOTES, SETTINGS, WORDS
from ..types import Change, Edit, Layer, Resolved, Rule
from .layers import coerce, complaint, find_rule, language_of, refusal


def is_command(rule: Rule | None) -> bool:
    return rule is not None and rule["key"] in WORDS.command_settings


def parse_change(line: str) -> Change | None:
    """None for a line that makes no sense. An empty line asks to show the settings."""
    given = one_line(line).split(" ")
    # Inside a value, --user belongs to the command that is being set.
    own = [it for at, it in enumerate(given) if it != "--user" or 2 < at < len(given) - 1]
    words = [*own, "", ""]
    action, name = lower(words[0]) or "show", words[1]
    value = " ".join(word for word in words[2:] if word)
    if not value and "=" in name:
        name, _sign, value = name.partition("=")
    quoted = len(value) > 1 and value[:1] in "\"'" and value.endswith(value[:1])
    if quoted and not is_command(find_rule(name, SETTINGS)):
        value = value[1:-1]
    sensible = {"show": not name, "set": bool(name), "unset": bool(name and not value)}
    layer = "user" if len(own) < len(given) else "project"
    change: Change = {"action": action, "name": name, "value": value, "layer": layer}
    return change if sensible.get(action) else None


def shown(rule: Rule, value: object, language: str) -> str:
    if rule["secret"] and flatten(value):
        return say(language, "config.hidden")
    if isinstance(value, list):
        # A command's arguments may hold tokens.
        items = [text_of(value[0]), "…"] if is_command(rule) and len(value) > 1 else value
        return excerpt(f"[{', '.join(items)}]", QUOTES.value)
    return excerpt(as_text(value), QUOTES.value) or '""'


def _in_force(rule: Rule, resolved: Resolved, language: str) -> dict[str, str]:
    key = rule["key"]
    value = shown(rule, resolved["values"][key], language)
    return {"key": key, "value": value, "layer": term(resolved["sources"][key], language)}


def settings_text(resolved: Resolved, spoken: str = "en") -> str:
    language = language_of(resolved, spoken)
    changed = [rule["key"] for rule in SETTINGS if resolved["sources"][rule["key"]] != "default"]
    heading = say(
        language, "config.heading" if changed else "config.defaults", {"keys": ", ".join(changed)}
    )
    lines = [say(language, "config.line", _in_force(it, resolved, language)) for it in SETTINGS]
    return "\n".join([*problem_lines(resolved["problems"], language), heading, *lines])


def _fault_in(change: Change, layer: Layer, language: str) -> str:
    name = change["name"]
    rule, of_row = find_rule(name, SETTINGS), find_rule(name, CONTINUER)
    if change["action"] == "unset" and (rule or name in layer["values"]):
        return ""
    if rule:
        text = refusal(rule, coerce(rule, change["value"]), change["layer"])
    elif of_row:
        values = {"name": of_row["key"], "row": PACKAGE.continuer}
        return say(language, "settings.continuer", values)
    else:
        text = "settings.unknown"
    return complaint({"text": text, "detail": name}, "", SETTINGS, language) if text else ""


def objection(change: Change, layer: Layer, language: str) -> str:
    """Why the change cannot be made to the layer's file, or "". The reason and remedy lead."""
    fault = layer["fault"]
    if fault:
        broken = complaint(fault, layer["origin"], SETTINGS, language)
        refused = f"{say(language, 'config.faulty')}\n{broken}"
    else:
        refused = _fault_in(change, layer, language)
    return f"{refused}\n{say(language, 'config.untouched')}" if refused else ""


def edit_for(change: Change, values: dict[str, object]) -> Edit:
    """Every other spelling of the key goes, and every other key stays."""
    rule = find_rule(change["name"], SETTINGS)
    if not rule:
        return {"removed": [change["name"]], "added": {}}
    added = {rule["key"]: coerce(rule, change["value"])} if change["action"] == "set" else {}
    spellings = [name for name in sorted_keys(values) if find_rule(name, SETTINGS) is rule]
    return {"removed": [name for name in spellings if name not in added], "added": added}


def confirmation(change: Change, file: str, resolved: Resolved, spoken: str = "en") -> str:
    """If another layer has the last word, that is said first."""
    language = language_of(resolved, spoken)
    rule = find_rule(change["name"], SETTINGS)
    if not rule:
        name = excerpt(change["name"], QUOTES.name)
        return say(language, "config.unset", {"key": name, "file": file})
    key, in_force = rule["key"], _in_force(rule, resolved, language)
    source = resolved["sources"][key]
    if change["action"] == "unset":
        done = say(language, "config.unset", {"key": key, "file": file})
        warning = "" if source == "default" else "config.still-set"
    else:
        value = shown(rule, coerce(rule, change["value"]), language)
        done = say(language, "config.set", {"key": key, "value": value, "file": file})
        warning = "" if source == change["layer"] else "config.overridden"
    return f"{say(language, warning, in_force)}\n{done}" if warning else done
