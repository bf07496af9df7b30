"""Where the plugin is installed."""

from collections.abc import Iterator
from pathlib import Path

from ..history.locations import claude_installations, dsh_home
from ..hook.zcode_plugins import installed_in_zcode
from ..messages import tell
from ..spec_data import PACKAGE
from .check import Check, problem


def installations() -> list[tuple[str, Path]]:
    name = PACKAGE.name
    places = {
        "DSH": list(dsh_home().glob(f"profiles/*/node_modules/{name}")),
        "ZCode": [Path(folder) for folder in installed_in_zcode(name)],
        "Claude Code": claude_installations(name),
    }
    return [(host, folder) for host, folders in places.items() for folder in sorted(folders)]


def check_installations(found: list[tuple[str, Path]]) -> Iterator[Check]:
    for host, folder in found:
        yield Check("installed", "ok", tell("doctor.installed", host=host, folder=folder))
        if (other := folder.parent / f"dsh-{PACKAGE.continuer}").exists():
            profile = folder.parents[1].name
            yield problem("installed", "failed", "duplicate", folder=other, profile=profile)
    if not found:
        yield problem("installed", "failed", "not-installed")
