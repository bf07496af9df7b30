import pytest
from playwright.sync_api import expect

from ..support.browser import chromium
from ..support.user import User

expect.set_options(timeout=30_000)


@pytest.fixture
def user(tmp_path):
    return User(tmp_path)


@pytest.fixture(scope="module")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def page(browser):
    """A tab of a real Chromium. A script error or a breach of its policy fails the test."""
    with browser.new_context(permissions=["notifications"], timezone_id="UTC") as context:
        opened = context.new_page()
        problems = []
        opened.on("pageerror", lambda error: problems.append(str(error)))
        opened.on("console", lambda said: said.type == "error" and problems.append(said.text))
        yield opened
        # A server that has gone, or wants its new token, is no fault of the page.
        assert [it for it in problems if "WebSocket" not in it and " 401 " not in it] == []
