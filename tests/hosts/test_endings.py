"""Each ending through each real host, and the same answer on every surface."""

import os
import sys
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect

from ..support.browser import chromium, live_url
from ..support.codex import ResponsesModel
from ..support.hosts import claude_code, codex, dsh, opencode, opencode_2
from ..support.model import Reply, ScriptedModel
from ..support.waiting import until

BADGES = {
    "finished": "Finished",
    "unverified": "Unverified",
    "waiting": "Waiting for you",
    "blocked": "Blocked",
    "stalled": "Stopped mid-thought",
    "exhausted": "Out of resumes",
    "brake": "Stopped by the brake",
    "error": "Error",
    "silent": "Silent",
}
PATIENT = {"unverified", "waiting", "blocked", "stalled", "silent"}
CHECKS = {
    "finished": "Last check: 2 passed.",
    "unverified": "Last check: 1 failed, 1 passed: test_vat.",
}
TESTS = """
import unittest, tax
class Tax(unittest.TestCase):
    def test_vat(self): self.assertEqual(tax.RATE, 21)
    def test_exempt(self): pass
"""


def scripts(shell, hung):
    check = f"{sys.executable} -B -m unittest 2>&1 | tail -20"
    return {
        "finished": [shell("echo RATE = 21 > tax.py"), shell(check), Reply("Done. Anything else?")],
        "unverified": [shell("echo RATE = 20 > tax.py"), shell(check), Reply("All tests pass.")],
        "waiting": [shell("ls"), Reply("YAML or TOML?")],
        "blocked": [shell("cat export.csv"), Reply("I cannot go on.")],
        "stalled": [shell("ls"), *[Reply(reasoning="Hm.")] * 3],
        "exhausted": [shell("ls"), *[Reply('<tool_call>{"name": "ls"}</tool_call>')] * 4],
        "brake": [shell("cat missing.txt") for _ in range(4)],
        "error": [Reply("Insufficient Balance", status=402)] * 9,
        "silent": [hung],
    }


def statuses(user):
    return {each["goal"]: each for each in user.cli_json("status")[0]["sessions"]}


def has_ended(user, ending):
    """A braked agent may still make a request, which must not take the next task's reply."""
    status = statuses(user).get(ending)
    return status and status["state"] == ending and status["turn"] != "working"


def told(inbox):
    return {row["event"]["task"]: row for row in inbox.rows()}


def assert_on_page(page, endings, name):
    expect(page.locator("article")).to_have_count(len(endings))
    for ending in endings:
        card = page.locator("article", has=page.get_by_role("heading", name=ending, exact=True))
        expect(card.locator(".badge.state")).to_have_text(BADGES[ending])
        expect(card).to_contain_text(CHECKS.get(ending, ending))
    expect(page.locator("article.urgent")).to_have_count(len(endings) - 1)
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png", full_page=True)


RUNS = [
    (host, headless) for host in (claude_code, codex, dsh, opencode) for headless in (True, False)
]


@pytest.mark.parametrize(("host", "headless"), [*RUNS, (opencode_2, False)])
def test_every_surface_gives_the_same_ending(tmp_path, inbox, hung, host, headless):
    """Each task is named after its ending. A headless run that is silent would never end."""
    endings = [each for each in BADGES if not (headless and each == "silent")]
    settings = {"notify_command": inbox.command, "notify_on": list(BADGES), "llm_review": False}
    settings |= {"resume_on": ["text-call"], "stop_after_calls": 1, "escalate_after_reminders": 1}
    with ExitStack() as stack:
        model = stack.enter_context(ResponsesModel() if host is codex else ScriptedModel())
        user, shell, begin = stack.enter_context(host(tmp_path, model, headless))
        user.configure(**settings)
        (user.project / "test_tax.py").write_text(TESTS)
        for ending in endings:
            model.scripts[""][:] = scripts(shell, hung)[ending]
            begin(ending)
            if ending == "silent":
                until(lambda: not model.scripts[""])
            else:
                until(partial(has_ended, user, ending))
        if not headless:  # the person may be there to see these
            assert set(inbox.wait(len(endings) - len(PATIENT))) == set(endings) - PATIENT
            user.configure(**settings, silence_minutes=0.01)
        inbox.wait(len(endings))
        same = {each: (each, CHECKS.get(each, "")) for each in endings}
        events = {task: row["event"] for task, row in told(inbox).items()}
        assert {task: (it["event"], it["last_check"]) for task, it in events.items()} == same
        assert "test_vat. Its last words: “All tests pass.”" in told(inbox)["unverified"]["message"]
        assert {
            task: (it["state"], it["last_check"]) for task, it in statuses(user).items()
        } == same
        for options in ([], ["--set", "stop_after_calls=0"]):
            replayed = user.cli_json("replay", *options)
            assert {it["task"]: (it["ending"], it["last_check"]) for it in replayed} == same

        report = tmp_path / "report.html"
        user.cli("replay", "--html", report, "--fail-on", "unverified", status=3)
        page = stack.enter_context(chromium()).new_page()
        for name, url in [
            ("live", stack.enter_context(live_url(user))),
            ("report", report.as_uri()),
        ]:
            page.goto(url)
            assert_on_page(page, endings, f"{name}-{host.__name__}")

        # With no record of the plugin's, the host's log alone tells the same.
        user.env["LOOKUP_STATE_DIR"] = str(tmp_path / "no state")
        assert {
            it["task"]: (it["ending"], it["last_check"]) for it in user.cli_json("replay")
        } == same
