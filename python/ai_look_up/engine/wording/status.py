"""A session in figures, and in words."""

from __future__ import annotations

from ...portable import trim
from ...spec_data import QUOTES, TEXTS, TURNS
from ...types import (
    Alert,
    Figures,
    Listed,
    OpenAlarm,
    Sent,
    Settings,
    State,
    StuckChild,
    Summary,
    Verdict,
)
from ..signals.activity import number_of
from ..signals.budget import is_metered
from ..signals.goal import goal_text
from ..signals.spins import (
    brake_reason,
    calls_of,
    is_final,
    keys_of_child,
    leading_spin,
    level_of,
    meant_dismissal,
)
from ..signals.times import minutes_since
from ..text import quote, say
from .checks import check_figures
from .night import how_to_go_on, spending
from .notices import why_stopped, words_sentence


def _ending(state: State, settings: Settings) -> str:
    turn = state["turn"]
    if turn["braked"] or brake_reason(state, settings):
        return "budget" if turn["by_budget"] else "brake"
    if state["totals"]["out_of_resumes"] and turn["state"] not in TURNS.stops:
        return "exhausted"
    if turn["state"] == "idle":
        return "cancelled" if turn["moves"] else "finished"
    return turn["state"]


def _why_ended(state: State, ending: str, settings: Settings) -> str:
    language = settings["language"]
    if ending == "budget":
        return spending(state["budget"]["spent"], state["times"]["now"], settings)
    if ending == "brake":
        spin = leading_spin(state)
        return spin["evidence"] if spin else ""
    if ending == "exhausted":
        return say(language, f"stalls.{state['totals']['stall']}")
    if ending in ("working", "cancelled") and not state["turn"]["until"]:
        return ""
    why = why_stopped(state["turn"], state["times"]["zone"], language)
    return trim(f"{why} {words_sentence(state['turn']['words'], language)}")


def figures(state: State, settings: Settings) -> Figures:
    """What status and each row of the journal say alike."""
    totals, ending = state["totals"], _ending(state, settings)
    return {
        **check_figures(state["stretch"]["work"], settings["language"]),
        "minutes": minutes_since(state["times"], state["times"]["began"]),
        "calls": totals["calls"],
        "modifications": totals["modifications"],
        "failures": totals["failures"],
        "level": level_of(state),
        "turn": state["turn"]["state"],
        "ending": ending,
        "ending_why": _why_ended(state, ending, settings),
    }


def _listed(sent: Sent) -> Listed:
    return {
        "call": sent["call"],
        "trigger": sent["trigger"],
        "level": sent["level"],
        "course": sent["course"],
    }


def _stuck(alert: Alert) -> StuckChild:
    return {"name": alert["subagent"], "event": alert["event"], "evidence": alert["what"]}


def _open_alarms(state: State) -> list[OpenAlarm]:
    covers = [each["cover"] for each in state["stretch"]["spins"]["open"]]
    numbers = [number_of(it) for it in covers + [keys_of_child(it) for it in state["children"]]]
    return [
        {"number": number_of(each["keys"]), "evidence": each["evidence"]}
        for each in state["dismissals"]["shown"]
        if number_of(each["keys"]) in numbers
    ]


def summarise(state: State, settings: Settings, problems: list[str]) -> Summary:
    worst, meant = leading_spin(state), meant_dismissal(state, 0, settings)
    dismissible = number_of(meant["keys"]) if meant else 0
    spent = state["budget"]["spent"] if is_metered(settings) else None
    summary: Summary = {
        **figures(state, settings),
        "enabled": settings["enabled"],
        "night": settings["night"],
        "spent": spent,
        "spending": spending(spent, state["times"]["now"], settings) if spent else "",
        "goal": goal_text(state["goal"]),
        "final_level": settings["escalate_after_reminders"],
        "resumes": state["totals"]["resumes"],
        "out_of_resumes": state["totals"]["out_of_resumes"],
        "stall": state["totals"]["stall"],
        "stopped": why_stopped(state["turn"], state["times"]["zone"], settings["language"]),
        "last_words": state["turn"]["words"],
        "reminded": state["history"]["count"],
        "reminders": [_listed(sent) for sent in state["history"]["latest"]],
        "verdicts": state["reviews"]["verdicts"],
        "awaited": len(state["reviews"]["pending"]),
        "reviews": state["reviews"]["requests"],
        "review_tokens": state["reviews"]["tokens"],
        "max_reviews": settings["max_reviews"],
        "problems": problems,
        "final": is_final(state, settings),
        "brake": brake_reason(state, settings),
        "evidence": worst["evidence"] if worst else "",
        "evidence_calls": calls_of(worst) if worst else 0,
        "dismissible": dismissible,
        "other_alarms": [],
        "children": [_stuck(each["alert"]) for each in state["children"]],
        "recounted": False,
    }
    # An error or a wait takes the headline, and the alarm must then be shown with its own words.
    leading = _alarm_in_headline(state, summary)
    others = [each for each in _open_alarms(state) if each["number"] != leading]
    return {**summary, "other_alarms": others}


