"""`ai-look-up live`, in a real Chromium, fed by real hooks."""

import json
import os
import re
import shutil
import signal
import time
from urllib.parse import urlsplit

import httpx
import pytest
from ai_look_up.history.journals import read_timeline
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from ..support.browser import HOSTILE, assert_readable, live_url
from ..support.model import Reply, bash
from ..support.paths import ROOT

TO_FINAL = 9
NOTIFICATIONS = """
    window.shown = []
    window.Notification = function (title, options) { shown.push(title); window.latest = options }
    Notification.permission = 'granted'
"""


def card_of(page, title):
    return page.locator("article", has=page.locator("> .heading h2", has_text=title))


def own(card, part):
    """Not that of a subagent's card within it."""
    return card.locator(f"> .heading {part}")


def test_what_is_spent_shows_beside_the_budget(hooks, page):
    hooks.command("night", "--calls 2")
    hooks.prompt()
    hooks.run("touch a")
    with live_url(hooks) as url:
        page.goto(url)
        card = card_of(page, "Fix the build")
        expect(card).to_contain_text("Spent: 0 tokens, 1 of 2 calls")
        hooks.run("touch b")
        expect(own(card, ".badge")).to_have_text(["Needs you", "Out of budget"])
        expect(card.locator(".evidence strong")).to_contain_text("Out of budget · Call 2")
        expect(card.locator(".about p", has_text="2 of 2 calls")).to_have_count(1)
    assert "Spent: 0 tokens, 2 of 2 calls" in hooks.cli("status", hooks.session).stdout


def test_a_spin_shows_as_it_happens_until_it_is_dismissed(hooks, page):
    page.add_init_script(NOTIFICATIONS)
    hooks.configure(stop_after_calls=2, llm_review=False)
    with live_url(hooks) as url:
        page.goto(url)
        expect(page.locator("main")).to_have_text("No sessions yet.")
        hooks.prompt()
        hooks.prompt("Write the docs", session_id="healthy", sessionId="healthy")
        card, titles = card_of(page, "Fix the build"), page.locator("h2")
        expect(titles).to_have_text(["Write the docs", "Fix the build"])
        hooks.spin(2, command=HOSTILE)
        expect(card.locator(".mark:not(.event)")).to_have_count(2)
        expect(own(card, ".badge")).to_have_text(["", "Working"])
        expect(card.locator(".about").first).to_contain_text(re.compile(r"\d\d:\d\d"))
        hooks.spin(1, command=HOSTILE)
        expect(card.locator(".mark.spinning")).to_have_count(3)
        expect(page.locator("article.warning .alert")).to_have_text("Spinning")
        expect(titles).to_have_text(["Fix the build", "Write the docs"])
        expect(page.locator("#totals .warning dd")).to_have_text("1")
        page.get_by_label("Show", exact=True).select_option(label="Spinning")
        expect(titles).to_have_text(["Fix the build"])
        page.get_by_label("Show", exact=True).select_option(label="All")
        card.get_by_label("Human message").click()
        card.locator("summary").click()
        hooks.spin(TO_FINAL - 3, command=HOSTILE)
        expect(own(card, ".alert")).to_have_text("Needs you: Final level")
        expect(titles).to_have_text(["Fix the build", "Write the docs"])
        expect(card.locator(".evidence strong")).to_contain_text("Final level")
        expect(card.locator(".spin dl")).to_be_visible()
        assert_readable(page)
        hooks.spin(2, command=HOSTILE)
        expect(own(card, ".badge")).to_have_text(["Needs you", "Stopped by the brake"])
        assert page.evaluate("shown") == [
            "Needs you: Final level",
            "Needs you: Stopped by the brake",
        ]
        assert page.evaluate("window.hacked") is None
        hooks.command("dismiss")
        expect(card.locator(".outcome")).to_have_text("Dismissed")
        expect(page.locator("article.urgent, article.warning")).to_have_count(0)


