"""Measures how much a call and its result resemble earlier ones that are not identical."""

from __future__ import annotations

from ...portable import (
    find_all,
    fingerprint,
    fingerprints,
    is_ascii,
    lower,
    overlap,
    replace,
    without,
)
from ...spec_data import LIKENESS, PATTERNS
from .calls import written_text
from .errors import error_line
from .result import both_ends

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Call
    from ..types.facts import Command, Facts, Reading, Sketch
    from ..types.state import Memory


def words_of(text: str) -> list[int]:
    ends = both_ends(text, LIKENESS.chars)
    return fingerprints(find_all(PATTERNS.ascii_word if is_ascii(ends) else PATTERNS.word, ends))


def sketch_of(words: list[int]) -> list[int]:
    """Samples the lowest fingerprints. Two samples overlap about as much as the whole texts."""
    return words[: LIKENESS.sketch_words]


def likeness(left: list[int], right: list[int]) -> int:
    """Returns the percentage of the longer list's words that both lists hold."""
    return overlap(left, right) * 100 // max(len(left), len(right), 1)


def _seen_share(count: int, unseen: int) -> int:
    return (count - unseen) * 100 // count if count else 0


def _input_of(call: Call, command: Command | None) -> str:
    if command:
        return command["shape"]
    written = written_text(call)
    return call["arguments"] if written is None else written


def _shortened(words: list[int]) -> list[int]:
    return [each % LIKENESS.word_prints for each in words]


def read_words(
    memory: Memory, call: Call, command: Command | None, facts: Facts, text: str, old_lines: int
) -> Reading:
    """Compares a call's words with earlier ones. `text` is "" for a mere acknowledgement."""
    asked, got = words_of(lower(_input_of(call, command))), words_of(text)
    new_got = without(_shortened(got), memory["words"])
    new_asked = without(_shortened(asked), memory["words"])
    # What a script prints of its own text teaches nothing.
    learned = without(new_got, new_asked)
    role, error = facts["role"], facts["error"]
    cause = fingerprint(replace(PATTERNS.number, error_line(call, text), "")) if error else 0
    sketch: Sketch = {
        "asked": sketch_of(asked),
        "got": sketch_of(got),
        "role": role,
        "error": error,
        "cause": cause,
        "whole": fingerprint(f"{facts['key']} {facts['outcome']}"),
    }
    reading: Reading = {
        "sketch": sketch,
        "unseen_words": new_got + without(new_asked, new_got),
        "old_words": _seen_share(len(got), len(learned)),
        "learned": len(learned),
        "new_input": bool(new_asked),
        "old_lines": old_lines,
        "like_input": 0,
        "like_result": 0,
        "like_both": 0,
        "like_error": 0,
        "error_met": False,
        "cause_met": 0,
        "like_results": 0,
        "repeated": False,
        "silent": not got,
    }
    for earlier in memory["sketches"]:
        by_input = likeness(sketch["asked"], earlier["asked"]) if earlier["role"] == role else 0
        by_result = likeness(sketch["got"], earlier["got"])
        reading["like_input"] = max(reading["like_input"], by_input)
        reading["like_result"] = max(reading["like_result"], by_result)
        reading["like_both"] = max(reading["like_both"], min(by_input, by_result))
        reading["like_results"] += by_result >= LIKENESS.alike_percent
        reading["repeated"] = reading["repeated"] or earlier["whole"] == sketch["whole"]
        if error and earlier["error"]:
            reading["cause_met"] += earlier["cause"] == cause
            reading["like_error"] = max(reading["like_error"], by_result)
            reading["error_met"] = reading["error_met"] or earlier["error"] == error
    return reading
