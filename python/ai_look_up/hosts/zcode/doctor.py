"""Where ZCode has the plugin, and whether its brake can work."""

from collections.abc import Iterator
from pathlib import Path

from ...doctor.check import Check, Installation
from ...engine import may_brake
from ...messages import language
from ...spec_data import PACKAGE
from ...types import Settings
from .store import brake_problems, installed


def installations() -> Iterator[Installation]:
    for plugin, folder, is_enabled in installed(PACKAGE.name):
        yield Installation(Path(folder), "" if is_enabled else f"zcode plugins enable {plugin}")


def checks(settings: Settings, found: list[Installation]) -> Iterator[Check]:
    if may_brake(settings):
        yield from (Check("brake", "failed", lack) for lack in brake_problems(language()))
