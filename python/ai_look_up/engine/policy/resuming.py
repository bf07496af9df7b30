"""Whether to resume a turn that ended with reasoning only. Every host decides alike."""

from __future__ import annotations

from ...spec_data import WORDS
from ..wording.text import say, tagged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.settings import ContinuerRow
    from ..types.state import Continuer, Decision


def new_continuer() -> Continuer:
    return {"count": 0, "last": None}


def decide(
    continuer: Continuer, reason: str, visible: bool, t: int, config: ContinuerRow
) -> Decision:
    """Decides whether to resume. A turn that ended otherwise, as in an error, is left alone."""
    if reason not in WORDS.resumable_reasons:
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


def resume_text(config: ContinuerRow, language: str) -> str:
    return config["continueText"] or tagged("continue", [say(language, "continue")])
