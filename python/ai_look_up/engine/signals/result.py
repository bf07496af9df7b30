"""A result's text, made fit to compare."""

from __future__ import annotations

from ...portable import fingerprint, fingerprints, has_any, lower, replace, sorted_texts, trim
from ...spec_data import PATTERNS, RESULTS, WORDS


def both_ends(text: str, size: int) -> str:
    return f"{text[:size]}\n{text[-size:]}" if text[2 * size :] else text


def bounded(text: str) -> str:
    """Shortens a long text to its two ends and a fingerprint of what lies between."""
    size = RESULTS.chars
    if not text[2 * size :]:
        return text
    return f"{text[:size]}\n{fingerprint(text[size:-size])}\n{text[-size:]}"


def as_displayed(output: str) -> str:
    """Returns the output as a terminal shows it, once progress bars have overwritten themselves."""
    if "\r" not in output:
        return output
    lines = [line.rstrip("\r").rpartition("\r")[2] for line in output.split("\n")]
    return "\n".join(lines)


def stable_text(output: str) -> str:
    """Returns the output in lower case, without what changes on every run, between line breaks."""
    text = lower(as_displayed(both_ends(output, RESULTS.read_chars)))
    return "\n" + bounded(trim(replace(PATTERNS.volatile, text, ""))) + "\n"


def outcome_of(text: str) -> int:
    """Fingerprints a result, whatever its ids, its line numbers and the order of its lines."""
    plain = replace(PATTERNS.labelled_id, text, "") if has_any(text, WORDS.id_labels) else text
    return fingerprint("\n".join(sorted_texts(unnumbered_lines(plain).split("\n"))))


def unnumbered_lines(text: str) -> str:
    return replace(PATTERNS.line_number, text, "\n")


def sample_lines(text: str) -> list[int]:
    """Samples the lowest line fingerprints, so that two readings of one text pick the same."""
    sample = fingerprints([trim(line) for line in text.split("\n")])[: RESULTS.sampled_lines]
    return [each % RESULTS.line_prints for each in sample]
