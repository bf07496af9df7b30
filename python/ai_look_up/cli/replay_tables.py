"""What `replay` prints in a terminal."""

from collections.abc import Mapping
from typing import Any

from ..engine.wording.text import excerpt
from ..history.report import Order, Report, Summary
from ..messages import tell
from ..spec_data import QUOTES, TRIGGERS
from .output import local_time, project_cell, session_cell, show, show_table


def _cost(figures: Mapping[str, Any], prefix: str = "") -> str:
    calls, minutes = figures[f"{prefix}calls"], figures[f"{prefix}minutes"]
    cost = tell("replay.cost", calls=calls, minutes=minutes)
    if tokens := figures[f"{prefix}tokens"]:
        cost = tell("replay.tokens", cost=cost, tokens=tokens)
    cached = figures[f"{prefix}cached_tokens"]
    return tell("replay.cached", cost=cost, cached=cached) if cached else cost


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} ×{count}" for name, count in counts.items())


def _session_row(session: Summary) -> list[object]:
    brakes = ", ".join(map(str, session["brake"]))
    return [
        session_cell(session["id"]),
        session["calls"],
        _counts(session["triggers"]),
        _cost(session, "spin_") if session["spin_count"] else "",
        _counts(session["stalls"]),
        brakes and tell("replay.brake", calls=brakes, cost=_cost(session, "stopped_")),
        project_cell(session["project"]),
        excerpt(session["spin_task"] or session["task"], QUOTES.name),
    ]


def _spin_row(spin: Summary) -> list[object]:
    return [
        _counts({each["text"]: each["count"] for each in spin["repeated"][:1]}),
        local_time(spin["began"]) if spin["dated"] else "",
        _cost(spin),
        tell(f"page.outcome.{spin['outcome']}"),
        excerpt(spin["task"], QUOTES.name),
    ]


def _show_totals(report: Report) -> None:
    cost = _cost(report.spinning.figures(metered=True))
    show(tell("replay.total", sessions=len(report.sessions), calls=report.total.calls, cost=cost))
    if braked := sum(bool(session["brake"]) for session in report.sessions):
        cost = _cost(report.stopped.figures(metered=True))
        show(tell("replay.stopped", sessions=braked, cost=cost))


def show_report(report: Report, order: Order) -> None:
    show_table("replay.columns", map(_session_row, report.ordered(order)))
    if spins := report.costliest_spins():
        show_table("replay.spins", map(_spin_row, spins))
    counts = [
        [each, report.reminders[each, "alarm"], report.reminders[each, "check-in"]]
        for each in [*TRIGGERS, "review"]
    ]
    if report.reminders:
        show_table("replay.triggers", [row for row in counts if any(row[1:])])
    if turns := report.turns.most_common():
        show_table("replay.models", [[name, count, report.stalls[name]] for name, count in turns])
    _show_totals(report)
