"""Scores what a detector said in labelled runs. docs/triggers.md says what each figure means."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import mean, median

from ..engine.core import observe
from ..engine.policy.reviews import with_allowance
from ..engine.state import new_state
from ..engine.types.events import Event
from ..engine.types.settings import Settings
from .runs import Run


@dataclass
class Said:
    """The calls at which a detector spoke."""

    alarms: list[int] = field(default_factory=list)
    check_ins: list[int] = field(default_factory=list)
    finals: list[int] = field(default_factory=list)
    brakes: list[int] = field(default_factory=list)
    reviews: list[int] = field(default_factory=list)


def said_in(events: Iterable[tuple[Run, Event]], settings: Settings) -> list[tuple[Run, Said]]:
    """Replays the events as one session, and numbers the calls within each of its runs."""
    state, results, before = new_state(0), list[tuple[Run, Said]](), 0
    for run, event in events:
        if not results or results[-1][0] is not run:
            results.append((run, Said()))
            before = state["totals"]["calls"]
        said = results[-1][1]
        lists = {
            "alarm": said.alarms,
            "check-in": said.check_ins,
            "final": said.finals,
            "brake": said.brakes,
            "review": said.reviews,
        }
        state["reviews"]["pending"].clear()  # no answer comes
        in_force = with_allowance(settings, state, "default")
        for effect in observe(state, event, in_force, lambda _since, _names: False):
            kind = effect["level"] if effect["type"] == "reminder" else effect["type"]
            lists.get(kind, []).append(state["totals"]["calls"] - before)
    return results


def _delay(run: Run, said: Said) -> int:
    """Which call of a spinning stretch drew the first timely alarm, or 0 if none did."""
    timely = (call - span.first + 1 for call in sorted(said.alarms) if (span := run.span_at(call)))
    return next(timely, 0)


def _percent(results: Iterable[object]) -> str:
    flags = [bool(each) for each in results]
    return f"{sum(flags) / len(flags):.1%}" if flags else "-"


def figures(results: list[tuple[Run, Said]]) -> dict[str, str]:
    delays = [(run, _delay(run, said)) for run, said in results if run.label == "spin"]
    caught = [delay for _, delay in delays if delay]
    healthy = [said for run, said in results if run.label == "healthy"]
    everyday = [(run, said) for run, said in results if run.label == "everyday"]
    calls = sum(len(run.calls) for run, _ in everyday)
    messages = sum(len(said.alarms + said.check_ins) for _, said in everyday)
    return {
        "caught": _percent(delay for _, delay in delays),
        "subtle": _percent(delay for run, delay in delays if run.subtle),
        "false alarm": _percent(said.alarms for said in healthy),
        "disturbed": _percent(said.alarms or said.check_ins for said in healthy),
        "told to stop": _percent(said.finals for said in healthy),
        "delay": f"{median(caught):g}" if caught else "-",
        "everyday": f"{messages * 1000 / calls:.1f}" if calls else "-",
    }


def review_figures(results: list[tuple[Run, Said]]) -> dict[str, str]:
    """What a perfect reviewer could catch, and how often it is asked."""
    spinning = [(run, said.alarms + said.reviews) for run, said in results if run.label == "spin"]
    healthy = [len(said.reviews) for run, said in results if run.label == "healthy"]
    everyday = [(run, said) for run, said in results if run.label == "everyday"]
    calls = sum(len(run.calls) for run, _ in everyday)
    reviews = sum(len(said.reviews) for _, said in everyday)
    return {
        "within reach": _percent(any(map(run.span_at, at)) for run, at in spinning),
        "reviews a healthy run": f"{mean(healthy):.2f}" if healthy else "-",
        "in 1,000 everyday calls": f"{reviews * 1000 / calls:.1f}" if calls else "-",
    }
