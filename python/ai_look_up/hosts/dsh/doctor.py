"""Which of DSH's profiles have the plugin."""

from collections.abc import Iterator

from ...doctor.check import Check, Installation, problem
from ...spec_data import PACKAGE
from ...types import Settings
from .log import home


def installations() -> Iterator[Installation]:
    return map(Installation, home().glob(f"profiles/*/node_modules/{PACKAGE.name}"))


def checks(settings: Settings, found: list[Installation]) -> Iterator[Check]:
    for folder, _ in found:
        if (other := folder.parent / f"dsh-{PACKAGE.continuer}").exists():
            profile = folder.parents[1].name
            yield problem("installed", "failed", "duplicate", folder=other, profile=profile)
