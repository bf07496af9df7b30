"""What the agent says: a reply that stops short of a call, loops, or repeats an earlier one."""

from __future__ import annotations

from ...portable import (
    find_all,
    find_at_start,
    fingerprint,
    has_any,
    keep_last,
    lower,
    matches,
    matches_whole,
    product,
    replace,
    trim,
    well_formed,
)
from ...spec_data import LIKENESS, LOOPS, MEMORY, PATTERNS, QUOTES, REPLIES
from ...types import Facts, Loop, Sayings
from ..text import excerpt, one_line
from .likeness import likeness, words_of
from .progress import is_real_edit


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


def closing_of(visible: bool, words: str) -> str | None:
    """A stop's `closing`. A visible reply with no words made a call, or its words are unknown."""
    return words if one_line(words) else None if visible else ""


def closes_with_a_question(reply: str) -> bool:
    end = f"{reply[-REPLIES.closing_chars :]}\n"
    marks = find_all(REPLIES.asking, end) if matches(REPLIES.question, end) else []
    if not marks:
        return False
    before, _mark, after = end.rpartition(marks[-1])
    if before.rpartition("\n")[2].startswith("#") or REPLIES.fence in after:
        return False
    return len(trim(replace(REPLIES.list_item, after, ""))) <= REPLIES.after_question_chars


def _weighed(line: str, is_among_lines: bool) -> list[tuple[str, int]]:
    sentences = [trim(each) for each in find_all(LOOPS.sentence, line) if trim(each)]
    is_listed = is_among_lines and len(sentences) == 1 and not matches(LOOPS.musing, line)
    share = LOOPS.listed_share if is_listed else 1
    return [(each, (len(each) + LOOPS.sentence_weight) // share) for each in sentences]


def _pieces(text: str) -> list[tuple[str, int]]:
    """Returns the sentences with their weights, and the lines of data, which weigh nothing."""
    window = well_formed(text[-LOOPS.window_chars :])
    in_block = len(text[: -LOOPS.window_chars].split(REPLIES.fence)) % 2 == 0
    pieces: list[tuple[str, int]] = []
    before = ""
    for line in [trim(each) for each in window.split("\n")]:
        in_block = in_block != (len(line.split(REPLIES.fence)) % 2 == 0)
        if in_block or matches(LOOPS.data, line) or not matches(LOOPS.prose, line):
            pieces.append((line, 0))
        else:
            pieces += _weighed(line, bool(before))
        before = line
    return pieces


def loop_in(text: str, asked: str) -> Loop | None:
    """Returns the sentence that is said most often, if the text loops.

    A loop is a run of sentences that brings nothing new. Anything new ends a run, so records of
    one pattern are no loop. Nor do lines of data, or sentences that the user dictated, add to one.
    """
    if len(text) < LOOPS.least_chars:
        return None
    times: dict[str, int] = {}
    in_run: dict[str, int] = {}
    run, distinct, looped = 0, 0, False
    most: Loop = {"sentence": "", "times": 0}
    for piece, weight in _pieces(text):
        key = f"{fingerprint(piece)}"
        times[key] = times.get(key, 0) + 1
        if times[key] == 1:
            run, distinct, in_run = 0, 0, {}
        elif weight and piece.rstrip(".!?。！？") not in asked:
            run += weight
            distinct += 0 if key in in_run else weight
            in_run[key] = 1
            looped = looped or run >= max(LOOPS.run_weight, product(distinct, LOOPS.rounds))
            if product(times[key], len(piece)) > product(most["times"], len(most["sentence"])):
                most = {"sentence": piece, "times": times[key]}
    return most if looped else None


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


def forget_sayings(sayings: Sayings) -> None:
    sayings["in_a_row"] = 0
    sayings["sketches"] = []


def note_deed(sayings: Sayings, facts: Facts) -> None:
    """Forgets the agent's messages once a call learns something, waits or makes a real edit."""
    sayings["in_a_row"] = 0
    sayings["compactions"] = 0
    if facts["has_new_lines"] or facts["waiting"] or is_real_edit(facts):
        sayings["sketches"] = []