def _alarm_in_headline(state: State, summary: Summary) -> int:
    """Its number, or 0 if the headline is about something else."""
    condition, spin = condition_of(summary), leading_spin(state)
    if stop_of(summary) not in ("", "finished", "blocked", "unverified") or condition in (
        "exhausted",
        "budget",
    ):
        return 0
    if condition == "child":
        return number_of(keys_of_child(state["children"][-1]))
    return number_of(spin["cover"]) if spin else 0


def term(word: str, language: str) -> str:
    """Translates a fixed word, such as a verdict. An unknown stored one is returned as it is."""
    return say(language, f"term.{word}") if f"term.{word}" in TEXTS["en"] else word


def counted(count: int, noun: str, language: str) -> str:
    return say(language, f"one.{noun}" if count == 1 else f"many.{noun}", {"count": count})


def verdict_line(verdict: Verdict, language: str) -> str:
    key = "no-verdict" if verdict["error"] else "stale-verdict" if verdict["stale"] else "verdict"
    named = {"verdict": term(verdict["verdict"], language)}
    values = {
        **verdict,
        "route": term(verdict["route"], language),
        "verdict": say(language, "status.unsure", named) if verdict["unsure"] else named["verdict"],
        "reason": quote(verdict["reason"], QUOTES.verdict, "person"),
    }
    return say(language, f"status.{key}", values)


def problem_lines(problems: list[str], language: str) -> list[str]:
    heading = say(language, "status.problems", {"count": len(problems)})
    return [heading, *(f"- {problem}" for problem in problems)] if problems else []


def _reminder_line(listed: Listed, language: str) -> str:
    course, level = say(language, f"course.{listed['course']}"), term(listed["level"], language)
    return say(language, "status.reminder", {**listed, "course": course, "level": level})


def _child_line(child: StuckChild, language: str) -> str:
    who = say(language, "who.subagent", {"name": quote(child["name"], QUOTES.name, "person")})
    happened = say(language, f"person.{child['event']}", {"who": who})
    return f"{happened} {child['evidence']}"


def _totals_line(summary: Summary, language: str) -> str:
    values = {
        "minutes": summary["minutes"],
        "calls": counted(summary["calls"], "call", language),
        "modifications": counted(summary["modifications"], "modification", language),
        "failures": counted(summary["failures"], "failure", language),
        "resumes": counted(summary["resumes"], "resume", language),
    }
    return say(language, "status.totals", values)


def condition_of(summary: Summary) -> str:
    """Names the most pressing condition that the session is in."""
    if not summary["enabled"]:
        return "off"
    if summary["brake"]:
        return "budget" if summary["ending"] == "budget" else "brake"
    if summary["out_of_resumes"]:
        return "exhausted"
    if summary["final"]:
        return "final"
    if summary["children"]:
        return "child"
    return "alarm" if summary["level"] else "watching"


def stop_of(summary: Summary) -> str:
    """Names the way in which the turn has stopped, or returns "" if that adds nothing."""
    return summary["ending"] if summary["enabled"] and summary["ending"] in TURNS.stops else ""


def state_of(summary: Summary) -> str:
    """The one name by which a list shows the session: its ending, or what is more pressing."""
    condition, stop = condition_of(summary), stop_of(summary)
    if stop and stop != "finished":
        return stop
    if condition != "watching":
        return condition
    return summary["ending"] if summary["ending"] in ("working", "finished") else "idle"


