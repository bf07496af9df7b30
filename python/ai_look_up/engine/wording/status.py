"""A session in figures, and in words."""

from __future__ import annotations

from ...spec_data import QUOTES
from ..policy.spins import level_of
from ..signals.times import minutes_since
from .text import quote, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.reports import Figures, Listed, Summary
    from ..types.settings import Settings
    from ..types.state import Sent, State, Verdict


def figures(state: State) -> Figures:
    totals = state["totals"]
    return {
        "minutes": minutes_since(state["times"], state["times"]["began"]),
        "calls": totals["calls"],
        "modifications": totals["modifications"],
        "failures": totals["failures"],
        "level": level_of(state),
    }


def _listed(sent: Sent) -> Listed:
    return {
        "call": sent["call"],
        "trigger": sent["trigger"],
        "level": sent["level"],
        "course": sent["course"],
    }


def summarise(state: State, settings: Settings, problems: list[str]) -> Summary:
    return {
        **figures(state),
        "enabled": settings["enabled"],
        "goal": state["goal"]["latest"],
        "final_level": settings["escalate_after_reminders"],
        "resumes": state["totals"]["resumes"],
        "out_of_resumes": state["totals"]["out_of_resumes"],
        "reminded": state["history"]["count"],
        "reminders": [_listed(sent) for sent in state["history"]["latest"]],
        "verdicts": state["reviews"]["verdicts"],
        "awaited": len(state["reviews"]["pending"]),
        "problems": problems,
    }


def verdict_line(verdict: Verdict, language: str) -> str:
    key = "no-verdict" if verdict["error"] else "stale-verdict" if verdict["stale"] else "verdict"
    reason = quote(verdict["reason"], QUOTES.verdict, "person")
    return say(language, f"status.{key}", {**verdict, "reason": reason})


def problem_lines(problems: list[str], language: str) -> list[str]:
    heading = say(language, "status.problems", {"count": len(problems)})
    return [heading, *(f"- {problem}" for problem in problems)] if problems else []


def _reminder_line(listed: Listed, language: str) -> str:
    course = say(language, f"course.{listed['course']}")
    return say(language, "status.reminder", {**listed, "course": course})


def status_text(summary: Summary, language: str) -> str:
    goal = quote(summary["goal"], QUOTES.goal, "person")
    lines = [
        say(language, "status.totals", summary),
        "" if summary["enabled"] else say(language, "status.off"),
        say(language, "goal", {"goal": goal}) if summary["goal"] else "",
        say(language, "status.level", summary),
        say(language, "status.out-of-resumes") if summary["out_of_resumes"] else "",
        say(language, "status.reminders", summary),
        *(_reminder_line(each, language) for each in summary["reminders"]),
        say(language, "status.verdicts", {**summary, "count": len(summary["verdicts"])}),
        *(verdict_line(verdict, language) for verdict in summary["verdicts"]),
        *problem_lines(summary["problems"], language),
    ]
    return "\n".join(line for line in lines if line)
