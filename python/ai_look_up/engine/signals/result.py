"""A result's text, made fit to compare."""

from __future__ import annotations

from ...portable import fingerprint, fingerprints, lower, replace, trim
from ...spec_data import PATTERNS, RESULTS


def bounded(output: str) -> str:
    size = RESULTS.chars
    if not output[2 * size :]:
        return output
    return f"{output[:size]}\n{fingerprint(output[size:-size])}\n{output[-size:]}"


def stable_text(output: str) -> str:
    """Lower case, without the parts that change on every run, between two line breaks."""
    return "\n" + trim(replace(PATTERNS.volatile, lower(output).replace("\r", ""), "")) + "\n"


def sample_lines(text: str) -> list[int]:
    """The lowest fingerprints are a sample that two readings of one text agree on."""
    lines = replace(PATTERNS.line_number, text, "\n").split("\n")
    return fingerprints([trim(line) for line in lines])[: RESULTS.sampled_lines]
