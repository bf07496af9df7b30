"""What the engine does only at night. fixtures/night.yaml has the budget and the required check."""

import pytest
from ai_look_up.engine import ask_about_ending, end_of_wait, observe, request_for
from ai_look_up.settings.layers import layer_of
from ai_look_up.spec_data import HOSTS

from .scenario import START, engine_event, timed_steps
from .twins import settings_with

NIGHT = settings_with(night=True, llm_review=True)
EDIT = {"edit": "tax.py", "old": "0.2", "new": "0.21"}
FAILURE = {"run": "make", "exit": 2, "out": "make: *** No rule"}
HOUR = 3_600_000


def run(twins, steps, settings=NIGHT, **fixture):
    events = [engine_event(step) for step in timed_steps({"steps": steps, **fixture})]
    return twins.run(events, settings)


def effects_of(ran):
    return [effect["type"] for step in ran["steps"] for effect in step["effects"]]


def ending(words):
    flags = {"replaces": False, "planning": False, "awaits": False, "delegated": False}
    return {"reason": "completed", "visible": True, "words": words, **flags}


@pytest.mark.parametrize(
    ("goal", "words", "verdict", "probability", "is_resumed", "outcome"),
    [
        ("Mend all three rates", "One is mended.", "stopped-short", 90, True, "stalled"),
        ("Mend them. " * 1000, "One is mended.", "stopped-short", 90, True, "stalled"),
        ("Mend them. " * 2000, "One is mended.", "stopped-short", 90, False, "stalled"),
        ("Mend all three rates", "¿Sigo con el resto?", "stopped-short", 90, False, "waiting"),
        ("Mend all three rates", "One is mended.", "stopped-short", 55, False, "finished"),
        ("Mend all three rates", "Tell me the rate.", "asks", 90, False, "waiting"),
        ("Mend all three rates", "It cannot be done.", "gave-up", 90, False, "blocked"),
        ("Mend all three rates", "All are mended.", "done", 90, False, "finished"),
        ("Mend all three rates", "All are mended.", "stuck", 90, False, "finished"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_verdict_on_an_ending(twins, goal, words, verdict, probability, is_resumed, outcome):
    state, t = run(twins, [EDIT], goal=goal)["state"], START + 60_000
    (review,) = twins.call("engine.policy.closing.ask_about_ending", state, ending(words), t, NIGHT)
    reply = f'{{"verdict":"{verdict}","reason":"Why","suggestion":"","probability":{probability}}}'
    answer = {"type": "answer", "t": t, "id": review["id"], "reply": reply, "error": ""}
    assert [it["type"] for it in twins.call("engine.core.step", state, answer, NIGHT)] == [
        "verdict"
    ]
    message = twins.call("engine.policy.closing.short_message", state, ending(words), t, NIGHT)
    assert ("not the user's approval" in message) == is_resumed
    twins.call("engine.core.step", state, {"type": "stop", "t": t, "closing": words}, NIGHT)
    assert state["turn"]["state"] == outcome


@pytest.mark.parametrize(("words", "is_sent_back"), [("Done.", True), ("Drop the table?", False)])
def test_the_required_check_sends_no_agent_past_a_question(twins, words, is_sent_back):
    settings = settings_with(check="make")
    state = run(twins, [EDIT], settings)["state"]
    text = twins.call("engine.policy.closing.check_message", state, ending(words), START, settings)
    assert bool(text) == is_sent_back


def test_the_reviewer_sees_every_limit_that_the_user_set(twins):
    goal = "Mend the rates. " * 200 + "Leave the last one."
    state = run(twins, [EDIT, {"prompt": "continue, but only the second"}], goal=goal)["state"]
    (review,) = ask_about_ending(state, ending("It is mended."), START, NIGHT)
    prompt = request_for(state, [], review, "en")["prompt"]
    assert "Leave the last one.”\n“continue, but only the second”" in prompt
    assert prompt.endswith("“It is mended.”")


@pytest.mark.parametrize(
    ("steps", "settings"),
    [
        ([EDIT], settings_with(llm_review=True)),
        ([EDIT], settings_with(night=True)),
        ([EDIT, {"run": "pytest", "exit": 1, "out": "1 failed in 1s"}], NIGHT),
        ([{"goal": "Mend all the rates"}, EDIT], NIGHT),
    ],
    ids=["by day", "with no reviewer", "settled by the facts", "in a goal"],
)
def test_no_ending_is_reviewed(twins, steps, settings):
    state = run(twins, steps, settings)["state"]
    assert not ask_about_ending(state, ending("Done."), START, settings)


@pytest.mark.parametrize("by_script", [False, True])
def test_a_script_s_prompts_let_a_spin_add_up_to_the_brake(twins, by_script):
    again = {"prompt": "Fix the build", "by_script": by_script}
    steps = [{"steps": [FAILURE, {"event": "stop"}, again], "times": 35}]
    ran = run(twins, steps, settings_with(night=True, stop_after_calls=10))
    assert effects_of(ran).count("brake") == by_script
    assert [it["type"] for it in ran["steps"][-1]["effects"]] == ["halt"] * by_script


@pytest.mark.parametrize(
    ("status", "text", "reset", "settings", "wait"),
    [
        (429, "Usage limit. Purchase more credits", 5 * HOUR, NIGHT, 5 * HOUR + 2000),
        (429, "Too many requests", None, NIGHT, 5000),
        (529, "Overloaded", None, NIGHT, 5000),
        (429, "Weekly limit", 72 * HOUR, NIGHT, None),
        (429, "Usage limit", HOUR, settings_with(), None),
        (429, "Usage limit", 5 * HOUR, settings_with(night=True, budget_hours=4), None),
        (429, "insufficient_quota", HOUR, NIGHT, None),
        (429, "余额不足或无可用资源包", None, NIGHT, None),
        (402, "Payment required", None, NIGHT, None),
        (401, "Bad key", None, NIGHT, None),
        (400, "Context too long", None, NIGHT, None),
    ],
)
def test_what_is_waited_for(twins, status, text, reset, settings, wait):
    state = run(twins, [], settings)["state"]
    state["budget"]["spent"]["since"] = START
    failure = {"status": status, "text": text, "reset": START + reset if reset else 0}
    until = twins.call("engine.policy.limits.end_of_wait", state, failure, START, settings)
    assert until == (START + wait if wait else 0)


def test_an_outage_is_told_of_once_and_given_up_after_half_a_day(twins):
    state, t, effects = run(twins, [])["state"], START, []
    while until := end_of_wait(state, {"status": 503, "text": "", "reset": 0}, t, NIGHT):
        stop = {"type": "stop", "t": t, "cause": "error", "what": "503", "until": until}
        for event in (stop, {"type": "resume", "t": until, "what": "limit"}):
            effects += observe(state, event, NIGHT, None)
        t = until
    assert [each["type"] for each in effects] == ["limit"]
    assert 11.8 * HOUR < t - START <= 12 * HOUR


@pytest.mark.parametrize(
    ("host", "own", "has_reviewer"),
    [
        ("claude-code", {}, True),
        ("opencode", {}, True),
        ("zcode", {}, False),
        ("codex", {"llm_api_base": "http://127.0.0.1:9/v1"}, False),
        ("codex", {"llm_review": False}, False),
    ],
)
def test_night_is_a_layer_of_defaults_that_no_project_can_weaken(twins, host, own, has_reviewer):
    layers = [layer_of("user", "", {"night": True, **own}), layer_of("project", "", {"enabled": 0})]
    nothing = {"dismissals": [], "damaged": ""}
    values = twins.call("settings.loading.settle", layers, [], nothing, HOSTS[host], "en")["values"]
    assert (values["enabled"], values["stop_after_calls"]) == (True, 10)
    assert "finished" in values["notify_on"]
    assert values["llm_review"] == has_reviewer
