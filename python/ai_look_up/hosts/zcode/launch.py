"""ZCode's command line, by its source."""

from ..common.launch import BaseCommandLine


class CommandLine(BaseCommandLine):
    switches = """-c --continue -f --force --force-mcs --json --memory-bench --no-browser --verbose
        --no-browser-state --no-color --target-replace"""
    lists = "--disallowedTools --disallowed-tools"
    first_time = "-p --prompt -c --continue --resume --attach"
    unresumable = "--target"
    """A prompt would not take up the goal, and has another default for `--mode`."""
    folder_flags = "--cwd"

    def is_chore(self) -> bool:
        is_command = self.words[:1] not in ([], ["tui"]) and not self.is_headless()
        return is_command or bool(self.given("-v")) or super().is_chore()

    def is_headless(self) -> bool:
        return bool(self.given("-p --prompt --target"))

    def why_no_wait(self) -> str:
        return super().why_no_wait() if self.is_headless() else "zcode tui"

    def resuming(self, session: str, message: str) -> list[str]:
        return [*self.kept(self.parts), "--resume", session, "--prompt", message]
