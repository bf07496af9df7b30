"""What is particular to DSH: its tools, the notes that it puts on results, and its messages."""

from ...spec.base import Pattern, Table, words
from ...spec.hosts import Host
from ...spec.tools import ASK, EDIT, LOOK, PLAN, READ, SHELL, WRITE, Tool, Vocabulary
from . import texts

HOST = Host(
    id="dsh",
    title="DSH",
    program="dsh",
    resume=["dsh", "--profile", "headless", "--session-id", "{session}", "continue"],
    oldest=["0.1.0"],
    defaults={"llm_review": True},
    agent_variable="DSH_SESSION_ID",
    ends_turns=True,
)
TEXTS = texts.TEXTS
DSH_TOOLS = Vocabulary(
    tools={
        "bash": SHELL,
        "pwsh": SHELL,
        "terminal_send": Tool(kind="shell", command="text"),
        "terminal_read": Tool(kind="poll", job="sessionId"),
        "terminal_list": Tool(kind="poll"),
        "terminal_close": Tool(kind="kill", job="sessionId"),
        "job_output": Tool(kind="poll", job="job_id"),
        "job_list": Tool(kind="poll"),
        "job_kill": Tool(kind="kill", job="job_id"),
        "list_agents": Tool(kind="poll"),
        "write": WRITE,
        "edit": EDIT,
        "str_replace_editor:create": Tool(kind="edit", path="path", new="file_text"),
        "str_replace_editor:str_replace": Tool(
            kind="edit", path="path", old="old_str", new="new_str"
        ),
        "str_replace_editor:insert": Tool(kind="edit", path="path"),
        "str_replace_editor:view": Tool(kind="look", path="path"),
        "read": READ,
        "read_image": READ,
        "grep": LOOK,
        "glob": LOOK,
        "web_fetch": LOOK,
        "web_search": LOOK,
        "wait_agent": Tool(kind="poll"),
        "ask_user_question": ASK,
        "exit_plan_mode": ASK,
        "todo_write": PLAN,
        "run_code": Tool(kind="script"),
    },
    cosmetic=words("description justification timeoutMs timeout_ms"),
    delegating=words("subagent wait_agent"),
)


class Dsh(Table):
    exit_code: Pattern = (
        r"\[(?:exit code:|Command finished with exit code) (-?\d{1,10})\](?![\s\S])"
    )
    killed: Pattern = r"\[(?:timed out after|killed by signal)[^\]\n]{1,40}\](?![\s\S])"
    no_output: str = "(no output)"
    stderr_heading: str = "[stderr]\n"
    job: Pattern = r"(?:started|moved to) (?:background job|subagent) ([\w-]{1,80})"
    job_status: Pattern = r"\[status: (\w{1,20})"
    boilerplate: Pattern = r'^(?:Your parent agent id is "|Agent [\w-]{1,80} sent a message: )'
    goal_round: Pattern = r'^<goal_round>\nObjective: ("[^\n]*")\n'
    host_clocks: list[str] = words("time-context")
    """DSH plugins that give the model the time."""
    scheduler: str = "schedule"
    """The sender of a prompt that the agent scheduled."""
    settled: str = "subagent-settled"
    """The sender of the news that a subagent has ended."""
    goal_tools: list[str] = words("create_goal update_goal run_code")
    """A goal that changes while one of these runs was changed by the agent."""
    marker_chars: int = 400
    """DSH puts its notes on a result, such as the exit code, this near the end."""
    review_timeout_ms: int = 20_000
    exit_ms: int = 10_000
    """DSH exits within so long of unloading its plugins."""
    route: str = "/api/ai-look-up"
    typing_ms: int = 30_000
    """A resume waits so long after the person's last keystroke in the composer."""
    poll_ms: int = 1000
    row_chars: int = 60
    """Chat cuts off a longer line of command output."""
