"""When to ask for a second opinion, and the record of what was asked and answered."""

from __future__ import annotations

from ...portable import keep_last, product
from ...spec_data import MEMORY, NIGHT, QUOTES, REVIEWS, WORDS
from ...types import Answer, Effect, Pending, Settings, Spin, State, Verdict
from ..signals.spins import current_spin, is_final, is_held
from ..text import excerpt, say
from ..triggers.no_progress import is_suspect, no_progress
from ..wording.reviews import is_sure, parse_verdict, self_review_text
from .spins import final_points


def with_allowance(settings: Settings, state: State, source: str) -> Settings:
    """Lets `max_reviews` grow with the session, if `source` says that nobody has set it."""
    more = state["totals"]["calls"] // REVIEWS.calls_for_one_more if source == "default" else 0
    return {**settings, "max_reviews": settings["max_reviews"] + more} if more else settings


def _allowance(cause: str, spin: Spin | None, settings: Settings) -> int:
    """Returns how many reviews this cause may spend in all. The rest are kept for later spins."""
    most = settings["max_reviews"]
    if cause == "alarm" and spin and spin["reviews"] >= min((most + 1) // 2, REVIEWS.for_one_spin):
        return 0
    pressing = cause in ("asked", "before-final", "score") or bool(spin and spin["level"] > 1)
    return most if pressing else most - product(most, REVIEWS.reserved_percent) // 100


def _is_busy(state: State, route: str) -> bool:
    """Each route takes one review at a time, whatever the other is doing."""
    return any(each["route"] == route for each in state["reviews"]["pending"])


def _request(state: State, route: str, cause: str, why: str) -> list[Effect]:
    """`route` says who is to take it."""
    reviews, now, call = state["reviews"], state["times"]["now"], state["totals"]["calls"]
    reviews["requests"] += 1
    reviews["last_call"] = call
    name = f"{now}-{reviews['requests']}"
    reviews["pending"].append(
        {"id": name, "route": route, "cause": cause, "call": call, "t": now, "overtaken": False}
    )
    return [
        {
            "type": "review",
            "audience": "host",
            "id": name,
            "route": route,
            "cause": cause,
            "why": why,
        }
    ]


def _ask_reviewer(
    state: State, cause: str, spin: Spin | None, why: str, settings: Settings
) -> list[Effect]:
    is_spent = state["reviews"]["spent"] >= _allowance(cause, spin, settings)
    if not settings["llm_review"] or _is_busy(state, "reviewer") or is_spent:
        return []
    state["reviews"]["spent"] += 1
    if spin:
        spin["reviews"] += 1
    return _request(state, "reviewer", cause, why)


def ask_watcher(state: State, why: str, settings: Settings) -> list[Effect]:
    """For a spin that has just reached the final level."""
    is_free = settings["deliver_review"] and not _is_busy(state, "watcher")
    return _request(state, "watcher", "alarm", why) if is_free else []


def review_ending(state: State, reply: str, settings: Settings) -> list[Effect]:
    """It does not wait its turn, since the review of a call is of no use any more."""
    if not settings["llm_review"] or state["reviews"]["spent"] >= settings["max_reviews"]:
        return []
    overtake(state, by_human=False)
    state["reviews"]["spent"] += 1
    return _request(state, "reviewer", "ending", reply)


def awaits_verdict(state: State) -> bool:
    return any(
        it["cause"] == "ending" and not it["overtaken"] for it in state["reviews"]["pending"]
    )


def _restart_quiet(state: State) -> None:
    state["reviews"]["quiet_since"] = state["times"]["awake"]
    state["reviews"]["quiet_since_call"] = state["totals"]["calls"]


def review_reminder(
    state: State, spin: Spin | None, is_last: bool, why: str, settings: Settings
) -> list[Effect]:
    """Asks for a second opinion on a reminder, if allowed. `spin` is None for a check-in."""
    _restart_quiet(state)
    if is_last and settings["deliver_review"]:
        return ask_watcher(state, why, settings)
    return _ask_reviewer(state, "alarm" if spin else "check-in", spin, why, settings)


def _gap(state: State) -> int:
    """The gap grows while a doubt lasts, and starts again with the score or after a long calm."""
    reviews = state["reviews"]
    since = state["totals"]["calls"] - reviews["last_call"]
    is_over = since >= state["stretch"]["trend"]["calls"] or since > 2 * REVIEWS.widest_gap
    return 0 if is_over else max(reviews["gap"], REVIEWS.first_gap_calls)


def _reviews_the_score(state: State, settings: Settings) -> bool:
    """A spin of one repeated call has alarms of its own, and a final one has had its reviews."""
    spin = current_spin(state)
    is_in_doubt = not spin or (spin["broad"] and not is_final(state, settings))
    return settings["llm_review"] and is_in_doubt


def _review_doubt(state: State, settings: Settings) -> list[Effect]:
    reviews, gap = state["reviews"], _gap(state)
    if state["totals"]["calls"] - reviews["last_call"] < gap or not is_suspect(state, settings):
        return []
    cause = "score" if no_progress(state, settings) else "doubt"
    why = say(settings["language"], "review.why-doubt")
    asking = _ask_reviewer(state, cause, None, why, settings)
    if asking:
        _restart_quiet(state)
        reviews["gap"] = gap and min(gap + REVIEWS.gap_growth, REVIEWS.widest_gap)
    return asking


def decides_the_score(state: State, settings: Settings) -> bool:
    """True while a high score only asks. A reviewer that is late, failing or used up does not."""
    reviews = state["reviews"]
    since = state["totals"]["calls"] - reviews["last_call"]
    if not _reviews_the_score(state, settings):
        return False
    if _is_busy(state, "reviewer"):
        return since < REVIEWS.late_calls
    has_answered = any(
        it["call"] == reviews["last_call"] and not it["error"] for it in reviews["verdicts"]
    )
    has_more = reviews["spent"] < settings["max_reviews"] or since < _gap(state)
    return (has_answered or not reviews["requests"]) and has_more


def _nears_the_final_level(state: State, spin: Spin, settings: Settings) -> bool:
    """True if the spin's next alarm may be final, and no recent verdict has had a say in that."""
    is_next = spin["level"] == settings["escalate_after_reminders"] - 1
    is_earned = spin["points"] >= final_points(settings) - REVIEWS.near_final_points
    is_due = state["totals"]["calls"] - state["reviews"]["last_call"] >= REVIEWS.first_gap_calls
    has_had_its_say = is_held(state) or spin["confirmed"] or (spin["excused"] and spin["wasteful"])
    return is_next and is_earned and is_due and not has_had_its_say


def _review_drift(state: State, settings: Settings) -> list[Effect]:
    reviews = state["reviews"]
    calls = state["totals"]["calls"] - reviews["quiet_since_call"]
    long = state["times"]["awake"] - reviews["quiet_since"] >= REVIEWS.drift_ms
    if not (settings["drift_check"] and long and calls >= REVIEWS.drift_calls):
        return []
    _restart_quiet(state)
    return _ask_reviewer(
        state, "drift", None, say(settings["language"], "review.why-drift"), settings
    )


def review_unprompted(state: State, settings: Settings) -> list[Effect]:
    """Asks for a review of a call that drew no reminder."""
    spin = current_spin(state)
    if not settings["llm_review"] or (spin and is_final(state, settings)):
        return []
    if spin and _nears_the_final_level(state, spin, settings):
        why = say(settings["language"], "review.why-final")
        return _ask_reviewer(state, "before-final", spin, why, settings)
    doubts = _review_doubt(state, settings) if _reviews_the_score(state, settings) else []
    return doubts if doubts else _review_drift(state, settings)


def on_self_review(state: State, settings: Settings) -> list[Effect]:
    language = settings["language"]
    # A review that is already pending is treated as the one that the user asked for. The watcher
    # may not be running, so its request counts only where there is no other reviewer.
    route = "reviewer" if settings["llm_review"] else "watcher"
    for pending in state["reviews"]["pending"]:
        if pending["route"] == route and not pending["overtaken"]:
            pending["cause"] = "asked"
    asking = _ask_reviewer(state, "asked", None, say(language, "review.why-asked"), settings)
    is_spent = settings["llm_review"] and not _is_busy(state, "reviewer")
    text = self_review_text(state, is_spent, language)
    return [{"type": "self-review", "audience": "model", "text": text, "awaited": True}, *asking]


def overtake(state: State, by_human: bool) -> None:
    """Makes pending reviews stale. One that the user asked for survives unless `by_human`."""
    for pending in state["reviews"]["pending"]:
        pending["overtaken"] = pending["overtaken"] or by_human or pending["cause"] != "asked"
    if by_human:
        _restart_quiet(state)


def note_human_call(state: State) -> None:
    state["reviews"]["human_call"] = state["totals"]["calls"]


def record_verdict(state: State, pending: Pending, answer: Answer, language: str) -> Verdict:
    reviews = state["reviews"]
    parsed = parse_verdict(answer["reply"])
    offered = NIGHT.verdicts if pending["cause"] == "ending" else WORDS.verdicts
    fault = parsed["error"] or ("" if parsed["verdict"] in offered else "review.error-invalid")
    error = answer["error"] or (fault and say(language, fault))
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
        "unsure": parsed["verdict"] != "on-track" and not is_sure(parsed.get("probability", "")),
    }
    reviews["pending"] = [each for each in reviews["pending"] if each is not pending]
    reviews["verdicts"].append(verdict)
    keep_last(reviews["verdicts"], MEMORY.verdicts)
    return verdict
