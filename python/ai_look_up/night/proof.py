"""Proves that a host will be watched, and says what is in force."""

import sys
from contextlib import suppress
from pathlib import Path

from ..doctor import prove
from ..engine import night_lines, one_line
from ..hosts import part_of
from ..hosts.common.launch import BaseCommandLine
from ..messages import language, tell
from ..portable import fingerprint, well_formed
from ..settings.environment import disown_project_variables, project_variables
from ..settings.loading import load_settings
from ..spec_data import NIGHT, PACKAGE
from ..storage.launches import night_path
from ..types import Host, Settings

UNWATCHED = "unwatched"
"""The mark of a night in which a host was not started."""


class UnwatchedError(Exception):
    """Its message says why, and what to do."""


def variable_for(key: str) -> str:
    return PACKAGE.env_prefix + key.upper()


def mark(fact: object) -> Path:
    """An empty file by which the processes of one night know that something has been done."""
    return Path(night_path(f"{fingerprint(well_formed(str(fact)))}.mark"))


def report(*texts: str) -> None:
    for line in (line for text in texts for line in text.split("\n") if line):
        line = line.removeprefix(f"[{PACKAGE.name}] ")
        with suppress(OSError):  # the terminal may have been closed
            print(f"[{PACKAGE.name}] {one_line(well_formed(line))}", file=sys.stderr, flush=True)


def report_once(*texts: str) -> None:
    for text in texts:
        if not mark(text).exists():
            report(text)
            with suppress(OSError):  # a job in the background may outlast the night's folder
                mark(text).touch()


def in_force(folder: str, host: Host | None) -> list[str]:
    """Raises if the settings or a project's variables would undo the night."""
    supplied = project_variables(folder)
    disown_project_variables(folder)
    for name in [*map(variable_for, NIGHT.keys), NIGHT.variable]:
        if name in supplied:
            who = host["title"] if host else PACKAGE.name
            raise UnwatchedError(tell("night.undone", what=f"{name} ({supplied[name]})", host=who))
    settled = load_settings(folder, host)
    settings: Settings = settled["values"]
    if not settings["enabled"]:
        raise UnwatchedError(f"{tell('status.off')} {tell('doctor.off.fix')}")
    lines = night_lines({**settings, "language": language()})
    # Whether there is a reviewer depends on the host.
    return [it for it in lines if host or it != tell("night.no-reviewer")] + settled["problems"]


def lacks_of(host: Host, line: BaseCommandLine, folder: str) -> list[str]:
    """What the night will lack on this host. Raises unless this run of it will be watched."""
    if obstacle := line.obstacle():
        raise UnwatchedError(tell("night.undone", what=obstacle, host=host["title"]))
    copies = line.copies(sorted(part_of(host["id"], "doctor").installations()))
    copies = [it for it in copies if not it.enable] or copies
    if not copies:
        missing = tell("night.no-plugin", host=host["title"])
        raise UnwatchedError(f"{missing} {tell('doctor.not-installed.fix')}")
    lacks = [tell("night.no-wait", what=why)] if (why := line.why_no_wait()) else []
    lacks += [] if line.awaits_plugins() else [tell("night.no-ending")]
    for check in prove(host["id"], copies, load_settings(folder, host)["values"]):
        is_unknown = (check.name, check.result) == ("version", "warning")
        if check.name == "brake":
            lacks.append(check.detail)
        elif check.result != "ok" and not is_unknown and check.name not in line.waived():
            raise UnwatchedError(f"{check.detail}\n{check.fix}")
    return lacks
