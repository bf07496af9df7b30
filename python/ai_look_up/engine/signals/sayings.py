"""Does the agent keep saying the same, with nothing new done in between?"""

from __future__ import annotations

from ...portable import keep_last, lower, replace
from ...spec_data import LIKENESS, MEMORY, PATTERNS, QUOTES
from ..wording.text import excerpt
from .likeness import likeness, words_of
from .progress import is_real_edit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Facts, Loop
    from ..types.state import (
        Sayings,
    )


def new_sayings() -> Sayings:
    return {"sketches": [], "alike": 0, "in_a_row": 0, "compactions": 0, "loop": None}


def note_saying(sayings: Sayings, text: str) -> None:
    sketch = words_of(replace(PATTERNS.number, lower(text), ""))[: LIKENESS.saying_words]
    sayings["in_a_row"] += 1
    if sketch:
        sayings["sketches"].append(sketch)
        keep_last(sayings["sketches"], MEMORY.sayings)
    shares = [likeness(sketch, each) for each in sayings["sketches"]]
    sayings["alike"] = sum(share >= LIKENESS.saying_percent for share in shares)


def note_loop(sayings: Sayings, loop: Loop | None) -> None:
    sayings["loop"] = loop and {**loop, "sentence": excerpt(loop["sentence"], QUOTES.call)}


def note_compaction(sayings: Sayings) -> None:
    sayings["compactions"] += 1


def note_deed(sayings: Sayings, facts: Facts) -> None:
    """Forgets the agent's messages once a call learns something, waits or makes a real edit."""
    sayings["in_a_row"] = 0
    sayings["compactions"] = 0
    if facts["has_new_lines"] or facts["waiting"] or is_real_edit(facts):
        sayings["sketches"] = []
