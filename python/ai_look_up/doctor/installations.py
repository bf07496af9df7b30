"""Where the plugin is installed, by each host's own account."""

from collections.abc import Iterator

from ..engine.types.settings import Settings
from ..hosts import part_of
from ..messages import tell
from ..spec_data import HOSTS
from .check import Check, Installation, problem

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
