"""What is particular to opencode: its tools, the notes that it puts on results, and its files."""

from ...spec.base import Pattern, Table, Text, words
from ...spec.hosts import Host
from ...spec.tools import ASK, LOOK, PLAN, SHELL, Tool, Vocabulary

_JSON_TEXT = r'("(?:[^"\\]|\\[^\n])*")'

HOST = Host(
    id="opencode",
    title="opencode",
    program="opencode",
    resume=["opencode", "--session", "{session}"],
    oldest=["2.2.0"],
    agent_variable="OPENCODE",
    ends_turns=True,
)
OPENCODE_TOOLS = Vocabulary(
    tools={
        **dict.fromkeys(words("bash shell"), SHELL),
        "write": Tool(kind="edit", path="filePath", new="content"),
        "edit": Tool(kind="edit", path="filePath", old="oldString", new="newString"),
        **dict.fromkeys(words("apply_patch patch"), Tool(kind="edit", patch="patchText")),
        "read": Tool(kind="look", path="filePath"),
        **dict.fromkeys(words("grep glob lsp webfetch websearch"), LOOK),
        "question": ASK,
        "plan_exit": ASK,
        "todowrite": PLAN,
    },
    cosmetic=words("description timeout"),
    delegating=words("task subagent"),
)


class Opencode(Table):
    export: str = "./server"
    """The entry of a package that opencode loads."""
    decoration: Pattern = (
        r"^\(no output\)|(?:[Ff]ull output saved|Output is streaming) to:? [^\n]*"
        r'|^<(?:task id|subagent sessionID)="\w{1,80}"'
        r"| \((?:task_id|shell ID|sessionID): \w{1,80}\)|\nExited with code \d{1,10}(?![\s\S])"
    )
    """The host's own words in a result. The file and the id are new with each call."""
    aborted_command: str = "User aborted the command\n</shell_metadata>"
    invalid_tool: str = "invalid"
    """A call of an unknown tool is reported as a call of this one, which succeeds."""
    quoted_prompt: Pattern = r'"((?:[^"\\]|\\[\s\S]){1,2000})"'
    """`opencode run` puts quotes round an argument that has a space."""
    subagent_preface: str = "You are a subagent spawned by another session.\n"
    job_end: Pattern = r'<(?:task id|shell id|subagent sessionID)="(\w{1,80})" state="(?!running)'
    goal_preface: str = "Goal: "
    call_states: dict[str, str] = {
        "session.tool.input.started": "pending",
        "session.tool.called": "running",
        "session.tool.success": "completed",
        "session.tool.failed": "error",
    }
    """The state in which each of version 2's events leaves a call."""
    task_tool: str = "task"
    task_result: Pattern = r"(<task_result>\n)[\s\S]*(\n</task_result>)"
    subagent_suffix: Pattern = r" \(@[^()]{1,80} subagent\)(?![\s\S])"
    answer_reasons: list[str] = words("stop other")
    """With one of these, a reply that calls no tool completes its turn."""
    output_limit: str = "length"
    abort: str = "MessageAbortedError"
    abort_2: str = "aborted"
    plan_agent: str = "plan"
    reviewer: str = "ai-look-up-reviewer"
    """The hidden agent whose sessions are our reviews."""
    review_timeout_ms: int = 60_000
    event_lag_ms: int = 2000
    """The longest that a hook of version 2 waits for the events before it."""
    exit_ms: int = 10_000
    """If version 2 lives so long after it has unloaded the plugin, that was a reload."""
    service_flag: str = "--service"
    toast_ms: int = 15_000
    headless_command: str = "run"
    interactive_flags: list[str] = words("--interactive -i --mini")
    session_table: Pattern = r"session_v\d{1,4}"
    file_for_2: str = "dist_bundle/opencode/setup.js"
    config_files: list[str] = words("config.json opencode.json opencode.jsonc")
    comment: Pattern = rf"{_JSON_TEXT}|//[^\n]*|/\*[\s\S]*?\*/"
    last_comma: Pattern = rf"{_JSON_TEXT}|,(?=[ \t\r\n]*[\]}}])"
    """Its config may have both. Each pattern takes a text whole, to leave what that holds alone."""
    not_in_a_windows_name: Pattern = r'[<>:"|?*]'


TEXTS = {
    "opencode.retry": Text(
        en="opencode will try again by itself at {time}, after this: {error}",
        zh="opencode 将于 {time} 自动重试，此前的错误是：{error}",
    ),
    "opencode.shared-variables": Text(
        en="Ignored, because all sessions share the variables of opencode's background service: "
        "{names}. Use /lookup-config, or start opencode with --standalone.",
        zh="所有会话共用 opencode 后台服务的环境变量，因此已忽略：{names}。"
        "请使用 /lookup-config，或用 --standalone 启动 opencode。",
    ),
    "opencode.resume-missed": Text(
        en="The turn stopped short, and opencode ended it before it could be resumed.",
        zh="本轮半途停下，而 opencode 在插件让它继续之前就结束了本轮。",
    ),
    "log.opencode-later": Text(
        en="the sessions in {tables} were not read, since a later opencode wrote them",
        zh="{tables} 中的会话由更新版本的 opencode 写入，未能读取",
    ),
    "doctor.opencode-outdated": Text(
        en="opencode lists a copy of the plugin that is too old for it to load: {folder}",
        zh="opencode 配置的插件版本过旧，无法加载：{folder}",
    ),
    "doctor.opencode-outdated.fix": Text(
        en="Update that folder, or run `opencode plugin update` (on opencode 1, "
        "`opencode plugin -g --force URL`).",
        zh="请更新该文件夹，或运行 `opencode plugin update`（opencode 1 为 "
        "`opencode plugin -g --force URL`）。",
    ),
}
