"""What a hook still does after it has failed, when nothing of its work has been saved."""

from __future__ import annotations

from ..engine import is_from_a_person, may_brake, plain_notice, say
from ..session.agent import new_session
from ..session.commands import parse_wish
from ..session.telling import notification_for, sends_notice
from ..settings.environment import night_run
from ..settings.layers import language_of
from ..settings.loading import load_settings
from ..storage.errors import describe
from ..storage.files import now
from ..storage.flags import UNSAVED_MESSAGE, raise_flag
from ..storage.formats import agent_key, record_path
from ..storage.records import NewerFormatError, read_record
from ..types import Session
from .adapter import HookAdapter, Reply
from .moments import command_in
from .run import machine, notify


def _last_saved(session: str, root: str) -> Session:
    try:
        return read_record(record_path(agent_key(session))) or new_session("", session, root, now())
    except (OSError, ValueError, LookupError, NewerFormatError):
        return new_session("", session, root, now())


def _releases_the_brake(adapter: HookAdapter, record: Session) -> bool:
    prompt, state = adapter.read_prompt(record, now()), record["state"]
    if night_run() and adapter.is_headless():
        return False
    if command := command_in(prompt, state):
        wish = parse_wish(command[1]) if command[0] == "dismiss" else None
        return bool(wish and wish["action"] in ("dismiss", "always"))
    return any(is_from_a_person(state["goal"], event) for event in prompt["events"])


def _tell_once(error: Exception, record: Session, adapter: HookAdapter, reply: Reply) -> None:
    """A user with a brake or a notice counts on them, and neither works without the state."""
    settled = load_settings(record["root"], adapter.host, "en", record["night"]["chosen"])
    command, language = (
        settled["values"]["notify_command"],
        language_of(settled, record["state"]["goal"]["language"]),
    )
    if not (command or may_brake(settled["values"])):
        return
    if not raise_flag(adapter.session, "told-unsaved"):
        return
    why = say(language, "error.unsaved", {"error": describe(error)})
    notice = plain_notice(record["state"], "unwatched", why, language)
    reply.clear()
    reply.to_desktop = notice["text"]
    if adapter.moment != "stop" or reply.shows_person:  # text for the model would resume the turn
        reply.report(why, language)
    if sends_notice(settled["values"], "unwatched"):
        content = notification_for(record, adapter.host["id"], machine(), notice, language)
        notify(adapter.session, command, content, language)


def make_up_for(error: Exception, root: str, adapter: HookAdapter, reply: Reply) -> None:
    record = _last_saved(adapter.session, root)
    if adapter.moment == "prompt" and _releases_the_brake(adapter, record):
        raise_flag(adapter.session, UNSAVED_MESSAGE)
        adapter.lift_brake()
    # A lock that was busy is no lasting failure.
    if isinstance(error, (OSError, NewerFormatError)) and not isinstance(error, TimeoutError):
        _tell_once(error, record, adapter, reply)
