"""The recipes of docs/overnight.md, from its own text, with the real programs on loopback."""

import json
import os
import re
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from apprise import Apprise

from ..support.paths import ROOT
from ..support.waiting import until

MANUAL = (ROOT / "docs" / "overnight.md").read_text("utf-8")
APPRISE, CURL_TEXT, CURL_EVENT = map(
    json.loads, re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)
)


@pytest.fixture
def deliver(hooks):
    """What a server receives when a spin reaches the final level."""
    received = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response(200)
            self.end_headers()

    def run(recipe, scheme):
        url = f"{scheme}://127.0.0.1:{server.server_port}/night"
        words = [url if word == "URL" else word for word in recipe["notify_command"]]
        hooks.configure(**{**recipe, "notify_command": words}, escalate_after_reminders=1)
        hooks.env["PATH"] += os.pathsep + str(Path(sys.executable).parent)
        hooks.prompt("修好构建")
        hooks.spin()
        return until(lambda: received)[0]

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield run
        server.shutdown()


def test_apprise(deliver):
    sent = json.loads(deliver(APPRISE, "json"))
    assert sent["title"] == "ai-look-up"
    assert "修好构建" in sent["message"]


def test_curl_with_the_message(deliver):
    assert "修好构建" in deliver(CURL_TEXT, "http")


@pytest.mark.skipif(sys.platform == "win32", reason="needs sh")
def test_curl_with_the_event_whose_keys_are_those_of_the_manual(deliver):
    event = json.loads(deliver(CURL_EVENT, "http"))
    assert (event["event"], event["task"]) == ("final", "修好构建")
    table = MANUAL.partition("| Key | Value |")[2].partition("\n\n")[0]
    keys = re.findall(r"\w+", " ".join(re.findall(r"^\| (`.*?) \|", table, re.MULTILINE)))
    assert set(keys) == set(event)


def test_apprise_accepts_each_url():
    urls = re.findall(r"`(\w+://[^`]+)`", MANUAL)
    assert len(urls) == 9
    assert [url for url in urls if not Apprise.instantiate(url)] == []
