"""What is particular to opencode: its tools, the notes that it puts on results, and its files."""

from ...spec.base import Pattern, Table, Text, words
from ...spec.hosts import Host
from ...spec.tools import ASK, LOOK, PLAN, SHELL, Tool, Vocabulary

_JSON_TEXT = r'("(?:[^"\\]|\\[^\n])*")'

HOST = Host(
    id="opencode",
    title="opencode",
    program="opencode",
    agent_variable="OPENCODE_PID",
    ends_turns=True,
)
OPENCODE_TOOLS = Vocabulary(
    tools={
        "bash": SHELL,
        "write": Tool(kind="edit", path="filePath", new="content"),
        "edit": Tool(kind="edit", path="filePath", old="oldString", new="newString"),
        "apply_patch": Tool(kind="edit", patch="patchText"),
        "read": Tool(kind="look", path="filePath"),
        **dict.fromkeys(words("grep glob lsp webfetch websearch"), LOOK),
        "question": ASK,
        "plan_exit": ASK,
        "todowrite": PLAN,
    },
    cosmetic=words("description timeout"),
    delegating=["task"],
)


class Opencode(Table):
    export: str = "./server"
    """The entry of a package that opencode loads."""
    decoration: Pattern = (
        r'^\(no output\)|Full output saved to: [^\n]*|^<task id="\w{1,80}"| \(task_id: \w{1,80}\)'
    )
    """The host's own words in a result. The file and the id are new with each call."""
    aborted_command: str = "User aborted the command\n</shell_metadata>"
    invalid_tool: str = "invalid"
    """A call of an unknown tool is reported as a call of this one, which succeeds."""
    quoted_prompt: Pattern = r'"((?:[^"\\]|\\[\s\S]){1,2000})"'
    """`opencode run` puts quotes round an argument that has a space."""
    job_end: Pattern = r'<task id="(\w{1,80})" state="(?:completed|error)">'
    task_tool: str = "task"
    task_result: Pattern = r"(<task_result>\n)[\s\S]*(\n</task_result>)"
    subagent_suffix: Pattern = r" \(@[^()]{1,80} subagent\)(?![\s\S])"
    answer_reasons: list[str] = words("stop other")
    """With one of these, a reply that calls no tool completes its turn."""
    output_limit: str = "length"
    abort: str = "MessageAbortedError"
    plan_agent: str = "plan"
    reviewer: str = "ai-look-up-reviewer"
    """The hidden agent whose sessions are our reviews."""
    review_timeout_ms: int = 60_000
    toast_ms: int = 15_000
    headless_command: str = "run"
    interactive_flags: list[str] = words("--interactive -i --mini")
    config_files: list[str] = words("config.json opencode.json opencode.jsonc")
    comment: Pattern = rf"{_JSON_TEXT}|//[^\n]*|/\*[\s\S]*?\*/"
    last_comma: Pattern = rf"{_JSON_TEXT}|,(?=[ \t\r\n]*[\]}}])"
    """Its config may have both. Each pattern takes a text whole, to leave what that holds alone."""
    not_in_a_windows_name: Pattern = r'[<>:"|?*]'


TEXTS = {
    "opencode.resume-missed": Text(
        en="The turn stopped short, and opencode ended it before it could be resumed.",
        zh="本轮半途停下，而 opencode 在插件让它继续之前就结束了本轮。",
    ),
    "doctor.opencode-outdated": Text(
        en="opencode lists a copy of the plugin that is too old for it to load: {folder}",
        zh="opencode 配置的插件版本过旧，无法加载：{folder}",
    ),
    "doctor.opencode-outdated.fix": Text(
        en="Update that folder, or run `opencode plugin -g --force URL`.",
        zh="请更新该文件夹，或运行 `opencode plugin -g --force URL`。",
    ),
}