def test_a_subagent_sits_under_its_parent_whose_human_clears_it(hooks, page):
    hooks.zcode = False
    hooks.env["LANG"] = "zh_CN.UTF-8"
    hooks.configure(llm_review=False)
    hooks.prompt()
    child = {"agent_id": "a1", "agent_type": "Explore"}
    hooks.spin(TO_FINAL, **child)
    with live_url(hooks) as url:
        page.goto(url)
        parent = card_of(page, "Fix the build")
        nested = parent.locator("article")
        expect(nested.locator("h2")).to_contain_text("子智能体：Explore")
        expect(own(parent, ".badge")).to_have_text(["需要你：子智能体卡住", "工作中"])
        expect(own(nested, ".badge")).to_have_text(["打转", "工作中"])
        assert_readable(page)
        hooks.prompt("How is it going?")
        expect(own(parent, ".badge")).to_have_text(["", "工作中"])
        hooks.fail(**child)
        hooks.raw(hooks.payload("SubagentStop", last_assistant_message="Stuck.", **child), "Stop")
        expect(own(nested, ".state")).to_have_text("受阻")
        hooks.prompt("continue")
        expect(own(nested, ".badge")).to_have_text(["曾在打转", "受阻"])
        expect(page.locator("article.urgent")).to_have_count(0)


def test_a_session_that_dies_comes_back_by_its_own_projects_silence(hooks, page):
    hooks.configure(projects={str(hooks.project): {"silence_minutes": 30}})
    page.add_init_script(NOTIFICATIONS)
    hooks.prompt()
    journal = hooks.state / "journal/j-sess_1.jsonl"
    os.utime(journal, (time.time() - 29 * 60,) * 2)
    with live_url(hooks) as url:
        page.goto(url)
        expect(page.locator(".badge.state")).to_have_text("Working")
        page.get_by_role("button", name="Dismiss", exact=True).click()
        os.utime(journal, (time.time() - 31 * 60,) * 2)
        expect(page.locator("article.urgent .badge")).to_have_text(["Needs you", "Silent"])
        assert page.evaluate("shown") == ["Needs you: Silent"]


def test_each_new_need_in_a_family_is_news(hooks, page):
    hooks.zcode = False
    page.add_init_script(NOTIFICATIONS)
    hooks.prompt()
    asked = {"tool_name": "Bash", "tool_input": {"command": "rm -r build"}, "agent_id": "a1"}
    hooks.run("ls", agent_id="a1")
    with live_url(hooks) as url:
        page.goto(url)
        for times in (1, 2):
            expect(page.locator("#totals .urgent dd")).to_have_text("0")
            hooks.send("PermissionRequest", **asked)
            expect(page.locator("article article.urgent")).to_have_count(1)
            assert page.evaluate("shown").count("Needs you: Waiting for you") >= times
            page.get_by_role("button", name="Dismiss", exact=True).first.click()
            hooks.run("rm -r build", agent_id="a1")
            expect(page.locator("#totals .spin_calls dt")).to_contain_text(f"of {times + 1}")
            expect(page.locator("main")).to_have_text("Show dismissed (1)")
        assert page.evaluate("latest.renotify")


def test_a_notification_and_a_card_give_the_last_check_whenever_the_need_changes(hooks, page):
    page.add_init_script(NOTIFICATIONS)
    hooks.prompt()
    sockets = []
    page.route_web_socket(re.compile("/socket"), lambda socket: sockets.append(socket))
    with live_url(hooks) as url:
        session = first_update(url)["sess_1"]
        session |= {"state": "final", "ending_why": "Why.", "last_check": "Last check: 2 failed."}
        page.goto(url)
        while not sockets:
            page.evaluate("0")
        for calls, urgent in enumerate((False, True, True), 1):
            update = {**session, "urgent": urgent, "task": f"Task {calls}", "calls": calls}
            sockets[0].send(json.dumps({"sessions": [update], "gone": []}))
            expect(card_of(page, f"Task {calls}")).to_contain_text("Why.Last check: 2 failed.")
        assert page.evaluate("shown") == ["Needs you: Final level"]
        assert page.evaluate("latest.body") == "Task 2\nLast check: 2 failed.\nWhy."


