"""What Codex does."""

from ...spec.base import Pattern, Table, Text, words
from ...spec.hosts import HookEvent, Hooks, Host
from ...spec.tools import ASK, COMMON_TOOLS, SHELL, Tool, Vocabulary
from ..common.spec import EVENTS as COMMON_EVENTS

EVENTS = {
    **{name: it for name, it in COMMON_EVENTS.items() if it.means != "failed-call"},
    "PreToolUse": HookEvent(means="gate"),
    "SubagentStop": HookEvent(means="stop"),
    "Interrupt": HookEvent(means="error"),
    "SessionEnd": HookEvent(means="exit"),
}
HOST = Host(
    id="codex",
    title="Codex",
    program="codex",
    resume=["codex", "resume", "{session}"],
    oldest=["0.150.0"],
    command_prefix="$",
    agent_variable="CODEX_THREAD_ID",
    ends_turns=False,
    has_keyless_review=True,
    hooks=Hooks(events=EVENTS, shows_person=True),
)
CODEX_TOOLS = Vocabulary(
    tools={
        "Bash": SHELL,
        "apply_patch": COMMON_TOOLS.tools["apply_patch"],
        "update_plan": COMMON_TOOLS.tools["update_plan"],
        "view_image": Tool(kind="look", path="path"),
        "exec": Tool(kind="script"),
        "wait_agent": Tool(kind="poll"),
        "list_agents": Tool(kind="poll"),
        "request_user_input": ASK,
    },
    cosmetic=words("description timeout_ms"),
    delegating=["wait_agent"],
)


class Codex(Table):
    program: str = HOST.program
    attended_sources: list[str] = words("cli vscode")
    """A session that was started so shows every reply, and not just the last."""
    closing_sec: int = 3
    """Codex gives no longer to a hook for an interruption or for the end of a session."""
    command_tokens: int = 10_000
    """Codex would put the output of one of our commands in a file beyond 2,500."""
    skill: Pattern = r"\$(?:ai-look-up:)?(?:source-command-)?(?=lookup-)"
    """Codex makes a skill of each of our commands, and its menu types this before the name."""
    request_heading: Pattern = r"\n## My request(?: for Codex)?:[ \r\n]*"
    namespaces: list[str] = words("multi_agent_v1 collaboration clock goals message_user")
    """A hook is given some of these glued to the tool's name."""
    shells: list[str] = words("exec_command shell_command shell")
    shell_flags: list[str] = words("-c -lc -Command /c")
    polls: list[str] = words("write_stdin wait")
    """These run no hook, so the command or the script that they wait for counts in their place."""
    inner_call: str = "exec-"
    """The id of a call that a script made begins so."""
    escapes: Pattern = r"(?:%[0-9A-Fa-f]{2})+"
    header: Pattern = r"((?:[A-Z][^\n]{0,80}\n){1,6}?)Output:\n?"
    """What Codex puts before a result for the model."""
    exit_code: Pattern = r"(?:Exit code:|Process exited with code) (-?\d{1,10})"
    thrown: Pattern = r"Script error:\r?\nExit code: "
    job: Pattern = r"Process running with session ID (\d{1,10})"
    scripted_job: Pattern = r'"wall_time_seconds":[\d.e-]{1,30},"session_id":(\d{1,10})'
    failure: Pattern = (
        r"Script failed|unsupported (?:custom tool )?call|failed to parse function arguments"
        r"|[\w ]{1,20} blocked by PreToolUse hook"
    )
    abortion: Pattern = r"(?:Wall time[^\n]{0,40}\n)?aborted(?: by user|(?![\s\S]))"
    denial_chars: int = 200
    """Codex quotes a hook's denial within so much of a result's start."""
    goal_cleared: str = '<codex_internal_context source="user_goal">\nUser cleared the goal.'
    goal_pauses: list[str] = words("blocked paused")
    """The brake lets the agent give its goal one of these states, which ends the rounds."""
    remembered_calls: int = 200
    unread_bytes: int = 16 * 2**20
    """A hook reads at most so much of what the log has gained since the last one."""
    unread_rows: int = 1000
    tail_bytes: int = 2**20
    """So much of the log is searched for a call's arguments, or for the error that ended a turn."""
    statuses: dict[str, int] = {
        "^rate_limit|hit your usage limit": 429,
        "internal_server_error|server_overloaded|connection_failed|stream[_ ]disconnected": 503,
    }
    """By the kind and the text of an error that has none. An empty balance is a usage limit to
    Codex too, and only the text tells them apart."""
    headless_commands: list[str] = words("exec e")
    copying_ms: int = 1000
    """A fork's log has no pause so long among the rows that it copied from its parent."""
    kept_features: Pattern = (
        "auth|identity|proxy|sandbox|landlock|model_discovery|model_catalog_lookup"
    )
    """These concern how Codex reaches the model. A review has no others, nor those of later
    versions."""
    review_settings: list[str] = words(
        "approval_policy='never' web_search='disabled' notify=[] agents.enabled=false"
        " tools.update_plan.enabled=false tools.experimental_request_user_input.enabled=false"
        " skills.include_instructions=false include_environment_context=false"
        " include_permissions_instructions=false developer_instructions=''"
        " model_reasoning_effort='low'"
    )
    no_retries: str = "{request_max_retries=0,stream_max_retries=0}"
    one_reply: str = (
        "features.rollout_budget={enabled=true,limit_tokens=100000,reminder_at_remaining_tokens=[],"
        "prefill_token_weight=100000,sampling_token_weight=100000}"
    )
    """A model may call tools that it was not given, and would be asked again after each. The first
    reply spends this budget. The limit is not simply 1, since the model is told of it."""
    budget_spent: str = "budget reached"
    process: Pattern = r"codex(?:\.exe|-(?:x86|aarch)[\w.-]*)?"
    server: str = "app-server"
    daemon_address: str = "unix://"
    """The terminal interface joins the server that listens here, whoever started it."""
    daemon_socket: str = "app-server-control/app-server-control.sock"
    variable_file: str = ".env"
    """Codex reads this in its own folder, so what it sets is meant for every session."""
    route_flag: Pattern = r"-p|--(?:profile|oss|local-provider|ignore-user-config)\b"
    override_flag: Pattern = r"-c=?|--config\b=?"
    harmless_override: Pattern = (
        r"(?:model|model_(?:reasoning|verbosity|context|auto_compact|instructions)\w*|approval\w+"
        r"|sandbox\w+|web_search|mcp_servers|features|tools|tui|notify|hooks|projects|history"
        r"|shell_environment_policy|developer_instructions|personality|service_tier)\b"
    )
    """An override of any other key is taken to move the session."""
    route_variable: Pattern = r"(?:CODEX|OPENAI|AZURE_OPENAI)_\w+"
    route_line: Pattern = r"[^#]*(?:model_provider|base_url|\bprofile[ \t]*=)"
    provider_line: Pattern = r"""[ \t"']*model_provider[ \t"']*=[ \t]*["']([^"']*)"""
    default_provider: str = "openai"
    answer_sec: int = 30
    """So long Codex gets to say which hooks it trusts."""


