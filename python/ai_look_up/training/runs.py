"""Labelled runs, alone and joined into nights, and what the engine measures of them."""

import gzip
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, cast

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field, ValidationError

from ..engine import counted_call, is_alarm, reached_count, why_silent
from ..history.run import Options, feed_past, idle_agent
from ..history.sources import Sources
from ..spec.signals import kinds
from ..spec_data import DEFAULTS
from ..types import Event, Settings

_NIGHT_RUNS = 12
_GRACE_CALLS = 2
"""An alarm so many calls after a stretch has ended still catches it."""
_SUBTLE_KINDS = ("probes", "churn", "reread", "aimless")


class RunsError(Exception):
    """The folder cannot be used, for the reason given."""


class Span(BaseModel):
    """A spinning stretch, by the numbers of its first and last call."""

    first: int = Field(alias="from")
    last: int = Field(alias="to")
    kind: str = ""


class _Label(BaseModel):
    id: str | int
    label: Literal["spin", "healthy", "unsure"]
    spans: list[Span] = []


@dataclass
class Run:
    id: str
    task: str
    """Runs of one task stay in one fold."""
    source: str
    label: str
    """One of spin, healthy and everyday, which is unlabelled work with a person present."""
    spans: list[Span]
    events: list[Event]
    calls: list[dict[str, Any]]
    """As the trace has them."""

    @property
    def subtle(self) -> bool:
        return all(span.kind in _SUBTLE_KINDS for span in self.spans)

    def span_at(self, call: int) -> Span | None:
        """The stretch that an alarm at this call would catch."""
        return next((it for it in self.spans if it.first <= call <= it.last + _GRACE_CALLS), None)


def _lines(file: Path) -> Iterator[tuple[int, str]]:
    with (gzip.open if file.suffix == ".gz" else open)(file, "rt", encoding="utf-8-sig") as lines:
        yield from ((number, line) for number, line in enumerate(lines, 1) if line.strip())


def _labels(file: Path) -> dict[str, _Label]:
    if not file.is_file():
        raise RunsError(f"{file} is missing")
    labels = {}
    for number, line in _lines(file):
        try:
            row = _Label.model_validate_json(line)
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"]))
            raise RunsError(f"{file}, line {number}: {place} {first['msg']}") from None
        if row.label == "spin" and not row.spans:
            raise RunsError(f"{file}, line {number}: a spin needs at least one span")
        labels[str(row.id)] = row
    return labels


def _refuse(problem: str) -> None:
    raise RunsError(problem)


def _runs_in(file: Path, labels: dict[str, _Label]) -> Iterator[Run]:
    for recording, (_, line) in zip(Sources(_refuse).recordings(file), _lines(file), strict=True):
        trace, row = json.loads(line), labels.get(recording.id)
        label = row.label if row else trace.get("outcome")
        if label == "everyday" or (row and label != "unsure"):
            yield Run(
                id=recording.id,
                task=str(trace.get("task", recording.id)),
                source=file.name.partition(".")[0],
                label=label,
                spans=row.spans if row else [],
                events=cast(list[Event], list(recording.items)),
                calls=[each for each in trace["events"] if each["type"] == "call"],
            )


def load(folder: Path) -> list[Run]:
    """`folder` holds labels.jsonl, and traces as *.jsonl or *.jsonl.gz."""
    labels = _labels(folder / "labels.jsonl")
    files = sorted([*folder.glob("*.jsonl"), *folder.glob("*.jsonl.gz")])
    runs = [run for it in files if it.name != "labels.jsonl" for run in _runs_in(it, labels)]
    for label in ("spin", "healthy"):
        if all(run.label != label for run in runs):
            raise RunsError(f"no run in {folder} is labelled {label}")
    return runs


def alone(run: Run) -> Iterator[tuple[Run, Event]]:
    return ((run, event) for event in run.events)


def nights(runs: list[Run]) -> list[list[Run]]:
    """Keeps the files' order, so that a night mostly has one agent, and often one project."""
    return [runs[at : at + _NIGHT_RUNS] for at in range(0, len(runs), _NIGHT_RUNS)]


def joined(night: list[Run]) -> Iterator[tuple[Run, Event]]:
    """The runs' events one after another, with no human message after the first."""
    began = 0
    for run in night:
        t = began
        for at, event in enumerate(run.events):
            t = began + event["t"] - run.events[0]["t"]
            if event["type"] != "prompt" or (run is night[0] and not at):
                yield run, cast(Event, {**event, "t": t})
        began = t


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
