"""Each host's tools in the engine's terms, and all that sets one hook host apart from another."""

from typing import Literal

from .base import Table, words


class Tool(Table):
    kind: Literal["shell", "edit", "look", "poll", "kill", "script", "ask", "plan", "other"]
    """`script` runs other tools, `ask` waits for a person, and `plan` keeps notes. A tool that is
    not listed is judged by its result alone."""
    command: str = ""
    """This field and the next six name the argument that holds the value."""
    path: str = ""
    old: str = ""
    new: str = ""
    patch: str = ""
    job: str = ""
    schedules: str = ""


class Vocabulary(Table):
    tools: dict[str, Tool]
    """A key `tool:command` covers one value of the tool's `command` argument."""
    cosmetic: list[str]
    """Arguments that never make two calls differ."""


_SHELL = Tool(kind="shell", command="command")
_WRITE = Tool(kind="edit", path="file_path", new="content")
_EDIT = Tool(kind="edit", path="file_path", old="old_string", new="new_string")
_READ = Tool(kind="look", path="file_path")
_LOOK = Tool(kind="look")
_ASK = Tool(kind="ask")
_PLAN = Tool(kind="plan")

DSH_TOOLS = Vocabulary(
    tools={
        "bash": _SHELL,
        "pwsh": _SHELL,
        "terminal_send": Tool(kind="shell", command="text"),
        "terminal_read": Tool(kind="poll", job="sessionId"),
        "terminal_list": Tool(kind="poll"),
        "terminal_close": Tool(kind="kill", job="sessionId"),
        "job_output": Tool(kind="poll", job="job_id"),
        "job_list": Tool(kind="poll"),
        "job_kill": Tool(kind="kill", job="job_id"),
        "list_agents": Tool(kind="poll"),
        "write": _WRITE,
        "edit": _EDIT,
        "str_replace_editor:create": Tool(kind="edit", path="path", new="file_text"),
        "str_replace_editor:str_replace": Tool(
            kind="edit", path="path", old="old_str", new="new_str"
        ),
        "str_replace_editor:insert": Tool(kind="edit", path="path"),
        "str_replace_editor:view": Tool(kind="look", path="path"),
        "read": _READ,
        "read_image": _READ,
        "grep": _LOOK,
        "glob": _LOOK,
        "web_fetch": _LOOK,
        "web_search": _LOOK,
        "wait_agent": Tool(kind="poll"),
        "ask_user_question": _ASK,
        "exit_plan_mode": _ASK,
        "todo_write": _PLAN,
        "run_code": Tool(kind="script"),
    },
    cosmetic=words("description justification timeoutMs timeout_ms"),
)
# Claude Code and the trace format use ZCode's names.
HOOK_TOOLS = Vocabulary(
    tools={
        "Bash": _SHELL,
        "PowerShell": _SHELL,
        "TaskOutput": Tool(kind="poll", job="task_id"),
        "BashOutput": Tool(kind="poll", job="bash_id"),
        "TaskStop": Tool(kind="kill", job="task_id"),
        "KillShell": Tool(kind="kill", job="shell_id"),
        "Write": _WRITE,
        "Edit": _EDIT,
        "MultiEdit": Tool(kind="edit", path="file_path"),
        "apply_patch": Tool(kind="edit", patch="command"),
        "NotebookEdit": Tool(kind="edit", path="notebook_path"),
        "Read": _READ,
        "Grep": _LOOK,
        "Glob": _LOOK,
        "WebFetch": _LOOK,
        "WebSearch": _LOOK,
        "AskUserQuestion": _ASK,
        "ExitPlanMode": _ASK,
        **dict.fromkeys(words("TodoWrite TaskCreate TaskUpdate"), _PLAN),
        **dict.fromkeys(
            words("CronCreate CronUpdate ScheduleWakeup OffPeakCreate"),
            Tool(kind="other", schedules="prompt"),
        ),
    },
    cosmetic=words("description timeout"),
)


class HookEvent(Table):
    means: Literal[
        "prompt", "gate", "call", "failed-call", "step", "stop", "cancel", "compaction", "exit"
    ]
    """`gate` comes before a call, and `step` after all the calls of one model reply."""
    file: Literal["common", "claude-code", "brake"] = "common"
    """Which hooks file asks for it. A host drops a file with an event that it does not know."""
    matcher: str = ""
    """The `source` that the payload must have."""


class HookHost(Table):
    id: str
    payload_signs: list[str] = []
    """Keys that only this host's payloads have. No variable will do: a project may have set it."""
    events: dict[str, HookEvent]
    folder_variable: str
    """It names the project's folder."""
    variable_files: list[str]
    """A project's files from which the host fills a hook's environment."""
    shows_person: bool
    """It shows a hook's `systemMessage`, and passes its `terminalSequence` to the terminal."""
    command_prefix: str = ""
    ends_turns: bool
    """A hook can end a running turn. Otherwise the brake denies each call."""


_COMMON_EVENTS = {
    "UserPromptSubmit": HookEvent(means="prompt"),
    "PostToolUse": HookEvent(means="call"),
    "PostToolUseFailure": HookEvent(means="failed-call"),
    "Stop": HookEvent(means="stop"),
    "SessionStart": HookEvent(means="compaction", matcher="compact"),
}
HOOK_HOSTS = [
    HookHost(
        id="zcode",
        payload_signs=["hookEventName"],
        events={**_COMMON_EVENTS, "PreToolUse": HookEvent(means="gate", file="brake")},
        folder_variable="ZCODE_PROJECT_DIR",
        variable_files=[".env"],
        shows_person=False,
        ends_turns=False,
    ),
    HookHost(
        id="claude-code",
        events={
            **_COMMON_EVENTS,
            "PostToolBatch": HookEvent(means="step", file="claude-code"),
            "SubagentStop": HookEvent(means="stop", file="claude-code"),
            "StopFailure": HookEvent(means="cancel", file="claude-code"),
            "SessionEnd": HookEvent(means="exit", file="claude-code"),
        },
        folder_variable="CLAUDE_PROJECT_DIR",
        variable_files=[".claude/settings.local.json", ".claude/settings.json"],
        shows_person=True,
        command_prefix="ai-look-up:",
        ends_turns=True,
    ),
]
