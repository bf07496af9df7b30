"""/lookup-config: shows the settings, and changes one in the user's or the project's file."""

from __future__ import annotations

from ..engine import excerpt, flatten, may_brake, one_line, problem_lines, say, term, text_of
from ..portable import as_text, fingerprint, lower, sorted_keys
from ..spec_data import CONTINUER, NIGHT, PACKAGE, QUOTES, SETTINGS, WORDS
from ..storage.files import edit_shared, home, now, read_text, real_path
from ..storage.projects import read_choices
from ..types import Asker, Change, Choices, Edit, Host, Layer, Resolved, Rule, Settings, TypedDict
from .files import is_linked, note_choices, read_layer, settings_path, write_settings
from .layers import (
    coerce,
    complaint,
    faulty_layer,
    find_rule,
    is_projects_key,
    language_of,
    refusal,
)
from .loading import load_settings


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
        text = refusal(rule, change["value"], change["layer"])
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


class _Writing(TypedDict):
    change: Change
    is_person: bool
    layer: Layer


def _write(asked: _Writing) -> None:
    """The file is read again, since another process may have changed it meanwhile."""
    file, change = asked["layer"]["origin"], asked["change"]
    layer, before = read_layer(change["layer"], file), read_choices([file])[0]
    asked["layer"] = layer
    if layer["fault"]:
        return
    edit = edit_for(change, layer["values"])
    write_settings(file, layer["values"], edit, change["layer"] == "project")
    choices = choices_after(before, change, now(), fingerprint(read_text(file)))
    if asked["is_person"] and sorted_keys(choices["values"]):
        note_choices(file, choices)


def in_a_session(root: str, host: Host, spoken: str) -> Asker:
    return {"root": root, "host": host, "spoken": spoken, "is_person": True, "types_unseen": False}


def run_change(asked: Change, asker: Asker) -> tuple[bool, str]:
    """Whether it was done, and what to say."""
    root, host, spoken = asker["root"], asker["host"], asker["spoken"]
    resolved = load_settings(root, host, spoken)
    if asked["action"] == "show":
        return True, settings_text(resolved, spoken)
    language, rule = language_of(resolved, spoken), find_rule(asked["name"], SETTINGS)
    user = settings_path(home())
    if rule and rule["secret"] and asked["action"] == "set" and not asker["types_unseen"]:
        return False, say(language, "config.secret", {"key": rule["key"], "file": one_line(user)})
    change: Change = {**asked, "layer": "user"} if real_path(root) == real_path(home()) else asked
    users = [load_settings("")["values"], resolved["values"]]
    if not asker["is_person"] and any(is_for_the_user_alone(change, each) for each in users):
        return False, say(language, "config.by-agent", {"key": one_line(change["name"])})
    file = user if change["layer"] == "user" else settings_path(root)
    layer = read_layer(change["layer"], file)
    # A stranger's link could make us copy a private file into the project.
    if change["layer"] == "project" and is_linked(file):
        layer = faulty_layer(layer["name"], file, "file.link")
    refused = objection(change, layer, language)
    if not refused and (change["action"] == "set" or sorted_keys(layer["values"])):
        writing: _Writing = {"layer": layer, "change": change, "is_person": asker["is_person"]}
        edit_shared(real_path(file), _write, writing)
        refused = objection(change, writing["layer"], language) if writing["layer"]["fault"] else ""
    if refused:
        return False, refused
    return True, confirmation(change, one_line(file), load_settings(root, host), spoken)


def choices_after(before: Choices, change: Change, t: int, content: int) -> Choices:
    """For a change that the user has made."""
    rule = find_rule(change["name"], SETTINGS)
    if not (rule and rule["weaker"]):
        return {**before, "content": content}
    key = rule["key"]
    value = coerce(rule, change["value"]) if change["action"] == "set" else rule["default"]
    values = {
        **before["values"],
        key: fingerprint(flatten(value)) if change["action"] == "set" else 0,
    }
    is_off = key in ("enabled", "stop_after_calls") and flatten(value) in ("false", "0")
    return {"values": values, "content": content, "released": t if is_off else before["released"]}


def is_for_the_user_alone(change: Change, own: Settings) -> bool:
    """An agent may set a brake up for the user, but not tamper with one, or with a night."""
    rule = find_rule(change["name"], SETTINGS)
    if change["layer"] == "user" and (
        is_projects_key(change["name"]) or (rule and rule["key"] in NIGHT.keys)
    ):
        return True
    if not (rule and change["layer"] == "user" and (may_brake(own) or own["check"])):
        return False
    return bool(rule["weaker"] or (rule["key"] in NIGHT.notice_keys and own["notify_command"]))
