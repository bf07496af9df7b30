"""The hook process, and the reviewers that run outside a host."""

from .base import Pattern, Table, words

_MINUTE = 60_000


class Hook(Table):
    timeout_sec: int = 10
    input_bytes: int = 128 * 2**20
    lock_wait_ms: int = 5000
    doctor_errors_ms: int = 24 * 60 * _MINUTE
    exit_code: Pattern = r"Exit code (-?\d{1,10})\n?"
    job: Pattern = r"<task-id>([\w-]{1,80})</task-id>"
    command: Pattern = r"(?:Run custom command )?/(?:ai-look-up:)?lookup-([a-z]{1,20})(?![\w-])\.?"
    host_notices: list[str] = words("<task-notification> <system-reminder>")
    """A prompt that starts with one of these was not typed by a person."""
    arguments_heading: str = "User arguments:"


class Endpoint(Table):
    tokens: int = 800
    thinking_tokens: int = 2000
    """For a model whose thinking cannot be switched off, and for any OpenAI-compatible one."""
    reply_bytes: int = 131_072
    dsh_timeout_ms: int = 20_000
    real_key_chars: int = 8
    """A shorter API key is a stand-in for a local server, and masking it would mangle words."""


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
