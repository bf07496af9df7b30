"""Measures how much a call and its result resemble earlier ones that are not identical."""

from __future__ import annotations

from ...portable import (
    find_all,
    fingerprint,
    fingerprints,
    is_ascii,
    largest,
    lower,
    replace,
    shared_percents,
    without,
    word_fingerprints,
)
from ...spec_data import LIKENESS, PATTERNS
from ...types import Call, Command, Facts, Memory, Reading, Sketch
from .calls import written_text
from .results import both_ends, error_line


def words_of(text: str) -> list[int]:
    ends = both_ends(text, LIKENESS.chars)
    # Plain text also spares a hook the pattern, whose ranges take 6 ms to compile.
    return (
        word_fingerprints(ends) if is_ascii(ends) else fingerprints(find_all(PATTERNS.word, ends))
    )


def sketch_of(words: list[int]) -> list[int]:
    """Samples the lowest fingerprints. Two samples overlap about as much as the whole texts."""
    return words[: LIKENESS.sketch_words]


def likeness(left: list[int], right: list[int]) -> int:
    """Returns the percentage of the longer list's words that both lists hold."""
    return shared_percents(left, [right])[0]


def _seen_share(count: int, unseen: int) -> int:
    return (count - unseen) * 100 // count if count else 0


def _input_of(call: Call, command: Command | None) -> str:
    if command:
        return command["shape"]
    written = written_text(call)
    return call["arguments"] if written is None else written


def _shortened(words: list[int]) -> list[int]:
    limit = LIKENESS.word_prints
    return [each % limit for each in words]


def read_words(
    memory: Memory, call: Call, command: Command | None, facts: Facts, text: str, old_lines: int
) -> Reading:
    """Compares a call's words with earlier ones. `text` is "" for a mere acknowledgement."""
    asked, got = words_of(lower(_input_of(call, command))), words_of(text)
    short_got, short_asked = _shortened(got), _shortened(asked)
    # The memory is long, so it is searched once for both.
    both = short_got + short_asked
    known = without(both, without(both, memory["words"]))
    new_got, new_asked = without(short_got, known), without(short_asked, known)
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
    earlier = memory["sketches"]
    by_result = shared_percents(sketch["got"], [each["got"] for each in earlier])
    by_input = shared_percents(
        sketch["asked"], [each["asked"] if each["role"] == role else [] for each in earlier]
    )
    failures = [at for at, each in enumerate(earlier) if each["error"]] if error else []
    return {
        "sketch": sketch,
        "unseen_words": new_got + without(new_asked, new_got),
        "old_words": _seen_share(len(got), len(learned)),
        "learned": len(learned),
        "old_lines": old_lines,
        "like_input": largest(by_input),
        "like_result": largest(by_result),
        "like_both": largest([min(it, by_result[at]) for at, it in enumerate(by_input) if it]),
        "like_error": largest([by_result[at] for at in failures]),
        "error_met": any(earlier[at]["error"] == error for at in failures),
        "cause_met": sum(earlier[at]["cause"] == cause for at in failures),
        "like_results": len([each for each in by_result if each >= LIKENESS.alike_percent]),
        "repeated": sketch["whole"] in [each["whole"] for each in earlier],
        "silent": not got,
    }
