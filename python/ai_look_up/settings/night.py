"""What the settings mean for the user's brake and notice, which only the user may switch off."""

from __future__ import annotations

from ..engine.policy.brake import release_brake
from ..engine.policy.dismissal import adopt
from ..engine.policy.reviews import with_allowance
from ..engine.policy.spins import is_spinning
from ..engine.policy.turn import drop_turn
from ..engine.signals.values import flatten, list_of, text_of
from ..engine.state import start_afresh
from ..engine.wording.text import excerpt, say
from ..portable import as_number, find, find_all, fingerprint, parse_json, sorted_keys
from ..spec_data import PATTERNS, QUOTES, SETTINGS
from .keys import find_rule, is_misspelling, nearest_rule
from .layers import coerce, language_of, resolve
from .named import is_projects_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..engine.types.dismissals import Lasting
    from ..engine.types.layers import Change, Choices, Fault, Layer, Resolved, Settled
    from ..engine.types.settings import Settings
    from ..engine.types.spec import Rule
    from ..engine.types.state import State

_NIGHT_KEYS = ["stop_after_calls", "notify_command"]
_NOTICE_KEYS = ["notify_command", "notify_on", "silence_minutes"]
_WEAKENABLE = [rule for rule in SETTINGS if rule["weaker"]]


def _amount(rule: Rule, value: object) -> float:
    for at, choice in enumerate(rule["choices"]):
        if choice == value:
            return at
    return as_number(value) or int(value is True)


def _is_weaker(rule: Rule, value: object, own: object) -> bool:
    if rule["type"] == "array":
        owned = [text_of(each) for each in list_of(own)]
        return any(text_of(each) not in owned for each in list_of(value))
    more = _amount(rule, value) - _amount(rule, own)
    return more > 0 if rule["weaker"] == "more" else more < 0


def _weakened(resolved: Resolved, own: Resolved, choices: list[Choices]) -> list[str]:
    keys: list[str] = []
    for rule in _WEAKENABLE:
        key, value = rule["key"], resolved["values"][rule["key"]]
        chosen = any(it["values"].get(key, 0) == fingerprint(flatten(value)) for it in choices)
        if _is_weaker(rule, value, own["values"][key]) and not chosen:
            keys.append(key)
    return keys


def _hidden_brake(resolved: Resolved, theirs: list[Layer]) -> list[str]:
    """A project's LOOKUP_STOP_AFTER_CALLS is refused, but it has replaced the user's own."""
    is_hidden = any("STOP_AFTER_CALLS" in layer["values"] for layer in theirs)
    settings: Settings = resolved["values"]
    return ["stop_after_calls"] if is_hidden and not settings["stop_after_calls"] else []


def _note_weakening(settled: Settled, own: Resolved, theirs: list[Layer], language: str) -> None:
    wanted: Settings = own["values"]
    command = wanted["notify_command"]
    if not (settled["weakened"] and wanted["enabled"] and (wanted["stop_after_calls"] or command)):
        return
    origins = [excerpt(layer["origin"], QUOTES.path) for layer in theirs]
    values = {"keys": ", ".join(settled["weakened"]), "origin": ", ".join(origins)}
    text = say(language, "settings.weakened", values)
    settled["problems"].append(text)
    settled["gaps"].append({"cause": "project", "text": text, "command": command})


def _lost_through(fault: Fault, resolved: Resolved) -> list[str]:
    """The brake and the notice, where they are off and the fault may be why."""
    off = [key for key in _NIGHT_KEYS if flatten(resolved["values"][key]) in ("", "0")]
    if fault["text"].startswith("file.") or fault["text"].startswith("settings.project"):
        return off
    return [key for key in off if key == nearest_rule(fault["detail"], SETTINGS)["key"]]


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
        lost = [] if each["layer"] == "project" else _lost_through(each["fault"], settled)
        settled["has_typo"] = settled["has_typo"] or "stop_after_calls" in lost
        if lost:
            sentences = [say(language, f"settings.lost-{key}") for key in lost]
            settled["problems"][at] = " ".join([settled["problems"][at], *sentences])
            texts.append(settled["problems"][at])
    settings: Settings = settled["values"]
    if texts and settings["enabled"]:
        in_force = settings["notify_command"]
        command = in_force if in_force else _intended_command(layers)
        settled["gaps"].append({"cause": "settings", "text": texts[0], "command": command})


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
    resolved = resolve(layers, defaults, SETTINGS, spoken)
    settled: Settled = {
        **resolved,
        "own": resolved["values"],
        "weakened": [],
        "gaps": [],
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
    theirs = [it for it in layers if it["name"] == "project" and sorted_keys(it["values"])]
    if theirs:
        own = resolve([each for each in layers if each["name"] != "project"], defaults)
        settled["own"] = own["values"]
        settled["weakened"] = _weakened(resolved, own, choices[1:]) + _hidden_brake(
            resolved, theirs
        )
        _note_weakening(settled, own, theirs, language)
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


def _pinned_keys(state: State, settled: Settled, parent: State | None) -> list[str]:
    """The settings that keep their last value for now."""
    is_open = is_spinning(state) or bool(parent and is_spinning(parent))
    doubted = ["stop_after_calls"] if settled["has_typo"] and state["stretch"]["brake"] else []
    return settled["weakened"] + doubted if is_open else []


def _presumed_value(key: str, state: State, settled: Settled) -> object:
    """Stands in for the last value, which a state from an earlier release does not have."""
    # A brake that holds proves that a count was set, and any count keeps it on.
    return 1 if key == "stop_after_calls" and state["stretch"]["brake"] else settled["own"][key]


def apply_settings(state: State, settled: Settled, parent: State | None = None) -> Settings:
    """The settings in force for this agent. Call it before each event.

    While its own or its parent's spin is open, a value with which the project weakens the watch
    has to wait. Settings that switch the brake off clear it, so that it does not return when they
    are switched back.
    """
    known, lasting = state["dismissals"]["lasting"], settled["dismissed"]
    if len(known) != len(lasting) or any(key != lasting[at] for at, key in enumerate(known)):
        adopt(state, state["dismissals"]["own"], lasting)
    values: Any = {**settled["values"]}
    last = parent["pinned"] if parent and not is_spinning(state) else state["pinned"]
    for key in _pinned_keys(state, settled, parent):
        values[key] = last.get(key, _presumed_value(key, state, settled))
    state["pinned"] = {rule["key"]: values[rule["key"]] for rule in _WEAKENABLE}
    settings: Settings = values
    is_off = not (settings["enabled"] and settings["stop_after_calls"])
    # A subagent may have been idle for all the time that its parent saw the brake switched off.
    before = state["seen_off"]
    is_meant = is_off and not (settings["enabled"] and settled["has_typo"])
    state["seen_off"] = parent["seen_off"] if parent else before + int(is_meant)
    if is_off or state["seen_off"] != before or settled["released"] > state["times"]["now"]:
        release_brake(state)
    if not settings["enabled"]:
        start_afresh(state)
        drop_turn(state["turn"])
        # The time until it is switched on again is not the agent's working time.
        state["times"]["resting"] = True
    return with_allowance(settings, state, settled["sources"]["max_reviews"])
