"""Codex's command line."""

from ...spec_data import CODEX
from ..common.launch import BaseCommandLine


class CommandLine(BaseCommandLine):
    switches = """--oss --approve-for-me --dangerously-bypass-approvals-and-sandbox --yolo --json
        --full-auto --dangerously-bypass-hook-trust --worktree --skip-git-repo-check --trust --all
        --ephemeral --ignore-rules --strict-config --last --search --no-alt-screen --no-daemon"""
    lists = "-i --image"
    chores = """-V help agents review login logout mcp plugin app-server remote-control completion
        update doctor sandbox debug queue archive delete migrate-rollouts migrate-nfs-db unarchive
        exec-server features"""
    unwatched = "--cloud --remote --ignore-user-config"
    first_time = "--last --all -i --image"
    unresumable = "--ephemeral --worktree"
    folder_flags = "-C --cd"

    def is_headless(self) -> bool:
        return bool(self.given(" ".join(CODEX.headless_commands)))

    def obstacle(self) -> str:
        overrides = [it.replace(" ", "") for it in self.values("-c --config")]
        for feature in ("hooks", "plugins"):
            if feature in self.values("--disable") or f"features.{feature}=false" in overrides:
                return f"--disable {feature}"
        return super().obstacle()

    def waived(self) -> list[str]:
        return ["trust"] if self.given("--dangerously-bypass-hook-trust") else []

    def starting(self) -> list[str]:
        """The daemon would not pass the night's variables on."""
        is_apart = self.is_headless() or self.given("--no-daemon")
        return self.arguments if is_apart else ["--no-daemon", *self.arguments]

    def why_no_wait(self) -> str:
        return "review" if self.words[1:2] == ["review"] else super().why_no_wait()

    def resuming(self, session: str, message: str) -> list[str]:
        """`resume` lacks some flags, such as the sandbox's, but `exec` takes all of them."""
        at = self.parts.index(self.words[:1])
        before, after = self.kept(self.parts[:at]), self.kept(self.parts[at:])
        return [*before, "exec", *after, "resume", session, message]
