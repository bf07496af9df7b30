"""The prompts that the agent has scheduled. A host sends them as if a person had typed them."""

from __future__ import annotations

from ...portable import fingerprint
from ...spec_data import GOALS, MEMORY
from ..wording.text import one_line
from .activity import joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.state import State


def _fingerprint_of(prompt: str) -> int:
    return fingerprint(one_line(prompt)[: GOALS.scheduled_chars])


def note_scheduled(state: State, prompt: str) -> None:
    if prompt:
        state["scheduled"] = joined(state["scheduled"], [_fingerprint_of(prompt)], MEMORY.scheduled)


def is_scheduled(state: State, prompt: str) -> bool:
    return bool(state["scheduled"]) and _fingerprint_of(prompt) in state["scheduled"]
