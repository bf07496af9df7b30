"""Reads a folder of labelled runs, and joins runs into nights."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, cast

from pydantic import BaseModel, Field, ValidationError

from ..history.sources import Sources
from ..types import Event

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
