"""What `replay` prints: its tables, and what the engine made of one call."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from ..engine import excerpt
from ..history.report import Order, Report, Summary, amounts_of
from ..messages import tell
from ..spec.signals import COUNTS
from ..spec_data import PAGE, QUOTES, TRIGGERS
from .output import local_time, project_cell, session_cell, show, show_table


def _cost(figures: Mapping[str, Any], prefix: str = "") -> str:
    calls, minutes = figures[f"{prefix}calls"], figures[f"{prefix}minutes"]
    cost = tell("replay.cost", calls=calls, minutes=minutes)
    if tokens := figures[f"{prefix}tokens"]:
        cost = tell("replay.tokens", cost=cost, tokens=tokens)
    cached = figures[f"{prefix}cached_tokens"]
    return tell("replay.cached", cost=cost, cached=cached) if cached else cost


def _total_cost(amounts: Counter[str], prefix: str = "") -> str:
    minutes = round(amounts[f"{prefix}ms"] / 60_000, 1)
    named = {name: amounts[prefix + name] for name in ("calls", "tokens", "cached_tokens")}
    return _cost({**named, "minutes": minutes})


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} ×{count}" for name, count in counts.items())


def _brake(session: Summary) -> str:
    values = {"calls": ", ".join(map(str, session["brake"])), "cost": _cost(session, "stopped_")}
    if session["basis"] == "simulation":
        return tell("replay.brake", **values)
    return tell("replay.braked-and" if session["stopped_calls"] else "replay.braked", **values)


def _session_row(session: Summary) -> list[object]:
    reminders = _counts(session["triggers"])
    is_simulated = reminders and session["basis"] == "simulation"
    return [
        session_cell(session["id"]),
        tell(f"state.{session['ending']}"),
        session["calls"],
        tell("replay.would", what=reminders) if is_simulated else reminders,
        _cost(session, "spin_") if session["spin_count"] else "",
        _counts(session["stalls"]),
        _brake(session) if session["brake"] else "",
        project_cell(session["project"]),
        excerpt(session["spin_task"] or session["task"], QUOTES.name),
    ]


def _need_row(session: Summary) -> list[object]:
    return [
        session_cell(session["id"]),
        tell(f"state.{session['ending']}"),
        local_time(session["ended"]) if session["dated"] else "",
        excerpt(session["ending_why"], QUOTES.goal),
        project_cell(session["project"]),
    ]


def _spin_row(spin: Summary) -> list[object]:
    commonest = next(iter(spin["repeated"]), None)
    key = "page.alike" if commonest and commonest["alike"] else "page.repeated"
    return [
        tell(key, **commonest) if commonest else "",
        local_time(spin["began"]) if spin["dated"] else "",
        _cost(spin),
        tell(f"page.outcome.{spin['outcome']}"),
        excerpt(spin["task"], QUOTES.name),
    ]


def _show_brakes(sessions: list[Summary]) -> None:
    braked = [each for each in sessions if each["brake"]]
    if real := [each for each in braked if each["basis"] != "simulation"]:
        show(tell("page.brake.stopped", count=len(real)))
    if simulated := [each for each in braked if each["basis"] == "simulation"]:
        cost = _total_cost(amounts_of(simulated), "stopped_")
        show(tell("replay.stopped", sessions=len(simulated), cost=cost))


def _show_totals(sessions: list[Summary], tried: str) -> None:
    amounts, urgent = amounts_of(sessions), sum(each["urgent"] for each in sessions)
    finished = sum(each["ending"] == "finished" and not each["parent"] for each in sessions)
    show(tell("replay.endings", finished=finished, urgent=urgent))
    whole, lost = _total_cost(amounts), _total_cost(amounts, "spin_")
    show(tell("replay.total", sessions=len(sessions), whole=whole, cost=lost))
    if amounts["spins"]:
        show(tell("page.recoveries", count=amounts["recoveries"], spins=amounts["spins"]))
    _show_brakes(sessions)
    if amounts["review_tokens"]:
        reviewed = amounts_of([each for each in sessions if each["review_tokens"]])
        show(
            tell("page.reviews", count=reviewed["reviews"], tokens=f"{amounts['review_tokens']:,}")
        )
    if tried:
        show(tell("page.tried", settings=tried))
    elif simulated := sum(each["basis"] == "simulation" for each in sessions):
        show(tell("page.simulated", count=simulated))


def _show_top(headings: str, rows: list[list[object]], show_all: bool) -> None:
    listed = rows if show_all else rows[: PAGE.listed_sessions]
    show_table(headings, listed)
    if len(rows) > len(listed):
        show(tell("replay.more", count=len(rows) - len(listed)) + "\n")


def show_report(report: Report, order: Order, tried: str, show_all: bool) -> None:
    """What matters most comes last, where a terminal leaves it in sight."""
    _show_top("replay.columns", list(map(_session_row, report.ordered(order))), show_all)
    if spins := report.costliest_spins():
        show_table("replay.spins", map(_spin_row, spins))
    counts = [
        [each, report.reminders[each, "alarm"], report.reminders[each, "check-in"]]
        for each in TRIGGERS
    ]
    if report.reminders:
        show_table("replay.triggers", [row for row in counts if any(row[1:])])
    if turns := report.turns.most_common():
        show_table("replay.models", [[name, count, report.stalls[name]] for name, count in turns])
    if urgent := [each for each in report.ordered(Order.date) if each["urgent"]]:
        _show_top("replay.needs", list(map(_need_row, urgent)), show_all)
    _show_totals(report.sessions, tried)


def _decision(decision: dict[str, str]) -> str:
    outcome = tell(f"explain.outcome.{decision['outcome']}", **decision)
    return f"- {decision['trigger']}: {outcome}" if decision["trigger"] else f"- {outcome}"


def show_explanation(session: str, found: dict[str, Any]) -> None:
    show(tell("explain.call", session=session_cell(session), **found))
    if found["error"]:
        show(tell("explain.error", **found))
    facts = [tell(f"explain.fact.{name}") for name in found["facts"]]
    show(tell("explain.facts", facts="; ".join(facts) or "-"))
    show(tell(f"explain.progress.{found['progress'] or 'none'}"))
    counts = [f"{name} {found['counts'][name]}" for name in COUNTS if found["counts"][name]]
    show(tell("explain.counts", counts=", ".join(counts) or "-"))
    show(tell("explain.score", **found) + "\n")
    shares = found["shares"].items()
    show_table("explain.shares", [(tell(f"explain.share.{it}"), f"{n:+}") for it, n in shares])
    if spin := found["spin"]:
        step = "advancing" if spin["advancing"] else "wasteful" if spin["wasteful"] else "doubtful"
        show(f"{tell('explain.spin', **spin)} {tell(f'explain.step.{step}')}")
    show("\n".join([tell("explain.decided"), *map(_decision, found["decisions"]), ""]))
