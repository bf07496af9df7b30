"""Whether to resume a turn that ended with reasoning only. Both hosts decide alike."""

from __future__ import annotations

from ..spec_data import WORDS
from .text import one_line, say, tagged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Continuer, Decision, Settings


def new_continuer() -> Continuer:
    return {"count": 0, "last": None}


def is_visible(blocks: list[dict[str, str]]) -> bool:
    return any(
        block["type"] == "tool-call" or (block["type"] == "text" and one_line(block["text"]))
        for block in blocks
    )


def decide(continuer: Continuer, reason: str, visible: bool, t: int, config: Settings) -> Decision:
    """Other reasons, such as an error, belong to other plugins or to the user."""
    if reason not in WORDS["resumable_reasons"]:
        return {"action": "none", "delay": 0}
    if visible:
        continuer["count"] = 0
        return {"action": "none", "delay": 0}
    if continuer["count"] >= config["maxConsecutive"]:
        return {"action": "exhausted", "delay": 0}
    last = continuer["last"]
    cooling = 0 if last is None else config["cooldownMs"] - max(0, t - last)
    return {"action": "resume", "delay": max(config["graceMs"], cooling)}


def note_delivered(continuer: Continuer, t: int) -> None:
    continuer["count"] += 1
    continuer["last"] = t


def note_human(continuer: Continuer) -> None:
    continuer["count"] = 0


def resume_text(config: Settings, language: str) -> str:
    return str(config["continueText"]) or tagged("continue", [say(language, "continue")])
