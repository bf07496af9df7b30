"""What the manifests say, and the names of files and formats."""

from .base import Pattern, Table, Text


class Package(Table):
    name: str = "ai-look-up"
    version: str = "0.4.0"
    continuer: str = "stalled-turn-continue"
    settings_file: str = ".zcode/ai-look-up.json"
    state_folder: str = ".zcode/ai-look-up"
    projects_key: str = "projects"
    """In the user's settings file, it holds settings by project folder."""
    env_prefix: str = "LOOKUP_"
    state_env: str = "LOOKUP_STATE_DIR"


class Formats(Table):
    """The version of each stored format. Raising one needs a tested migration."""

    state: int = 4
    journal: int = 1
    mailbox: int = 1
    variables: int = 1
    notice: int = 1
    choices: int = 1
    dismissals: int = 1
    attempts: int = 1
    meter: int = 1


class OwnFile(Table):
    """A file that ages. The state folder may hold a user's files too, so both patterns must fit."""

    folder: str
    name: Pattern
    opening: Pattern


_VERSIONED = r'\{"version": ?\d+, ?"(?:checksum|t|reply)"'
_EMPTY = r"(?![\s\S])"
_DRAFT = r"(?:\.\d+\.tmp)?"
OWN_FILES = [
    OwnFile(folder="sessions", name=rf"s-[\w.-]+\.(?:json|memo){_DRAFT}", opening=_VERSIONED),
    OwnFile(folder="sessions", name=r"s-[\w.-]+\.json\.(?:lock|\d+\.tmp)", opening=_EMPTY),
    OwnFile(folder="sessions", name=r"s-[\w.-]+\.(?:flag|keeper)", opening=_EMPTY),
    OwnFile(folder="sessions", name=r"s-[\w.-]+\.json\.damaged", opening=""),
    OwnFile(
        folder="journal",
        name=r"j-[\w.-]+\.jsonl(?:\.old)?",
        opening=r'\{"type":"session","version":\d+,"host"',
    ),
    OwnFile(
        folder="mailbox", name=rf"r-[\w.-]+\.(?:request|answer)\.json{_DRAFT}", opening=_VERSIONED
    ),
    OwnFile(folder="meters", name=rf"m-[\w.-]+\.json{_DRAFT}", opening=_VERSIONED),
    OwnFile(folder="attempts", name=r"a-\d+\.jsonl(?:\.old)?", opening=_VERSIONED),
    OwnFile(folder="replays", name=rf"c-[0-9a-f]+\.cache{_DRAFT}", opening=_VERSIONED),
    OwnFile(folder="replays", name=r"cache\.db", opening="SQLite format 3"),
    OwnFile(folder="usage", name=r"\d{4}-\d\d-\d\d", opening=r"r-[\w.-]+(?:\n|(?![\s\S]))"),
]

TITLE = Text(en="AI Look Up", zh="AI 抬头看路")
DESCRIPTION = Text(
    en="Tells an agent that is going in circles to look up, resumes one that stopped short, and "
    "lets you know when it needs you.",
    zh="提醒原地打转的智能体抬头看路，让半途停下的智能体继续，并在需要你时通知你。",
)
COMMANDS = {
    "review": "",
    "status": "",
    "night": "[off] [--tokens N] [--calls N] [--hours N] [--check COMMAND]",
    "dismiss": "[NUMBER] [--always | --undo | --list]",
    "config": "[set KEY VALUE | unset KEY] [--user]",
    "watch": "start|stop|status",
}
"""Each /lookup-NAME, with the hint for its arguments."""
