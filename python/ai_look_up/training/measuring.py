"""What the engine measures of labelled runs, alone and as parts of a night."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ..engine import counted_call, is_alarm, reached_count, why_silent
from ..history.run import Options, feed_past, idle_agent
from ..spec.signals import kinds
from ..spec_data import DEFAULTS
from ..types import Event, Settings
from .runs import Run, alone, joined, nights

INPUTS = list(kinds())
_RULES_ALONE: Settings = {**DEFAULTS, "disabled_triggers": ["no-progress"], "journal": False}


@dataclass
class Measured:
    """Each array has a row for each call that the score hears of."""

    run: Run
    in_night: bool
    calls: NDArray[np.int64]
    """The calls' numbers within the run."""
    inputs: NDArray[np.int64]
    may_speak: NDArray[np.bool_]
    first: NDArray[np.bool_]
    """A stretch begins."""
    alarmed: bool
    """A rule raises an alarm whatever the weights. In a spinning run, it does so in time."""


@dataclass
class _Rows:
    run: Run
    seen: int = 0
    alarmed: bool = False
    rows: list[list[int]] = field(default_factory=list)

    def measured(self, in_night: bool) -> Measured:
        table = np.array(self.rows, dtype=np.int64).reshape(-1, len(INPUTS) + 3)
        calls, speaks, first = table[:, :3].T
        return Measured(
            self.run, in_night, calls, table[:, 3:], speaks > 0, first > 0, self.alarmed
        )


def _measured(events: Iterable[tuple[Run, Event]], in_night: bool) -> list[Measured]:
    agent, found = idle_agent(Options(_RULES_ALONE)), dict[str, _Rows]()
    state = agent["session"]["state"]
    for run, event in events:
        effects = feed_past(agent, event)
        own = found.setdefault(run.id, _Rows(run))
        own.seen += event["type"] == "call"
        alarmed = any(map(is_alarm, effects)) or bool(reached_count(state, DEFAULTS))
        own.alarmed |= alarmed and (not run.spans or run.span_at(own.seen) is not None)
        trend = state["stretch"]["trend"]
        if event["type"] == "call" and counted_call(state):
            speaks = not why_silent(state, DEFAULTS)
            inputs = [trend["inputs"][name] for name in INPUTS]
            own.rows.append([own.seen, speaks, trend["calls"] == 1, *inputs])
    return [each.measured(in_night) for each in found.values()]


def measured(runs: list[Run]) -> list[Measured]:
    """Each run by itself, and each healthy one again after others in a night."""
    singly = [_measured(alone(run), False) for run in runs]
    healthy = [run for run in runs if run.label == "healthy"]
    at_night = [_measured(joined(night), True) for night in nights(healthy)]
    return [each for group in singly + at_night for each in group]
