"""What the manifests say, and the names of files and formats."""

from .base import Table, Text


class Package(Table):
    name: str = "ai-look-up"
    version: str = "0.1.0"
    continuer: str = "stalled-turn-continue"
    settings_file: str = ".zcode/ai-look-up.json"
    state_folder: str = ".zcode/ai-look-up"
    env_prefix: str = "LOOKUP_"
    state_env: str = "LOOKUP_STATE_DIR"


class Formats(Table):
    """The version of each stored format. Raising one needs a tested migration."""

    state: int = 1
    journal: int = 1
    mailbox: int = 1


TITLE = Text(en="AI Look Up", zh="AI 抬头看路")
DESCRIPTION = Text(
    en="Tells an agent that is going in circles to look up, and resumes one that stopped "
    "mid-thought.",
    zh="提醒原地打转的智能体抬头看路，并让想到一半就停下的智能体继续。",
)
COMMANDS = {
    "review": "",
    "status": "",
    "config": "[set KEY VALUE | unset KEY] [--user]",
    "watch": "start|stop|status",
}
"""Each /lookup-NAME, with the hint for its arguments."""
