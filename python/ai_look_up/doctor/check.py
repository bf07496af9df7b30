"""One line of the doctor's report, and where each host says that the plugin is installed."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from ..hosts import part_of
from ..messages import tell
from ..spec_data import HOSTS
from ..types import Settings


class Installation(NamedTuple):
    folder: Path
    enable: str = ""
    """If it is disabled, the command that enables it."""


@dataclass
class Check:
    name: str
    result: Literal["ok", "warning", "failed"]
    detail: str
    fix: str = ""


def problem(name: str, result: Literal["warning", "failed"], key: str, **values: object) -> Check:
    return Check(name, result, tell(f"doctor.{key}", **values), tell(f"doctor.{key}.fix", **values))


Found = dict[str, list[Installation]]
"""By the id of each host that has it."""


def installations() -> Found:
    found = {host: sorted(part_of(host, "doctor").installations()) for host in HOSTS}
    return {host: copies for host, copies in found.items() if copies}


def check_installations(found: Found, settings: Settings) -> Iterator[Check]:
    for host, copies in found.items():
        for folder, enable in copies:
            where = {"host": HOSTS[host]["title"], "folder": folder}
            if enable:
                yield problem("installed", "warning", "disabled", **where, command=enable)
            else:
                yield Check("installed", "ok", tell("doctor.installed", **where))
        yield from part_of(host, "doctor").checks(settings, copies)
    if not found:
        hosts = ", ".join(host["title"] for host in HOSTS.values())
        yield problem("installed", "failed", "not-installed", hosts=hosts)