def test_an_update_leaves_the_focus_and_the_selection_alone(hooks, page):
    for hooks.session in ("a", "b", "c"):
        hooks.prompt(f"Task {hooks.session}")
    hooks.session = "a"
    with live_url(hooks) as url:
        page.goto(url)
        page.get_by_role("button", name="Dismiss", exact=True).first.click()
        card, unhide = card_of(page, "Task a"), page.get_by_role("button", name="Show dismissed")
        kept = [
            (unhide, card.locator("h2")),
            (card.get_by_label("Human message"), own(card_of(page, "Task b"), ".state")),
            (own(card, "button"), card.locator("h2")),  # the third failure moves the card up
            (card.locator("summary"), card.locator(".spin dd").first),
            (unhide, page.locator("#totals .sessions dt")),
        ]
        for calls, (focused, selected) in enumerate(kept, 1):
            if calls in (2, 4):  # chooses the mark, or opens the spin
                focused.click()
            node = focused.element_handle()
            node.focus()
            selected.evaluate("node => getSelection().selectAllChildren(node)")
            hooks.fail()
            expect(page.locator("#totals .spin_calls dt")).to_contain_text(f"of {calls}")
            assert node.evaluate("node => node === document.activeElement")
            assert page.evaluate("String(getSelection())").strip() == selected.inner_text()


def test_a_dismissed_card_stays_away_until_it_has_news(hooks, page):
    hooks.prompt()
    with live_url(hooks) as url:
        page.goto(url)
        page.get_by_role("button", name="Dismiss", exact=True).click()
        hooks.run("ls")
        page.reload()
        expect(page.locator("main")).to_have_text("Show dismissed (1)")
        hooks.spin(3)
        page.get_by_role("button", name="Dismiss", exact=True).click()
        page.get_by_role("button", name="Show dismissed").click()
        expect(page.locator("article")).to_have_count(1)


def test_a_double_click_dismisses_one_card_and_the_focus_goes_to_the_next(hooks, page):
    for hooks.session in ("a", "b", "c"):
        hooks.prompt(f"Task {hooks.session}")
    with live_url(hooks) as url:
        page.goto(url)
        page.get_by_role("button", name="Dismiss", exact=True).first.dblclick(delay=50)
        expect(page.locator("h2")).to_have_text(["Task b", "Task a"])
        page.get_by_role("button", name="Dismiss", exact=True).first.press("Enter")
        expect(card_of(page, "Task a")).to_be_focused()


def test_a_card_that_needs_a_person_stays_when_the_others_have_aged_out(hooks):
    hooks.zcode = False
    for hooks.session, failures in (("blocked", 1), ("finished", 0)):
        hooks.prompt(hooks.session)
        hooks.spin(failures)
        hooks.stop()
    for journal in hooks.state.glob("journal/*"):
        os.utime(journal, (time.time() - 3 * 86_400,) * 2)
    with live_url(hooks) as url:
        assert list(first_update(url)) == ["blocked"]


def test_a_server_that_is_suspended_is_not_called_live(hooks, page):
    hooks.prompt()
    with live_url(hooks) as url:
        page.goto(url)
        expect(page.get_by_role("status")).to_have_text("Live")
        hooks.server.send_signal(signal.SIGSTOP)
        try:
            expect(page.get_by_role("status")).to_have_text("Disconnected")
        finally:
            hooks.server.send_signal(signal.SIGCONT)
        expect(page.get_by_role("status")).to_have_text("Live")
        expect(page.locator("article")).to_have_count(1)


def test_a_tab_whose_server_has_restarted_says_what_to_do(hooks, page):
    hooks.prompt()
    hooks.spin(TO_FINAL)
    with live_url(hooks) as url:
        page.goto(url)
        expect(page.locator("article.urgent")).to_have_count(1)
    with live_url(hooks, urlsplit(url).port) as new_url:
        expect(page.locator("#notice")).to_contain_text("open the new link")
        expect(page.locator("article.urgent")).to_have_count(0)
        expect(page).to_have_title(re.compile("Disconnected"))
        page.reload()
        expect(page.locator("body")).to_contain_text("prints a new link each time")
        page.goto(new_url)
        expect(page.locator("article.urgent")).to_have_count(1)


def first_update(url):
    with connect(url.replace("http", "ws", 1).replace("/?", "/socket?"), proxy=None) as connection:
        return {each["id"]: each for each in json.loads(connection.recv(30))["sessions"]}


