"""Reading stored logs, and the pages that show them."""

from .base import Pattern, Table

_MINUTE = 60_000


class Logs(Table):
    line_bytes: int = 32 * 2**20
    long_line_bytes: int = 2 * 2**20
    """A longer line keeps about so much of its long texts, and is parsed a part at a time."""
    text_bytes: int = 4000
    """A text of this length is never shortened."""
    line_values: int = 500_000
    """In one line, apart from a trace's events."""
    open_calls: int = 1000
    opening_records: int = 50
    """A log's format must show within so many records."""
    latest_time_ms: int = 10**14
    earliest_date_ms: int = 10**11
    """In a trace, a time after March 1973 is a Unix time."""
    most_tokens: int = 10**12
    span_units: dict[str, int] = {"s": 1, "m": 60, "min": 60, "h": 3600, "d": 86_400, "w": 604_800}
    """Of --since, in seconds."""
    failed_reviews: int = 5
    """After so many in a row, `--review` asks no more."""
    longest_step_ms: int = 24 * 60 * _MINUTE
    """A store dates a model step by its start, so one this much older than --since is read."""
    progress_bytes: int = 2**20
    our_message: Pattern = r"\[ai-look-up:?([a-z-]{0,30})\] ([^\n]*)"
    message_chars: int = 1200
    journal_slack_ms: int = 5000
    """A journal is a session's record if it begins and ends within this of the log's calls."""
    longest_row_ms: int = 7 * 24 * 60 * _MINUTE
    """A journal's row that claims to have taken longer is damaged."""
    kept_call_chars: int = 20_000
    """Of a call that a spin may yet claim. It is more than is masked or shown."""
    parallel_bytes: int = 128 * 2**10
    """Less than this is replayed sooner than other processes would start."""
    processes: int = 8
    objects_between_collections: int = 50_000
    cache_options: dict[str, int | str] = {
        "disk_min_file_size": 2**31,
        "sqlite_journal_mode": "delete",
        "sqlite_secure_delete": 1,
        "sqlite_synchronous": 0,
        "sqlite_mmap_size": 0,
    }
    """For diskcache: one file, with no trace of a deleted entry. A damaged one is made again."""


class ReleasedWording(Table):
    """The migration for logs without a journal: how released versions worded each level.

    Those logs never change, so a phrase here is never reworded or taken away.
    """

    check_in: list[str] = ["If this still serves the goal, continue;", "如果这仍有助于目标就继续；"]
    alarm: list[str] = [
        "Look up: what have these calls taught you,",
        "Name the assumption you have not checked,",
        "请抬头看路：这些调用让你了解到什么，",
        "请指出你尚未验证的假设，",
    ]
    final: list[str] = [
        "Final level: stop ",
        "Final level: the user is being told.",
        "最终级别：请停止",
        "最终级别：正在通知用户。",
    ]
    brake: list[str] = [
        "The agent was stopped, since it kept spinning after the final level.",
        "智能体在最终级别之后仍在原地打转，已被停止。",
    ]
    budget: list[str] = ["has stopped at the end of its budget.", "已因预算用尽而停止。"]


class Journal(Table):
    command_chars: int = 2000
    """Of a call that a spin repeats."""
    preambles: list[str] = ["cd ", "pushd ", "source ", ". ", "export ", "set ", "conda activate "]
    """Steps that only prepare for a command. A line with no room for them leaves them out."""
    tail_bytes: int = 4096
    """So much of an old journal's end is searched for how its session ended."""
    unclaimed_calls: int = 200
    """An alarm can date its spin back by so many calls."""
    bridged_calls: int = 10
    """So many other calls between two of a spin, such as edits between tests, are part of it."""


class Page(Table):
    marks: int = 600
    """Beyond so many, a timeline's older marks are folded together."""
    latest_marks: int = 100
    spins: int = 100
    repeated: int = 5
    """Of a spin's calls, so many different ones are shown."""
    tallied: int = 200
    plain_word: Pattern = r"[A-Za-z]+"
    kind_words: int = 2
    """Calls are alike if they begin with so many of the same words."""
    reminders: int = 5
    sessions: int = 100
    listed_spins: int = 10
    listed_sessions: int = 20
    """These two are for a terminal."""
    period_ms: int = 15 * _MINUTE
    """Costs are kept for each such period. Every time zone's days begin with one."""
    heartbeat_ms: int = 2000
    """The live page hears from its server so often, and doubts it after three times as long."""
    id_opening: Pattern = r"^(?:session-|sess_)"
    long_id: Pattern = r"([0-9a-f]{8})[0-9a-f-]{8,}(?![A-Za-z0-9])"
    poll_ms: int = 300
    recheck_ms: int = 5000
    """A session whose files have not changed is looked at again so often: it may have died."""
    recent_ms: int = 12 * 60 * _MINUTE
