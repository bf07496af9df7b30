"""The hooks file and the marketplace that both hosts read."""

from typing import Any

from ...build.manifests import about_plugin
from ...spec.hooks import Hook
from ...spec.hosts import HookEvent
from ...spec.night import Night
from ...spec.package import DESCRIPTION, Package
from .spec import EVENTS

MARKETPLACE = ".claude-plugin/marketplace.json"
_AUTHOR = {"name": f"The {Package().name} authors"}
TRANSLATED = {"description_i18n": {"en": DESCRIPTION.en, "zh-CN": DESCRIPTION.zh}}
PLUGIN = {**about_plugin(), "author": _AUTHOR, "license": "MIT"}
LISTING = {**about_plugin(), **TRANSLATED, "source": "./", "category": "productivity"}


def posix_line(arguments: str) -> str:
    # Without `command`, a missing file would end dash with 2, which blocks the user's prompt.
    # Some versions of Claude Code put `bash` before a line that names a .sh file.
    return f'set {arguments}; command . "$CLAUDE_PLUGIN_ROOT/hooks/start.posix"; exit 1'


def hook_line(arguments: str) -> str:
    r"""One line for sh, PowerShell and cmd, since every host and system loads the same hooks.json.

    Each has a harmless `set`. PowerShell ends its string at \", runs what follows, and takes all
    after the first # for a comment. For sh that is still the string, and its own part comes next.
    For cmd all of this is the argument of `set`, up to the one & outside quotes.
    """
    powershell = f". $env:CLAUDE_PLUGIN_ROOT/hooks/start.cmd {arguments}; exit $LASTEXITCODE"
    cmd = f'"${{CLAUDE_PLUGIN_ROOT}}/hooks/start.cmd" {arguments}'
    return f'set x "\\"; {powershell} #"; {posix_line(arguments)} # \\" >nul 2>nul & {cmd}'


def hooks_for(events: dict[str, HookEvent], arguments: str, waits_sec: int = 0) -> dict[str, Any]:
    def entry(name: str) -> dict[str, Any]:
        waits = max(waits_sec, Night().verdict_ms // 1000 if name == "Stop" else 0)
        return {
            "type": "command",
            "command": hook_line(arguments),
            "timeout": Hook().timeout_sec + waits,
        }

    return {
        name: [{**({"matcher": event.matcher} if event.matcher else {}), "hooks": [entry(name)]}]
        for name, event in events.items()
    }


def common_files() -> dict[str, dict[str, Any]]:
    market = {"name": Package().name, "description": DESCRIPTION.en, "owner": _AUTHOR}
    return {
        "hooks/hooks.json": {"hooks": hooks_for(EVENTS, "look_up.py")},
        MARKETPLACE: {**market, "plugins": [LISTING]},
    }
