"""The files that tell a hook host what to run."""

from typing import Any

from ..spec.hooks import Hook
from ..spec.hosts import HOOK_HOSTS, HookEvent


def hook_line(arguments: str) -> str:
    r"""One line for sh, PowerShell and cmd, since every host and system loads the same hooks.json.

    Each has a harmless `set`. PowerShell ends its string at \", runs what follows, and takes all
    after the first # for a comment. For sh that is still the string, and its own part comes next.
    For cmd all of this is the argument of `set`, up to the one & outside quotes.
    """
    powershell = f". $env:CLAUDE_PLUGIN_ROOT/hooks/start.cmd {arguments}; exit $LASTEXITCODE"
    # Without `command`, a missing file would end dash with 2, which blocks the user's prompt.
    # Some versions of Claude Code put `bash` before a line that names a .sh file.
    posix = f'set {arguments}; command . "$CLAUDE_PLUGIN_ROOT/hooks/start.posix"; exit 1'
    cmd = f'"${{CLAUDE_PLUGIN_ROOT}}/hooks/start.cmd" {arguments}'
    return f'set x "\\"; {powershell} #"; {posix} # \\" >nul 2>nul & {cmd}'


def _hooks(matchers: dict[str, str], arguments: str, waits_sec: int = 0) -> dict[str, Any]:
    timeout = Hook().timeout_sec + waits_sec
    entry = {"type": "command", "command": hook_line(arguments), "timeout": timeout}
    groups = {
        name: [{**({"matcher": matcher} if matcher else {}), "hooks": [entry]}]
        for name, matcher in matchers.items()
    }
    return {"hooks": groups}


def _matchers(file: str) -> dict[str, str]:
    events: dict[str, HookEvent] = {k: v for host in HOOK_HOSTS for k, v in host.events.items()}
    return {name: event.matcher for name, event in events.items() if event.file == file}


def hook_files() -> dict[str, dict[str, Any]]:
    hook = Hook()
    # Its first hook tells a session, before any call, that the end of each step will be reported.
    own = {"SessionStart": hook.session_sources, **_matchers("claude-code")}
    denying = _hooks(_matchers("brake"), "deny.py")["hooks"]
    holding = _hooks({"UserPromptSubmit": ""}, "deny.py", hook.goal_hold_sec)["hooks"]
    return {
        "hooks/hooks.json": _hooks(_matchers("common"), "look_up.py"),
        hook.claude_file: _hooks(own, f"look_up.py {hook.steps_flag}"),
        f"{hook.brake_folder}/hooks/hooks.json": {"hooks": denying | holding},
    }
