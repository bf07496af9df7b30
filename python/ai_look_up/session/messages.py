"""The messages that wait for the model. Only what the user asked for may cause a model call."""

from __future__ import annotations

from ..portable import keep_last
from ..spec_data import MEMORY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Message, Session


def hold_message(session: Session, message: Message) -> None:
    session["to_model"].append(message)
    keep_last(session["to_model"], MEMORY.messages)


def take_messages(session: Session) -> list[str]:
    """All of them, for a model call that is about to happen anyway."""
    texts = [each["text"] for each in session["to_model"]]
    session["to_model"] = []
    return texts


def is_awaited(session: Session) -> bool:
    return any(each["wakes"] for each in session["to_model"])


def take_awaited(session: Session) -> list[str]:
    texts = [each["text"] for each in session["to_model"] if each["wakes"]]
    session["to_model"] = [each for each in session["to_model"] if not each["wakes"]]
    return texts


def drop_outdated(session: Session) -> None:
    """The user has written or pressed Stop, so advice on what went before is no longer wanted."""
    session["to_model"] = [each for each in session["to_model"] if each["lasts"]]
