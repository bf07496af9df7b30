"""What ZCode does, by its source."""

from ...spec.base import Pattern, Table, Text, words
from ...spec.hosts import HookEvent, Hooks, Host
from ..common.spec import EVENTS

HOST = Host(
    id="zcode",
    title="ZCode",
    program="zcode",
    resume=["zcode", "--resume", "{session}"],
    agent_variable="ZCODE_SESSION_ID",
    ends_turns=False,
    hooks=Hooks(
        events={**EVENTS, "PreToolUse": HookEvent(means="gate")},
        payload_sign="hookEventName",
        folder_variable="ZCODE_PROJECT_DIR",
        variable_files=[".env"],
        shows_person=False,
    ),
)


class Zcode(Table):
    home: str = "~/.zcode/cli"
    brake_plugin: str = "ai-look-up-brake"
    brake_folder: str = "hooks/brake"
    storage_variable: str = "ZCODE_STORAGE_DIR"
    store_wait_sec: float = 0.2
    """A hook waits no longer for a store that is locked."""
    statuses: dict[str, int] = {
        r"^rate_limited|\b13(?:04|08|1[036-9]|2[01])\b": 429,
        "^(?:provider_overloaded|server_error|network_error|(?:stream_idle_)?timeout)": 503,
    }
    """By a failed request's type and text. The numbers are the codes of a plan's quotas."""
    waits: list[str] = words("WaitSessions GetWorkflowRun")
    subagent_types: list[str] = words("subagent_child workflow_child")
    notices: list[str] = words("background_task goal-continuation")
    """The sources of ZCode's own messages that can begin a turn."""
    wrapper: str = "<system-reminder>"
    """They reach a hook inside this, but may be stored without it."""
    job: Pattern = (
        r"(?:Command [^\n]{0,120}?background(?:ed by user)? (?:with |\()ID"
        r"|Async agent launched[\s\S]{0,400}?agentId): ([\w-]{1,80})"
    )
    job_status: Pattern = r"<status>(\w{1,20})</status>"


TEXTS = {
    "brake.plugin": Text(
        en="For ZCode only: lets ai-look-up's brake deny an agent's calls.",
        zh="仅用于 ZCode：让 ai-look-up 的刹车能拒绝智能体的调用。",
    ),
    "brake.asked": Text(
        en="The user wants the agent to stop here: {reason} Make no more calls: tell the user "
        "this, and end your turn.",
        zh="用户要求智能体到此为止：{reason} 不要再调用工具：请告知用户，并结束本轮。",
    ),
    "brake.no-plugin": Text(
        en="A brake or a budget is set, but on ZCode it cannot stop the agent without a second "
        "plugin. Run `zcode plugins install {plugin}@{market}`, then start a new session.",
        zh="已设置刹车或预算，但在 ZCode 上需要另一个插件才能停止智能体。"
        "请运行 `zcode plugins install {plugin}@{market}`，然后新建会话。",
    ),
    "brake.plugin-off": Text(
        en="A brake or a budget is set, but the plugin that stops the agent on ZCode is disabled. "
        "Run `zcode plugins enable {plugin}`, then start a new session.",
        zh="已设置刹车或预算，但在 ZCode 上负责停止智能体的插件未启用。"
        "请运行 `zcode plugins enable {plugin}`，然后新建会话。",
    ),
}
