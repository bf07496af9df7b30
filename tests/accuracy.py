"""Scores the detector out of fold, and checks that both engines agree on every run.

Usage: nox -s accuracy -- RUNS [folds] [sources] [engines], where RUNS holds *.jsonl.gz,
labels.jsonl and score.py.
"""

import gzip
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from ai_look_up import spec_data
from ai_look_up.history.sources import recordings
from ai_look_up.training.fit import FOLDS, fit, fold_of
from ai_look_up.training.runs import load, measured, replayed

from .conformance.twins import Twins, settings_with

VARIANTS = {
    "default settings": {},
    "sensitivity low": {"sensitivity": "low"},
    "sensitivity high": {"sensitivity": "high"},
}


def found_in(run, **settings):
    row = {"id": run.id, "reminders": [], "final": [], "brake": []}
    for state, effects in replayed(run, settings_with(**settings)):
        call = state["totals"]["calls"]
        for effect in effects:
            if effect["type"] == "reminder":
                row["reminders"].append({"call": call, "level": effect["level"]})
            elif effect["type"] in ("final", "brake"):
                row[effect["type"]].append(call)
    return row


def held_out(runs, is_held):
    """Puts weights that have not seen those runs into the engine, and gives the runs."""
    weights = fit([each for each in runs if not is_held(each.run)]).model_dump()
    spec_data.TREES[:] = weights["trees"]
    spec_data.THRESHOLDS.update(weights["thresholds"])
    return [each.run for each in runs if is_held(each.run)]


def score(folder, title, rows, *options):
    """The scorer wants a row for every run, though it reads only those of labelled ones."""
    files = folder.glob("*.jsonl.gz")
    names = (json.loads(line)["id"] for file in files for line in gzip.open(file))  # noqa: SIM115
    blank = [{"id": name, "reminders": [], "final": []} for name in names]
    print(f"\n{title}", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        found = Path(scratch, "found.jsonl")
        found.write_text("\n".join(map(json.dumps, blank + rows)), "utf-8")
        subprocess.run([sys.executable, folder / "score.py", folder, found, *options], check=True)


def by_folds(folder, runs):
    rows, braked = {title: [] for title in VARIANTS}, {"healthy": [], "spin": [], "everyday": []}
    for fold in range(FOLDS):
        for run in held_out(runs, lambda run, fold=fold: fold_of(run.task) == fold):
            for title, settings in VARIANTS.items():
                rows[title].append(found_in(run, **settings))
            stopped = rows["default settings"][-1]["final"] and found_in(run, stop_after_calls=10)
            braked[run.label].append(bool(stopped and stopped["brake"]))
    for title in VARIANTS:
        score(folder, f"Out of fold, {title}", rows[title])
    for label, each in braked.items():
        print(f"stop_after_calls=10 stops {sum(each)} of {len(each)} {label} runs")


def by_sources(folder, runs):
    rows = []
    sources = sorted({each.run.source for each in runs})
    for source in sources:
        rows += map(found_in, held_out(runs, lambda run, source=source: run.source == source))
        score(folder, f"Fitted without {source}", rows, "--source", source.partition(".")[0])
    score(folder, "Each source under weights fitted without it", rows)


def compare_engines(folder):
    twins, count = Twins(), 0
    for file in sorted(folder.glob("*.jsonl.gz")):
        for recording in recordings(file, print, lambda _: None):
            twins.run(list(recording.items), settings_with(llm_review=True, stop_after_calls=10))
            count += 1
    twins.close()
    print(f"Both engines agree on the effects, text and state of {count} runs.")


def main(folder, parts):
    # First, while Python still has the weights that the bundle has.
    if "engines" in parts:
        compare_engines(folder)
    runs = [measured(run) for run in load(folder)] if parts - {"engines"} else []
    if "folds" in parts:
        by_folds(folder, runs)
    if "sources" in parts:
        by_sources(folder, runs)


if __name__ == "__main__":
    main(Path(sys.argv[1]), set(sys.argv[2:]) or {"folds", "sources", "engines"})
