"""The plugin that Claude Code installs."""

from typing import Any

from ...spec.hosts import HookEvent
from ..common.manifests import PLUGIN, common_files, hooks_for
from .spec import HOST, OWN_EVENTS, ClaudeCode


def files() -> dict[str, dict[str, Any]]:
    claude = ClaudeCode()
    # This hook only tells a session, before any call, that the end of each step will be reported.
    start = {"SessionStart": HookEvent(means="step", matcher=claude.session_sources)}
    return {
        **common_files(),
        ".claude-plugin/plugin.json": {**PLUGIN, "hooks": f"./{claude.hooks_file}"},
        claude.hooks_file: {"hooks": hooks_for(start | OWN_EVENTS, f"look_up.py {HOST.id}")},
    }
