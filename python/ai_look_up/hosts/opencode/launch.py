"""The command lines of opencode 1 and 2."""

from ..common.launch import BaseCommandLine
from .doctor import is_version_1


class CommandLine(BaseCommandLine):
    switches = "-c --continue --auto --fork --mini --print-logs --standalone --thinking"
    chores = """-v --completions agent api auth completion db debug export import mcp models pair
        plug plugin providers reload service session stats uninstall update upgrade"""
    unwatched = "--pure --server --attach attach"
    folder_flags = "--dir"

    def is_headless(self) -> bool:
        return bool(self.given("run"))

    def awaits_plugins(self) -> bool:
        return not (self.is_headless() and is_version_1())

    def starting(self) -> list[str]:
        """The background service of version 2 would not pass the night's variables on."""
        if self.given("--standalone serve acp") or is_version_1():
            return self.arguments
        at = self.arguments.index(command) + 1 if (command := self.given("run mini")) else 0
        return [*self.arguments[:at], "--standalone", *self.arguments[at:]]
