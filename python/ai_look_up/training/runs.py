"""Labelled runs, and what the engine measures of them."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import numpy as np
from numpy.typing import NDArray

from ..engine.core import observe
from ..engine.judges.no_progress import may_speak
from ..engine.judges.sure import is_sure
from ..engine.state import new_state
from ..engine.types.effects import Effect
from ..engine.types.events import Event
from ..engine.types.settings import Settings
from ..engine.types.state import State
from ..history.sources import recordings
from ..spec.signals import kinds
from ..spec_data import DEFAULTS

INPUTS = list(kinds())
_SUBTLE_KINDS = ("probes", "churn", "reread", "aimless")


@dataclass
class Run:
    id: str
    task: str
    source: str
    label: str
    """One of spin, healthy and everyday, which is unlabelled work with a person present."""
    spans: list[tuple[int, int]]
    """The first and last call of each spinning stretch."""
    subtle: bool
    events: list[Event]


@dataclass
class Measured:
    """Each array has a row for each call that the score hears of."""

    run: Run
    calls: NDArray[np.int64]
    inputs: NDArray[np.int64]
    may_speak: NDArray[np.bool_]
    first: NDArray[np.bool_]
    """A stretch begins."""
    alarmed: bool
    """By a rule or a sure count, and so whatever the weights."""


def _refuse(problem: str) -> None:
    raise ValueError(problem)


def load(folder: Path) -> list[Run]:
    """`folder` holds traces as *.jsonl.gz, and labels.jsonl."""
    rows = map(
        json.loads, filter(str.strip, (folder / "labels.jsonl").read_text("utf-8-sig").splitlines())
    )
    labels = {row["id"]: row for row in rows}
    runs = []
    for file in sorted(folder.glob("*.jsonl.gz")):
        with gzip.open(file, "rt", encoding="utf-8-sig") as lines:
            about = {
                it["id"]: (it["task"], it["outcome"])
                for it in map(json.loads, filter(str.strip, lines))
            }
        for recording in recordings(file, _refuse, lambda _: None):
            task, outcome = about[recording.id]
            row = labels.get(recording.id, {"label": outcome, "spans": []})
            if row["label"] in ("spin", "healthy", "everyday"):
                spans = [(span["from"], span["to"]) for span in row["spans"]]
                events = cast(list[Event], list(recording.items))
                subtle = all(span.get("kind") in _SUBTLE_KINDS for span in row["spans"])
                runs.append(Run(recording.id, task, file.name, row["label"], spans, subtle, events))
    return runs


def replayed(run: Run, settings: Settings) -> Iterator[tuple[State, list[Effect]]]:
    state = new_state(0)
    for event in run.events:
        yield state, observe(state, event, settings, lambda _since, _names: False)


def measured(run: Run) -> Measured:
    calls, inputs, speaking, first, alarmed = [0], [], [], [], False
    for state, effects in replayed(run, {**DEFAULTS, "disabled_triggers": ["no-progress"]}):
        alarmed |= any(it["type"] == "reminder" and it["level"] == "alarm" for it in effects)
        trend, latest = state["stretch"]["trend"], state["stretch"]["memory"]["recent"][-1:]
        if latest and latest[0]["n"] > calls[-1]:
            calls.append(latest[0]["n"])
            inputs.append([trend["inputs"][name] for name in INPUTS])
            speaking.append(may_speak(state))
            first.append(trend["calls"] == 1)
            alarmed |= may_speak(state) and is_sure(state)
    rows = np.array(inputs, dtype=np.int64).reshape(-1, len(INPUTS))
    return Measured(
        run, np.array(calls[1:]), rows, np.array(speaking, bool), np.array(first), alarmed
    )
