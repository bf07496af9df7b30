"""The Stop hook's resume. It never sleeps, so grace and cooldown do not apply."""

from __future__ import annotations

from ..engine.continuer import decide, is_visible, note_delivered, resume_text
from ..engine.text import say
from ..spec_data import CONTINUER, PACKAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .agent import Agent
    from .payload import Payload


def resume_if_stalled(payload: Payload, agent: Agent, t: int) -> bool:
    # After a reply of reasoning alone, ZCode sends "" and Claude Code leaves the key out.
    answer = payload.get("last_assistant_message", payload.get("responseText", ""))
    if not agent.settings["auto_continue"] or not isinstance(answer, str):
        return False
    config = {key: rule["default"] for key, rule in CONTINUER.items()}
    continuer, language = agent.record["continuer"], agent.settings["language"]
    visible = is_visible([{"type": "text", "text": answer}])
    action = decide(continuer, "completed", visible, t, config)["action"]
    if action == "resume":
        agent.reply.to_model.append(resume_text(config, language))
        note_delivered(continuer, t)
        agent.feed({"type": "resume", "t": t})
    elif action == "exhausted":
        notice = say(language, "continue.exhausted", continuer)
        agent.reply.to_user.append(f"[{PACKAGE['name']}] {notice}")
        agent.feed({"type": "exhausted", "t": t})
    return action == "resume"
