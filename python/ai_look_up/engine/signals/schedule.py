"""The prompts that the agent has scheduled. A host sends them as if a person had typed them."""

from __future__ import annotations

from ...portable import fingerprint, trim, without
from ...spec_data import GOALS, MEMORY
from ..wording.text import one_line
from .activity import joined

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.state import State


def _fingerprint_of(prompt: str) -> int:
    return fingerprint(one_line(trim(prompt)[: GOALS.scheduled_chars]))


def note_scheduled(state: State, prompt: str) -> None:
    if prompt:
        state["last_tick"] = (
            0 if _fingerprint_of(prompt) == state["last_tick"] else state["last_tick"]
        )
        state["scheduled"] = joined(state["scheduled"], [_fingerprint_of(prompt)], MEMORY.scheduled)


def is_scheduled(state: State, prompt: str) -> bool:
    return bool(state["scheduled"]) and _fingerprint_of(prompt) in state["scheduled"]


def note_tick(state: State, prompt: str) -> None:
    state["last_tick"] = _fingerprint_of(prompt)


def note_timers(state: State, prompts: list[str]) -> None:
    """For a host that lists its timers. A prompt that has come and is not listed will not return.

    Any other that is missing may be on its way, so it is kept.
    """
    state["scheduled"] = without(state["scheduled"], [state["last_tick"]])
    for prompt in prompts:
        note_scheduled(state, prompt)
