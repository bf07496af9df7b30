"""Does the reply that ends a turn stop short of a call?"""

from __future__ import annotations

from ...portable import (
    find_all,
    find_at_start,
    has_any,
    lower,
    matches,
    matches_whole,
    replace,
    trim,
)
from ...spec_data import REPLIES


def _is_example(lead_in: str, asked: str) -> bool:
    """True if the markup stands in a code block, is introduced as an example, or was asked for."""
    if len(lead_in.split(REPLIES.fence)) % 2 == 0:
        return True
    introduction = lower(trim(lead_in).rpartition("\n")[2][-REPLIES.closing_chars :])
    is_named = has_any(asked, REPLIES.markup_names) or matches(REPLIES.call_words, asked)
    return matches(REPLIES.example_lead_in, introduction) or (
        is_named and matches(REPLIES.example_words, asked)
    )


def ends_in_a_call(reply: str, asked: str) -> bool:
    """True if the reply ends in a call's markup, whole or cut off. `asked` is the user's prompt."""
    text = reply[-REPLIES.markup_chars :]
    openings, closings = find_all(REPLIES.call_opening, text), find_all(REPLIES.call_closing, text)
    if not (openings or closings):
        return False
    # A provider's parser may have swallowed the call's beginning.
    lead_in, _, markup = text.partition((openings + closings)[0])
    rest = text.rpartition(closings[-1])[2] if closings else ""
    is_cut_off = (not closings or matches(REPLIES.call_opening, rest)) and bool(
        find_at_start(REPLIES.call_body, markup)
    )
    is_whole = bool(closings) and matches_whole(REPLIES.stray_markup, rest)
    return (is_whole or is_cut_off) and not _is_example(lead_in, lower(asked))


def announces_a_step(reply: str, has_open_todos: bool, has_live_job: bool) -> bool:
    """True if the reply's last sentence says what the agent does next, and asks nothing."""
    closing = lower(trim(reply)[-REPLIES.closing_chars :]).replace("’", "'")
    closing = replace(REPLIES.quotation, closing, "it")
    paragraph = closing.rpartition("\n\n")[2]
    line = trim(paragraph.rpartition("\n")[2])
    sentences = replace(REPLIES.sentence_end, line.strip("*_# "), "\n")
    sentence = trim(trim(sentences).rpartition("\n")[2])
    if matches(REPLIES.for_the_user, closing) or matches(REPLIES.question, paragraph):
        return False
    if matches(REPLIES.to_the_user, sentence) or matches(REPLIES.no_step, sentence):
        return False
    if has_live_job and matches(REPLIES.watching, paragraph):
        return False
    if sentence.endswith(":") or sentence.endswith("："):
        return True
    if find_at_start(REPLIES.set_apart, line):
        return False
    return matches(REPLIES.intent, sentence) or (has_open_todos and matches(REPLIES.hint, sentence))
