"""The spec as plain data, in the shape that both engines read."""

from typing import Any, get_args

from ..spec.base import Table, portable
from ..spec.limits import Limits
from ..spec.package import COMMANDS, OWN_FILES, Formats, Package
from ..spec.patterns import Patterns
from ..spec.secrets import SECRETS
from ..spec.settings import ContinuerRow, Settings, Trigger
from ..spec.texts import TEXTS
from ..spec.vocabulary import VOCABULARIES
from ..spec.words import Words


def rules(model: type[Table]) -> dict[str, dict[str, Any]]:
    """A settings model's JSON Schema, flattened to what the engines validate with."""
    return {
        key: {
            "type": field["type"],
            "default": field["default"],
            "range": [field["minimum"], field["maximum"]] if "minimum" in field else [],
            "choices": field.get("items", field).get("enum", []),
            "pattern": portable(field.get("pattern", "").strip("^$")),
            "project": field.get("project", "any"),
            "secret": field.get("secret", False),
            "closed": field.get("closed"),
            "hosts": field.get("hosts", {}),
        }
        for key, field in model.model_json_schema()["properties"].items()
    }


def tables() -> dict[str, tuple[str, Any]]:
    """Each constant's name, with its Python type and its value."""
    texts = {
        language: {key: getattr(text, language) for key, text in TEXTS.items()}
        for language in ("en", "zh")
    }
    vocabularies = {host: each.model_dump() for host, each in VOCABULARIES.items()}
    return {
        "PACKAGE": ("dict[str, str]", Package().model_dump()),
        "FORMATS": ("dict[str, int]", Formats().model_dump()),
        "OWN_FILES": ("list[dict[str, str]]", [each.model_dump() for each in OWN_FILES]),
        "COMMANDS": ("dict[str, str]", COMMANDS),
        "TRIGGERS": ("list[str]", list(get_args(Trigger))),
        "SETTINGS": ("dict[str, Rule]", rules(Settings)),
        "CONTINUER": ("dict[str, Rule]", rules(ContinuerRow)),
        "LIMITS": ("dict[str, int]", Limits().model_dump()),
        "VOCABULARIES": ("dict[str, Vocabulary]", vocabularies),
        "WORDS": ("dict[str, list[str]]", Words().model_dump()),
        "PATTERNS": ("dict[str, str]", Patterns().model_dump()),
        "SECRETS": ("list[Secret]", [secret.model_dump() for secret in SECRETS]),
        "TEXTS": ("dict[str, dict[str, str]]", texts),
    }
