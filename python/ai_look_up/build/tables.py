"""The spec as plain data, in the shape that the engine reads."""

import json
import re
from collections.abc import Iterator
from importlib import import_module
from types import UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from ..hosts import FOLDERS, part_of
from ..spec import checks, history, hooks, limits, night, tools, turns
from ..spec.base import Table, Text, portable
from ..spec.hosts import Host
from ..spec.package import COMMANDS, OWN_FILES, Formats, Package
from ..spec.patterns import Patterns
from ..spec.secrets import SECRET_FLAGS, SECRET_PROGRAMS, SECRETS, SecretLines
from ..spec.settings import ContinuerRow, Settings
from ..spec.signals import COUNTS, averages, kinds, weights
from ..spec.texts import TEXTS
from ..spec.triggers import TRIGGERS
from ..spec.words import Words

_PYTHON_TYPES = {"boolean": "bool", "integer": "int", "number": "float", "string": "str"}
_HOST_SPECS = [part_of(folder, "spec") for folder in ("common", *FOLDERS)]


def hosts() -> list[Host]:
    return [part_of(folder, "spec").HOST for folder in FOLDERS]


def all_texts() -> dict[str, Text]:
    own = (getattr(spec, "TEXTS", {}) for spec in _HOST_SPECS)
    return TEXTS | {key: text for texts in own for key, text in texts.items()}


def _vocabularies() -> dict[str, tuple[str, Any]]:
    return {
        name: ("Vocabulary", value.model_dump())
        for module in (tools, *_HOST_SPECS)
        for name, value in vars(module).items()
        if isinstance(value, tools.Vocabulary)
    }


def _triggers() -> dict[str, Any]:
    texts = {"found", "seen", "advice"}
    return {name: it.model_dump(exclude=texts) for name, it in TRIGGERS.items()}


def rules(model: type[Table]) -> list[dict[str, Any]]:
    """A settings model's JSON Schema, flattened to what the engine validates with."""
    return [
        {
            "key": key,
            "type": field["type"],
            "default": field["default"],
            "range": [field["minimum"], field["maximum"]] if "minimum" in field else [],
            "choices": field.get("items", field).get("enum", []),
            "pattern": portable(field.get("pattern", "").strip("^$")),
            "project": field.get("project", "any"),
            "secret": field.get("secret", False),
            "closed": field.get("closed"),
            "weaker": field.get("weaker", ""),
        }
        for key, field in model.model_json_schema()["properties"].items()
    ]


def shapes() -> dict[str, dict[str, str]]:
    """The type of each key of the settings, so that a misspelt one fails the build."""
    return {
        model.__name__: {
            rule["key"]: _PYTHON_TYPES.get(rule["type"], "list[str]") for rule in rules(model)
        }
        for model in (Settings, ContinuerRow)
    }


def _blank(kind: Any) -> Any:
    if is_typeddict(kind):
        hints = get_type_hints(kind)
        return {key: _blank(hints[key]) for key in hints if key in kind.__required_keys__}
    origin = get_origin(kind)
    if origin is Literal:
        return get_args(kind)[0]
    return None if origin is UnionType else (origin or kind)()


def _records_in(kind: Any, path: str = "") -> Iterator[tuple[str, Any, bool]]:
    """The path and type of each, and whether it is optional: inside a list, or beside None."""
    for key, hint in get_type_hints(kind).items():
        is_optional = get_origin(hint) in (list, UnionType)
        if is_typeddict(inner := get_args(hint)[0] if is_optional else hint):
            yield path + key, inner, is_optional
            yield from _records_in(inner, f"{path}{key}.")


def _stored_types() -> dict[str, tuple[str, Any]]:
    types = import_module("..types.session", __package__)
    records = list(_records_in(types.Session))
    kinds = [types.Session, types.QuietTimes, *(kind for _, kind, _ in records)]
    blanks = {it.__name__: json.dumps(_blank(it), separators=(",", ":")) for it in kinds}
    optional = {path: kind.__name__ for path, kind, is_optional in records if is_optional}
    return {"BLANKS": ("dict[str, str]", blanks), "OPTIONAL_RECORDS": ("dict[str, str]", optional)}


def namespaces() -> dict[str, dict[str, Any]]:
    """Tables whose entries are read by name, as in `MEMORY.calls`."""
    modules = [it.__name__ for it in (limits, hooks, history, turns, checks, night, *_HOST_SPECS)]
    owners = [
        each for name in modules for each in Table.__subclasses__() if each.__module__ == name
    ]
    models: list[type[Table]] = [Package, Formats, *owners, Words, Patterns, SecretLines]
    return {
        re.sub(r"\B(?=[A-Z])", "_", model.__name__).upper(): model().model_dump()
        for model in models
    }


def tables() -> dict[str, tuple[str, Any]]:
    """Each other constant's name, with its Python type and its value."""
    texts = {
        language: {key: getattr(text, language) for key, text in all_texts().items()}
        for language in ("en", "zh")
    }
    return {
        "OWN_FILES": ("list[dict[str, str]]", [each.model_dump() for each in OWN_FILES]),
        **_stored_types(),
        "COMMANDS": ("dict[str, str]", COMMANDS),
        "TRIGGERS": ("dict[str, Trigger]", _triggers()),
        "TRIGGER_ORDER": ("list[str]", list(TRIGGERS)),
        "AVERAGES": ("list[Average]", averages()),
        "COUNTS": ("list[str]", list(COUNTS)),
        "KINDS": ("dict[str, str]", kinds()),
        "THRESHOLDS": ("dict[str, int]", weights().thresholds),
        "TREES": ("list[Tree]", weights().model_dump()["trees"]),
        "SETTINGS": ("list[Rule]", rules(Settings)),
        "DEFAULTS": ("Settings", Settings().model_dump()),
        "CONTINUER": ("list[Rule]", rules(ContinuerRow)),
        "CONTINUER_DEFAULTS": ("ContinuerRow", ContinuerRow().model_dump()),
        "HOSTS": ("dict[str, Host]", {host.id: host.model_dump() for host in hosts()}),
        **_vocabularies(),
        "SECRETS": ("list[Secret]", [secret.model_dump() for secret in SECRETS]),
        "SECRET_FLAGS": ("list[SecretFlags]", [each.model_dump() for each in SECRET_FLAGS]),
        "SECRET_PROGRAMS": ("list[str]", SECRET_PROGRAMS),
        "TEXTS": ("dict[str, dict[str, str]]", texts),
    }
