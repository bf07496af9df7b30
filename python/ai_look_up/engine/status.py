"""A session in figures, and in words."""

from __future__ import annotations

from ..spec_data import LIMITS
from .text import quote, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Settings, State, Summary, Verdict


def totals(state: State) -> Summary:
    return {
        "minutes": (state["now"] - state["began"]) // 60_000,
        "calls": state["calls"],
        "modifications": state["modifications"],
        "failures": state["failures"],
        "level": state["stretch"]["level"],
    }


def summarise(state: State, settings: Settings, problems: list[str]) -> Summary:
    return {
        **totals(state),
        "enabled": settings["enabled"],
        "goal": state["goal"],
        "final_level": settings["escalate_after_reminders"],
        "resumes": state["resumes"],
        "out_of_resumes": state["out_of_resumes"],
        "reminded": state["reminded"],
        "reminders": [
            {
                "call": it["call"],
                "trigger": it["trigger"],
                "level": it["level"],
                "course": it["course"],
            }
            for it in state["reminders"]
        ],
        "verdicts": state["review"]["verdicts"],
        "awaited": len(state["review"]["pending"]),
        "problems": problems,
    }


def verdict_line(verdict: Verdict, language: str) -> str:
    key = "no-verdict" if verdict["error"] else "stale-verdict" if verdict["stale"] else "verdict"
    reason = quote(verdict["reason"], LIMITS["verdict_chars"], "person")
    return say(language, f"status.{key}", {**verdict, "reason": reason})


def problem_lines(problems: list[str], language: str) -> list[str]:
    heading = say(language, "status.problems", {"count": len(problems)})
    return [heading, *(f"- {problem}" for problem in problems)] if problems else []


def status_text(summary: Summary, language: str) -> str:
    goal = quote(summary["goal"], LIMITS["goal_chars"], "person")
    lines = [
        say(language, "status.totals", summary),
        "" if summary["enabled"] else say(language, "status.off"),
        say(language, "goal", {"goal": goal}) if summary["goal"] else "",
        say(language, "status.level", summary),
        say(language, "status.out-of-resumes") if summary["out_of_resumes"] else "",
        say(language, "status.reminders", summary),
        *(
            say(
                language,
                "status.reminder",
                {**it, "course": say(language, f"course.{it['course']}")},
            )
            for it in summary["reminders"]
        ),
        say(language, "status.verdicts", {**summary, "count": len(summary["verdicts"])}),
        *(verdict_line(verdict, language) for verdict in summary["verdicts"]),
        *problem_lines(summary["problems"], language),
    ]
    return "\n".join(filter(None, lines))
