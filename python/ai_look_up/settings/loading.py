"""The settings in force, and what they leave of the user's brake and notice."""

from __future__ import annotations

from ..engine import flatten, list_of, masked, say, text_of
from ..portable import find, find_all, lower, parse_json, sorted_keys
from ..spec_data import NIGHT, PATTERNS, SETTINGS, WORDS
from ..storage.files import real_path
from ..storage.projects import read_choices, read_dismissals
from ..types import Choices, Host, Lasting, Layer, LayerFault, Resolved, Settings, Settled
from .environment import environment_layers, night_run
from .files import read_layer, real_folder, settings_path
from .layers import (
    coerce,
    find_rule,
    has_open_quote,
    is_misspelling,
    is_projects_key,
    language_of,
    layer_of,
    nearest_rule,
    resolve,
    split_user_layer,
)


def _is_set(resolved: Resolved, key: str) -> bool:
    return flatten(resolved["values"][key]) not in ("", "0", "false")


def _lost_through(found: LayerFault, resolved: Resolved) -> list[str]:
    """What the user counts on when they are away, where it is off and the fault may be why."""
    off = [key for key in NIGHT.safeguards + NIGHT.keys if not _is_set(resolved, key)]
    text, name = found["fault"]["text"], found["fault"]["detail"]
    if found["layer"] == "project":
        # A project's variable is refused, but it has replaced any that the user exported.
        return [key for key in off if name != key and lower(name) == key]
    if text.startswith("file.") or text.startswith("settings.project"):
        return [key for key in off if key in NIGHT.safeguards]
    rule = nearest_rule(name, SETTINGS)
    is_meant = rule["key"] in NIGHT.safeguards or is_misspelling(name, rule)
    return [key for key in off if key == rule["key"] and is_meant]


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
        if any(key not in ("notify_command", "check") for key in lost):
            settled["has_typo"] = True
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
    """A project cannot weaken what leads up to the user's brake, notice or night."""
    resolved = resolve(layers, defaults, SETTINGS, spoken)
    is_set = any(_is_set(resolved, key) for key in NIGHT.safeguards + NIGHT.keys)
    may_be_set = is_set or any(_lost_through(each, resolved) for each in resolved["faults"])
    if not (may_be_set and any(each["name"] == "project" for each in layers)):
        return resolved
    guarded: list[Layer] = [
        {**each, "chosen": chosen} if each["name"] == "project" else each for each in layers
    ]
    return resolve(guarded, defaults, SETTINGS, spoken)


def _resolve_for(
    host: Host | None, layers: list[Layer], chosen: dict[str, int], spoken: str
) -> Resolved:
    """Night is a layer of defaults, under all the others."""
    defaults = host["defaults"] if host else {}
    by_day = _resolve_guarded(layers, chosen, defaults, spoken)
    settings: Settings = by_day["values"]
    if not settings["night"]:
        return by_day
    night: dict[str, object] = {
        "stop_after_calls": NIGHT.stop_after_calls,
        "notify_on": NIGHT.notify_on,
    }
    # A host that runs the bundle asks the session's model. A hook would take a named endpoint.
    has_endpoint = bool(settings["llm_api_base"] or settings["llm_api_key"])
    if host and (not host["hooks"] or (host["has_keyless_review"] and not has_endpoint)):
        night["llm_review"] = True
    return _resolve_guarded([layer_of("night", "night", night), *layers], chosen, defaults, spoken)


def _overrides(resolved: Resolved) -> dict[str, object]:
    values: dict[str, object] = resolved["values"]
    return {
        it["key"]: masked(text_of(values["check"])) if it["key"] == "check" else values[it["key"]]
        for it in SETTINGS
        if resolved["sources"][it["key"]] in ("row", "env", "session")
        and not (it["secret"] or it["key"] in WORDS.command_settings)
    }


def settle(
    layers: list[Layer],
    choices: list[Choices],
    lasting: Lasting,
    host: Host | None,
    spoken: str,
) -> Settled:
    """`resolve`, and then a look at what it leaves of the brake and the notice.

    `choices` are those of the user's file, and then of the project's if there is a project.
    """
    chosen = choices[1]["values"] if choices[1:] else {}
    resolved = _resolve_for(host, layers, chosen, spoken)
    settled: Settled = {
        **resolved,
        "gap": None,
        "overrides": _overrides(resolved),
        "run": "",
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


def settle_in(root: str, layers: list[Layer], host: Host | None, spoken: str) -> Settled:
    return settle(layers, choices_for(root), read_dismissals(root), host, spoken)


def load_settings(
    root: str, host: Host | None = None, spoken: str = "en", own: dict[str, object] | None = None
) -> Settled:
    """As that host reads them. With none, as the command line does. `own` are a session's."""
    layers = read_layers(root, host)
    if own is not None and sorted_keys(own):
        layers.append(layer_of("session", "/lookup-night", own))
    return {**settle_in(root, layers, host, spoken), "run": night_run()}
