"""What Claude Code does."""

import json

from ...spec.base import Pattern, Table, Text, words
from ...spec.hooks import Endpoint
from ...spec.hosts import HookEvent, Hooks, Host
from ..common.spec import EVENTS

# ZCode drops a hooks file with an event that it does not know, so these have a file of their own.
OWN_EVENTS = {
    "PostToolBatch": HookEvent(means="step"),
    "SubagentStop": HookEvent(means="stop"),
    "StopFailure": HookEvent(means="error"),
    "Interrupt": HookEvent(means="error"),
    "SessionEnd": HookEvent(means="exit"),
}
HOST = Host(
    id="claude-code",
    title="Claude Code",
    program="claude",
    resume=["claude", "--resume", "{session}"],
    oldest=["2.1.118"],  # the first with the PostToolBatch hook
    command_prefix="/ai-look-up:",
    agent_variable="CLAUDECODE",
    ends_turns=True,
    has_keyless_review=True,
    review_model="haiku",
    hooks=Hooks(
        events=EVENTS | OWN_EVENTS,
        payload_sign="hook_event_name",
        folder_variable="CLAUDE_PROJECT_DIR",
        variable_files=[".claude/settings.local.json", ".claude/settings.json"],
        shows_person=True,
    ),
)

_REVIEW_VARIABLES = {
    # The host's usual retries would outlast the timeout, and so hide the provider's error.
    "CLAUDE_CODE_MAX_RETRIES": "1",
    "CLAUDE_CODE_MAX_OUTPUT_TOKENS": str(Endpoint().thinking_tokens),
    "CLAUDE_CODE_DISABLE_THINKING": "1",
    "CLAUDE_CODE_EFFORT_LEVEL": "low",  # for a model that thinks unasked
}


class ClaudeCode(Table):
    hooks_file: str = "hooks/claude-code.json"
    entry_variable: str = "CLAUDE_CODE_ENTRYPOINT"
    headless_entry: str = "sdk-cli"
    unasked_exit: str = "other"
    """The reason of a session's end, where no person has ended it from the prompt."""
    session_changes: list[str] = words("clear resume")
    """With these reasons, the person has only turned to another session."""
    helpers: list[str] = words("subagent workflow")
    """The types of background task whose work shows in hooks."""
    output_limit: str = "max_output_tokens"
    usage_limit: str = "rate_limit"
    statuses: dict[str, int] = {usage_limit: 429, "server_error": 503}
    """For an error that is logged with none, as a connection that failed is."""
    limit_wait: str = "set to continue automatically"
    limit_wait_off: str = "Automatic continue "
    """The host's notes in the transcript, that it waits out a limit and that it no longer does."""
    program: str = HOST.program
    review_flags: list[str] = [
        *words("-p --safe-mode --strict-mcp-config --no-session-persistence --output-format json"),
        *["--tools", "", "--setting-sources", "user", "--settings"],
        json.dumps({"disableAllHooks": True, "env": _REVIEW_VARIABLES}),
    ]
    """No tools, hooks, plugins, memory files or saved session. The user's login is kept."""
    no_login: str = "no_credential"
    session_variable: Pattern = (
        r"CLAUDECODE|CLAUDE_(?:PID|PROJECT_DIR|PLUGIN_\w+|ENV_FILE)"
        r"|CLAUDE_CODE_(?:ENTRYPOINT|SSE_PORT|(?:SESSION|CHILD|MESSAGING)_\w+)"
    )
    """These would tie a review to the session that it is about."""
    process: Pattern = r"claude(?:\.exe)?|node(?:\.exe)?|\d+\.\d+\.\d+"
    route_variable: Pattern = (
        r"ANTHROPIC_\w+|CLAUDE_\w*"
        r"(?:CONFIG_DIR|_USE_|URL|HOST|AUTH|_KEY|_TOKEN(?!S)|CERT|PROXY|PROVIDER|GATEWAY)\w*"
    )
    cloud_switch: str = "CLAUDE_CODE_USE_"
    cloud_variable: Pattern = r"(?:AWS|AZURE|GOOGLE|GCLOUD|CLOUD_ML|CLOUDSDK|VERTEX)_\w+"
    """These count only while such a switch is set, since projects have other uses for them."""
    hidden_variable: Pattern = r"\w*(?:_KEY|_TOKEN|_HEADERS|_CREDENTIALS)\w*"
    """The host may keep these from a hook."""
    route_setting: Pattern = r"apiKeyHelper|(?:aws|gcp|proxy)(?:Auth|Credential)\w+|forceLogin\w+"
    step_calls: int = 30
    """Beyond so many, the calls of one step count singly."""
    remembered_calls: int = 500
    answer_tools: list[str] = words("StructuredOutput")
    """With --json-schema, such a call is the answer."""
    transcript_bytes: int = 256 * 2**10
    refusal_tag: Pattern = r"</?tool_use_error>"
    inbox_variable: str = "CLAUDE_CODE_MESSAGING_SOCKET"
    """It is set where other sessions can write to this one."""
    automatic_origins: list[str] = words("peer scheduled auto_continuation host_synthetic")
    row_poll_ms: int = 20
    row_wait_ms: int = 1000
    """So long a hook waits for the transcript to show a sender, a reply or a wait for a limit."""
    own_keys: list[str] = words("sessionId agentId leafUuid snapshot")
    """A file with no messages is still Claude Code's own if it has one of these."""
    time: Pattern = r'"timestamp": ?"([^"]{1,40})"'
    uuid: Pattern = r"[0-9a-f-]{36}"
    workflow_frame: Pattern = r"\[Workflow harness[^\n]{0,1000}\n"
    """It comes before the task that a workflow gives to a subagent."""
    task_notice: str = "<task-notification>"
    interruption: str = "[Request interrupted"
    blank_reply: str = "[Your previous response had no visible output"
    stop_feedback: str = "Stop hook feedback"
    turn_ends: list[str] = words("stop_hook_summary turn_duration")
    lost_row_ms: int = 2000
    """If a turn went on so long after its last row, hooks aside, its answer was not logged."""
    answer_reasons: list[str] = words("end_turn stop_sequence")
    """With one of these, or with none, a reply that calls no tool completes its turn."""
    host_model: str = "<synthetic>"
    """Claude Code's own words, such as an API error, in the place of a reply."""


TEXTS = {
    "review.error-login": Text(
        en="Claude Code keeps a login such as CLAUDE_CODE_OAUTH_TOKEN from hooks, so a review has "
        "none. Put it in `env` of ~/.claude/settings.json, use /login, or set llm_api_base and "
        "llm_model",
        zh="Claude Code 不把 CLAUDE_CODE_OAUTH_TOKEN 这类登录凭据交给钩子，审查因此无法登录。"
        "请把它写入 ~/.claude/settings.json 的 `env`，或使用 /login，"
        "或设置 llm_api_base 和 llm_model",
    ),
}
