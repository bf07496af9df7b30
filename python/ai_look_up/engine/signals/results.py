"""A result's text made fit to compare, and whether it shows an error that we have met."""

from __future__ import annotations

from ...portable import (
    find_all,
    fingerprint,
    fingerprints,
    has_any,
    lower,
    matches,
    replace,
    sorted_texts,
    trim,
)
from ...spec_data import PATTERNS, RESULTS, SHELL, WORDS
from ...types import Call, Command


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
    """Samples the lowest line fingerprints, so that two readings of one text pick the same.

    A line that comes with its number tells the agent more than the bare line, whatever the number.
    """
    lines = replace(PATTERNS.line_number, text, "\n#").split("\n")
    sample = fingerprints([trim(line) for line in lines])[: RESULTS.sampled_lines]
    return [each % RESULTS.line_prints for each in sample]


TIMEOUT = 1
"""The error of every command that ran out of time."""


def shows_failure(text: str) -> bool:
    signs = WORDS.sure_error_signs
    if has_any(text, signs) and has_any(replace(PATTERNS.none_failed, text, ""), signs):
        return True
    return ("fail" in text or "error" in text) and matches(PATTERNS.tally, text)


def has_failed(call: Call, command: Command | None, text: str) -> bool:
    """True if the host says that the call failed, unless it is a search that found nothing."""
    if not (call["failed"] and command and command["searches"]):
        return call["failed"]
    answered = call["exit_code"] == 1 or (call["exit_code"] is None and not trim(text))
    return not answered or (command["role"] != "look" and shows_failure(text))


def _timed_out(code: int | None, text: str) -> bool:
    killed = code is None or code > SHELL.signal_exit_code
    return code == SHELL.timeout_exit_code or (killed and WORDS.timed_out in text)


def _is_telling(line: str) -> bool:
    return has_any(line, WORDS.error_signs) or matches(PATTERNS.quoted_source, line)


def _comparable(line: str) -> str:
    """Leaves out counters, unless the line compares values, and the order of a set's members."""
    plain = line if has_any(line, WORDS.comparison_signs) else replace(PATTERNS.counter, line, "")
    return " ".join(sorted_texts(find_all(PATTERNS.member, plain))) if "{" in plain else plain


def error_signature(text: str) -> str:
    """Returns the lines that say what failed, sorted, with failure counts but no positions.

    Such a line that ends in a colon leaves the particulars to the next one. A commit's message
    and id are always new, and no part of the error.
    """
    lines = [trim(line) for line in replace(PATTERNS.commit_line, text, "").split("\n")]
    telling = [
        line
        for before, line in zip(["", *lines], lines)
        if _is_telling(line) or (line and before[-1:] in (":", "：") and _is_telling(before))
    ]
    signature = [_comparable(line) for line in (telling if telling else lines)]
    return trim("\n".join([*sorted_texts(signature), *find_all(PATTERNS.tally, text)]))


def what_fails_in(text: str) -> int:
    """Fingerprints an error, ignoring the values that tests compare but not how many fail."""
    signature = error_signature(text)
    lines = [
        replace(PATTERNS.number, line, "") if has_any(line, WORDS.comparison_signs) else line
        for line in signature.split("\n")
    ]
    return fingerprint("\n".join(lines))


def _shows_own_failure(command: Command, text: str) -> bool:
    """True if the output shows a failure of the command, and not one in a file that it read."""
    if command["role"] != "look":
        is_hidden = command["checks"] and command["hides_status"] and WORDS.warning not in text
        complains = is_hidden and matches(PATTERNS.diagnostic, text)
        return shows_failure(text) or (complains and not matches(PATTERNS.success, text))
    brief = len(trim(text).split("\n")) <= RESULTS.error_only_lines
    return brief and text.startswith(f"\n{command['program']}: ")


def error_of(call: Call, command: Command | None, failed: bool, text: str, shape: int) -> int:
    if not (failed or (command and _shows_own_failure(command, text))):
        return 0
    # How far a command got before its time ran out does not make the error new.
    if failed and _timed_out(call["exit_code"], text):
        return TIMEOUT
    # How often an edit's anchor was found is no count of what is left to mend.
    if call["kind"] == "edit":
        return fingerprint(replace(PATTERNS.number, trim(text).split("\n")[0], ""))
    # Silent failures are alike only if the command is.
    return fingerprint(error_signature(text) or f"{shape} {call['exit_code'] or 0}")


def error_line(call: Call, output: str) -> str:
    """Returns the line of the output that best says what failed."""
    lines = [line for line in as_displayed(output).split("\n") if trim(line)]
    # The rest of a refused edit's message only quotes the agent's own text.
    if call["kind"] == "edit" and lines:
        return lines[0]
    for signs in (WORDS.sure_error_signs, WORDS.error_signs):
        for line in reversed(lines):
            if has_any(lower(line), signs):
                return line
    return lines[-1] if lines else ""


def error_lines(call: Call, output: str) -> list[str]:
    """That line, and the others that tell of a failure and are not a test run's summary."""
    lines = [it for it in lower(output).split("\n") if has_any(it, WORDS.error_signs)]
    return [error_line(call, output), *(it for it in lines if not matches(PATTERNS.tally, it))]
