"""Layers of settings as people write them, to checked values and plain complaints."""

from __future__ import annotations

from ..engine import excerpt, flatten, list_of, say, split_command, text_of
from ..portable import (
    as_number,
    as_text,
    find,
    fingerprint,
    lower,
    matches_whole,
    parse_json,
    parse_number,
    sorted_keys,
    trim,
    well_formed,
)
from ..spec_data import MEMORY, NIGHT, PACKAGE, PATTERNS, QUOTES, SETTINGS, SETTINGS_FILES, WORDS
from ..types import Callable, Fault, Layer, Resolved, Rule


def _bare(name: str) -> str:
    return lower(trim(well_formed(name))).replace("_", "").replace("-", "")


def find_rule(name: str, rules: list[Rule]) -> Rule | None:
    """Case, underscores and hyphens do not matter."""
    bare = _bare(name)
    return next((rule for rule in rules if lower(rule["key"].replace("_", "")) == bare), None)


def _distance(name: str, rule: Rule) -> int:
    key = _bare(rule["key"])
    row: list[int] = [*range(len(key) + 1)]
    for index, letter in enumerate(_bare(name)[: SETTINGS_FILES.compared_chars]):
        above, row = row, [index + 1]
        for column, other in enumerate(key):
            row.append(
                min(row[-1] + 1, above[column + 1] + 1, above[column] + int(letter != other))
            )
    return row[-1]


def nearest_rule(name: str, rules: list[Rule]) -> Rule:
    holders = [rule for rule in rules if _bare(name) in _bare(rule["key"])]
    best, least = rules[0], -1
    for rule in holders if holders else rules:
        distance = _distance(name, rule)
        if least < 0 or distance < least:
            best, least = rule, distance
    return best


def is_misspelling(name: str, rule: Rule) -> bool:
    return _distance(name, rule) <= SETTINGS_FILES.misspelling_letters


def _to_tokens(text: str) -> int:
    """From a count such as `2m`, `500k` or `1,000,000`."""
    _whole, digits, unit = find(NIGHT.amount, text)
    number = parse_number(digits.replace(",", "").replace("_", ""))
    return int(number * (1_000_000.0 if unit == "m" else 1000.0 if unit else 1.0) + 0.5)


def _to_number(rule: Rule, raw: object) -> float | None:
    if rule["key"] == "budget_tokens" and matches_whole(NIGHT.amount, lower(trim(text_of(raw)))):
        raw = _to_tokens(lower(trim(text_of(raw))))
    if isinstance(raw, str) and matches_whole(PATTERNS.decimal, trim(raw)):
        raw = parse_number(trim(raw))
    number = as_number(raw)
    if number is None or not rule["range"][0] <= number <= rule["range"][1]:
        return None
    return number if number == int(number) or rule["type"] == "number" else None


def _to_text(rule: Rule, raw: object) -> str | None:
    if not isinstance(raw, str):
        return None
    text = trim(well_formed(raw))
    if rule["choices"]:
        choice = lower(text).replace("_", "-")
        return choice if choice in rule["choices"] else None
    return text if not rule["pattern"] or matches_whole(rule["pattern"], text) else None


def _to_command(raw: object) -> list[str] | None:
    """A line is split into words as a shell would, unless it needs a shell for more than that."""
    if isinstance(raw, str):
        parts = split_command(well_formed(raw))
        plain = len(parts) <= 1 and not any(it["outputs"] or trim(it["joiner"]) for it in parts)
        return (
            (parts[0]["words"] if parts else [])
            if plain and not trim(raw).startswith("[")
            else None
        )
    whole = isinstance(raw, list) and all(isinstance(item, str) for item in raw)
    return [text_of(item) for item in list_of(raw)] if whole else None


def _to_list(rule: Rule, given: object) -> list[str] | None:
    parsed = parse_json(given) if isinstance(given, str) else None
    raw = parsed if isinstance(parsed, list) else given
    if rule["key"] in WORDS.command_settings:
        return _to_command(raw)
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
        word = lower(trim(as_text(raw)))
        return True if word in WORDS.yes else False if word in WORDS.no else None
    if rule["type"] == "array":
        return _to_list(rule, raw)
    return _to_text(rule, raw) if rule["type"] == "string" else _to_number(rule, raw)


def allowed(rule: Rule, language: str) -> str:
    kind = rule["type"] + ("-choice" if rule["choices"] else "-pattern" if rule["pattern"] else "")
    kind = "command" if rule["key"] in WORDS.command_settings else kind
    kind = "check" if rule["key"] == "check" else kind
    low, high = rule["range"] if rule["range"] else [0.0, 0.0]
    values = {"low": low, "high": high, "choices": ", ".join(rule["choices"])}
    return say(language, f"allowed.{kind}", values)


