"""Has the agent wrap up near the end of the user's budget, and stops it at the end."""

from __future__ import annotations

from ...portable import as_text, fingerprint, trim
from ...types import Effect, Event, Settings, Spent, State
from ..signals.budget import has_budget, is_nearly_used_up, is_used_up
from ..signals.spins import brake_reason
from ..text import say, tagged
from ..wording.night import how_to_go_on, spending
from ..wording.notices import plain_notice
from .brake import keep_halted
from .turn import is_open


def _release(state: State) -> None:
    state["budget"]["warned"] = False
    state["budget"]["stop"] = ""


def follow_limits(state: State, settings: Settings) -> None:
    """Other limits release the agent. If it is past those too, its next step stops it again."""
    tokens, calls = settings["budget_tokens"], settings["budget_calls"]
    is_set = settings["enabled"] and has_budget(settings)
    limits = fingerprint(f"{tokens} {calls} {as_text(settings['budget_hours'])}") if is_set else 0
    if limits != state["budget"]["limits"]:
        state["budget"]["limits"] = limits
        _release(state)


def note_spent(state: State, spent: Spent) -> None:
    if spent["since"] != state["budget"]["spent"]["since"]:
        _release(state)
    state["budget"]["spent"] = spent


def _stop(state: State, t: int, settings: Settings) -> Effect:
    spent, language = state["budget"]["spent"], settings["language"]
    early = "" if is_used_up(spent, t, settings) else say(language, "budget.wrapped-up")
    what = trim(f"{spending(spent, t, settings)} {early}")
    notice = plain_notice(state, "budget", what, language)
    notice["text"] = f"{notice['text']} {how_to_go_on(spent, language)}"
    state["budget"]["stop"] = notice["text"]
    return notice


def _leads_to_work(event: Event) -> bool:
    """A turn may begin just before the message that starts the budget afresh, so that is none."""
    if event["type"] == "prompt" or event["type"] == "goal":
        return bool(event["text"])
    if event["type"] == "busy":
        return bool(event.get("what", ""))
    return event["type"] in ("call", "wake", "resume", "deadline")


def _ends_unfinished(state: State, event: Event) -> bool:
    """An agent that was told to wrap up has not finished, unless a reviewer finds that it has."""
    if event["type"] != "stop" or event.get("cause", "") or event.get("to_parent", False):
        return False
    return is_open(state["turn"]) and state["stretch"]["closing"]["verdict"] != "done"


def apply_budget(state: State, event: Event, settings: Settings) -> list[Effect]:
    budget, t = state["budget"], event["t"]
    if "spent" not in event or not has_budget(settings) or brake_reason(state, settings):
        return []
    is_over = is_used_up(budget["spent"], t, settings)
    if _ends_unfinished(state, event):
        return [_stop(state, t, settings)] if is_over or budget["warned"] else []
    if is_over and (_leads_to_work(event) or event["type"] == "child"):
        return [_stop(state, t, settings), *keep_halted(state, settings)]
    if budget["warned"] or event["type"] not in ("call", "prompt", "deadline"):
        return []
    budget["warned"] = is_nearly_used_up(budget["spent"], t, settings)
    values = {"spent": spending(budget["spent"], t, settings)}
    text = tagged("budget", [say(settings["language"], "budget.wrap-up", values)])
    note: Effect = {"type": "notice", "audience": "model", "text": text, "awaited": False}
    return [note] if budget["warned"] else []
