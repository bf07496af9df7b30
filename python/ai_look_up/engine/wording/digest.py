"""What a reviewer is shown. It sees none of the agent's reasoning."""

from __future__ import annotations

from ...portable import clip
from ...spec_data import GOALS, QUOTES, REVIEWS, WORDS
from ..judges.reasons import all_reasons
from ..signals.calls import written_text
from ..signals.result import bounded
from ..signals.times import minutes_since
from .reminders import label
from .text import excerpt, masked, one_line, quote, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.events import Call
    from ..types.state import Digested, State


def _outer_lines(output: str) -> str:
    """Cuts to whole lines at each end, so that masking still sees a secret with its name."""
    text, size = bounded(output), REVIEWS.digest_chars
    line_end, _break, rest = text[size:-size].partition("\n")
    between, _break, line_start = rest.rpartition("\n")
    if not between or WORDS.many_line_secret in text:
        return text
    return f"{text[:size]}{line_end}\n{line_start}{text[-size:]}"


def _both_ends(output: str) -> str:
    """Keeps both ends, as errors tend to come last. It masks first, so no cut splits a secret."""
    text, size = masked(_outer_lines(output)), REVIEWS.digest_chars
    ends = text if len(text) <= size else f"{text[: size // 3]}…{text[-(size // 2) :]}"
    return clip(one_line(ends), size)


def digested(call: Call, number: int, failed: bool) -> Digested:
    written = written_text(call)
    edit = f" {excerpt(written, QUOTES.call)}" if written else ""
    line = label(call, REVIEWS.digest_chars) + edit
    return {"n": number, "call": line, "result": _both_ends(call["output"]), "failed": failed}


def _digest_line(each: Digested, language: str) -> str:
    size = REVIEWS.digest_chars + QUOTES.call + 1
    values = {
        "n": each["n"],
        "call": quote(each["call"], size),
        "result": quote(each["result"], size),
    }
    return say(language, "review.failed" if each["failed"] else "review.ok", values)


def _stretch(state: State, language: str) -> str:
    """Sums up the whole stretch, since the last calls alone do not show a slow spin."""
    times, calls = state["times"], state["stretch"]["trend"]["calls"]
    values = {"calls": calls, "minutes": minutes_since(times, times["human_at"])}
    reasons = [say(language, f"reason.{each['kind']}", each) for each in all_reasons(state)]
    return "\n- ".join([say(language, "review.stretch", values), *reasons])


def review_prompt(state: State, why: str, language: str) -> str:
    instructions = [*state["goal"]["earlier"], state["goal"]["latest"]]
    values = {
        "first": quote(state["goal"]["first"], GOALS.stored_chars),
        "latest": " ".join(quote(each, GOALS.stored_chars) for each in instructions),
        "stretch": _stretch(state, language),
        "why": why,
        "digest": "\n".join(_digest_line(each, language) for each in state["reviews"]["digest"]),
    }
    return say(language, "review.prompt", values)
