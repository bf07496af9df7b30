"""The events, and the wrappings of prompts and errors, that several hosts have."""

from ...spec.base import Pattern, Table, Text, words
from ...spec.hosts import HookEvent

EVENTS = {
    "UserPromptSubmit": HookEvent(means="prompt"),
    "PermissionRequest": HookEvent(means="asking"),
    "PostToolUse": HookEvent(means="call"),
    "PostToolUseFailure": HookEvent(means="failed-call"),
    "Stop": HookEvent(means="stop"),
    "SessionStart": HookEvent(means="compaction", matcher="compact"),
}


class Brake(Table):
    goal_hold_sec: int = 30 * 60
    """So long a hook holds a round of a stopped /goal, each of which costs a request."""


class Payloads(Table):
    exit_code: Pattern = r"Exit code (-?\d{1,10})\n?"


class Prompts(Table):
    """How the hosts wrap what a person typed, and what they send in a person's place."""

    tag: Pattern = r"<([\w-]*)"
    notice_tags: list[str] = words(
        "task-notification local-command-stdout local-command-stderr bash-input bash-stdout"
        " bash-stderr"
    )
    """A prompt that opens with one of these is no message to the agent."""
    agent_tags: list[str] = words("teammate-message cross-session-message agent-message")
    """A prompt that opens with one of these is another agent's."""
    automatic: Pattern = (
        r"Another Claude session sent a message|# Autonomous loop |# /loop tick"
        r"|[^\n]{1,120}\. Continue the task you were working on when the (?:usage )?limit was"
    )
    """How the host's own prompts begin: for a peer, for a timer and after a usage limit."""
    context_tags: list[str] = words(
        "system-reminder local-command-caveat ide_opened_file ide_selection ide_diagnostics"
    )
    context_blocks: int = 20
    command_tags: list[str] = words("command-message command-name")
    objective_tag: str = "untrusted_objective"
    goal_command: str = "/goal"
    goal_endings: list[str] = words("clear stop off reset none cancel")
    expansion_opening: str = "Run custom command /"
    expansion: Pattern = (
        r"Run custom command (/[^ \r\n]{1,200}?)\.?(?![^ \r\n])[\r\n]*(?:Command source:[^\n]*)?"
    )
    arguments_heading: str = "User arguments:"
    our_command: Pattern = r"/(?:ai-look-up:)?lookup-([a-z]{1,20})(?![\w-])"
    job: Pattern = r"<task-notification>[\s\S]{0,200}?<task-id>([\w-]{1,80})</task-id>"
    """Other notices name a job too, such as ZCode's about a subagent that makes no progress."""


TEXTS = {
    "keeper.updated": Text(
        en="The plugin was updated or removed during this turn, so the agent may have gone on "
        "unwatched. Run `ai-look-up doctor`.",
        zh="本插件在这一轮中被更新或移除，智能体可能已在无人看护的情况下继续工作。"
        "请运行 `ai-look-up doctor`。",
    ),
    "budget.no-log": Text(
        en="The host keeps no log of this session, so no tokens are counted towards the budget.",
        zh="宿主没有保存本会话的日志，因此 token 不会计入预算。",
    ),
    "keeper.unwoken": Text(
        en="It could not be woken after the wait. {cause}", zh="等待结束后未能唤醒它。{cause}"
    ),
    "brake.denied": Text(
        en="The user's brake has stopped this session: {reason} Tool calls are denied until the "
        "user releases it. Make no more calls: tell the user this, and end your turn.",
        zh="用户设置的刹车已停止本会话：{reason} 在用户解除之前，工具调用都会被拒绝。"
        "不要再调用工具：请告知用户，并结束本轮。",
    ),
}
