"""Work that a hook hands to a detached process, so that the host waits for none of it."""

from __future__ import annotations

import json

from ..engine.wording.notices import notification
from ..processes import run_module
from ..spec_data import NOTIFY
from ..storage.errors import describe
from ..storage.mailbox import file_request, request_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.effects import Notice, Review
    from ..engine.types.events import Answer
    from ..storage.records import Record
    from .agent import Agent


def send(agent: Agent, review: Review) -> Answer | None:
    """A later hook collects the answer. If the request cannot be filed, that is the answer."""
    name, t = request_name(agent.key, review["id"]), agent.state["times"]["now"]
    try:
        file_request(name, review, t)
        if review["route"] == "reviewer":
            run_module("reviewer.detached", name, agent.record["root"], agent.language)
    except OSError as error:
        return {"type": "answer", "t": t, "id": review["id"], "reply": "", "error": describe(error)}
    return None


def notify(command: list[str], notice: Notice, record: Record, host: str, language: str) -> None:
    about = {"host": host, "session": record["session"], "project": record["root"]}
    content = notification(notice, about, language)
    job = {
        "words": command,
        "message": "\n".join([content["message"], *record["problems"]]),
        "event": content["event"],
        "language": language,
        "session": record["session"],
    }
    # Not in arguments, which other users can list.
    run_module("notifier", variables={NOTIFY.variable: json.dumps(job)})
