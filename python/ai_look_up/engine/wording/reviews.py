"""What a reviewer is shown, how its reply is read, and what is said of it.

Masking is slow, so calls wait in a backlog until a review needs them or the state is stored.
"""

from __future__ import annotations

from ...portable import (
    as_text,
    clip,
    fingerprint,
    keep_last,
    lower,
    matches_whole,
    parse_json,
    parse_number,
    replace,
    trim,
    well_formed,
)
from ...spec_data import GOALS, NIGHT, PATTERNS, QUOTES, REVIEWS, WORDS
from ...types import Call, Digested, Event, Goal, RawCall, Request, Review, Settings, State, Verdict
from ..signals.calls import written_text
from ..signals.memory import counted_call
from ..signals.results import bounded, error_line
from ..signals.times import minutes_since
from ..text import (
    both_ends,
    defused,
    excerpt,
    masked,
    one_line,
    quote,
    say,
    table_of,
    tagged,
    text_of,
)
from .checks import check_figures
from .reminders import label, task_sentence, time_sentence
from .status import counted


def add_to_backlog(backlog: list[RawCall], state: State, event: Event, settings: Settings) -> None:
    """For an event that the engine has just judged."""
    is_wanted = settings["enabled"] and (settings["llm_review"] or settings["deliver_review"])
    if event["type"] != "call" or not is_wanted:
        return
    n, facts = state["totals"]["calls"], counted_call(state)
    failed = facts["failed"] if facts else event["failed"]
    outcome = facts["outcome"] if facts else 0
    backlog.append({"n": n, "call": event, "failed": failed, "outcome": outcome})
    keep_last(backlog, REVIEWS.digest_calls)


def _outer_lines(output: str) -> str:
    """Cuts to whole lines at each end, so that masking still sees a secret with its name."""
    text, size = bounded(output), QUOTES.failure
    line_end, _break, rest = text[size:-size].partition("\n")
    between, _break, line_start = rest.rpartition("\n")
    if not between or WORDS.many_line_secret in text:
        return text
    return f"{text[:size]}{line_end}\n{line_start}{text[-size:]}"