def test_totals_outlast_a_journal_that_rotates_twice(hooks):
    hooks.prompt()
    hooks.spin(6)
    journal = hooks.state / "journal" / "j-sess_1.jsonl"
    for _ in range(2):
        journal.write_text(journal.read_text() + "{}\n" * 200_000)
        hooks.run("make", "Built.")
    with live_url(hooks) as url:
        session = first_update(url)["sess_1"]
    assert [session[key] for key in ("first_call", "calls", "alarms", "spin_calls")] == [7, 8, 2, 6]


def test_journals_of_the_first_release_open_with_their_spins(user):
    stored = ROOT / "tests/hooks/stored-v1/journal"
    shutil.copytree(stored, user.state / "journal", copy_function=shutil.copyfile)
    with (user.state / "journal/j-sess_1.jsonl").open("a") as file:
        file.write('{"type": "call", "t": "soon"}\n{"type": "call", "mark"')
    with live_url(user) as url:
        sessions = first_update(url)
    for session in (sessions["sess_1"], sessions["session-dsh"]):
        [spin] = session["spins"]
        assert (session["task"], session["calls"], session["alarms"]) == ("Fix the build", 3, 1)
        assert (spin["calls"], spin["repeated"][0]["text"]) == (3, "make")
    assert sessions["sess_1"]["spin_seconds"] == 0.094


def test_a_dsh_session_that_is_out_of_resumes_stands_out(dsh, model, page):
    model.script(bash("ls"), *[Reply(reasoning="Hm")] * 4)
    with live_url(dsh.install()) as url:
        page.goto(url)
        dsh.headless()
        expect(page.locator("article.urgent .badge")).to_have_text(["Needs you", "Out of resumes"])
        expect(page.locator("article .mark.resume")).to_have_count(3)
        page.close()


def test_the_server_wants_its_token_and_its_own_origin(user):
    with live_url(user) as url, httpx.Client(trust_env=False) as client:
        origin, token = url.split("/?")
        assert origin.startswith("http://127.0.0.1:")
        assert client.get(url).status_code == 200
        assert client.get(origin).status_code == 401
        assert client.get(f"{origin}/?token=wrong%C3%A9").status_code == 401
        assert client.get(url, headers={"Host": "example.com"}).status_code == 403
        assert client.get(f"{origin}/page.js?{token}").status_code == 404
        socket = origin.replace("http", "ws") + "/socket?"
        for address, sender in ((socket + token, "http://example.com"), (socket, origin)):
            with pytest.raises(InvalidStatus), connect(address, origin=sender, proxy=None):
                pass
        with connect(socket + token, origin=origin, proxy=None) as connection:
            assert "sessions" in connection.recv(30)


def test_each_way_of_stopping_is_named_and_comes_first(hooks, page):
    hooks.zcode = False
    with live_url(hooks) as url:
        page.goto(url)
        for hooks.session in ("blocked", "error", "waiting", "silent", "finished"):
            hooks.prompt(f"Task of {hooks.session}")
        hooks.stop()
        hooks.spin(session_id="blocked")
        hooks.send("Stop", session_id="blocked", last_assistant_message=HOSTILE)
        asked = {"tool_name": "Bash", "tool_input": {"command": "rm -r build"}}
        hooks.send("PermissionRequest", session_id="waiting", **asked)
        failure = {"session_id": "error", "last_assistant_message": "API Error: 402"}
        hooks.raw(hooks.payload("StopFailure", **failure), "Stop")
        hooks.raw(hooks.payload("SessionEnd", session_id="silent", reason="other"), "Stop")
        names = ["Silent", "Waiting for you", "Error", "Blocked", "Finished"]
        expect(page.locator(".badge.state")).to_have_text(names)
        expect(page.locator("article.urgent .alert")).to_have_text(["Needs you"] * 4)
        expect(card_of(page, "Task of error")).to_contain_text("API Error: 402")
        expect(card_of(page, "Task of waiting")).to_contain_text("rm -r build")
        assert_readable(page)
        assert page.evaluate("window.hacked") is None
        for status in hooks.cli_json("status")[0]["sessions"]:
            journal = hooks.state / f"journal/j-{status['session']}.jsonl"
            reported = read_timeline(journal).figures()
            assert reported["ending"] == status["ending"] == status["session"]
            assert reported["ending_why"] == status["ending_why"]
        hooks.run("rm -r build", session_id="waiting")
        expect(own(card_of(page, "Task of waiting"), ".badge")).to_have_text(["", "Working"])
