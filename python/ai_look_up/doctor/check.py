"""The lines of the doctor's report on each host's installation, and on the notice."""

import os
import re
import socket
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from ..engine import blank, notification, shown_program, text_of
from ..hosts import part_of
from ..messages import language, tell
from ..notifier import command_line, find_program, run_notifier
from ..spec_data import HOOK, HOSTS, PACKAGE
from ..storage.files import home, now, read_table
from ..types import Alert, Host, Settings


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


def version_of(host: Host) -> str:
    """Empty if its program is missing or does not say."""
    if not (program := find_program(host["program"])):
        return ""
    try:
        asking = command_line([program, "--version"])
        done = subprocess.run(
            asking, input=b"", capture_output=True, cwd=home(), timeout=HOOK.version_sec
        )
    except (OSError, ValueError, subprocess.SubprocessError):
        return ""
    found = re.search(HOOK.version, done.stdout.decode(errors="replace"))
    return found[0] if found else ""


def _release(version: str) -> list[int]:
    return [int(part) for part in version.partition("-")[0].split(".")]


def _check_version(host: Host) -> Check:
    if not (version := version_of(host)):
        return problem(
            "version", "warning", "no-version", host=host["title"], program=host["program"]
        )
    named = {"host": host["title"], "version": version}
    for oldest in host["oldest"]:
        if _release(oldest)[:1] <= _release(version) < _release(oldest):
            return problem("version", "failed", "too-old", **named, oldest=oldest)
    return Check("version", "ok", tell("doctor.version", **named))


def check_installations(found: Found, settings: Settings) -> Iterator[Check]:
    for host, copies in found.items():
        for folder, enable in copies:
            where = {"host": HOSTS[host]["title"], "folder": folder}
            if enable:
                yield problem("installed", "warning", "disabled", **where, command=enable)
            else:
                yield Check("installed", "ok", tell("doctor.installed", **where))
            version = text_of(read_table(str(folder), "package.json").get("version"))
            is_known = re.fullmatch(HOOK.version, version)
            if is_known and _release(version) < _release(PACKAGE.version):
                yield problem("installed", "warning", "outdated", **where, version=version)
        yield _check_version(HOSTS[host])
        yield from part_of(host, "doctor").checks(settings, copies)
    if not found:
        hosts = ", ".join(host["title"] for host in HOSTS.values())
        yield problem("installed", "failed", "not-installed", hosts=hosts)


def _send_test(words: list[str]) -> str:
    what, zone = tell("doctor.notice"), time.localtime().tm_gmtoff // 60
    fresh: Alert = blank("Alert")
    alert: Alert = {**fresh, "event": "test", "what": what, "since": now(), "zone": zone}
    about = {"host": "doctor", "machine": socket.gethostname(), "project": os.getcwd()}
    content = notification(
        {"type": "final", "audience": "person", "text": f"[{PACKAGE.name}] {what}", "alert": alert},
        {**about, "session": "", "resume": ""},
        language(),
    )
    return run_notifier(words, content["message"], content["event"], language())


def check_notice(settings: Settings, send: bool) -> Iterator[Check]:
    words = settings["notify_command"]
    if not words:
        if send:
            yield problem("notify", "failed", "no-notify-command")
    elif not find_program(words[0]):
        yield problem("notify", "failed", "no-notifier", program=shown_program(words))
    elif send and (failure := _send_test(words)):
        yield Check("notify", "failed", failure, tell("doctor.notify.fix"))
    elif send:
        yield Check("notify", "ok", tell("doctor.notify", program=shown_program(words)))
