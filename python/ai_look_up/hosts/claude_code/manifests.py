"""The plugin that Claude Code installs."""

from typing import Any

from ..common.manifests import PLUGIN, common_files, hooks_for
from .spec import HOST, OWN_EVENTS, ClaudeCode


def files() -> dict[str, dict[str, Any]]:
    claude = ClaudeCode()
    return {
        **common_files(),
        ".claude-plugin/plugin.json": {**PLUGIN, "hooks": f"./{claude.hooks_file}"},
        claude.hooks_file: {"hooks": hooks_for(OWN_EVENTS, f"look_up.py {HOST.id}")},
    }
