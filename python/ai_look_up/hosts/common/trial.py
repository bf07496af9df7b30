"""Runs a plugin's hook line as a host does: in this folder, but with a scratch state folder."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ...engine import excerpt, tagged
from ...spec_data import DEFAULTS, HOOK, HOSTS, PACKAGE, QUOTES, SETTINGS
from ...storage.errors import describe


class TrialError(Exception):
    """Its message is the cause."""


class Trial:
    def __init__(self, plugin: Path, host: str, state: Path, settings: dict[str, object]) -> None:
        self.state, self._plugin = state, plugin
        hooks = HOSTS[host]["hooks"] if host else None
        self._has_own_file = bool(hooks and not hooks["payload_sign"])
        self._file = plugin / "hooks" / f"{host if self._has_own_file else 'hooks'}.json"
        # With the defaults in force, the user's settings can neither hide a spin nor spend quota.
        defaults = {rule["key"]: rule["default"] for rule in SETTINGS if rule["type"] != "string"}
        chosen = (defaults | settings).items()
        self._env = {
            **os.environ,
            **{PACKAGE.env_prefix + key.upper(): json.dumps(value) for key, value in chosen},
            "CLAUDE_PLUGIN_ROOT": str(plugin),
            PACKAGE.state_env: str(state),
        }

    def _run(self, event: str, payload: dict[str, object]) -> subprocess.CompletedProcess[str]:
        entry = json.loads(self._file.read_bytes())["hooks"][event][0]["hooks"][0]
        line = entry["command"]
        if sys.platform == "win32":  # cmd.exe does not expand this form, so the host does
            line = entry.get("commandWindows", line)
            line = line.replace("${CLAUDE_PLUGIN_ROOT}", str(self._plugin))
        return subprocess.run(
            line,
            shell=True,
            env=self._env,
            input=json.dumps({"hook_event_name": event, "session_id": "doctor", **payload}),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=HOOK.timeout_sec,
        )

    def expect(self, kind: str, event: str, payload: dict[str, object], times: int = 1) -> None:
        """Raises unless the last hook gives the model a message of that kind."""
        try:
            done = [self._run(event, payload) for _ in range(times)][-1]
        except (OSError, ValueError, LookupError, TypeError, subprocess.SubprocessError) as error:
            raise TrialError(describe(error)) from None
        if tagged(kind, []) not in done.stdout:
            # A traceback names its cause last. The shell names first why python3 would not do.
            lines = done.stderr.strip().splitlines() or [f"exit {done.returncode}"]
            raise TrialError(excerpt(lines[0 if done.returncode else -1], QUOTES.failure))

    def spin(self) -> None:
        call = {"tool_name": "Bash", "tool_input": {"command": "make"}, "error": "Exit code 2"}
        event = "PostToolUse" if self._has_own_file else "PostToolUseFailure"
        self.expect("exact-repeat", event, {**call}, DEFAULTS["repeat_cmd_count"])


@contextmanager
def trial(plugin: Path, host: str, **settings: object) -> Iterator[Trial]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        yield Trial(plugin, host, Path(scratch), settings)