TEXTS = {
    "codex.trusted": Text(en="Codex trusts the plugin's hooks", zh="Codex 已信任本插件的钩子"),
    "codex.untrusted": Text(
        en="Codex skips these hooks, which are switched off or not trusted: {events}. Every "
        "update of the plugin voids the trust, and `codex exec` does not say so. Codex updates a "
        "Git marketplace by itself, unless it was added with `--ref`",
        zh="Codex 会跳过这些已关闭或未受信任的钩子：{events}。"
        "插件每次更新都会使信任失效，而 `codex exec` 不会提示。"
        "Codex 会自动更新 Git 插件市场，除非添加时用了 `--ref`",
    ),
    "codex.no-hooks": Text(
        en="Codex loads none of the plugin's hooks. Its feature `hooks` or `plugins` may be off",
        zh="Codex 没有加载本插件的任何钩子。它的 `hooks` 或 `plugins` 功能可能已关闭",
    ),
    "codex.trust": Text(
        en="Start `codex`, and trust the hooks when it asks, or in /hooks.",
        zh="请启动 `codex`，在它询问时或在 /hooks 中信任这些钩子。",
    ),
    "codex.unasked": Text(
        en="Codex could not be asked whether it trusts the plugin's hooks: {cause}",
        zh="无法向 Codex 查询它是否信任本插件的钩子：{cause}",
    ),
    "codex.daemon": Text(
        en="Ignored {names}: Codex's shared daemon gives every session the variables of the "
        "terminal that started it. Use the settings file or ~/.codex/.env, or `codex --no-daemon`.",
        zh="已忽略 {names}：Codex 的共享守护进程会把启动它的那个终端的变量交给每个会话。"
        "请改用设置文件或 ~/.codex/.env，或运行 `codex --no-daemon`。",
    ),
    "review.doubt-client": Text(
        en="in a server, a client can choose an address unseen (`codex --no-daemon` uses none)",
        zh="服务进程的客户端可以自选地址而不留记录（`codex --no-daemon` 不使用服务进程）",
    ),
    "codex.unanswered": Text(
        en="The model did not answer, as at a usage limit. Codex logged no cause",
        zh="模型没有回复，例如达到了用量上限。Codex 未记录原因",
    ),
    "codex.unread": Text(
        en="no work of this session's own could be read", zh="未能读出此会话自己的任何工作"
    ),
    "codex.old-script": Text(
        en="Codex's older log layout does not record the commands that a script ran",
        zh="Codex 的旧版日志格式不记录脚本运行的命令",
    ),
}