def _result(raw: RawCall) -> str:
    """Shows a failure by its error, and ends with the output's end. No cut can split a secret."""
    call, size = raw["call"], REVIEWS.result_chars
    text = one_line(masked(_outer_lines(call["output"])))
    if len(text) <= size:
        return clip(text, size)
    error = error_line(call, bounded(call["output"])) if raw["failed"] else ""
    opening = excerpt(error, 2 * size // 3) if error else clip(text, size // 2)
    return clip(f"{opening.rstrip('…')}…{text[len(opening) + 1 - size :]}", size)


def _shown_call(call: Call) -> str:
    """An edit shows the end of its path and the beginning of what it wrote."""
    written, size = written_text(call), REVIEWS.call_chars
    if not written:
        return label(call, size)
    path = excerpt(call["path"], QUOTES.path)[-(size // 3) :]
    return clip(f"{excerpt(call['tool'], QUOTES.name)} {path} {excerpt(written, size)}", size)


def digest_backlog(state: State, backlog: list[RawCall]) -> None:
    digest = state["reviews"]["digest"]
    for raw in backlog:
        call = raw["call"]
        digest.append(
            {
                "n": raw["n"],
                "call": _shown_call(call),
                "result": _result(raw),
                "failed": raw["failed"],
                "key": fingerprint(well_formed(call["tool"] + call["command"] + call["arguments"])),
                "outcome": 0 if call["kind"] == "edit" and not raw["failed"] else raw["outcome"],
            }
        )
    keep_last(digest, REVIEWS.digest_calls)
    keep_last(backlog, 0)


def _line(each: Digested, earlier: list[Digested], language: str) -> str:
    """A repeat is named as one, which is shorter and easier to see."""
    call, result = (
        quote(each["call"], REVIEWS.call_chars),
        quote(each["result"], REVIEWS.result_chars),
    )
    same_call = next((it for it in earlier if it["key"] == each["key"]), None)
    same_output = next((it for it in earlier if it["outcome"] == each["outcome"]), None)
    if same_call and each["key"]:
        call = say(language, "review.same-call", same_call)
    if same_output and each["outcome"] and each["result"]:
        result = say(language, "review.same-output", same_output)
    values = {"n": each["n"], "call": call, "result": result}
    return say(language, "review.failed" if each["failed"] else "review.ok", values)


def _lines(state: State, language: str) -> list[str]:
    digest = state["reviews"]["digest"]
    lines: list[str] = []
    for at, each in enumerate(digest):
        lines.append(_line(each, digest[:at], language))
        if each["n"] == state["reviews"]["human_call"]:
            lines.append(say(language, "review.user-wrote"))
    return lines


def _tokens(text: str) -> int:
    plain = len(replace(PATTERNS.not_ascii, text, ""))
    return plain // REVIEWS.letters_in_a_token + len(text) - plain


def instructions_of(goal: Goal) -> list[str]:
    """The user's messages that still stand, each as whole as it is known."""
    standing = [each for each in [*goal["earlier"], goal["latest"], goal["urging"]] if each]
    return [
        goal["whole"] if it.endswith("…") and goal["whole"].startswith(it[:-1]) else it
        for it in standing
    ]


def _about_ending(state: State, reply: str, language: str) -> str:
    goal = state["goal"]
    is_apart = goal["first"] not in ["", *goal["earlier"], goal["latest"]]
    messages = ([goal["first"]] if is_apart else []) + instructions_of(goal)
    values = {
        "messages": "\n".join(quote(each, NIGHT.prompt_chars) for each in messages),
        "digest": "\n".join(_lines(state, language)),
        "check": defused(check_figures(state["stretch"]["work"], language)["last_check"]),
        "reply": quote(both_ends(reply, NIGHT.reply_chars), NIGHT.reply_chars),
    }
    return say(language, "ending.prompt", values)


def _about_calls(state: State, why: str, language: str) -> str:
    goal, times = state["goal"], state["times"]
    later = [each for each in [*goal["earlier"], goal["latest"]] if each != goal["first"]]
    instructions = " ".join(quote(each, GOALS.stored_chars) for each in later)
    values = {
        "first": quote(goal["first"], GOALS.stored_chars),
        "later": instructions and say(language, "review.later", {"later": instructions}),
        "why": why,
        "minutes": minutes_since(times, times["human_at"]),
        "calls": state["totals"]["calls"] - state["reviews"]["human_call"],
        "digest": "\n".join(_lines(state, language)),
    }
    return say(language, "review.prompt", values)


def request_for(state: State, backlog: list[RawCall], review: Review, language: str) -> Request:
    """Words a review, and books what it will cost."""
    digest_backlog(state, backlog)
    if review["cause"] == "ending":
        system = say(language, "ending.system")
        prompt = _about_ending(state, review["why"], language)
    else:
        system = say(language, "review.system")
        prompt = _about_calls(state, review["why"], language)
    state["reviews"]["tokens"] += _tokens(system + prompt) + REVIEWS.reply_tokens
    return {"id": review["id"], "route": review["route"], "system": system, "prompt": prompt}


def _unfenced(reply: str) -> str:
    if not (reply.startswith("```") and reply.endswith("```")):
        return reply
    inner = reply[3:-3]
    return inner[4:] if lower(inner[:4]) == "json" else inner


def _no_verdict(cause: str) -> dict[str, str]:
    return {"verdict": "", "reason": "", "suggestion": "", "error": f"review.error-{cause}"}


def is_sure(probability: str) -> bool:
    """A model may give its probability as a fraction. With none, its verdict stands."""
    if not probability:
        return True
    number = parse_number(probability)
    return (number * 100 if number <= 1 else number) >= REVIEWS.least_probability


def parse_verdict(reply: str) -> dict[str, str]:
    """Returns the reply's fields. If it is no verdict, `error` is the key of a message."""
    text = trim(reply)
    if not text:
        return _no_verdict("empty")
    if len(text) > REVIEWS.reply_chars:
        return _no_verdict("size")
    if sum(letter in "[{" for letter in text) > REVIEWS.reply_brackets:
        return _no_verdict("size")
    given, keys = table_of(parse_json(_unfenced(text))), ["verdict", "reason", "suggestion"]
    complete = all(isinstance(given.get(key), str) for key in keys)
    if not complete or text_of(given["verdict"]) not in WORDS.verdicts + NIGHT.verdicts:
        return _no_verdict("invalid")
    fields = {key: excerpt(text_of(given[key]), QUOTES.verdict) for key in keys}
    probability = trim(as_text(given.get("probability"))[: QUOTES.name]).rstrip("%")
    is_given = matches_whole(PATTERNS.decimal, probability)
    return (
        {**fields, "probability": probability, "error": ""} if is_given else {**fields, "error": ""}
    )


def opinion_sentence(verdict: Verdict, language: str) -> str:
    reason = quote(verdict["reason"], QUOTES.verdict)
    suggestion = quote(verdict["suggestion"], QUOTES.verdict)
    return say(language, "review.verdict", {**verdict, "reason": reason, "suggestion": suggestion})


def verdict_evidence(verdict: Verdict, language: str, audience: str) -> str:
    reason = quote(verdict["reason"], QUOTES.verdict, audience)
    suggestion = quote(verdict["suggestion"], QUOTES.verdict, audience)
    return say(language, "review.person", {"reason": reason, "suggestion": suggestion})


def self_review_text(state: State, is_spent: bool, language: str) -> str:
    values = {
        "calls": counted(state["totals"]["calls"], "call", language),
        "modifications": counted(state["totals"]["modifications"], "modification", language),
        "failures": counted(state["totals"]["failures"], "failure", language),
        "goal": task_sentence(state, language),
        "time": time_sentence(state["times"], language),
        "reminders": counted(state["history"]["count"], "reminder", language),
    }
    spent = say(language, "review.spent") if is_spent else ""
    return tagged("review", [say(language, "review.self", values), spent])
