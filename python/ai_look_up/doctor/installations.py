"""Where the plugin is installed."""

from collections.abc import Iterator
from pathlib import Path

from ..history.locations import claude_installations, dsh_home, is_disabled_in_claude
from ..hook.zcode_plugins import installed_in_zcode
from ..messages import tell
from ..spec_data import PACKAGE
from .check import Check, problem


def installations() -> list[tuple[str, Path]]:
    name = PACKAGE.name
    places = {
        "DSH": list(dsh_home().glob(f"profiles/*/node_modules/{name}")),
        "ZCode": [Path(folder) for _, folder, _ in installed_in_zcode(name)],
        "Claude Code": claude_installations(name),
    }
    return [(host, folder) for host, folders in places.items() for folder in sorted(folders)]


def _disabled() -> dict[Path, str]:
    """The command that enables each."""
    found = {
        Path(folder): f"zcode plugins enable {plugin}"
        for plugin, folder, is_enabled in installed_in_zcode(PACKAGE.name)
        if not is_enabled
    }
    for folder in claude_installations(PACKAGE.name):
        if is_disabled_in_claude(plugin := f"{PACKAGE.name}@{folder.parts[-3]}"):
            found[folder] = f"claude plugin enable {plugin}"
    return found


def check_installations(found: list[tuple[str, Path]]) -> Iterator[Check]:
    disabled = _disabled()
    for host, folder in found:
        if command := disabled.get(folder):
            yield problem(
                "installed", "warning", "disabled", host=host, folder=folder, command=command
            )
        else:
            yield Check("installed", "ok", tell("doctor.installed", host=host, folder=folder))
        if (other := folder.parent / f"dsh-{PACKAGE.continuer}").exists():
            profile = folder.parents[1].name
            yield problem("installed", "failed", "duplicate", folder=other, profile=profile)
    if not found:
        yield problem("installed", "failed", "not-installed")
