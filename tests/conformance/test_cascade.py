"""Long sessions under a reviewer that always gives one answer, or none."""

import pytest
from ai_look_up.engine.state import new_state

from .scenario import engine_event, timed_steps
from .twins import settings_with

FAILURE = [{"run": "make", "exit": 2, "out": "error: no rule"}]
PROBES = [
    {"write": "debug_{w}.py", "content": "print({n})"},
    {"run": "python debug_{w}.py", "out": "value {n}"},
]
DOUBTFUL = [
    {"write": "peek{n}.py", "content": "print({n})"},
    {"run": "python peek{n}.py {w}", "out": "{w} is\nthe {w}s\nof {w}y, {w}er"},
]


def said(twins, round_, rounds, verdict, **settings):
    """The calls at which each kind of effect came."""
    reply = {"verdict": verdict, "reason": "r", "suggestion": "s"}
    answer = {"answer": reply, "error": "" if verdict else "timeout", "after": 0}
    steps = [each for step in round_ for each in (step, answer)]
    events = map(engine_event, timed_steps({"steps": [{"times": rounds, "steps": steps}]}))
    values = {"llm_review": True, "stop_after_calls": 10, "clock_tick": False, **settings}
    found = {}
    for step in twins.run(list(events), settings_with(**values))["steps"]:
        for effect in step["effects"]:
            kind = effect["trigger"] if effect["type"] == "reminder" else effect["type"]
            is_alarm_by_review = effect["type"] == "reminder" and kind == "review"
            found.setdefault("verdict-alarm" if is_alarm_by_review else kind, []).append(
                step["calls"]
            )
    return found


def test_the_gaps_grow_while_the_doubt_lasts(twins):
    found = said(
        twins, DOUBTFUL, 17, "on-track", sensitivity="low", disabled_triggers=["dense-idle"]
    )
    assert [b - a for a, b in zip(found["review"], found["review"][1:3], strict=False)] == [6, 8]


@pytest.mark.parametrize("round_", [FAILURE, PROBES], ids=["failure", "probes"])
def test_a_reviewer_that_fails_changes_nothing(twins, round_):
    failing = said(twins, round_, 60, "")
    assert failing.pop("review") == failing.pop("verdict")
    assert failing == said(twins, round_, 60, "", llm_review=False)


def test_no_reviewer_excuses_a_plain_failure_for_ever(twins):
    found = said(twins, FAILURE, 60, "on-track", max_reviews=1000)
    assert 20 < found["final"][0] < found["brake"][0] < 50


def test_the_reviewer_has_a_say_just_before_the_final_level(twins):
    unreviewed = said(twins, PROBES, 40, "")
    [final] = unreviewed["final"]
    assert any(final - 12 <= call < final for call in unreviewed["review"])
    assert "final" not in said(twins, PROBES, 40, "on-track")


def test_no_reviewer_stops_an_agent_by_its_word_alone(twins):
    found = said(twins, DOUBTFUL, 9, "stuck", escalate_after_reminders=1, stop_after_calls=1)
    assert ("final" in found, "verdict-alarm" in found, "brake" in found) == (True, True, False)


@pytest.mark.parametrize(("source", "allowed"), [("default", 30), ("user", 10), ("env", 10)])
def test_the_allowance_grows_unless_it_was_set(twins, source, allowed):
    state = new_state(0)
    state["totals"]["calls"] = 1000
    settings = twins.call("engine.policy.reviews.with_allowance", settings_with(), state, source)
    assert settings["max_reviews"] == allowed


def test_a_high_score_only_asks_and_the_verdict_is_the_alarm(twins):
    alone = said(twins, PROBES, 8, "", llm_review=False)
    assert list(alone) == ["no-progress"]
    assert set(said(twins, PROBES, 8, "on-track")) == {"review", "verdict"}
    assert set(said(twins, PROBES, 8, "stuck")) == {"review", "verdict", "verdict-alarm"}


def test_the_score_speaks_again_once_the_reviews_are_used_up(twins):
    found = said(twins, PROBES, 20, "on-track", max_reviews=2)
    assert len(found["review"]) == 2
    assert found["no-progress"][0] > found["review"][-1]
