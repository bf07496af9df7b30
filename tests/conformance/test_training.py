"""The score's inputs, and training on made-up runs."""

import gzip
import json

import pytest
from ai_look_up.engine.signals.trend import weigh
from ai_look_up.spec.signals import kinds, weights
from ai_look_up.training.fit import fit
from ai_look_up.training.runs import INPUTS, RunsError, joined, load, measured, nights

from ..support.rules import switches
from ..support.scoring import Said, figures, said_in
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
    return load(folder)


def test_the_engine_tells_the_runs_apart_with_weights_that_are_the_same_each_time(runs):
    rows = measured(runs)
    fitted = fit(rows)
    assert fitted == fit(rows)
    assert fitted.thresholds["low"] > fitted.thresholds["normal"] > fitted.thresholds["high"]
    trees = fitted.model_dump()["trees"]
    last = [each.inputs[-1] for each in rows if not each.in_night]
    scores = [weigh(trees, dict(zip(INPUTS, each, strict=True))) for each in last]
    assert max(scores[::2]) < 0 < min(scores[1::2])


def test_the_shipped_weights_read_only_what_the_engine_measures():
    read = {name for tree in weights().trees for name in tree.inputs if name}
    assert read
    assert read <= set(kinds())


def test_healthy_runs_are_also_measured_as_nights(runs):
    at_night = [each for each in measured(runs) if each.in_night]
    assert [each.run.label for each in at_night] == ["healthy"] * 20
    assert [at for at, each in enumerate(at_night) if each.first[0]] == [0, 12]


def test_a_night_numbers_the_calls_within_each_run(runs):
    """The second run reads again what the first has read."""
    [first, second] = said_in(joined(nights(runs[::2])[0][:2]), settings_with())
    assert (first[0].id, first[1].alarms, second[0].id) == ("0", [], "2")
    assert 0 < second[1].alarms[0] <= len(second[0].calls)


def test_a_rule_can_be_switched_off(runs):
    def alarms():
        steps = timed_steps({"steps": [{"read": "a.py", "out": "x = 1", "times": 3}]})
        [(_, said)] = said_in(((runs[0], engine_event(it)) for it in steps), settings_with())
        return said.alarms

    with switches()["short-cycle"]:
        assert not alarms()
    assert alarms() == [3]
    assert {"rechecks", "_looks_elsewhere", "_stays"} <= set(switches())


def test_the_figures(runs):
    healthy, spinning = runs[::2], runs[1::2]
    results = [
        (spinning[0], Said(alarms=[15])),
        (spinning[1], Said(alarms=[12])),  # This is before its labelled stretch.
        (healthy[0], Said(alarms=[3], finals=[9])),
        (healthy[1], Said(check_ins=[3])),
        (healthy[2], Said()),
        (healthy[3], Said()),
    ]
    assert list(figures(results).values()) == ["50.0%", "-", "25.0%", "50.0%", "25.0%", "3", "-"]


@pytest.mark.parametrize(
    ("labels", "problem"),
    [
        (None, "labels.jsonl is missing"),
        ('\ufeff{"id": 1, "label": "healthy"}\r\n\r\n{"id": 2, "label": "bad"}', "line 3: label"),
        ('{"id": 1, "label": "spin"}', "line 1: a spin needs at least one span"),
        ('{"id": 1, "label": "healthy"}', "is labelled spin"),
    ],
)
def test_a_folder_that_cannot_be_used_says_why(tmp_path, labels, problem):
    if labels:
        (tmp_path / "labels.jsonl").write_text(labels, "utf-8")
    with pytest.raises(RunsError, match=problem):
        load(tmp_path)


@pytest.mark.parametrize(("between", "calls"), [("git commit -am done", 6), ("git status", 28)])
def test_a_night_is_counted_by_piece_of_work(twins, between, calls):
    """A piece has seven calls, but its commit is an errand, which is not counted."""
    piece = [
        {"write": "{w}.py", "content": "x"},
        {"run": "./{w}", "times": 4},
        {"edit": "{w}.py", "old": "x", "new": "y"},
        {"run": between},
    ]
    steps = timed_steps({"steps": [{"times": 4, "steps": piece}]})
    ran = twins.run([engine_event(it) for it in steps], settings_with())
    assert ran["state"]["stretch"]["trend"]["inputs"]["calls"] == calls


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
