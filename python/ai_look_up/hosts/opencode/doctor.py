"""Which of the plugins in opencode's config is this one, and whether opencode can load it."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from ...doctor.check import Check, Installation, problem
from ...engine import list_of, table_of, text_of
from ...spec_data import OPENCODE, PACKAGE
from ...types import Settings
from .log import folder


def _read(file: Path) -> dict[str, object]:
    """JSON with comments. Empty if it is missing or broken, which is not ours to report."""
    try:
        content = re.sub(OPENCODE.comment, r"\1", file.read_text("utf-8-sig"))
        return table_of(json.loads(re.sub(OPENCODE.last_comma, r"\1", content)))
    except (OSError, ValueError, RecursionError):
        return {}


def _config_files() -> list[Path]:
    project = [it / name for it in (Path.cwd(), *Path.cwd().parents) for name in ("", ".opencode")]
    chosen = [Path(name)] if (name := os.environ.get("OPENCODE_CONFIG_DIR")) else []
    folders = [folder("XDG_CONFIG_HOME", "~/.config"), *chosen, *project]
    files = [each / name for each in folders for name in OPENCODE.config_files]
    return files + ([Path(name)] if (name := os.environ.get("OPENCODE_CONFIG")) else [])


def _folders_of(entry: object, config: Path) -> list[Path]:
    """Where the entry may lead. A folder is used in place, and anything else is in the cache."""
    spec = text_of(entry[0] if isinstance(entry, list) and entry else entry)
    if spec.startswith("file:"):
        return [Path(url2pathname(urlsplit(spec).path))]
    if spec.startswith(".") or os.path.isabs(spec):
        return [config.parent / spec]
    name = re.sub(OPENCODE.not_in_a_windows_name, "_", spec) if os.name == "nt" else spec
    packages = folder("XDG_CACHE_HOME", "~/.cache") / "packages"
    return [packages / each / "node_modules" / PACKAGE.name for each in (name, f"{name}@latest")]


def installations() -> set[Installation]:
    return {
        Installation(place.resolve())
        for config in _config_files()
        for entry in list_of(_read(config).get("plugin"))
        for place in _folders_of(entry, config)
        if _read(place / "package.json").get("name") == PACKAGE.name
    }


def checks(settings: Settings, found: list[Installation]) -> Iterator[Check]:
    """opencode skips a package without its export, and says nothing."""
    for place, _ in found:
        if OPENCODE.export not in table_of(_read(place / "package.json").get("exports")):
            yield problem("installed", "failed", "opencode-outdated", folder=place)
