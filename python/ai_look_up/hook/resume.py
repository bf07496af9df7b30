"""The Stop hook's resume. It never sleeps, so grace and cooldown do not apply."""

from __future__ import annotations

from ..engine.policy.resuming import decide, note_delivered, resume_text
from ..engine.wording.text import one_line, say
from ..spec_data import CONTINUER_DEFAULTS, PACKAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .agent import Agent
    from .payload import Payload


def resume_if_stalled(payload: Payload, agent: Agent, t: int) -> bool:
    # After a reply of reasoning alone, ZCode sends "" and Claude Code leaves the key out.
    answer = payload.get("last_assistant_message", payload.get("responseText", ""))
    if not agent.settings["auto_continue"] or not isinstance(answer, str):
        return False
    continuer, language = agent.record["continuer"], agent.settings["language"]
    visible = bool(one_line(answer))
    action = decide(continuer, "completed", visible, t, CONTINUER_DEFAULTS)["action"]
    if action == "resume":
        agent.reply.to_model.append(resume_text(CONTINUER_DEFAULTS, language))
        note_delivered(continuer, t)
        agent.feed({"type": "resume", "t": t})
    elif action == "exhausted":
        notice = say(language, "continue.exhausted", continuer)
        agent.reply.to_user.append(f"[{PACKAGE.name}] {notice}")
        agent.feed({"type": "exhausted", "t": t})
    return action == "resume"
