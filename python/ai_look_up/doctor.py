"""Checks an installation, and says how to mend each failure."""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from .build.export import export_plugin
from .engine.state import new_state
from .engine.types.layers import Resolved
from .engine.types.settings import Settings
from .engine.wording.digest import review_prompt
from .engine.wording.opinions import parse_verdict
from .engine.wording.text import excerpt, tagged
from .history.locations import claude_installations, dsh_home, zcode_home, zcode_setting
from .messages import language, tell
from .reviewer.chat import ReviewError
from .reviewer.watcher.client import ask_once
from .settings.files import load_settings
from .spec_data import DEFAULTS, HOOK, PACKAGE, QUOTES, SETTINGS
from .storage.errors import describe, read_lines
from .storage.files import make_folder, now, state_path


@dataclass
class Check:
    name: str
    result: Literal["ok", "warning", "failed"]
    detail: str
    fix: str = ""


def _problem(name: str, result: Literal["warning", "failed"], key: str, **values: object) -> Check:
    return Check(name, result, tell(f"doctor.{key}", **values), tell(f"doctor.{key}.fix", **values))


def _installations() -> list[tuple[str, Path]]:
    name, listed = PACKAGE.name, zcode_setting("plugins", "dirs")
    inline = [Path(str(each)).expanduser() for each in listed] if isinstance(listed, list) else []
    places = {
        "DSH": list(dsh_home().glob(f"profiles/*/node_modules/{name}")),
        "ZCode": [
            *zcode_home().glob(f"plugins/cache/*/{name}/*"),
            *(folder for folder in inline if (folder / "hooks" / "look_up.py").exists()),
        ],
        "Claude Code": claude_installations(name),
    }
    return [(host, folder) for host, folders in places.items() for folder in sorted(folders)]


def _check_installations(found: list[tuple[str, Path]]) -> Iterator[Check]:
    for host, folder in found:
        yield Check("installed", "ok", tell("doctor.installed", host=host, folder=folder))
        if (other := folder.parent / f"dsh-{PACKAGE.continuer}").exists():
            profile = folder.parents[1].name
            yield _problem("installed", "failed", "duplicate", folder=other, profile=profile)
    if not found:
        yield _problem("installed", "warning", "not-installed")


def _spin(plugin: Path, scratch: str) -> subprocess.CompletedProcess[str]:
    hooks = json.loads((plugin / "hooks" / "hooks.json").read_bytes())["hooks"]
    # With the defaults in force, the user's settings can neither hide the spin nor spend quota.
    defaults = {
        PACKAGE.env_prefix + rule["key"].upper(): json.dumps(rule["default"])
        for rule in SETTINGS
        if rule["type"] != "string"
    }
    ours = {"CLAUDE_PLUGIN_ROOT": str(plugin), PACKAGE.state_env: scratch}
    line = hooks["PostToolUseFailure"][0]["hooks"][0]["command"]
    if sys.platform == "win32":  # cmd.exe does not expand this form, so the host does
        line = line.replace("${CLAUDE_PLUGIN_ROOT}", str(plugin))
    payload = {
        "hook_event_name": "PostToolUseFailure",
        "session_id": "doctor",
        "tool_name": "Bash",
        "tool_input": {"command": "make"},
        "error": "Exit code 2",
    }
    for _ in range(DEFAULTS["repeat_cmd_count"]):
        done = subprocess.run(
            line,
            shell=True,
            cwd=scratch,
            env={**os.environ, **defaults, **ours},
            input=json.dumps(payload),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=HOOK.timeout_sec,
        )
    return done


def _check_hook_line(plugin: Path, shown: object) -> Check:
    try:
        with tempfile.TemporaryDirectory() as scratch:
            done = _spin(plugin, scratch)
        if tagged("exact-repeat", []) in done.stdout:
            return Check("hook", "ok", tell("doctor.spin", folder=shown))
        cause = excerpt(
            done.stderr.strip().rpartition("\n")[2] or f"exit {done.returncode}",
            QUOTES.failure,
        )
    except (OSError, ValueError, LookupError, subprocess.SubprocessError) as error:
        cause = describe(error)
    return _problem("hook", "failed", "no-spin", folder=shown, cause=cause)


def _check_hooks(found: list[tuple[str, Path]]) -> Iterator[Check]:
    plugins = [folder for host, folder in found if host != "DSH"]
    for plugin in plugins:
        yield _check_hook_line(plugin, plugin)
    if not plugins:
        with tempfile.TemporaryDirectory() as folder:
            export_plugin(Path(folder))
            yield _check_hook_line(Path(folder), f"{PACKAGE.name} {PACKAGE.version}")


def _check_settings(resolved: Resolved, found: list[tuple[str, Path]]) -> Iterator[Check]:
    settings, problems = resolved["values"], resolved["problems"]
    if any(host == "DSH" for host, _ in found):
        problems = load_settings(os.getcwd(), "dsh")["problems"]  # it is the strictest reader
    for problem in problems:
        yield Check("settings", "failed", problem, tell("doctor.settings.fix"))
    if not problems:
        yield Check("settings", "ok", tell("doctor.settings"))
    if not settings["enabled"]:
        yield Check("settings", "warning", tell("status.off"), tell("doctor.off.fix"))
    if (settings["llm_review"] or settings["deliver_review"]) and not settings["llm_api_key"]:
        yield Check("settings", "warning", tell("review.no-key"))


def _check_state() -> Iterator[Check]:
    try:
        make_folder(state_path())
        with tempfile.TemporaryFile(dir=state_path(), buffering=0) as probe:
            probe.write(b"probe")
        errors = read_lines(state_path("errors.log"))
    except OSError as error:
        yield _problem("state", "failed", "no-state", cause=describe(error))
        return
    yield Check("state", "ok", tell("doctor.state", folder=state_path()))
    if sys.platform != "win32" and os.stat(state_path()).st_mode & 0o077:
        yield _problem("state", "warning", "open-state", folder=state_path())
    if errors and isinstance(t := errors[-1].get("t"), int) and now() - t < HOOK.doctor_errors_ms:
        log = state_path("errors.log")
        yield _problem("state", "warning", "errors", cause=errors[-1].get("text"), file=log)


def _check_endpoint(settings: Settings) -> Check:
    if not settings["llm_api_key"]:
        return Check("endpoint", "failed", tell("review.no-key"))
    prompt = review_prompt(new_state(0), tell("review.why-asked"), language())
    try:
        reply = asyncio.run(ask_once({"system": tell("review.system"), "prompt": prompt}, settings))
        cause = tell(key) if (key := parse_verdict(reply).get("error")) else ""
    except ReviewError as error:
        cause = str(error)
    url = excerpt(settings["llm_api_base"], QUOTES.path)
    if cause:
        return _problem("endpoint", "failed", "no-endpoint", url=url, cause=cause)
    return Check("endpoint", "ok", tell("doctor.endpoint", url=url))


def examine(resolved: Resolved, endpoint: bool) -> list[Check]:
    found = _installations()
    return [
        *_check_installations(found),
        *_check_hooks(found),
        *_check_settings(resolved, found),
        *_check_state(),
        *([_check_endpoint(resolved["values"])] if endpoint else []),
    ]
