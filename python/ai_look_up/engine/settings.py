"""Layers of settings as people write them, to checked values and plain complaints."""

from __future__ import annotations

from ..spec_data import LIMITS, PACKAGE, SETTINGS, WORDS
from .text import excerpt, lower, pattern, regex, say, trim, well_formed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Layer, Resolved, Rule


def _bare(name: str) -> str:
    return lower(trim(well_formed(name))).replace("_", "").replace("-", "")


def find_key(name: str, rules: dict[str, Rule]) -> str | None:
    """Case, underscores and hyphens do not matter."""
    bare = _bare(name)
    return next((key for key in rules if _bare(key) == bare), None)


def _distance(left: str, right: str) -> int:
    row = list(range(len(right) + 1))
    for index, letter in enumerate(left):
        above, row = row, [index + 1]
        for column, other in enumerate(right):
            row.append(min(row[-1] + 1, above[column + 1] + 1, above[column] + (letter != other)))
    return row[-1]


def nearest_key(name: str, rules: dict[str, Rule]) -> str:
    bare = _bare(name)[: LIMITS["key_chars"]]
    holders = [key for key in rules if bare in _bare(key)]
    return min(holders or rules, key=lambda key: _distance(bare, _bare(key)))


def _to_number(rule: Rule, raw: object) -> float | None:
    if isinstance(raw, str) and pattern("decimal").fullmatch(trim(raw)):
        raw = float(raw)
    if isinstance(raw, bool) or not isinstance(raw, (int, float)):
        return None
    if not rule["range"][0] <= raw <= rule["range"][1]:
        return None
    return int(raw) if raw == int(raw) else raw if rule["type"] == "number" else None


def _to_text(rule: Rule, raw: object) -> str | None:
    if not isinstance(raw, str):
        return None
    text = trim(well_formed(raw))
    if rule["choices"]:
        choice = lower(text).replace("_", "-")
        return choice if choice in rule["choices"] else None
    return text if not rule["pattern"] or regex(rule["pattern"]).fullmatch(text) else None


def _to_list(rule: Rule, raw: object) -> list[str] | None:
    if isinstance(raw, str):
        parts = [part.strip(" \t\r\n[]\"'") for part in raw.split(",")]
        raw = [part for part in parts if part]
    if not isinstance(raw, list):
        return None
    items = [_to_text(rule, item) for item in raw]
    return None if None in items else [item for item in items if item]


def coerce(rule: Rule, raw: object) -> object:
    """None if the value is not allowed."""
    if rule["type"] == "boolean":
        if raw in (True, False):
            return bool(raw)
        word = lower(trim(well_formed(raw))) if isinstance(raw, str) else ""
        return True if word in WORDS["yes"] else False if word in WORDS["no"] else None
    if rule["type"] == "array":
        return _to_list(rule, raw)
    return _to_text(rule, raw) if rule["type"] == "string" else _to_number(rule, raw)


def allowed(rule: Rule, language: str) -> str:
    kind = rule["type"] + ("-choice" if rule["choices"] else "-pattern" if rule["pattern"] else "")
    low, high = rule["range"] or (0, 0)
    values = {"low": low, "high": high, "choices": ", ".join(rule["choices"])}
    return say(language, f"allowed.{kind}", values)


def refusal(rule: Rule, value: object, layer: str) -> str:
    """The key of the text that says why the layer cannot take this value, or ""."""
    if layer == "project" and rule["project"] == "never":
        return "settings.user-only"
    if value is None:
        return "settings.bad"
    if layer == "project" and rule["project"] == "off-only" and value:
        return "settings.off-only"
    return ""


def complaint(text: str, origin: str, name: str, rules: dict[str, Rule], language: str) -> str:
    key = find_key(name, rules)
    values: dict[str, object] = {
        "origin": excerpt(origin, LIMITS["digest_chars"]),
        "name": excerpt(name, LIMITS["key_chars"]),
        "allowed": allowed(rules[key], language) if key else "",
        "nearest": nearest_key(name, rules) if text == "settings.unknown" else "",
    }
    return say(language, text, values)


def _doubted(fault: list[str], rules: dict[str, Rule]) -> list[str]:
    """The keys that a faulty layer or entry may have been meant to set."""
    text, name = fault
    if text.startswith("file."):
        return list(rules)
    if text not in ("settings.bad", "settings.unknown", "settings.twice"):
        return []
    key = nearest_key(name, rules)
    near = _distance(_bare(name)[: LIMITS["key_chars"]], _bare(key))
    return [key] if near <= LIMITS["misspelling_letters"] else []


def _close(fault: list[str], layer: str, resolved: Resolved, rules: dict[str, Rule]) -> str:
    """An opt-out that cannot be read must not fail open. Names the keys that were on."""
    closed = []
    for key in _doubted(fault, rules):
        rule = rules[key]
        in_reach = layer != "project" or rule["project"] != "never"
        if rule["closed"] is not None and in_reach and resolved["values"][key]:
            resolved["values"][key], resolved["sources"][key] = rule["closed"], layer
            closed.append(key)
    return ", ".join(closed)


def _apply(layer: Layer, resolved: Resolved, rules: dict[str, Rule]) -> list[list[str]]:
    faults = [layer["fault"]] if layer["fault"] else []
    taken: dict[str, object] = {}
    for name in sorted(layer["values"], key=lambda name: well_formed(name).encode()):
        raw, key = layer["values"][name], find_key(name, rules)
        if raw is None or name == "$schema":
            continue
        if key is None:
            is_folder = name == PACKAGE["state_env"]
            faults.append(["settings.folder" if is_folder else "settings.unknown", name])
            continue
        value = coerce(rules[key], raw)
        if text := refusal(rules[key], value, layer["name"]):
            faults.append([text, name])
            continue
        if taken.setdefault(key, value) != value:
            faults.append(["settings.twice", name])
        resolved["values"][key], resolved["sources"][key] = value, layer["name"]
    said = faults[: LIMITS["history"]]
    return [[*fault, _close(fault, layer["name"], resolved, rules)] for fault in said]


def resolve(layers: list[Layer], host: str, rules: dict[str, Rule] = SETTINGS) -> Resolved:
    """Later layers win. A value that is refused leaves the earlier one in force."""
    resolved: Resolved = {
        "values": {key: rule["hosts"].get(host, rule["default"]) for key, rule in rules.items()},
        "sources": dict.fromkeys(rules, "default"),
        "problems": [],
    }
    faults = [(layer, fault) for layer in layers for fault in _apply(layer, resolved, rules)]
    language = resolved["values"].get("language", SETTINGS["language"]["default"])
    for layer, (text, name, closed) in faults:
        held = " " + say(language, "settings.closed", {"keys": closed}) if closed else ""
        resolved["problems"].append(complaint(text, layer["origin"], name, rules, language) + held)
    return resolved


def environment_layer(environment: dict[str, str], file: str = "") -> Layer:
    """Variables that a project's `file` supplied have a project's rights."""
    prefix, folder = PACKAGE["env_prefix"], PACKAGE["state_env"]
    values = {
        name if name == folder else name[len(prefix) :]: value
        for name, value in environment.items()
        if name.startswith(prefix) and value and (file or name != folder)
    }
    name = "project" if file else "env"
    return {"name": name, "origin": file or f"{prefix}*", "values": values, "fault": []}
