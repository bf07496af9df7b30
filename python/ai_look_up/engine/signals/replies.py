"""Does the reply that ends a turn stop short of a call?"""

from __future__ import annotations

from ...portable import find_all, find_at_start, has_any, lower, matches, matches_whole, trim
from ...spec_data import REPLIES


def _is_example(lead_in: str, asked: str) -> bool:
    """True if the markup stands in a code block, is introduced as an example, or was asked for."""
    if len(lead_in.split(REPLIES.fence)) % 2 == 0:
        return True
    introduction = lower(trim(lead_in).rpartition("\n")[2][-REPLIES.short_chars :])
    is_named = has_any(asked, REPLIES.markup_names) or matches(REPLIES.call_words, asked)
    return matches(REPLIES.example_lead_in, introduction) or (
        is_named and matches(REPLIES.example_words, asked)
    )


def words_before_a_call(reply: str, asked: str) -> str | None:
    """None unless the reply ends in a call's markup, whole or cut off. `asked` is the prompt."""
    text = reply[-REPLIES.markup_chars :]
    openings, closings = find_all(REPLIES.call_opening, text), find_all(REPLIES.call_closing, text)
    if not (openings or closings):
        return None
    # A provider's parser may have swallowed the call's beginning.
    lead_in, _, markup = text.partition((openings + closings)[0])
    rest = text.rpartition(closings[-1])[2] if closings else ""
    is_cut_off = (not closings or matches(REPLIES.call_opening, rest)) and bool(
        find_at_start(REPLIES.call_body, markup)
    )
    is_whole = bool(closings) and matches_whole(REPLIES.stray_markup, rest)
    return lead_in if (is_whole or is_cut_off) and not _is_example(lead_in, lower(asked)) else None


def is_short_paragraph(text: str) -> bool:
    words = trim(text)
    return len(words) <= REPLIES.short_chars and not matches(REPLIES.blank_line, words)


def announces_a_step(reply: str) -> bool:
    """True if the whole reply is one short paragraph that ends in a colon and asks nothing."""
    return (
        is_short_paragraph(reply)
        and matches(REPLIES.colon_at_end, trim(reply))
        and not matches(REPLIES.question, reply)
    )
