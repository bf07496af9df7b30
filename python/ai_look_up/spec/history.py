"""Reading stored logs, and the pages that show them."""

from .base import Table, words

_MINUTE = 60_000


class Logs(Table):
    line_chars: int = 32 * 2**20
    open_calls: int = 1000
    latest_time_ms: int = 10**14
    progress_bytes: int = 2**20
    unseen_prompts: list[str] = [
        "<command-name>",
        "<local-command",
        "<bash-",
        "[Request interrupted",
    ]
    """Claude Code logs these as the user's messages, but no prompt hook sees them."""
    unseen_results: list[str] = words("<tool_use_error>")
    """Claude Code's log holds these results, but its hooks are not told of them."""


class Page(Table):
    spin_gap_calls: int = 3
    """A spinning stretch goes on across so many calls that bring something new."""
    marks: int = 1000
    sessions: int = 100
    poll_ms: int = 300
    silent_ms: int = 15 * _MINUTE
    recent_ms: int = 12 * 60 * _MINUTE
