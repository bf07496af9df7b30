"""How a host's tools are put in the engine's terms."""

from typing import Literal

from .base import Table, words


class Tool(Table):
    kind: Literal["shell", "edit", "look", "poll", "kill", "script", "ask", "plan", "other"]
    """`script` runs other tools, `ask` waits for a person, and `plan` keeps notes. A tool that is
    not listed is judged by its result alone."""
    command: str = ""
    """This field and the rest name the argument that holds the value."""
    path: str = ""
    old: str = ""
    new: str = ""
    patch: str = ""
    job: str = ""
    schedules: str = ""
    todos: str = ""
    """The whole to-do list."""
    todo_id: str = ""
    todo_text: str = ""
    """With `todo_id`, these are for a tool that adds or changes one item."""


class Vocabulary(Table):
    tools: dict[str, Tool]
    """A key `tool:command` covers one value of the tool's `command` argument."""
    cosmetic: list[str]
    """Arguments that never make two calls differ."""
    delegating: list[str] = []
    """The tools that run a subagent or wait for one, so that their time is the subagent's."""


SHELL = Tool(kind="shell", command="command")
WRITE = Tool(kind="edit", path="file_path", new="content")
EDIT = Tool(kind="edit", path="file_path", old="old_string", new="new_string")
READ = Tool(kind="look", path="file_path")
LOOK = Tool(kind="look")
ASK = Tool(kind="ask")
PLAN = Tool(kind="plan", todos="todos")

# The names of the trace format, which several hosts use too.
COMMON_TOOLS = Vocabulary(
    tools={
        "Bash": SHELL,
        "PowerShell": SHELL,
        "TaskOutput": Tool(kind="poll", job="task_id"),
        "BashOutput": Tool(kind="poll", job="bash_id"),
        "TaskStop": Tool(kind="kill", job="task_id"),
        "KillShell": Tool(kind="kill", job="shell_id"),
        "Write": WRITE,
        "Edit": EDIT,
        "MultiEdit": Tool(kind="edit", path="file_path"),
        "apply_patch": Tool(kind="edit", patch="command"),
        "NotebookEdit": Tool(kind="edit", path="notebook_path"),
        "Read": READ,
        "Grep": LOOK,
        "Glob": LOOK,
        "WebFetch": LOOK,
        "WebSearch": LOOK,
        "AskUserQuestion": ASK,
        "ExitPlanMode": ASK,
        "TodoWrite": PLAN,
        "update_plan": Tool(kind="plan", todos="plan"),
        **dict.fromkeys(
            words("TaskCreate TaskUpdate"), Tool(kind="plan", todo_id="taskId", todo_text="subject")
        ),
        **dict.fromkeys(
            words("CronCreate CronUpdate ScheduleWakeup OffPeakCreate"),
            Tool(kind="other", schedules="prompt"),
        ),
    },
    cosmetic=words("description timeout"),
    delegating=words("Agent Task Workflow"),
)
