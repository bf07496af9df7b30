"""Does one reply say the same sentences without end?"""

from __future__ import annotations

from ...portable import find_all, fingerprint, matches, product, trim, well_formed
from ...spec_data import LOOPS, REPLIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Loop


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
    times: dict[str, int] = {}
    in_run: dict[str, int] = {}
    run, distinct, looped = 0, 0, False
    most: Loop = {"sentence": "", "times": 0}
    for piece, weight in _pieces(text) if len(text) >= LOOPS.least_chars else []:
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
