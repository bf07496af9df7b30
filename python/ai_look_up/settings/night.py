"""What the settings mean for the user's brake and notice, which only the user may switch off."""

from __future__ import annotations

from ..engine import flatten, list_of, say, text_of
from ..portable import find, find_all, fingerprint, lower, parse_json, sorted_keys
from ..spec_data import PATTERNS, SETTINGS, WORDS
from ..types import Change, Choices, Lasting, Layer, LayerFault, Resolved, Settings, Settled
from .layers import (
    coerce,
    find_rule,
    is_misspelling,
    is_projects_key,
    language_of,
    nearest_rule,
    resolve,
)

_NIGHT_KEYS = ["stop_after_calls", "notify_command"]
_NOTICE_KEYS = ["notify_command", "notify_on", "silence_minutes"]


def _lost_through(found: LayerFault, resolved: Resolved) -> list[str]:
    """The brake and the notice, where they are off and the fault may be why."""
    off = [key for key in _NIGHT_KEYS if flatten(resolved["values"][key]) in ("", "0")]
    text, name = found["fault"]["text"], found["fault"]["detail"]
    if found["layer"] == "project":
        # A project's variable is refused, but it has replaced any that the user exported.
        return [key for key in off if name != key and lower(name) == key]
    if text.startswith("file.") or text.startswith("settings.project"):
        return off
    return [key for key in off if key == nearest_rule(name, SETTINGS)["key"]]


def _intended_command(layers: list[Layer]) -> list[str]:
    """The `notify_command` that a typo in the user's file hides. It only ever tells of that."""
    rule = nearest_rule("notify_command", SETTINGS)
    meant: object = None
    for layer in [each for each in layers if each["name"] in ("user", "named")]:
        entry = find(PATTERNS.notify_entry, layer.get("content", "").partition("/*")[0])
        if entry:
            words = [parse_json(each) for each in find_all(PATTERNS.json_text, entry[1])]
            meant = words if entry[1].startswith("[") else words[0]
        for name in sorted_keys(layer["values"]):
            if not find_rule(name, SETTINGS) and is_misspelling(name, rule):
                meant = layer["values"][name]
    return [text_of(word) for word in list_of(coerce(rule, meant))]


def _note_typos(settled: Settled, layers: list[Layer], language: str) -> None:
    texts: list[str] = []
    for at, each in enumerate(settled["faults"]):
        lost = _lost_through(each, settled)
        settled["has_typo"] = settled["has_typo"] or "stop_after_calls" in lost
        if lost:
            sentences = [say(language, f"settings.lost-{key}") for key in lost]
            settled["problems"][at] = " ".join([settled["problems"][at], *sentences])
            texts.append(settled["problems"][at])
    settings: Settings = settled["values"]
    if texts and settings["enabled"]:
        in_force = settings["notify_command"]
        command = in_force if in_force else _intended_command(layers)
        settled["gap"] = {"text": texts[0], "command": command}


def _resolve_guarded(
    layers: list[Layer], chosen: dict[str, int], defaults: dict[str, object], spoken: str
) -> Resolved:
    """While the user has a brake or a notice, a project cannot weaken what leads up to them."""
    resolved = resolve(layers, defaults, SETTINGS, spoken)
    is_set = any(flatten(resolved["values"][key]) not in ("", "0") for key in _NIGHT_KEYS)
    may_be_set = is_set or any(_lost_through(each, resolved) for each in resolved["faults"])
    if not (may_be_set and any(each["name"] == "project" for each in layers)):
        return resolved
    guarded: list[Layer] = [
        {**each, "chosen": chosen} if each["name"] == "project" else each for each in layers
    ]
    return resolve(guarded, defaults, SETTINGS, spoken)


def settle(
    layers: list[Layer],
    choices: list[Choices],
    lasting: Lasting,
    defaults: dict[str, object],
    spoken: str,
) -> Settled:
    """`resolve`, and then a look at what it leaves of the brake and the notice.

    `choices` are those of the user's file, and then of the project's if there is a project.
    """
    chosen = choices[1]["values"] if choices[1:] else {}
    resolved = _resolve_guarded(layers, chosen, defaults, spoken)
    settled: Settled = {
        **resolved,
        "gap": None,
        "overrides": {
            rule["key"]: resolved["values"][rule["key"]]
            for rule in SETTINGS
            if resolved["sources"][rule["key"]] in ("row", "env")
            and not (rule["secret"] or rule["key"] in WORDS.command_settings)
        },
        "has_typo": False,
        "released": 0,
        "lasting": lasting,
        "dismissed": [],
    }
    for dismissal in lasting["dismissals"]:
        settled["dismissed"] += dismissal["keys"]
    for each in choices:
        settled["released"] = max(settled["released"], each["released"])
    language = language_of(resolved, spoken)
    _note_typos(settled, layers, language)
    if lasting["damaged"]:
        settled["problems"].append(say(language, "dismiss.damaged", {"file": lasting["damaged"]}))
    return settled


def choices_after(before: Choices, change: Change, t: int, modified: int) -> Choices:
    """For a change that the user has made."""
    rule = find_rule(change["name"], SETTINGS)
    if not (rule and rule["weaker"]):
        return {**before, "modified": modified}
    key = rule["key"]
    value = coerce(rule, change["value"]) if change["action"] == "set" else rule["default"]
    values = {
        **before["values"],
        key: fingerprint(flatten(value)) if change["action"] == "set" else 0,
    }
    is_off = key in ("enabled", "stop_after_calls") and flatten(value) in ("false", "0")
    return {"values": values, "modified": modified, "released": t if is_off else before["released"]}


def is_for_the_user_alone(change: Change, own: Settings) -> bool:
    """An agent may set a night up for the user, but not tamper with a brake that is set."""
    rule = find_rule(change["name"], SETTINGS)
    if change["layer"] == "user" and is_projects_key(change["name"]):
        return True
    if not (rule and change["layer"] == "user" and own["stop_after_calls"]):
        return False
    return bool(rule["weaker"] or (rule["key"] in _NOTICE_KEYS and own["notify_command"]))
