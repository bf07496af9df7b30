"""What a hook still does after it has failed, when nothing of its work has been saved."""

from __future__ import annotations

from ..engine.wording.notices import unwatched_notice
from ..engine.wording.text import say
from ..settings.files import load_settings
from ..settings.layers import language_of
from ..storage.errors import describe
from ..storage.files import remove
from ..storage.flags import raise_flag
from ..storage.records import NewerFormatError, agent_key, new_record, read_record, record_path
from .brake import marker_path
from .outbox import notify
from .payload import field
from .turns import UNSAVED_MESSAGE, releases_the_brake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..storage.records import Record
    from .payload import Payload
    from .reply import Reply


def _last_saved(session: str, root: str) -> Record:
    try:
        return read_record(record_path(agent_key(session))) or new_record(session, root)
    except (OSError, ValueError, LookupError, NewerFormatError):
        return new_record(session, root)


def _tell_once(error: Exception, record: Record, reply: Reply) -> None:
    """A user with a brake or a notice counts on them, and neither works without the state."""
    resolved = load_settings(record["root"])
    settings, language = (
        resolved["values"],
        language_of(resolved, record["state"]["goal"]["language"]),
    )
    counts_on_us = settings["stop_after_calls"] or settings["notify_command"]
    if not (counts_on_us and raise_flag(record["session"], "told-unsaved")):
        return
    why = say(language, "error.unsaved", {"error": describe(error)})
    notice = unwatched_notice(record["state"], why, language)
    reply.clear()
    reply.to_desktop = notice["text"]
    if reply.means != "stop" or reply.host["shows_person"]:  # text for the model would resume it
        reply.report(why, language)
    if settings["notify_command"]:
        notify(settings["notify_command"], notice, record, reply.host["id"], language)


def make_up_for(error: Exception, payload: Payload, session: str, root: str, reply: Reply) -> None:
    record = _last_saved(session, root)
    if reply.means == "prompt" and releases_the_brake(record["state"], field(payload, "prompt")):
        raise_flag(session, UNSAVED_MESSAGE)
        remove(marker_path(session))
    # A lock that was busy is no lasting failure.
    if isinstance(error, (OSError, NewerFormatError)) and not isinstance(error, TimeoutError):
        _tell_once(error, record, reply)
