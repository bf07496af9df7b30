"""Claude Code's command line."""

import os
import sys
from pathlib import Path

from ...doctor.check import Installation
from ...engine import table_of
from ...portable import parse_json
from ...spec_data import PACKAGE
from ...storage.files import read_table
from ..common.launch import BaseCommandLine
from .log import home


class CommandLine(BaseCommandLine):
    switches = """-p --print -c --continue --allow-account-switch --ax-screen-reader --brief
        --allow-dangerously-skip-permissions --dangerously-skip-permissions --chrome --no-chrome
        --disable-slash-commands --exclude-dynamic-system-prompt-sections --fork-session --ide
        --forward-subagent-text --include-hook-events --include-partial-messages --verbose --tmux
        --no-session-persistence --replay-user-messages --strict-mcp-config"""
    lists = """--add-dir --allowedTools --allowed-tools --disallowedTools --disallowed-tools --betas
        --file --mcp-config --tools"""
    chores = """-v accept-program agents attach auth auto-mode doctor gateway import install logs
        mcp plugin plugins purge respawn rm setup-token stop kill ultrareview update upgrade"""
    unwatched = "--bare --safe-mode --bg --background --cloud --environment --desktop"
    first_time = "-c --continue -r --resume --session-id --fork-session --from-pr --teleport --file"
    unresumable = "--no-session-persistence -w --worktree --max-budget-usd --max-turns"

    def is_headless(self) -> bool:
        return bool(self.given("-p --print")) or not sys.stdout.isatty()

    def _settings(self) -> list[dict[str, object]]:
        """Each overrides those before it."""
        files = [str(home() / "settings.json"), ".claude/settings.json"]
        sources = [*files, ".claude/settings.local.json", *self.values("--settings")]
        return [table_of(parse_json(it)) or read_table(it) for it in sources]

    def obstacle(self) -> str:
        for name in ("CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"):
            if os.environ.get(name, "").lower() not in ("", "0", "false"):
                return name
        switches = [it["disableAllHooks"] for it in self._settings() if "disableAllHooks" in it]
        return "disableAllHooks" if switches[-1:] == [True] else super().obstacle()

    def copies(self, installed: list[Installation]) -> list[Installation]:
        """The user's settings are what enables an installed one."""
        given = [Path(it).resolve() for it in self.values("--plugin-dir")]
        ours = [
            it for it in given if read_table(str(it), "package.json").get("name") == PACKAGE.name
        ]
        reads_user = all("user" in it for it in self.values("--setting-sources"))
        is_loaded = reads_user and not self.given("--restricted")
        tables = [table_of(it.get("enabledPlugins")) for it in self._settings()]
        switches = {plugin: is_on for table in tables for plugin, is_on in table.items()}
        named = [(f"{PACKAGE.name}@{it.folder.parts[-3]}", it.folder) for it in installed]
        return [*map(Installation, ours)] or [
            Installation(folder, "" if switches.get(name) else f"claude plugin enable {name}")
            for name, folder in named
            if is_loaded
        ]

    def why_no_wait(self) -> str:
        """A program that writes to it could not reach a second process."""
        is_driven = "stream-json" in self.values("--input-format")
        return "--input-format" if is_driven else super().why_no_wait()

    def resuming(self, session: str, message: str) -> list[str]:
        return [*self.kept(self.parts), "--resume", session, message]
