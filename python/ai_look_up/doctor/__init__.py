"""Checks an installation, and says how to mend each failure."""

import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ..engine import table_of
from ..hosts.common.trial import TrialError, trial
from ..messages import language, tell
from ..reviewer.access import endpoint_lack, is_keyless
from ..settings.files import read_layer, real_folder, settings_path
from ..settings.layers import is_projects_key
from ..settings.loading import load_settings
from ..spec_data import HOOK, HOSTS, PACKAGE
from ..storage.errors import describe
from ..storage.files import make_folder, now, state_path
from ..storage.formats import read_lines
from ..types import Settings, Settled
from .check import (
    Check,
    Found,
    Installation,
    check_installations,
    check_notice,
    installations,
    problem,
)
from .endpoint import check_endpoint


def _check_hook_line(plugin: Path, host: str, shown: object) -> Check:
    try:
        with trial(plugin, host) as session:
            session.spin()
    except TrialError as error:
        return problem("hook", "failed", "no-spin", folder=shown, cause=error)
    return Check("hook", "ok", tell("doctor.spin", folder=shown))


def _check_named_projects(known: list[str]) -> Iterator[Check]:
    """A misspelt folder gets none of its settings, and no session can notice that."""
    values = read_layer("user", settings_path("~"))["values"]
    names = [name for key in values if is_projects_key(key) for name in table_of(values[key])]
    for name in names:
        folder = real_folder(name.strip())
        if folder and not os.path.isdir(folder):
            yield problem("settings", "warning", "no-project", folder=name)
        elif folder:
            settled = load_settings(folder)
            faults = zip(settled["faults"], settled["problems"], strict=False)
            for text in [
                it for fault, it in faults if fault["layer"] == "named" and it not in known
            ]:
                known.append(text)
                yield Check("settings", "failed", text, tell("doctor.settings.fix"))


def _check_settings(resolved: Settled, found: Found) -> Iterator[Check]:
    settings = resolved["values"]
    # A host that runs the bundle is the strictest reader.
    host = next((HOSTS[name] for name in found if not HOSTS[name]["hooks"]), None)
    strictest = load_settings(os.getcwd(), host)
    problems, faults = strictest["problems"], strictest["faults"]
    ignored = [
        problems[at] for at, it in enumerate(faults) if it["fault"]["text"] == "settings.weakens"
    ]
    for each in problems:
        if each in ignored:  # the night is safe, and the text says what the user can do
            yield Check("settings", "warning", each)
        else:
            yield Check("settings", "failed", each, tell("doctor.settings.fix"))
    yield from (named := list(_check_named_projects(problems[:])))
    if not (problems or named):
        yield Check("settings", "ok", tell("doctor.settings"))
    if not settings["enabled"]:
        yield Check("settings", "warning", tell("status.off"), tell("doctor.off.fix"))
    hooked = [HOSTS[name] for name in found if HOSTS[name]["hooks"]]
    needs_no_key = all(is_keyless(settings, host) for host in hooked)
    needs_one = (settings["llm_review"] and not needs_no_key) or settings["deliver_review"]
    if needs_one and (lack := endpoint_lack(settings, language())):
        yield Check("settings", "warning", lack)


def check_state() -> Iterator[Check]:
    try:
        make_folder(state_path())
        with tempfile.TemporaryFile(dir=state_path(), buffering=0) as probe:
            probe.write(b"probe")
        errors = read_lines(state_path("errors.log"))
    except OSError as error:
        yield problem("state", "failed", "no-state", cause=describe(error))
        return
    yield Check("state", "ok", tell("doctor.state", folder=state_path()))
    if sys.platform != "win32" and os.stat(state_path()).st_mode & 0o077:
        yield problem("state", "warning", "open-state", folder=state_path())
    if errors and isinstance(t := errors[-1].get("t"), int) and now() - t < HOOK.doctor_errors_ms:
        log = state_path("errors.log")
        yield problem("state", "warning", "errors", cause=errors[-1].get("text"), file=log)


def prove(host: str, copies: list[Installation], settings: Settings) -> Iterator[Check]:
    """The checks on which it depends whether that host is watched."""
    yield from check_installations({host: copies}, settings)
    if HOSTS[host]["hooks"]:
        yield from (_check_hook_line(folder, host, folder) for folder, _ in copies)


def examine(resolved: Settled, endpoint: bool, notify: bool) -> list[Check]:
    from ..build.export import export_plugin  # it is slow to load, and `night` needs none of it

    found = installations()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        own = Path(scratch)
        export_plugin(own)
        plugins: dict[Path, tuple[str, object]] = {
            folder: (host, folder)
            for host, copies in found.items()
            for folder, _ in copies
            if HOSTS[host]["hooks"]
        }
        plugins = plugins or {own: ("", f"{PACKAGE.name} {PACKAGE.version}")}
        lines = {plugin: _check_hook_line(plugin, *it) for plugin, it in plugins.items()}
        working = next((plugin for plugin in lines if lines[plugin].result == "ok"), own)
        return [
            *check_installations(found, resolved["values"]),
            *lines.values(),
            *_check_settings(resolved, found),
            *check_state(),
            *check_notice(resolved["values"], notify),
            *(check_endpoint(working, found, resolved["values"]) if endpoint else []),
        ]
