"""When to ask for a second opinion, and the record of what was asked and answered."""

from __future__ import annotations

from ...portable import keep_last, product
from ...spec_data import MEMORY, QUOTES, REVIEWS
from ..judges.no_progress import is_suspect
from ..wording.digest import digested, review_prompt
from ..wording.opinions import parse_verdict, self_review_text
from ..wording.text import excerpt, say
from .spins import level_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.events import Answer, Call
    from ..types.facts import Facts
    from ..types.settings import Settings
    from ..types.state import Pending, Reviews, Spin, State, Verdict


def new_reviews() -> Reviews:
    return {
        "digest": [],
        "pending": [],
        "verdicts": [],
        "requests": 0,
        "spent": 0,
        "quiet_since": 0,
        "quiet_since_call": 0,
    }


def digest_call(state: State, call: Call, facts: Facts, settings: Settings) -> None:
    if settings["llm_review"] or settings["deliver_review"]:
        state["reviews"]["digest"].append(digested(call, state["totals"]["calls"], facts["failed"]))
        keep_last(state["reviews"]["digest"], REVIEWS.digest_calls)


def request_review(
    state: State, route: str, cause: str, why: str, settings: Settings
) -> list[Effect]:
    reviews, language, now = state["reviews"], settings["language"], state["times"]["now"]
    if any(each["route"] == route for each in reviews["pending"]):
        return []
    reviews["requests"] += 1
    name = f"{now}-{reviews['requests']}"
    call = state["totals"]["calls"]
    reviews["pending"].append(
        {"id": name, "route": route, "cause": cause, "call": call, "t": now, "overtaken": False}
    )
    return [
        {
            "type": "review",
            "audience": "host",
            "id": name,
            "route": route,
            "system": say(language, "review.system"),
            "prompt": review_prompt(state, why, language),
        }
    ]


def _allowance(cause: str, spin: Spin | None, settings: Settings) -> int:
    """Returns how many reviews this cause may spend in all. The rest are kept for later spins."""
    most = settings["max_reviews"]
    half = (most + 1) // 2
    if cause == "hunch":
        return half
    if spin and spin["reviews"] >= min(half, REVIEWS.for_one_spin):
        return 0
    pressing = cause == "asked" or bool(spin and spin["level"] > 1)
    return most if pressing else most - product(most, REVIEWS.reserved_percent) // 100


def _ask_reviewer(
    state: State, cause: str, spin: Spin | None, why: str, settings: Settings
) -> list[Effect]:
    reviews = state["reviews"]
    spent = reviews["spent"] >= _allowance(cause, spin, settings)
    if not settings["llm_review"] or reviews["pending"] or spent:
        return []
    reviews["spent"] += 1
    if spin:
        spin["reviews"] += 1
    return request_review(state, "reviewer", cause, why, settings)


def _restart_quiet(state: State) -> None:
    state["reviews"]["quiet_since"] = state["times"]["awake"]
    state["reviews"]["quiet_since_call"] = state["totals"]["calls"]


def review_reminder(
    state: State, spin: Spin | None, is_last: bool, why: str, settings: Settings
) -> list[Effect]:
    """Asks for a second opinion on a reminder, if allowed. `spin` is None for a check-in."""
    _restart_quiet(state)
    if is_last and settings["deliver_review"]:
        return request_review(state, "watcher", "alarm", why, settings)
    return _ask_reviewer(state, "alarm" if spin else "check-in", spin, why, settings)


def review_unprompted(state: State, settings: Settings) -> list[Effect]:
    """Asks for a review with no reminder: on a near score (a "hunch"), or after a long quiet."""
    language, reviews = settings["language"], state["reviews"]
    calls = state["totals"]["calls"] - reviews["quiet_since_call"]
    if not settings["llm_review"]:
        return []
    if calls >= REVIEWS.hunch_calls and not level_of(state) and is_suspect(state, settings):
        _restart_quiet(state)
        return _ask_reviewer(state, "hunch", None, say(language, "review.why-hunch"), settings)
    long = state["times"]["awake"] - reviews["quiet_since"] >= REVIEWS.drift_ms
    if not (settings["drift_check"] and long and calls >= REVIEWS.drift_calls):
        return []
    _restart_quiet(state)
    return _ask_reviewer(state, "drift", None, say(language, "review.why-drift"), settings)


def on_self_review(state: State, settings: Settings) -> list[Effect]:
    language = settings["language"]
    # A review that is already pending is treated as the one that the user asked for.
    for pending in state["reviews"]["pending"]:
        if not pending["overtaken"]:
            pending["cause"] = "asked"
    text = self_review_text(state, language)
    asking = _ask_reviewer(state, "asked", None, say(language, "review.why-asked"), settings)
    return [{"type": "self-review", "audience": "model", "text": text, "awaited": True}, *asking]


def overtake(state: State, by_human: bool) -> None:
    """Makes pending reviews stale. One that the user asked for survives unless `by_human`."""
    for pending in state["reviews"]["pending"]:
        pending["overtaken"] = pending["overtaken"] or by_human or pending["cause"] != "asked"
    if by_human:
        _restart_quiet(state)


def record_verdict(state: State, pending: Pending, answer: Answer, language: str) -> Verdict:
    reviews = state["reviews"]
    parsed = parse_verdict(answer["reply"])
    error = answer["error"] or (parsed["error"] and say(language, parsed["error"]))
    late = state["times"]["now"] - pending["t"] >= REVIEWS.stale_ms
    passed = state["totals"]["calls"] - pending["call"] >= REVIEWS.stale_calls
    verdict: Verdict = {
        "call": pending["call"],
        "route": pending["route"],
        "verdict": "" if error else parsed["verdict"],
        "reason": "" if error else parsed["reason"],
        "suggestion": "" if error else parsed["suggestion"],
        "error": excerpt(error, QUOTES.verdict),
        "stale": pending["overtaken"] or late or passed,
    }
    reviews["pending"] = [each for each in reviews["pending"] if each is not pending]
    reviews["verdicts"].append(verdict)
    keep_last(reviews["verdicts"], MEMORY.verdicts)
    return verdict
