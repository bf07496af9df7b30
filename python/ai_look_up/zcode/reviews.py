"""A hook's side of a review: it files the request, and a later hook collects the answer."""

from __future__ import annotations

import os
import sys
from functools import partial

from ..storage.errors import describe
from ..storage.mailbox import discard, file_request, find_answer, request_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types import Effect
    from .agent import Agent

_RUN_REVIEWER = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from ai_look_up.zcode.reviewer import main; main(*sys.argv[2:])"
)


def start_review(agent: Agent, review: Effect) -> None:
    from ..storage.detach import detach

    name = request_name(agent.key, review["id"])
    try:
        file_request(name, review, agent.state["now"])
        if review["route"] == "reviewer":
            source = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
            detach([sys.executable, "-I", "-c", _RUN_REVIEWER, source, name, agent.record["root"]])
    except OSError as error:
        agent.feed(
            {
                "type": "answer",
                "t": agent.state["now"],
                "id": review["id"],
                "reply": "",
                "error": describe(error),
            }
        )


def collect_answers(agent: Agent, t: int) -> None:
    for pending in list(agent.state["review"]["pending"]):
        name = request_name(agent.key, pending["id"])
        if answer := find_answer(name, pending, t, agent.settings["language"]):
            agent.feed(answer)
            # Deleted only once the state holds it, so a hook that is killed loses nothing.
            agent.after_saving.append(partial(discard, name))
