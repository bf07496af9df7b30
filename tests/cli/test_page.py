"""The page, in a real Chromium."""

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from ..support.browser import chromium, live_url
from ..support.logs import json_lines, trace
from ..support.model import Reply, bash

HOSTILE = "echo '</script><script>window.hacked=1</script><img src=x onerror=hacked=1>' \x1b[2J"
expect.set_options(timeout=30_000)


@pytest.fixture
def page():
    with chromium() as browser:
        opened = browser.new_context(permissions=["notifications"]).new_page()
        problems = []
        opened.on("pageerror", lambda error: problems.append(error))
        opened.on(
            "console",
            lambda message: problems.append(message.text) if message.type == "error" else None,
        )
        yield opened
        assert not problems


def test_the_replay_page_is_one_file_that_works_by_keyboard_in_light_and_dark(user, page):
    (user.project / "runs.jsonl").write_bytes(
        json_lines([trace("calm", 1), trace("stuck", 6, HOSTILE)])
    )
    user.cli("replay", "runs.jsonl", "--html", "report.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((user.project / "report.html").as_uri())
    worst = page.locator("article").first
    expect(worst).to_contain_text("stuck")
    expect(worst.locator(".mark.spinning")).to_have_count(6)
    evidence = worst.locator(".evidence")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowUp")
    expect(evidence).to_contain_text("Alarm · exact-repeat · Call 3")
    expect(evidence).to_contain_text("The same error keeps coming back")
    page.keyboard.press("ArrowLeft")
    expect(evidence).to_contain_text("</script><script>window.hacked=1</script>")
    worst.get_by_label("Human message").click()
    expect(evidence).to_contain_text("Fix the build")
    assert page.evaluate("window.hacked") is None
    assert "\x1b" not in page.content()
    assert len(requests) == 1
    backgrounds = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_the_live_page_shows_a_spin_as_it_happens_and_calls_for_the_person(hooks, page):
    page.add_init_script("""
        window.shown = []
        window.Notification = function (title) { shown.push(title) }
        Notification.permission = 'granted'
    """)
    with live_url(hooks) as url:
        page.goto(url)
        expect(page.locator("main")).to_have_text("No sessions yet.")
        hooks.prompt("Write the docs", session_id="healthy")
        hooks.prompt()
        card = page.locator("article", has_text="Fix the build")
        hooks.spin(2, command=HOSTILE)
        expect(card.locator(".mark:not(.event)")).to_have_count(2)
        expect(card.locator(".badge")).to_have_text("Working")
        hooks.spin(1, command=HOSTILE)
        expect(card.locator(".mark.spinning")).to_have_count(3)
        hooks.spin(6, command=HOSTILE)
        expect(page.locator("article").first.locator(".badge")).to_have_text(
            "Needs you: Final level"
        )
        assert page.evaluate("shown") == ["Needs you: Final level"]
        assert page.evaluate("window.hacked") is None
        hooks.prompt("continue")
        expect(card.locator(".badge")).to_have_text("Working")
        page.close()


def test_a_dsh_session_that_is_out_of_resumes_stands_out(dsh, model, page):
    model.script(bash("ls"), *[Reply(reasoning="Hm")] * 4)
    with live_url(dsh.install()) as url:
        page.goto(url)
        dsh.headless()
        expect(page.locator("article.urgent .badge")).to_have_text("Needs you: Out of resumes")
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
