"""Scores the detector out of fold, and checks that both engines agree on every run.

Usage: nox -s accuracy -- RUNS [folds] [sources] [engines] [rules] [RULE...].
RUNS holds traces and labels.jsonl. `rules` switches off each named rule in turn, which is slow
and so done only if asked for. A rule's name does that for the one rule.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from ai_look_up import spec_data
from ai_look_up.training.fit import FOLDS, fit, fold_of
from ai_look_up.training.runs import RunsError, alone, joined, load, measured, nights
from rich.console import Console
from rich.table import Table

from .conformance.twins import Twins, settings_with
from .support.rules import switches
from .support.scoring import PEERS, Said, figures, review_figures, said_in

PARTS = {"folds", "sources", "engines"}


def fitted_without(runs, rows, group_of):
    """Gives each run's id the weights that were fitted without its group."""
    groups = sorted({group_of(run) for run in runs})
    trainings = ([it for it in rows if group_of(it.run) != group] for group in groups)
    with ProcessPoolExecutor(2) as pool:
        weights = [it.model_dump() for it in pool.map(fit, trainings)]
    return {run.id: weights[groups.index(group_of(run))] for run in runs}


def replayed(session, weights, **settings):
    """Replays runs as one session, each under the weights that have not seen it."""

    def events():
        for run, event in joined(session) if session[1:] else alone(session[0]):
            spec_data.TREES[:] = weights[run.id]["trees"]
            spec_data.THRESHOLDS.update(weights[run.id]["thresholds"])
            yield run, event

    return said_in(events(), settings_with(**settings))


def one_by_one(runs, weights, **settings):
    return [replayed([run], weights, **settings)[0] for run in runs]


def show(rows):
    table = Table("", *next(iter(rows.values())))
    for title, row in rows.items():
        table.add_row(title, *row.values())
    Console(markup=False, width=140).print(table)


def report_nights(runs, weights):
    healthy = [run for run in runs if run.label == "healthy"]
    said = [[it for _, it in replayed(night, weights)] for night in nights(healthy)]
    rate = sum(len(it.alarms) for night in said for it in night) * 1000
    print(
        f"Joined into {len(said)} nights, the healthy runs draw "
        f"{rate / sum(len(run.calls) for run in healthy):.1f} alarms in 1,000 calls, and "
        f"{sum(any(it.finals for it in night) for night in said)} nights reach the final level."
    )
    late = []
    for run in (it for it in runs if it.label == "spin"):
        before = [it for it in healthy if it.source == run.source and it.task != run.task][:2]
        late.append(replayed([*before, run], weights)[-1])
    print(f"After two healthy runs, {figures(late)['caught']} of the spinning runs are caught.")


def by_folds(runs, weights):
    results = {"Default settings": one_by_one(runs, weights)}
    for level in ("low", "high"):
        results[f"sensitivity: {level}"] = one_by_one(runs, weights, sensitivity=level)
    for title, rule in PEERS.items():
        results[title] = [(run, Said(alarms=list(rule(run.calls)))) for run in runs]
    print(f"Out of fold, in {FOLDS} folds:")
    show({title: figures(each) for title, each in results.items()})
    finals = [run for run, said in results["Default settings"] if said.finals]
    stopped = [run for run, said in one_by_one(finals, weights, stop_after_calls=10) if said.brakes]
    for label in ("healthy", "spin"):
        count, of = (sum(run.label == label for run in each) for each in (stopped, runs))
        print(f"stop_after_calls=10 stops {count} of {of} {label} runs.")
    report_nights(runs, weights)
    print("With llm_review on:", review_figures(one_by_one(runs, weights, llm_review=True)))


def figures_without(rule, runs, weights):
    with switches().get(rule, nullcontext()):
        return figures(one_by_one(runs, weights))


def by_rules(runs, weights, rules):
    """The weights are not fitted again, so a rule that feeds the score may seem worth more."""
    with ProcessPoolExecutor(2) as pool:
        rows = pool.map(partial(figures_without, runs=runs, weights=weights), ["", *rules])
        show(dict(zip(["With every rule", *(f"Without {it}" for it in rules)], rows, strict=True)))


def by_sources(runs, rows):
    if len({run.source for run in runs}) < 2:
        print("All runs are in one file, so no source can be left out.")
        return
    weights = fitted_without(runs, rows, lambda run: run.source)
    show({"Each source left out of the fit": figures(one_by_one(runs, weights))})


def compare_engines(runs):
    twins = Twins()
    for run in runs:
        twins.run(run.events, settings_with(llm_review=True, stop_after_calls=10))
    twins.close()
    print(f"Both engines agree on the effects, text and state of {len(runs)} runs.")


def main(folder, parts):
    runs = load(folder)
    # This comes first, since the other parts put their own weights into the Python engine.
    if "engines" in parts:
        compare_engines(runs)
    rules = [name for name in switches() if parts & {name, "rules"}]
    rows = measured(runs) if parts - {"engines"} else []
    if rules or "folds" in parts:
        weights = fitted_without(runs, rows, lambda run: fold_of(run.task))
    if "folds" in parts:
        by_folds(runs, weights)
    if rules:
        by_rules(runs, weights, rules)
    if "sources" in parts:
        by_sources(runs, rows)


if __name__ == "__main__":
    if len(sys.argv) < 2 or set(sys.argv[2:]) - {*PARTS, "rules", *switches()}:
        sys.exit(__doc__)
    try:
        main(Path(sys.argv[1]), set(sys.argv[2:]) or PARTS)
    except RunsError as error:
        sys.exit(str(error))