def needs_person(state: str, is_subagent: bool) -> bool:
    """Of a state or an ending. Unless a subagent waits for an answer, its parent deals with it."""
    return state == "waiting" if is_subagent else state not in TURNS.calm


def grounds(summary: Summary, language: str) -> str:
    """Why the session is in its condition. Empty if all is well."""
    condition, stop = condition_of(summary), stop_of(summary)
    if stop not in ("", "finished") and not (
        stop in ("blocked", "unverified") and summary["evidence"]
    ):
        return summary["stopped"]
    if condition == "budget":
        return summary["spending"]
    if condition == "child":
        return _child_line(summary["children"][-1], language)
    if condition == "exhausted":
        return say(language, f"stalls.{summary['stall']}")
    if condition in ("off", "watching"):
        return summary["stopped"] if condition == "watching" else ""
    # The evidence speaks of a window of calls, which a spin outgrows after its first alarm.
    if not summary["evidence_calls"] or (summary["level"] < 2 and not summary["final"]):
        return summary["evidence"]
    calls = counted(summary["evidence_calls"], "call", language)
    return say(language, "status.in-all", {"evidence": summary["evidence"], "calls": calls})


def heading_keys(summary: Summary) -> list[str]:
    """Names the texts for how the turn has stopped and what the watch makes of the session."""
    condition, stop = condition_of(summary), stop_of(summary)
    keys = [f"state.{stop}"] if stop else []
    says_it_all = condition == "watching" and stop not in ("", "finished")
    return keys if says_it_all else [*keys, f"is.{condition}"]


def headline(summary: Summary, language: str) -> str:
    if not summary["enabled"]:
        return say(language, "status.off")
    parts = [say(language, key, summary) for key in heading_keys(summary)]
    values = {
        "condition": say(language, "state.joint").join(parts),
        "evidence": grounds(summary, language),
    }
    return trim(say(language, "status.headline", values))


def shows_an_alarm(summary: Summary) -> bool:
    """True if the headline is about the alarm that a dismissal with no number means."""
    number = summary["dismissible"]
    # A subagent that is only out of resumes has drawn none.
    is_stuck = any(each["event"] in ("brake", "final") for each in summary["children"])
    is_open = summary["level"] > 0 or is_stuck
    return number > 0 and is_open and all(it["number"] != number for it in summary["other_alarms"])


def outcome_of(summary: Summary, language: str) -> str:
    """The last check, beside what the agent itself said if it has stopped."""
    has_stopped = bool(stop_of(summary)) or condition_of(summary) in ("exhausted", "budget")
    words = words_sentence(summary["last_words"], language) if has_stopped else ""
    return trim(f"{summary['last_check']} {words}")


def status_details(summary: Summary, language: str) -> str:
    goal, condition = quote(summary["goal"], QUOTES.goal, "person"), condition_of(summary)
    children = summary["children"][:-1] if state_of(summary) == "child" else summary["children"]
    spent = summary["spent"]
    lines = [
        outcome_of(summary, language),
        how_to_go_on(spent, language) if spent and condition == "budget" else summary["spending"],
        say(language, "night.status") if summary["night"] else "",
        say(language, "person.release") if condition == "brake" else "",
        say(language, "person.dismiss", {"number": summary["dismissible"]})
        if shows_an_alarm(summary)
        else "",
        *(say(language, "status.also-open", each) for each in summary["other_alarms"]),
        *(_child_line(each, language) for each in children),
        _totals_line(summary, language),
        say(language, "status.recounted") if summary["recounted"] else "",
        say(language, "goal", {"goal": goal}) if summary["goal"] else "",
        say(language, "status.level", summary),
        say(language, "status.reminders", summary),
        *(_reminder_line(each, language) for each in summary["reminders"]),
        say(language, "status.reviews", summary) if summary["reviews"] else "",
        say(language, "status.verdicts", {**summary, "count": len(summary["verdicts"])}),
        *(verdict_line(verdict, language) for verdict in summary["verdicts"]),
        *problem_lines(summary["problems"], language),
    ]
    return "\n".join(line for line in lines if line)


def status_text(summary: Summary, language: str) -> str:
    """Returns the status with the headline first, since a host may show only the start."""
    count = len(summary["problems"])
    problems = " " + say(language, "status.problems", {"count": count}) if count else ""
    return f"{headline(summary, language)}{problems}\n{status_details(summary, language)}"