def has_open_quote(rule: Rule, raw: object) -> bool:
    """Such a quote takes in the end of the line, which would otherwise end the last command."""
    line = raw if isinstance(raw, str) and rule["key"] in WORDS.command_settings else ""
    if not line or isinstance(parse_json(line), list):
        return False
    # The space keeps a backslash at the end of a path from escaping the end of the line.
    return any(not part["joiner"] for part in split_command(f"{line} "))


def refusal(rule: Rule, raw: object, layer: str) -> str:
    """The key of the text that says why the layer cannot take this value, or ""."""
    if layer == "project" and rule["project"] == "never":
        return "settings.user-only"
    if has_open_quote(rule, raw):
        return "settings.open-quote"
    value = coerce(rule, raw)
    if value is None:
        return "settings.bad"
    is_on = rule["project"] == "off-only" and value is True
    return "settings.off-only" if layer == "project" and is_on else ""


def complaint(fault: Fault, origin: str, rules: list[Rule], language: str) -> str:
    name = fault["detail"]
    rule = find_rule(name, rules)
    values = {
        "name": excerpt(name, QUOTES.name),
        "allowed": allowed(rule, language) if rule else "",
        "nearest": nearest_rule(name, rules)["key"] if fault["text"] == "settings.unknown" else "",
    }
    problem = say(language, fault["text"], values)
    located = {"origin": excerpt(origin, QUOTES.path), "problem": problem}
    return say(language, "settings.from", located) if origin else problem


def _doubted(fault: Fault, rules: list[Rule]) -> list[Rule]:
    """The settings that a faulty layer or entry may have been meant to set."""
    if fault["text"].startswith("file."):
        return rules
    if fault["text"] not in ("settings.bad", "settings.unknown", "settings.twice"):
        return []
    rule = nearest_rule(fault["detail"], rules)
    return [rule] if is_misspelling(fault["detail"], rule) else []


def _amount(rule: Rule, value: object) -> float:
    for at, choice in enumerate(rule["choices"]):
        if choice == value:
            return at
    return as_number(value) or int(value is True)


def _weakens(rule: Rule, value: object, before: object, layer: Layer) -> bool:
    """True if a guarded layer would keep a spin from being acted on, unless the user chose that."""
    chosen = layer.get("chosen")
    if chosen is None or not rule["weaker"]:
        return False
    if chosen.get(rule["key"], 0) == fingerprint(flatten(value)):
        return False
    if rule["type"] == "array":
        return len(_shared(value, before)) < len(list_of(value))
    more = _amount(rule, value) - _amount(rule, before)
    return more > 0 if rule["weaker"] == "more" else more < 0


def _close(fault: Fault, layer: Layer, resolved: Resolved, rules: list[Rule]) -> list[str]:
    """An opt-out that cannot be read must not fail open. Names the keys that were on."""
    values: dict[str, object] = resolved["values"]
    closed: list[str] = []
    for rule in _doubted(fault, rules):
        key, off = rule["key"], rule["closed"]
        in_reach = layer["name"] != "project" or rule["project"] != "never"
        is_on = off is not None and flatten(values[key]) != flatten(off)
        if is_on and in_reach and not _weakens(rule, off, values[key], layer):
            values[key] = off
            resolved["sources"][key] = layer["name"]
            closed.append(key)
    return closed


def _shared(wanted: object, allowed_so_far: object) -> list[str]:
    known = [text_of(each) for each in list_of(allowed_so_far)]
    return [text_of(each) for each in list_of(wanted) if text_of(each) in known]


def _apply(layer: Layer, resolved: Resolved, rules: list[Rule]) -> list[Fault]:
    values: dict[str, object] = resolved["values"]
    faults = [layer["fault"]] if layer["fault"] else []
    taken: list[str] = []
    for name in sorted_keys(layer["values"]):
        raw, rule = layer["values"][name], find_rule(name, rules)
        if raw is None or name == "$schema":
            continue
        if not rule:
            text = "settings.folder" if name == PACKAGE.state_env else "settings.unknown"
            faults.append({"text": text, "detail": name})
            continue
        key, value = rule["key"], coerce(rule, raw)
        text = refusal(rule, raw, layer["name"])
        if text or _weakens(rule, value, values[key], layer):
            faults.append({"text": text or "settings.weakens", "detail": name if text else key})
            continue
        if layer["name"] == "project" and rule["project"] == "fewer-only":
            value = _shared(value, values[key])
        if key in taken and flatten(values[key]) != flatten(value):
            faults.append({"text": "settings.twice", "detail": name})
        taken.append(key)
        values[key] = value
        resolved["sources"][key] = layer["name"]
    return faults[: MEMORY.problems]


