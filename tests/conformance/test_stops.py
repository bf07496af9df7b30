"""Which replies are resumed, which of them loop, and when a quiet turn is overdue."""

import json
import random

import pytest
from ai_look_up.engine.state import new_state
from ai_look_up.engine.text.values import blank
from ai_look_up.spec_data import CONTINUER_DEFAULTS as CONFIG
from hypothesis import given

from . import strategies
from .scenario import START, engine_event, fixtures, timed_steps
from .twins import run_python, settings_with

RESUMING = "engine.policy.resuming"


def kind_of(twins, reply, fixture, asked="Fix the build"):
    continuer = {**blank("Continuer"), "called": fixture.get("called", True)}
    flags = {key: key in fixture for key in ("planning", "awaits", "replaces")}
    ending = {"reason": "completed", "visible": True, "words": reply, **flags}
    settings = settings_with(**fixture.get("settings", {"resume_on": ["text-call", "announced"]}))
    return twins.call(f"{RESUMING}.stall_to_resume", continuer, ending, asked, settings)


@pytest.mark.parametrize("fixture", fixtures("replies"))
def test_replies(twins, fixture):
    found = {
        (asked, reply): kind_of(twins, reply, fixture, asked)
        for asked in fixture.get("asked", ["Fix the build"])
        for reply in fixture["replies"]
    }
    assert found == dict.fromkeys(found, fixture.get("kind", ""))


@given(strategies.texts)
def test_any_reply_is_judged_alike(twins, text):
    assert kind_of(twins, text, {}) in ("", "text-call", "announced")
    twins.call("engine.signals.replies.loop_in", text * 200, "")
    assert len(twins.call("engine.text.quoting.both_ends", text * 20, 400)) <= 400


@pytest.mark.parametrize(
    ("step", "action"),
    [
        ({"run": "cat app.py", "out": "import os"}, "resume"),
        ({"run": "ls", "out": "app.py"}, "exhausted"),
        ({"tool": "TodoWrite", "input": {"todos": []}, "out": "Saved"}, "exhausted"),
    ],
)
def test_an_announcement_is_resumed_again_only_after_real_work(twins, step, action):
    steps = timed_steps({"steps": [{"run": "ls", "out": "app.py"}, step]})
    events, continuer = [engine_event(each) for each in steps], blank("Continuer")
    state = run_python(events, settings_with())["state"]
    twins.call(f"{RESUMING}.note_delivered", continuer, "announced", 0)
    twins.call(f"{RESUMING}.note_judged", continuer, state, events[-1])
    decision = twins.call(f"{RESUMING}.decide", continuer, "completed", "announced", 0, CONFIG)
    assert decision["action"] == action


LS, TODO = {"run": "ls"}, {"tool": "TodoWrite", "input": {"todos": []}, "out": "Saved"}
REPORT = {"say": "It builds.\n\nThe cause was a typo."}


@pytest.mark.parametrize(
    ("steps", "kind"),
    [
        ([{"say": "It is 4."}], ""),
        ([{"say": "It is 4."}, TODO], ""),
        ([REPORT, LS], ""),
        ([{"say": "Let me look."}, LS], "reasoning"),
        ([REPORT, LS, LS], "reasoning"),
    ],
)
def test_an_empty_reply_is_not_resumed_where_that_would_replace_an_answer(twins, steps, kind):
    continuer, settings = blank("Continuer"), settings_with()
    for step in timed_steps({"steps": steps}):
        twins.call(f"{RESUMING}.note_judged", continuer, new_state(START), engine_event(step))
    for replaces, expected in [(True, kind), (False, "reasoning")]:
        ending = {"visible": False, "replaces": replaces}
        found = twins.call(f"{RESUMING}.stall_to_resume", continuer, ending, "", settings)
        assert found == expected


@pytest.mark.parametrize("kind", ["text-call", "announced"])
def test_a_resume_approves_nothing_whatever_the_users_own_text(twins, kind):
    text = twins.call(f"{RESUMING}.resume_text", {"continueText": "Go"}, kind, "en")
    assert "not the user's approval" in text


def shuffled(*sentences, count=400, between=" "):
    return between.join(random.Random(0).choices(sentences, k=count))


def lines(pattern, count=400):
    return "\n".join(pattern.format(n=n) for n in range(count))


PARAGRAPH = " ".join(f"The {word} check may be wrong as well." for word in "abcdefghijklmnop")
LOOPS = {
    "one sentence": "I need to check the file. " * 100,
    "on lines": lines("Let me try again"),
    "plain lines without end": lines("The file is being read.", 900),
    "shuffled": shuffled("Wait.", "Hmm, no.", "Let me go on.", "OK, writing it now."),
    "a paragraph": f"First a real thought.\n\n{PARAGRAPH}\n\n" * 8,
    "no full stop": "and then " * 500,
    "with code between": "Let me fix it now.\n```py\nx = 1\n```\n" * 100,
    "with an ending": "Let me fix it now. " * 150 + "Anyway, here is the answer.",
    "Chinese": "好的，我现在开始写代码。" * 120,
    "Chinese with no full stop": "好的好的" * 1000,
}
NO_LOOPS = {
    "a few times": "I need to check the file. " * 20,
    "a table": "| name | state |\n|---|---|\n" + lines("| not known yet | to be done |"),
    "a log": lines("WARN the connection was reset by the peer, retrying."),
    "a dated log": lines("2026-01-01 10:00:00 the worker is still waiting."),
    "a block": "Here it is:\n```\n" + lines("the same line of output.", 3000),
    "CSV": lines("no name,yes,to be done"),
    "JSON": json.dumps([{"note": "To be filled in later."}] * 400, indent=1),
    "JSON on one line": json.dumps([{"note": "To be filled in later."}] * 400),
    "numbers": "0, 0, 0, 1, " * 900,
    "words": shuffled("red", "green", count=2000, between="\n"),
    "records": lines("Customer {n} was imported. No errors were found. Nothing else is needed."),
    "files": lines("Here is the next one.\n```\nfile {n}\n```"),
    "Chinese records": lines("第 {n} 条记录已导入。没有发现任何错误。"),
    "labels": shuffled("审核通过，无需修改。", "审核不通过，缺少发票。", between="\n"),
    "a plain log": lines("Waiting for the database to be ready...", 200),
    "filler": "Lorem ipsum dolor sit amet. Sed do eiusmod tempor.\n\n" * 99,
    "dictated": "I will not push to main. " * 200,
}


@pytest.mark.parametrize("name", [*LOOPS, *NO_LOOPS])
def test_loops(twins, name):
    asked = "Write “I will not push to main” 200 times"
    loop = twins.call("engine.signals.replies.loop_in", (LOOPS | NO_LOOPS)[name], asked)
    assert bool(loop) == (name in LOOPS)


def test_last_words_keep_both_ends_and_no_secret(twins):
    text = f"I am blocked. {'and so on ' * 900} Set password=hunter2hunter2 to go on."
    words = twins.call("engine.text.quoting.both_ends", text, 400)
    assert words.startswith("I am blocked.")
    assert words.endswith("password=*** to go on.")
