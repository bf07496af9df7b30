"""The hook process, and the reviewers that run outside a host."""

from .base import Pattern, Table, words

_MINUTE = 60_000


class Hook(Table):
    timeout_sec: int = 10
    input_bytes: int = 128 * 2**20
    lock_wait_ms: int = 5000
    doctor_errors_ms: int = 24 * 60 * _MINUTE
    zcode_home: str = "~/.zcode/cli"
    claude_file: str = "hooks/claude-code.json"
    session_sources: str = "startup|resume|clear|fork"
    steps_flag: str = "steps"
    """An argument of the hooks in that file, by which a session knows that the host loaded it."""
    brake_plugin: str = "ai-look-up-brake"
    brake_folder: str = "hooks/brake"
    goal_hold_sec: int = 30 * 60
    """So long the brake's plugin holds a round of ZCode's /goal, each of which costs a request."""
    agent_variables: list[str] = words("CLAUDECODE ZCODE_SESSION_ID DSH_SESSION_ID")
    """A host sets one of these for the commands that its agent runs."""
    entry_variable: str = "CLAUDE_CODE_ENTRYPOINT"
    headless_entry: str = "sdk-cli"
    show_stderr_status: int = 75
    """hooks/start.posix and start.cmd know it."""
    step_calls: int = 30
    """Beyond so many, the calls of one step count singly."""
    remembered_calls: int = 500
    answer_tools: list[str] = words("StructuredOutput")
    """With --json-schema, such a call is the answer."""
    transcript_bytes: int = 256 * 2**10
    waiting_messages: int = 10
    desktop_chars: int = 250
    refusal_tag: Pattern = r"</?tool_use_error>"
    exit_code: Pattern = r"Exit code (-?\d{1,10})\n?"


class Prompts(Table):
    """How the hosts wrap what a person typed, and what they send in a person's place."""

    notice_tags: list[str] = words(
        "task-notification local-command-stdout local-command-stderr bash-input bash-stdout"
        " bash-stderr"
    )
    """A prompt that opens with one of these is no message to the agent."""
    context_tags: list[str] = words(
        "system-reminder local-command-caveat ide_opened_file ide_selection ide_diagnostics"
    )
    context_blocks: int = 20
    command_tags: list[str] = words("command-message command-name")
    timer_openings: list[str] = ["# Autonomous loop ", "# /loop tick"]
    """Claude Code sends a text of its own for a scheduled prompt such as `<<autonomous-loop>>`."""
    objective_tag: str = "untrusted_objective"
    goal_command: str = "/goal"
    goal_endings: list[str] = words("clear stop off reset none cancel")
    expansion_opening: str = "Run custom command /"
    expansion: Pattern = (
        r"Run custom command (/[^ \r\n]{1,200}?)\.?(?![^ \r\n])[\r\n]*(?:Command source:[^\n]*)?"
    )
    arguments_heading: str = "User arguments:"
    our_command: Pattern = r"/(?:ai-look-up:)?lookup-([a-z]{1,20})(?![\w-])"
    job: Pattern = r"<task-id>([\w-]{1,80})</task-id>"


class Notify(Table):
    timeout_ms: int = 30_000
    variable: str = "AI_LOOK_UP_EVENT"
    output_bytes: int = 4096
    """So much of the end of a failed command's output is read, for the cause."""
    cause_chars: int = 200
    last_output_ms: int = 1000
    """A child that the command leaves behind may keep its output open, so the wait is bounded."""
    word: Pattern = r"[\w%+-]{4,}"
    """A piece of an argument or of the output that is long enough to be a token."""
    token: Pattern = r"(?=[^A-Za-z]*[A-Za-z])(?=[^\d]*\d)[\w%+-]{7,}|\d{9,}"
    """A piece of the output that is masked wherever it came from."""


class Endpoint(Table):
    tokens: int = 800
    thinking_tokens: int = 2000
    """On DSH, where thinking cannot be switched off. For the hooks, where it is off."""
    long_thinking_tokens: int = 8000
    """For an OpenAI-compatible model whose thinking is not known to be off."""
    complaint_chars: int = 180
    """So much of a provider's own error is shown."""
    reply_bytes: int = 131_072
    dsh_timeout_ms: int = 20_000
    real_key_chars: int = 8
    """A shorter API key is a stand-in for a local server, and masking it would mangle words."""


class Dialects(Table):
    """The patterns are tried on the endpoint, a space and the model's name, in lower case."""

    switchable: Pattern = r"deepseek|glm|bigmodel|[/.]z\.ai\b"
    """These take `thinking`."""
    openai: Pattern = r"api\.openai\.com|openai\.azure\.com| (?:gpt-\d|o\d)"
    openai_reasoning: Pattern = r" (?:gpt-(?:[5-9]|\d\d(?!-turbo))|o\d)"
    too_long: Pattern = r"max_\w{0,11}tokens|context (?:length|size|window)"
    """A refusal of the budget's size."""
    refusals: list[int] = [200, 400, 422]
    """With these, an error may be about a parameter. A gateway may send its errors with 200."""
    error_fields: list[str] = words("message error msg detail")


class Watcher(Table):
    start_ms: int = 6000
    command_ms: int = 8000
    poll_ms: int = 500
    attempts: int = 3
    retry_max_ms: int = 2 * _MINUTE


class Storage(Table):
    replace_retries: int = 10
    journal_bytes: int = 512 * 2**10
    journal_flush_ms: int = 200
    journal_buffer_rows: int = 200
    keep_days: int = 14
    opening_bytes: int = 64
    """So much of an old file is read, to be sure that it is ours before it is deleted."""
    file_name_chars: int = 80
