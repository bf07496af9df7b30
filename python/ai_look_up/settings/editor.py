"""Changes one setting in the user's or the project's file."""

from __future__ import annotations

from ..engine import flatten, one_line, say
from ..portable import fingerprint, sorted_keys
from ..spec_data import SETTINGS
from ..storage.files import edit_shared, home, now, read_text, real_path
from ..storage.projects import read_choices
from ..types import Asker, Change, Choices, Host, Layer, Settings, TypedDict
from .changes import confirmation, edit_for, objection, settings_text
from .files import is_linked, note_choices, read_layer, settings_path, write_settings
from .layers import coerce, faulty_layer, find_rule, is_projects_key, language_of
from .loading import load_settings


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


_NOTICE_KEYS = ["notify_command", "notify_on", "silence_minutes"]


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
    """An agent may set a night up for the user, but not tamper with a brake that is set."""
    rule = find_rule(change["name"], SETTINGS)
    if change["layer"] == "user" and is_projects_key(change["name"]):
        return True
    if not (rule and change["layer"] == "user" and own["stop_after_calls"]):
        return False
    return bool(rule["weaker"] or (rule["key"] in _NOTICE_KEYS and own["notify_command"]))
