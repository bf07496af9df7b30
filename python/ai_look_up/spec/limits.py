"""Thresholds that users have no reason to turn, and bounds on time and memory, by their owner."""

from .base import Table

_MINUTE = 60_000


class Arguments(Table):
    depth: int = 20
    values: int = 50_000


class Shell(Table):
    chars: int = 200_000
    tokens: int = 4000
    heredoc_tokens: int = 50
    """A here-document counts for so many, since finding its end means reading all the rest."""
    checker_words: int = 3
    """A command is a check if one of so many first words says so, as in `npm run lint`."""
    timeout_exit_code: int = 124
    signal_exit_code: int = 128


class Results(Table):
    chars: int = 24_000
    """Read line by line at each end of a result. What lies between is one fingerprint."""
    sampled_lines: int = 300
    many_lines: int = 3
    """Shorter results, such as "ok", are alike by nature."""
    familiar_percent: int = 5
    """A result with at most this share of unseen lines is nothing new."""
    recheck_calls: int = 3
    """A check that passes within so many calls of an edit is no repeat."""
    dsh_marker_chars: int = 400
    """DSH puts its notes on a result, such as the exit code, this near the end."""


class Memory(Table):
    calls: int = 100
    lines: int = 3000
    file_versions: int = 60
    jobs: int = 8
    reminders: int = 30
    verdicts: int = 10
    problems: int = 30


class Waiting(Table):
    job_life_ms: int = 25 * _MINUTE
    """Few hosts say when a job ends, so one is believed alive only for so long."""
    startup_ms: int = 3 * _MINUTE
    """For so long after a job starts, a command that fails may just be early."""
    status_chars: int = 2000
    """A longer result is no status report, whatever words it holds."""
    brief_status_chars: int = 300
    """Only a result this short draws advice on waiting."""


class Time(Table):
    sleep_gap_ms: int = 60 * _MINUTE
    """A longer gap between two events is taken for sleep, or a clock that jumped."""
    tick_doublings: int = 20


class Goals(Table):
    stored_chars: int = 1500
    urging_chars: int = 60


class Circling(Table):
    cycle_max_period: int = 5
    cycle_rounds: int = 3
    outcome_window: int = 10
    """How many of the latest calls same-error and same-result compare."""
    same_error_count: int = 4
    same_result_count: int = 3
    short_result_count: int = 4
    revert_count: int = 3
    revert_window: int = 20
    reread_count: int = 6
    reread_window: int = 10
    idle_repeats: int = 6
    idle_repeat_percent: int = 50
    """An idle stretch is circling when this many of its calls, and this share, were seen before."""


class Escalation(Table):
    alarm_gap_calls: int = 3
    """The agent gets this many calls to act on an alarm."""
    final_gap_calls: int = 10
    check_in_gap_calls: int = 3
    progress_calls: int = 5
    """New results in a row that step the level down."""


class Course(Table):
    calls: int = 5
    """Calls after a reminder by which status judges whether the agent changed course."""
    repeats: int = 2


class Reviews(Table):
    stale_ms: int = 15 * _MINUTE
    stale_calls: int = 60
    quiet_ms: int = 15 * _MINUTE
    drift_ms: int = 15 * _MINUTE
    drift_calls: int = 10
    digest_calls: int = 15
    digest_chars: int = 300
    reply_chars: int = 8000
    reply_brackets: int = 100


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


class Quotes(Table):
    """How many characters of foreign text are shown."""

    goal: int = 180
    call: int = 110
    error: int = 110
    verdict: int = 220
    name: int = 48
    """Of a setting or a model."""
    path: int = 300
    value: int = 300
    """Of a setting."""
    failure: int = 300
    """Of our own."""
    notice: int = 600
    summary: int = 110
    """Of a message, in a host's list of them."""


class Masking(Table):
    random_chars: int = 20
    random_syllable_percent: int = 34
    """A value is random if it has so many syllables for each 100 letters. Names have about 20."""
    margin_chars: int = 4096
    """Text is masked this far beyond a cut, so that the cut cannot hide a secret's shape."""


class SettingsFiles(Table):
    bytes: int = 65_536
    depth: int = 20
    compared_chars: int = 48
    misspelling_letters: int = 2
    """An unknown key so near to an opt-out is taken for a try at switching it off."""


class Logs(Table):
    line_chars: int = 32 * 2**20
    open_calls: int = 1000
    latest_time_ms: int = 10**14
    progress_bytes: int = 2**20


class Page(Table):
    spin_gap_calls: int = 3
    """A spinning stretch goes on across so many calls that bring something new."""
    marks: int = 1000
    sessions: int = 100
    poll_ms: int = 300
    silent_ms: int = 15 * _MINUTE
    recent_ms: int = 12 * 60 * _MINUTE


class DiskLook(Table):
    entries: int = 20_000
    ms: int = 100


class Hook(Table):
    timeout_sec: int = 10
    input_bytes: int = 128 * 2**20
    lock_wait_ms: int = 5000
    doctor_errors_ms: int = 24 * 60 * _MINUTE


class Storage(Table):
    replace_retries: int = 10
    journal_bytes: int = 512 * 2**10
    journal_flush_ms: int = 200
    journal_buffer_rows: int = 200
    keep_days: int = 14
    opening_bytes: int = 64
    """So much of an old file is read, to be sure that it is ours before it is deleted."""
    file_name_chars: int = 80
