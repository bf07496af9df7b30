"""The hook process, and the reviewers that run outside a host."""

from .base import Pattern, Table, words

_MINUTE = 60_000


class Hook(Table):
    timeout_sec: int = 10
    input_bytes: int = 128 * 2**20
    lock_wait_ms: int = 5000
    doctor_errors_ms: int = 24 * 60 * _MINUTE
    version: Pattern = r"\d+\.\d+\.\d+(?:-[\w.]+)?"
    version_sec: int = 30
    """How long `doctor` waits for a host to print its version."""
    desktop_chars: int = 250
    show_stderr_status: int = 75
    """The exit status that asks the host to show standard error. hooks/start.* know it too."""


class Notify(Table):
    timeout_ms: int = 30_000
    retry_sec: list[int] = [3, 15, 45, 90, 150]
    """The wait before each further try of a command that has failed."""
    exit_ms: int = 2000
    """A host that exits waits so long for the command, to be able to tell of its failure."""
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
    batch_endings: list[str] = words(".bat .cmd")
    program_endings: list[str] = [".com", ".exe", *batch_endings]
    """Windows starts no other file, such as the shell script that npm puts beside a .cmd."""
    closing_backslash: Pattern = r'\\(?=\\*(?![^"]))'
    """One of those before a quote, or at the end of a word."""
    unquotable: Pattern = r"[%\r\n]"
    """Even between quotes, cmd takes these for a variable or the end of the command."""
    plain_id: Pattern = r"\w[\w.-]*"
    """A session's id that is neither an option nor more than a word in any shell."""
    plain_folder: Pattern = r'(?:/|[A-Za-z]:)(?:[^"“”„$`!%\\]|\\(?=[^\\]))*'
    """A folder that stays as it is between double quotes in sh, fish, cmd and PowerShell."""


class Endpoint(Table):
    tokens: int = 800
    thinking_tokens: int = 2000
    """For the session's model if it cannot stop thinking, and for an endpoint's if it can."""
    long_thinking_tokens: int = 8000
    """For an OpenAI-compatible model whose thinking is not known to be off."""
    complaint_chars: int = 180
    """So much of a provider's own error is shown."""
    reply_bytes: int = 131_072
    host_start_sec: int = 10
    """A host's command line gets this long to start, beside `llm_timeout_sec`."""
    real_key_chars: int = 8
    """A shorter API key is a stand-in for a local server, and masking it would mangle words."""
    process_list: list[str] = words("ps -A -ww -o pid= -o ppid= -o ucomm= -o args=")
    """Where there is no /proc, it prints each process's id, parent, name and command line."""
    windows_process_list: list[str] = [
        *words("powershell -NoProfile -NonInteractive -Command"),
        "Get-CimInstance Win32_Process | ForEach-Object { ($_.ProcessId, $_.ParentProcessId, "
        "$_.Name, $_.CommandLine -join ' ') -replace '[\\r\\n]', ' ' }",
    ]
    process_list_sec: int = 3
    ancestors: int = 8
    """A hook's host is looked for among so many."""
    connection_variable: Pattern = (
        r"\w*_PROXY|SSL_CERT_\w+|HOME|USERPROFILE|XDG_CONFIG_HOME|HOSTALIASES|(?:NODE|BUN)_OPTIONS"
    )
    """On any host these, in upper case, can change where a request goes."""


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
    busy_waits_ms: list[int] = [20] * 10
    lock_poll_ms: int = 10
    edit_lock_ms: int = 5000
    """A lock on a shared file that is older than this was left by a process that died."""
    journal_bytes: int = 512 * 2**10
    journal_flush_ms: int = 200
    journal_buffer_rows: int = 200
    keep_days: int = 14
    listed_files: int = 1_000_000
    opening_bytes: int = 64
    """So much of an old file is read, to be sure that it is ours before it is deleted."""
    file_name_chars: int = 80
    odd_letter: Pattern = r"[^\w-]"
