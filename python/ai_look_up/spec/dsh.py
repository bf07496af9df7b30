"""What is particular to DSH: the notes that it puts on results, and its messages."""

from .base import Pattern, Table, words


class Dsh(Table):
    exit_code: Pattern = (
        r"\[(?:exit code:|Command finished with exit code) (-?\d{1,10})\](?![\s\S])"
    )
    killed: Pattern = r"\[(?:timed out after|killed by signal)[^\]\n]{1,40}\](?![\s\S])"
    decoration: Pattern = r"^\(no output\)|\[stderr\]\n"
    job: Pattern = r"(?:started|moved to) (?:background job|subagent) ([\w-]{1,80})"
    job_status: Pattern = r"\[status: (\w{1,20})"
    boilerplate: Pattern = r'^(?:Your parent agent id is "|Agent [\w-]{1,80} sent a message: )'
    goal_round: Pattern = r'^<goal_round>\nObjective: ("[^\n]*")\n'
    possible_key: Pattern = r"(?<![\w.*-])(?=[\w.*-]*[\d*])[\w.*-]{20,}|\b(?:sk|key)-[\w*-]+"
    host_clocks: list[str] = words("time-context")
    """DSH plugins that give the model the time."""
    scheduler: str = "schedule"
    """The sender of a prompt that the agent scheduled."""
    goal_tools: list[str] = words("create_goal update_goal run_code")
    """A goal that changes while one of these runs was changed by the agent."""
    marker_chars: int = 400
    """DSH puts its notes on a result, such as the exit code, this near the end."""
    route: str = "/api/ai-look-up"
    poll_ms: int = 1000
    row_chars: int = 60
    """Chat cuts off a longer line of command output."""
    notify_exit_ms: int = 2000
    """A host that exits waits so long for notify_command, to be able to tell of its failure."""