def language_of(resolved: Resolved, spoken: str) -> str:
    """`spoken` is the session's language, where there is a session."""
    values: dict[str, object] = resolved["values"]
    chosen = text_of(values.get("language", "auto"))
    return spoken if chosen == "auto" else chosen


def resolve(
    layers: list[Layer],
    defaults: dict[str, object],
    rules: list[Rule] = SETTINGS,
    spoken: str = "en",
) -> Resolved:
    """Later layers win. A value that is refused leaves the earlier one in force.

    `defaults` are the host's own. With `language: auto`, problems are worded in `spoken`.
    """
    values = {rule["key"]: defaults.get(rule["key"], rule["default"]) for rule in rules}
    sources = {rule["key"]: "default" for rule in rules}
    resolved: Resolved = {"values": values, "sources": sources, "problems": [], "faults": []}
    faults: list[tuple[str, Fault, list[str]]] = []
    for layer in layers:
        for each in _apply(layer, resolved, rules):
            faults.append((layer["origin"], each, _close(each, layer, resolved, rules)))
            resolved["faults"].append({"layer": layer["name"], "fault": each})
    language = language_of(resolved, spoken)
    for origin, fault, closed in faults:
        held = " " + say(language, "settings.closed", {"keys": ", ".join(closed)}) if closed else ""
        resolved["problems"].append(complaint(fault, origin, rules, language) + held)
    return resolved


def _too_deep(value: object, room: int) -> bool:
    items = (
        [value[key] for key in sorted_keys(value)] if isinstance(value, dict) else list_of(value)
    )
    return room < 0 or any(_too_deep(item, room - 1) for item in items)


def faulty_layer(name: str, origin: str, text: str, detail: str = "") -> Layer:
    return {"name": name, "origin": origin, "values": {}, "fault": {"text": text, "detail": detail}}


def layer_of(name: str, origin: str, values: object) -> Layer:
    if not isinstance(values, dict) or _too_deep(values, SETTINGS_FILES.depth):
        return faulty_layer(name, origin, "file.shape", f"{SETTINGS_FILES.depth}")
    return {"name": name, "origin": origin, "values": values, "fault": None}


def environment_layer(environment: dict[str, str], file: str = "") -> Layer:
    """Variables that a project's `file` supplied have a project's rights."""
    prefix, folder = PACKAGE.env_prefix, PACKAGE.state_env
    no_settings = [] if file else [folder, NIGHT.variable]
    values = {
        name if name == folder else name[len(prefix) :]: environment[name]
        for name in sorted_keys(environment)
        if name.startswith(prefix) and environment[name] and name not in no_settings
    }
    return layer_of("project" if file else "env", file or f"{prefix}*", values)


def is_projects_key(name: str) -> bool:
    return lower(trim(name)) == PACKAGE.projects_key


def _with_ending(folder: str) -> str:
    return folder.replace("\\", "/").rstrip("/") + "/"


def _sections(
    table: dict[str, object], origin: str, root: str, real: Callable[[str], str]
) -> list[Layer]:
    """Those of the folders that hold the root, from the outermost to the innermost."""
    inside = _with_ending(root)
    entries = [(name, real(trim(name))) for name in sorted_keys(table)]
    layers = [
        faulty_layer("named", origin, "settings.project-path", name)
        for name, folder in entries
        if not folder
    ]
    holders = [it for it in entries if root and it[1] and inside.startswith(_with_ending(it[1]))]
    for depth in range(len(inside.split("/")) + 1):
        here = [name for name, folder in holders if len(_with_ending(folder).split("/")) == depth]
        layers += [layer_of("named", f"{origin} ({name})", table[name]) for name in here]
    return layers


def split_user_layer(user: Layer, root: str, real: Callable[[str], str]) -> list[Layer]:
    """Returns the file's general settings, and then a layer for each entry that names this project.

    `root` is a real path. `real` gives a name's real path, or "" if the name is not absolute.
    """
    values = user["values"]
    general = {name: values[name] for name in sorted_keys(values) if not is_projects_key(name)}
    layers: list[Layer] = [{**user, "values": general}]
    for name in [each for each in sorted_keys(values) if is_projects_key(each)]:
        table = values[name]
        if isinstance(table, dict):
            layers += _sections(table, user["origin"], root, real)
        elif table is not None:
            layers.append(faulty_layer("named", user["origin"], "settings.projects", name))
    return layers
