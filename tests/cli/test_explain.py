"""`ai-look-up replay --explain CALL`."""

import pytest

from ..support.logs import json_lines, saved, trace


def explained(user, run, call, *more):
    [found] = user.cli_json("replay", "--explain", str(call), *more, saved(user, json_lines([run])))
    return found["explain"]


@pytest.mark.parametrize(
    ("call", "trigger", "outcome"),
    [
        (2, "", "no-rule"),
        (2, "no-progress", "too-early"),
        (3, "exact-repeat", "alarm"),
        (4, "exact-repeat", "too-soon"),
        (9, "", "final"),
    ],
)
def test_what_decided_for_or_against_an_alarm(user, call, trigger, outcome):
    decisions = explained(user, trace(times=9), call)["decisions"]
    assert (trigger, outcome) in [(each["trigger"], each["outcome"]) for each in decisions]


def test_the_facts_and_the_spin(user):
    found = explained(user, trace(times=9), 4)
    assert (found["call"], found["text"], found["error"]) == (4, "make", "error: no rule")
    assert (found["facts"], found["progress"]) == (["failed", "repeats_result"], "")
    assert {"first_call": 1, "level": 1, "wasteful": True}.items() <= found["spin"].items()


def test_it_follows_the_settings(user):
    normal, low = (
        explained(user, trace(), 3, "--set", f"sensitivity={level}") for level in ("normal", "low")
    )
    assert low["threshold"] > normal["threshold"]
    assert low["score"] == normal["score"]


def test_explaining_a_call_changes_no_figure(user):
    log = saved(user, json_lines([trace(times=9)]))
    [plain], [more] = user.cli_json("replay", log), user.cli_json("replay", "--explain", "4", log)
    assert more == {**plain, "explain": more["explain"]}


def test_the_terminal_gets_words_without_secrets_or_escapes(user):
    run = trace(command="TOKEN=hunter2 make", output="error: \x1b]0;x\x07[bold]no rule")
    text = user.cli("replay", "--explain", "3", saved(user, json_lines([run]))).stdout
    assert "[bold]no rule" in text
    assert "- exact-repeat: " in text
    assert [part for part in ("hunter2", "\x1b", "\x07") if part in text] == []


def test_a_call_that_no_session_has(user):
    done = user.cli("replay", "--explain", "4", saved(user, json_lines([trace()])), status=1)
    assert "call 4" in done.stderr
