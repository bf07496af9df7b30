"""The score's inputs, and training on made-up runs."""

import gzip
import json

import pytest
from ai_look_up.engine.signals.forest import weigh
from ai_look_up.spec.signals import kinds, weights
from ai_look_up.training.fit import fit
from ai_look_up.training.runs import INPUTS, load, measured

from .scenario import engine_event, timed_steps
from .twins import settings_with


def call(command, output):
    return {"type": "call", "tool": "Bash", "input": {"command": command}, "output": output}


def made_up(number):
    """Every other run goes on looking at what it has seen."""
    news = [call(f"cat f{n}", "\n".join(f"w{n}x{k}" for k in range(9))) for n in range(30)]
    stale = [call(f"head -{n} f1", f"w1x{n % 9}\nw2x{n % 7}") for n in range(20)]
    return news[: 10 + number % 5] + stale if number % 2 else news


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    traces = [
        {"id": str(n), "task": str(n), "outcome": "", "events": made_up(n)} for n in range(40)
    ]
    spin = {"label": "spin", "spans": [{"from": 13, "to": 40}]}
    labels = [
        {"id": str(n), **(spin if n % 2 else {"label": "healthy", "spans": []})} for n in range(40)
    ]
    (folder / "a.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, traces)).encode()))
    (folder / "labels.jsonl").write_text("\n".join(map(json.dumps, labels)))
    return [measured(run) for run in load(folder)]


def test_the_engine_tells_the_runs_apart_with_weights_that_are_the_same_each_time(runs):
    fitted = fit(runs)
    assert fitted == fit(runs)
    assert fitted.thresholds["low"] > fitted.thresholds["normal"] > fitted.thresholds["high"]
    trees = fitted.model_dump()["trees"]
    scores = [weigh(trees, dict(zip(INPUTS, each.inputs[-1], strict=True))) for each in runs]
    assert max(scores[::2]) < 0 < min(scores[1::2])


def test_the_shipped_weights_read_only_what_the_engine_measures():
    read = {name for tree in weights().trees for name in tree.inputs if name}
    assert read
    assert read <= set(kinds())


def test_a_long_night_is_counted_by_piece_of_work(twins):
    piece = [{"write": "{w}.py", "content": "x"}, {"run": "./{w} $RANDOM", "times": 49}]
    steps = timed_steps({"steps": [{"times": 4, "steps": piece}]})
    trend = twins.run([engine_event(it) for it in steps], settings_with())["state"]["stretch"][
        "trend"
    ]
    assert (trend["calls"], trend["inputs"]["calls"], trend["inputs"]["edits"]) == (200, 50, 1)


def test_the_counts_of_a_small_session(twins):
    steps = [
        {"read": "a.py", "out": "a"},
        {"tool": "MultiEdit", "input": {"file_path": "a.py"}},
        {"run": "pytest", "out": "1 passed"},
        {"run": "python -c 'print(1)'", "out": "1"},
    ]
    ran = twins.run([engine_event(it) for it in timed_steps({"steps": steps})], settings_with())
    inputs = ran["state"]["stretch"]["trend"]["inputs"]
    wanted = {
        "calls": 4,
        "edits": 1,
        "working": 3,
        "since_edit": 2,
        "passes": 1,
        "since_pass": 1,
        "probes": 1,
        "rewrites": 0,
    }
    assert {name: inputs[name] for name in wanted} == wanted
