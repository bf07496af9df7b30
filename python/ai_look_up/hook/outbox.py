"""Files a request for a second opinion. A later hook collects the answer."""

from __future__ import annotations

from ..processes import run_module
from ..storage.errors import describe
from ..storage.mailbox import file_request, request_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.effects import Review
    from ..engine.types.events import Answer


def send(agent_key: str, root: str, review: Review, t: int) -> Answer | None:
    """If that fails, the failure is the answer."""
    name = request_name(agent_key, review["id"])
    try:
        file_request(name, review, t)
        if review["route"] == "reviewer":
            run_module("reviewer.detached", name, root)
    except OSError as error:
        return {"type": "answer", "t": t, "id": review["id"], "reply": "", "error": describe(error)}
    return None
