"""Is a result new, and is its error one that we have met?"""

from __future__ import annotations

from ..spec_data import LIMITS
from .text import fingerprint, has_any, lower, pattern, trim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Stretch


def bounded(output: str) -> str:
    size = LIMITS["result_chars"]
    if len(output) <= 2 * size:
        return output
    return f"{output[:size]}\n{fingerprint(output[size:-size])}\n{output[-size:]}"


def stable_text(output: str) -> str:
    """Lower case, without the parts that change on every run, between two line breaks."""
    return "\n" + trim(pattern("volatile").sub("", lower(output).replace("\r", ""))) + "\n"


def absorb(stretch: Stretch, text: str) -> tuple[int, int]:
    """Remembers a result's lines, and says how many it has and how many were unseen."""
    lines = {trim(line) for line in pattern("line_number").sub("\n", text).split("\n")}
    # The lowest fingerprints are a sample that two readings of one text agree on.
    sample = sorted({fingerprint(line) for line in lines if line})[: LIMITS["result_lines"]]
    unseen = sorted(set(sample).difference(stretch["seen"]))
    stretch["seen"] += unseen
    del stretch["seen"][: -LIMITS["seen_lines"]]
    return len(sample), len(unseen)


def shows_failure(text: str) -> bool:
    if has_any(text, "sure_error_signs"):
        return True
    return ("fail" in text or "error" in text) and bool(pattern("tally").search(text))


def error_signature(text: str) -> str:
    """The lines that say what failed, without counters and line numbers. Fewer is progress."""
    lines = [trim(line) for line in text.split("\n")]
    telling = [line for line in lines if has_any(line, "error_signs")] or lines
    signature = [
        line if has_any(line, "comparison_signs") else pattern("number").sub("", line)
        for line in telling
    ]
    return trim("\n".join([*signature, *pattern("tally").findall(text)]))


def error_line(output: str) -> str:
    """The line most worth quoting."""
    lines = [line for line in output.split("\n") if trim(line)]
    for signs in ("sure_error_signs", "error_signs"):
        for line in reversed(lines):
            if has_any(lower(line), signs):
                return line
    return lines[-1] if lines else ""
