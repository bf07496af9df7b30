"""The brake of a host on which no hook can end a turn, so that each call is denied instead."""

from __future__ import annotations

from ...engine.wording.text import quote, say, tagged
from ...session.standing import brake_of, settings_of
from ...settings.files import settings_path
from ...spec_data import QUOTES
from ...storage.choices import choices_path
from ...storage.projects import dismissals_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...session.types import Agent


def brake_message(agent: Agent, key: str) -> str:
    """That text for the model, with why the brake holds. Empty if it does not."""
    if not (brake := brake_of(agent)):
        return ""
    reason = {"reason": quote(brake.partition("] ")[2], QUOTES.brake)}
    return tagged("notice", [say(settings_of(agent)["language"], key, reason)])


def releasing_files(root: str) -> list[str]:
    """A change to one of these may release the brake, though no hook runs."""
    return [settings_path("~"), choices_path(), dismissals_path(root)]
