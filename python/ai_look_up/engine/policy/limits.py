"""At night, a usage limit or an outage is waited out. The adapter does the waiting."""

from __future__ import annotations

from ...portable import lower, matches
from ...spec_data import QUOTES, WAITS
from ...types import Effect, Event, Failure, Settings, State
from ..signals.budget import is_used_up
from ..signals.spins import brake_reason
from ..wording.notices import plain_notice, why_stopped


def _may_pass(failure: Failure) -> bool:
    status = failure["status"]
    if status in WAITS.hopeless_statuses:
        return False
    is_passing = status == WAITS.limit_status or status in WAITS.outage_statuses
    return is_passing and not matches(WAITS.hopeless, lower(failure["text"][: QUOTES.command]))


def end_of_wait(state: State, failure: Failure, t: int, settings: Settings) -> int:
    """When to try again, or 0 if the failure is to end the turn."""
    if not (settings["enabled"] and settings["night"] and _may_pass(failure)):
        return 0
    waits = state["stretch"]["waits"]
    backoff = WAITS.backoff_ms[min(waits["tries"], len(WAITS.backoff_ms) - 1)]
    reset = failure["reset"] + WAITS.after_reset_ms
    # A provider that keeps naming a reset a moment away must not be asked ever so often.
    until = reset if reset > t and not waits["tries"] else max(reset, t + backoff)
    is_too_late = until - (waits["first"] if waits["tries"] else t) > WAITS.longest_ms
    is_spent = is_used_up(state["budget"]["spent"], until, settings)
    return 0 if is_too_late or is_spent or brake_reason(state, settings) else until


def follow_waits(state: State, event: Event, settings: Settings) -> list[Effect]:
    """Call it once the turn has followed the event. The host's own wait is told of too."""
    waits, until = state["stretch"]["waits"], state["turn"]["until"]
    if event["type"] in ("call", "say"):
        waits["tries"] = 0
    if event["type"] != "stop" or not (until and settings["night"]):
        return []
    waits["first"] = waits["first"] if waits["tries"] else event["t"]
    waits["tries"] += 1
    if until - waits["told"] < WAITS.news_ms:
        return []
    # Backing off brings no news, however long it lasts.
    is_news = waits["tries"] == 1 or until - event["t"] >= WAITS.news_ms
    waits["told"] = until
    what = why_stopped(state["turn"], state["times"]["zone"], settings["language"])
    return [plain_notice(state, "limit", what, settings["language"])] if is_news else []
