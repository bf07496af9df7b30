"""Thresholds that users have no reason to turn, and the bounds on time and memory."""

from .base import Table

_MINUTE = 60_000


class Limits(Table):
    # Evidence
    stale_percent: int = 5
    """A result with at most this share of unseen lines is nothing new."""
    stale_min_lines: int = 3
    """Shorter results, such as "ok", are alike by nature."""
    circling_percent: int = 50
    """An idle stretch is circling when this share of its calls brought nothing new."""
    cycle_max_period: int = 5
    cycle_rounds: int = 3
    outcome_window: int = 10
    """How many of the latest calls same-error and same-result compare."""
    same_error_count: int = 4
    same_result_count: int = 3
    short_result_count: int = 4
    timeout_exit_code: int = 124
    signal_exit_code: int = 128
    startup_ms: int = 3 * _MINUTE
    """For so long after a job starts, a command that fails may just be early."""
    status_chars: int = 2000
    """A longer result is no status report, whatever words it holds."""
    checker_words: int = 3
    """A command is a check if one of so many first words says so, as in `npm run lint`."""
    continue_chars: int = 60
    recheck_calls: int = 3
    """A check that passes within so many calls of an edit is no repeat."""
    revert_count: int = 3
    revert_window: int = 20
    reread_count: int = 6
    reread_window: int = 10

    # Escalation
    alarm_gap_calls: int = 3
    """The agent gets this many calls to act on a reminder."""
    final_gap_calls: int = 10
    progress_calls: int = 5
    """New results in a row that step the level down."""
    course_calls: int = 5
    """Calls after a reminder by which status judges whether the agent changed course."""
    course_repeats: int = 2
    sleep_gap_ms: int = 60 * _MINUTE
    """A longer gap between two events is taken for sleep, or a clock that jumped."""

    # Reviews
    review_stale_ms: int = 15 * _MINUTE
    review_stale_calls: int = 60
    review_quiet_ms: int = 15 * _MINUTE
    drift_ms: int = 15 * _MINUTE
    drift_calls: int = 10
    digest_calls: int = 15
    review_tokens: int = 800
    thinking_review_tokens: int = 2000
    """For a model whose thinking cannot be switched off, and for any OpenAI-compatible one."""
    review_reply_bytes: int = 131_072
    review_reply_chars: int = 8000
    review_reply_brackets: int = 100
    verdict_history: int = 10
    watch_start_ms: int = 6000
    dsh_review_timeout_ms: int = 20_000
    mailbox_poll_ms: int = 500
    watch_attempts: int = 3
    watch_retry_max_ms: int = 2 * _MINUTE

    # Sizes of quoted text, in characters
    goal_chars: int = 180
    stored_goal_chars: int = 1500
    label_chars: int = 110
    key_chars: int = 48
    digest_chars: int = 300
    verdict_chars: int = 220
    real_key_chars: int = 8
    """A shorter API key is a stand-in for a local server, and masking it would mangle words."""
    random_value_chars: int = 20
    random_syllable_percent: int = 34
    """A value is random if it has so many syllables for each 100 letters. Names have about 20."""
    secret_margin_chars: int = 4096
    """Text is masked this far beyond a cut, so that the cut cannot hide a secret's shape."""

    # Memory
    recent_calls: int = 100
    seen_lines: int = 3000
    result_lines: int = 300
    result_chars: int = 24_000
    """Read line by line at each end of a result. What lies between is one fingerprint."""
    dsh_marker_chars: int = 400
    """DSH puts its notes on a result, such as the exit code, this near the end."""
    command_chars: int = 200_000
    command_tokens: int = 4000
    argument_depth: int = 20
    argument_values: int = 50_000
    file_versions: int = 60
    jobs: int = 8
    history: int = 30

    # Replay and the page
    log_line_chars: int = 32 * 2**20
    log_open_calls: int = 1000
    latest_time_ms: int = 10**14
    progress_bytes: int = 2**20
    spin_gap_calls: int = 3
    """A spinning stretch goes on across so many calls that bring something new."""
    page_marks: int = 1000
    page_sessions: int = 100
    live_poll_ms: int = 300
    live_silent_ms: int = 15 * _MINUTE
    live_recent_ms: int = 12 * 60 * _MINUTE

    # Disk
    look_entries: int = 20_000
    look_ms: int = 100
    lock_wait_ms: int = 5000
    replace_retries: int = 10
    hook_timeout_sec: int = 10
    hook_input_bytes: int = 128 * 2**20
    settings_bytes: int = 65_536
    settings_depth: int = 20
    misspelling_letters: int = 2
    """An unknown key so near to an opt-out is taken for a try at switching it off."""
    journal_bytes: int = 512 * 2**10
    journal_flush_ms: int = 200
    journal_buffer_rows: int = 200
    keep_days: int = 14
    opening_bytes: int = 64
    """So much of an old file is read, to be sure that it is ours before it is deleted."""
    file_name_chars: int = 80
    doctor_errors_ms: int = 24 * 60 * _MINUTE
    watch_command_ms: int = 8000
