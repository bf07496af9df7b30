"""A real Claude Code with a scratch home."""

from .paths import NODE_TOOLS, ROOT, program
from .user import User


class Claude(User):
    def __init__(self, folder, model):
        super().__init__(folder)
        self.program = program("claude", NODE_TOOLS)
        self.env.update(
            ANTHROPIC_BASE_URL=model.url,
            ANTHROPIC_API_KEY="scripted",
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC="1",
            DISABLE_TELEMETRY="1",
        )

    def run(self, *arguments):
        return self.execute([self.program, *map(str, arguments)]).stdout

    def ask(self, prompt="Fix the build", *more, plugin=ROOT):
        plugins = ["--plugin-dir", plugin] if plugin else []
        tools = ["--permission-mode", "default", "--allowedTools", "Bash,Read,Edit,Write,Agent"]
        return self.run("-p", prompt, *more, *plugins, *tools)
