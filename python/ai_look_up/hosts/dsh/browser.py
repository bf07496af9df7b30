"""The browser part. DSH loads classic scripts, so its modules are joined into one factory."""

import re
from pathlib import Path
from typing import Any

from ...build.tables import rules
from ...spec.base import Text
from ...spec.package import TITLE, Package
from ...spec.settings import Settings
from ...spec.texts import TEXTS
from .spec import Dsh
from .texts import BROWSER, CHOICES, CHOICES_WORDED_BY, SETTING_GROUPS, SETTINGS_IN_CHINESE

_IMPORT = re.compile(r"^import \{([^}]*)\} from '([^']+)'\n", re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def _code(folder: Path) -> str:
    """The modules share one scope, and use each other only once all have run."""
    source = "\n".join(path.read_text("utf-8") for path in sorted(folder.glob("*.js")))
    required: dict[str, set[str]] = {}
    for names, module in _IMPORT.findall(source):
        if not module.startswith("."):
            listed = names.replace(" as ", ": ").split(",")
            required.setdefault(module, set()).update(filter(None, map(str.strip, listed)))
    requires = "".join(
        f"const {{ {', '.join(sorted(names))} }} = require('{module}')\n"
        for module, names in required.items()
    )
    return f"{requires}\n{_EXPORT.sub('', _IMPORT.sub('', source))}"


def _texts() -> dict[str, dict[str, str]]:
    shared = {
        key: text
        for key, text in TEXTS.items()
        if key.startswith(("is.", "state.", "term.", "night.on"))
    }
    texts = {**shared, **BROWSER, "title": TITLE}
    for rule in rules(Settings):
        for choice in rule["choices"]:
            worded = texts.get(f"{CHOICES_WORDED_BY.get(rule['key'])}.{choice}")
            # A new trigger takes only a row and a function, so until it has a label its id serves.
            label = worded or CHOICES.get(choice) or Text(en=choice, zh=choice)
            texts[f"choice.{rule['key']}.{choice}"] = label
    english = {key: field.description or "" for key, field in Settings.model_fields.items()}
    described = {"en": english, "zh": english | SETTINGS_IN_CHINESE}
    return {
        language: {
            "language": language,
            **{key: getattr(text, language) for key, text in texts.items()},
            **{f"setting.{key}": text.replace("`", "") for key, text in descriptions.items()},
        }
        for language, descriptions in described.items()
    }


def _groups() -> list[dict[str, Any]]:
    """A setting that no group claims is a trigger's."""
    rule_of = {it["key"]: it for it in rules(Settings)}
    groups = {name: [rule_of.pop(key) for key in keys] for name, keys in SETTING_GROUPS.items()}
    groups["triggers"] += rule_of.values()
    return [{"name": name, "rules": own} for name, own in groups.items()]


def browser_part(folder: Path) -> dict[str, Any]:
    spec = {
        "name": Package().name,
        "route": Dsh().route,
        "pollMs": Dsh().poll_ms,
        "style": " ".join((folder / "style.css").read_text("utf-8").split()),
        "texts": _texts(),
        "groups": _groups(),
    }
    return {"spec": spec, "code": _code(folder)}
