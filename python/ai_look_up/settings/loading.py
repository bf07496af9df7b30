"""The settings in force, and what they leave of the user's brake and notice."""

from __future__ import annotations

from ..engine import flatten, list_of, say, text_of
from ..portable import find, find_all, lower, parse_json, sorted_keys
from ..spec_data import PATTERNS, SETTINGS, WORDS
from ..storage.files import real_path
from ..storage.projects import read_choices, read_dismissals
from ..types import Choices, Host, Lasting, Layer, LayerFault, Resolved, Settings, Settled
from .environment import environment_layers
from .files import read_layer, real_folder, settings_path
from .layers import (
    coerce,
    find_rule,
    has_open_quote,
    is_misspelling,
    is_projects_key,
    language_of,
    nearest_rule,
    resolve,
    split_user_layer,
)

_NIGHT_KEYS = ["stop_after_calls", "notify_command"]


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
    """The `notify_command` that a typo of the user's own hides. It only ever tells of that."""
    rule = nearest_rule("notify_command", SETTINGS)
    meant: object = None
    for layer in [each for each in layers if each["name"] != "project"]:
        entry = find(PATTERNS.notify_entry, layer.get("content", "").partition("/*")[0])
        if entry:
            words = [parse_json(each) for each in find_all(PATTERNS.json_text, entry[1])]
            meant = words if entry[1].startswith("[") else words[0]
        for name in sorted_keys(layer["values"]):
            raw, known = layer["values"][name], find_rule(name, SETTINGS)
            if has_open_quote(known, raw) if known else is_misspelling(name, rule):
                meant = raw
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


def read_layers(root: str, host: Host | None = None) -> list[Layer]:
    user, project = settings_path("~"), settings_path(root)
    as_node = bool(host and not host["hooks"])
    layers = [read_layer("user", user, as_node)]
    if any(is_projects_key(name) for name in sorted_keys(layers[0]["values"])):
        layers = split_user_layer(layers[0], root and real_path(root), real_folder)
    row = host.get("row") if host else None
    if row:
        layers = [layers[0], row, *layers[1:]]
    theirs = read_layer("project", project, as_node) if root else None
    has_content = theirs and (bool(sorted_keys(theirs["values"])) or theirs["fault"])
    # A session started in the home folder must not take the user's file for a stranger's.
    if theirs and has_content and real_path(project) != real_path(user):
        layers.append(theirs)
    return [*layers, *environment_layers()]


def choices_for(root: str) -> list[Choices]:
    return read_choices([settings_path(folder) for folder in ["~", root] if folder])


def load_settings(root: str, host: Host | None = None, spoken: str = "en") -> Settled:
    """As that host reads them. With none, as the command line does."""
    layers, defaults = read_layers(root, host), host["defaults"] if host else {}
    return settle(layers, choices_for(root), read_dismissals(root), defaults, spoken)
